"""The reviews to label next, chosen as for the sheet of `whystars label`."""

from collections.abc import Collection, Sequence

import pandas as pd

from whystars.app.explore.index import Index
from whystars.labels.sheet import choose_sheet

# Enough to find doubtful reviews of every aspect among them.
CANDIDATES = 10_000


def choose_reviews(index: Index, sampled: Sequence[str], labelled: Collection[str], count: int) -> dict[int, str]:
    """The row numbers of `count` reviews that have no labels yet, each with its use: measure or learn.

    They are among the `sampled` ids if there are any: a label outside the sample makes every model learn again.
    """
    with index.cursor() as cursor:
        cursor.register("sampled", pd.DataFrame({"review_id": list(sampled)}, dtype=object))
        source = "SEMI JOIN sampled USING (review_id)" if sampled else f"ORDER BY hash(review_id) LIMIT {CANDIDATES}"
        reviews = cursor.execute(f"SELECT n, review_id, text FROM reviews {source}").df()
        reviews = reviews[~reviews["review_id"].isin(list(labelled))]
        if reviews.empty:
            return {}
        cursor.register("candidates", reviews[["n", "review_id"]])
        mentions = cursor.execute("FROM mentions JOIN candidates USING (n)").df()
    sheet = choose_sheet(reviews, mentions, count).drop_duplicates("review_id").merge(reviews[["review_id", "n"]])
    return dict(zip(sheet["n"].tolist(), sheet["use"], strict=True))
