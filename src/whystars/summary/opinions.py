"""What each review thinks of each aspect: all that the summaries need, without text or groups."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from whystars.core.tables import SENTIMENTS
from whystars.sentiment.verdicts import verdicts

MENTION_COLUMNS = ["review_id", "start", "aspect", "subaspect", "sentiment", "score", "confidence"]


def collect_opinions(
    mentions: pd.DataFrame, ratings: pd.DataFrame, review_ids: pd.Index, aspects: Sequence[str]
) -> pd.DataFrame:
    """One compact row per review and aspect; `review` and `aspect` are positions in `review_ids` and `aspects`."""
    key = ["review_id", "aspect"]
    sharing = mentions.groupby(["review_id", "start"], sort=False).aspect.transform("nunique")
    evidence = mentions[key].assign(
        no_praise=1 - mentions.score.clip(0),
        no_complaint=1 + mentions.score.clip(upper=0),
        # A passage on two aspects cannot show which of them moved the stars.
        confidence=mentions.confidence / sharing,
        apart=mentions.score.where(sharing == 1),
    )
    totals = evidence.groupby(key, sort=False).agg(
        {"no_praise": "prod", "no_complaint": "prod", "confidence": "max", "apart": "mean"}
    )
    # The chance that any mention praises, less the chance that any complains.
    totals["score"] = totals.pop("no_complaint") - totals.pop("no_praise")
    table = verdicts(mentions, key).join([totals.astype(np.float32)]).reset_index().merge(ratings, "left", key)
    table["review"] = review_ids.get_indexer(table.pop("review_id")).astype(np.int32)
    table["aspect"] = pd.Index(aspects).get_indexer(table.aspect).astype(np.int16)
    return table[(table.review >= 0) & (table.aspect >= 0)]


def count_reviews(opinions: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """Reviews in all and of each sentiment, for each value of `by`."""
    counts = opinions.groupby(by)[list(SENTIMENTS)].sum().astype(int)
    return counts.assign(reviews=counts.sum(axis=1))
