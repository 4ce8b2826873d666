"""One verdict from several mentions, such as all that a review says of an aspect."""

import pandas as pd


def verdicts(mentions: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """One row per value of `by`, with one of negative, neutral and positive true. The stronger side wins."""
    sign = (mentions.sentiment == "positive").astype(float) - (mentions.sentiment == "negative")
    votes = mentions[by].assign(lean=sign * (mentions.score.abs() * mentions.confidence + 1e-6), polar=sign.abs())
    totals = votes.groupby(by, sort=False).sum()
    flags = {"neutral": totals.polar == 0, "positive": totals.lean > 0}
    return pd.DataFrame({"negative": ~(flags["neutral"] | flags["positive"]), **flags})


def verdict_names(mentions: pd.DataFrame, by: list[str]) -> pd.Series:
    """The same as `verdicts`, as the name of each row's sentiment."""
    sides = verdicts(mentions, by)
    return pd.Series(sides.columns[sides.to_numpy(bool).argmax(1)], sides.index)
