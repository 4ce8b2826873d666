"""What each review thinks of each aspect: all that the summaries need, without text or groups."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from whystars.core.tables import SENTIMENTS
from whystars.sentiment.verdicts import verdicts
from whystars.summary.view import View

MENTION_COLUMNS = ["review_id", "start", "aspect", "subaspect", "sentiment", "score", "confidence", "kind"]


def place_mentions(mentions: pd.DataFrame, view: View, aspects: Sequence[str]) -> pd.DataFrame:
    """The mentions in view, with `review` and `aspect` as positions in the view's rows and in `aspects`."""
    return without_sides(_placed(mentions.reindex(columns=MENTION_COLUMNS), view, aspects))


def without_sides(mentions: pd.DataFrame) -> pd.DataFrame:
    """The mentions, with requests made neutral: a wish for a dark theme is no negative review."""
    asks = mentions.kind == "request"
    return mentions.assign(sentiment=mentions.sentiment.mask(asks, "neutral"), score=mentions.score.mask(asks, 0.0))


def collect_opinions(placed: pd.DataFrame, ratings: pd.DataFrame, view: View, aspects: Sequence[str]) -> pd.DataFrame:
    """One compact row per review and aspect, from placed mentions and their ratings."""
    key = ["review", "aspect"]
    sharing = placed.groupby(["review", "start"], sort=False).aspect.transform("nunique")
    evidence = placed[key].assign(
        no_praise=1 - placed.score.clip(0),
        no_complaint=1 + placed.score.clip(upper=0),
        # A passage on two aspects cannot show which of them moved the stars.
        confidence=placed.confidence / sharing,
        apart=placed.score.where((sharing == 1) & (placed.kind != "request")),
    )
    totals = evidence.groupby(key, sort=False).agg(
        {"no_praise": "prod", "no_complaint": "prod", "confidence": "max", "apart": "mean"}
    )
    # The chance that any mention praises, less the chance that any complains.
    totals["score"] = totals.pop("no_complaint") - totals.pop("no_praise")
    # Both are in the order in which reviews and aspects first occur.
    sides = verdicts(placed, key).reset_index(drop=True)
    table = totals.astype(np.float32).reset_index().join(sides)
    rated = _placed(ratings, view, aspects).astype({"rating": np.float32, "weight": np.float32})
    return table.merge(rated, "left", key).sort_values(key)


def count_reviews(opinions: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """Reviews in all and of each sentiment, for each value of `by`."""
    counts = opinions.groupby(by)[list(SENTIMENTS)].sum().astype(int)
    return counts.assign(reviews=counts.sum(axis=1))


def _placed(table: pd.DataFrame, view: View, aspects: Sequence[str]) -> pd.DataFrame:
    codes, names = pd.factorize(table.aspect)
    aspect = pd.Index(aspects, dtype="str").get_indexer(names).astype(np.int16)[codes]
    table = table.drop(columns="review_id").assign(review=view.positions(table.review_id), aspect=aspect)
    return table[(table.review >= 0) & (table.aspect >= 0)]
