"""The reviews to label next, chosen as for the sheet of `whystars label`."""

from collections.abc import Collection
from contextlib import suppress

import pandas as pd

from whystars.app.explore.index import Index
from whystars.core.layout import Layout
from whystars.labels.sheet import choose_sheet

# Enough to find doubtful reviews of every aspect among them.
CANDIDATES = 10_000


def choose_reviews(index: Index, paths: Layout, labelled: Collection[str], count: int) -> dict[int, str]:
    """The row numbers of `count` reviews that have no labels yet, each with its use: measure or learn."""
    with index.cursor() as cursor:
        reviews = cursor.execute(f"SELECT n, review_id, text FROM reviews USING SAMPLE {CANDIDATES} (reservoir, 0)").df()
        # A label outside the sample would change it, and every model would learn again. During a run it may be away.
        with suppress(FileNotFoundError):
            cursor.register("sampled", pd.read_parquet(paths.sample / "reviews.parquet", columns=["review_id"]))
            reviews = cursor.execute("SELECT n, review_id, text FROM reviews SEMI JOIN sampled USING (review_id)").df()
        reviews = reviews[~reviews["review_id"].isin(list(labelled))]
        if reviews.empty:
            return {}
        cursor.register("candidates", reviews[["n", "review_id"]])
        mentions = cursor.execute("FROM mentions JOIN candidates USING (n)").df()
    sheet = choose_sheet(reviews, mentions, count).drop_duplicates("review_id").merge(reviews[["review_id", "n"]])
    return dict(zip(sheet["n"].tolist(), sheet["use"], strict=True))
