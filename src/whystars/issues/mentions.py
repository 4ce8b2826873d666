"""Joining issues and mentions: an issue's aspect from its passages, and a mention's issue from its passage."""

import numpy as np
import pandas as pd

from whystars.core.tables import PASSAGE, PROBLEMS


def with_leading_aspect(passages: pd.DataFrame, mentions: pd.DataFrame) -> pd.DataFrame:
    """The passages with an `aspect`: the surest that each complains of, else the surest that it mentions, else null."""
    order = np.lexsort((-mentions["confidence"].to_numpy(), (mentions["sentiment"] != "negative").to_numpy()))
    leading = mentions[[*PASSAGE, "aspect"]].iloc[order].drop_duplicates(PASSAGE)
    return passages.assign(aspect=passages[PASSAGE].merge(leading, "left", PASSAGE)["aspect"].astype("str").array)


def with_issues(
    passages: pd.DataFrame, mentions: pd.DataFrame, issues: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """From passages with their `issue` and `watch`: the mentions with their issues, and the remarks.

    A passage that has an issue but no mention becomes one on the issue's aspect.
    """
    usual = issues.set_index("issue").reindex(passages["issue"]).set_axis(passages.index)
    added = passages.assign(aspect=usual["aspect"], confidence=usual["share"].clip(upper=0.5))
    added = added[passages["aspect"].isna() & usual["aspect"].notna()]
    praised = added["kind"] == "praise"
    added = added.assign(sentiment=np.where(praised, "positive", "negative"), score=np.where(praised, 0.5, -0.5))

    said = mentions[PASSAGE].merge(passages[[*PASSAGE, "kind", "issue"]], "left", PASSAGE).set_axis(mentions.index)
    # In `good food and slow service`, the passage's complaint is not the food's.
    opposed = mentions["kind"].notna() & ((mentions["kind"] == "praise") != (said["kind"] == "praise"))
    issue = said["issue"].mask(opposed)
    mentions = mentions.assign(kind=mentions["kind"].fillna(said["kind"].where(issue.notna())), issue=issue)
    mentions = pd.concat([mentions, added.reindex(columns=mentions.columns).astype(mentions.dtypes)])
    place = pd.MultiIndex.from_frame(passages[PASSAGE]).get_indexer(pd.MultiIndex.from_frame(mentions[PASSAGE]))

    remarks = passages.assign(aspect=passages["aspect"].fillna(added["aspect"]))
    notable = remarks["kind"].isin(PROBLEMS) | remarks["issue"].notna() | remarks["watch"].notna()
    return mentions.iloc[np.argsort(place, kind="stable")].reset_index(drop=True), remarks[notable]
