"""Grouping and naming problems that belong to no issue yet, so that those which grow can be told of."""

import numpy as np
import pandas as pd

from whystars.issues.readers import Readers
from whystars.issues.settings import IssueSettings
from whystars.issues.study import Study


def group_remarks(remarks: pd.DataFrame, readers: Readers, fewest: int = 5) -> pd.DataFrame:
    """Take rows with `review_id, text, kind`, and return those that fall in a group of at least `fewest` reviews.

    They gain the group's name as `theme`, and a `confidence` that is higher for the more typical.
    """
    themes, confidences = np.full(len(remarks), None, object), np.zeros(len(remarks))
    if remarks["review_id"].nunique() >= fewest:
        settings = IssueSettings(most_praise=0)
        passages = remarks[["review_id", "text", "kind"]].reset_index(drop=True).assign(specific=1.0)
        study = Study.of(passages, readers, settings)
        for group in study.discover(settings):
            if not group.is_hidden and study.evidence.reviews(group.rows) >= fewest:
                members = study.evidence[group.rows]
                themes[members.passages.index] = group.name
                confidences[members.passages.index] = members.profiles.likeness(group.prototypes).max(1).clip(0, 1)
    return remarks.assign(theme=pd.array(themes, "str"), confidence=confidences).dropna(subset="theme")
