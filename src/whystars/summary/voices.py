"""Which reviews voice which issues: all that the summaries need of the passages, without their text."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from whystars.core.tables import REMARKS
from whystars.summary.view import View

KNOWN_COLUMNS = ["issue", "aspect", "kind"]
PASSAGE_COLUMNS = ["review_id", "issue", "subissue"]
FAILINGS = ("complaint", "fault")
LISTED_KINDS = ("fault", "request")
_MATCH = ["review", "watch", "review_id", "start", "end", "text"]


@dataclass(frozen=True)
class Voices:
    """`known` has KNOWN_COLUMNS for each issue. In the other tables `review` is a position in the view's rows.

    `voiced` has each `review` and `issue`, a position in `known`, once, and `detailed` each `subissue` of those.
    `loose` has the `aspect` and `kind` of the faults and requests that are in no issue of their kind, and `watch` the
    matches of the watch list.
    """

    known: pd.DataFrame
    voiced: pd.DataFrame
    detailed: pd.DataFrame
    loose: pd.DataFrame
    watch: pd.DataFrame

    @classmethod
    def collect(cls, view: View, known: pd.DataFrame, parts: Iterable[tuple[pd.DataFrame, pd.DataFrame]]) -> Self:
        """From the issues, and at least one pair of issue passages and remarks."""
        known = known[KNOWN_COLUMNS].astype("str").reset_index(drop=True)
        names, kinds = pd.Index(known["issue"]), known.set_index("issue")["kind"]
        voiced, detailed, loose, watch = [], [], [], []
        for passages, remarks in parts:
            placed = passages.reindex(columns=["subissue"]).astype("str")
            placed["review"] = view.positions(passages["review_id"])
            placed["issue"] = names.get_indexer(passages["issue"]).astype(np.int32)
            placed = placed[(placed["review"] >= 0) & (placed["issue"] >= 0)]
            voiced.append(placed[["review", "issue"]].drop_duplicates())
            detailed.append(placed.dropna().drop_duplicates())

            remarks = remarks.assign(review=view.positions(remarks["review_id"]))
            remarks = remarks[remarks["review"] >= 0]
            listed = remarks[remarks["kind"].isin(LISTED_KINDS)]
            apart = listed["kind"] != kinds.reindex(listed["issue"]).array
            loose.append(listed.loc[apart, ["review", "aspect", "kind"]].drop_duplicates())
            watch.append(remarks.loc[remarks["watch"].notna(), _MATCH])
        return cls(known, *(pd.concat(tables, ignore_index=True) for tables in (voiced, detailed, loose, watch)))

    @classmethod
    def none(cls, view: View) -> Self:
        """No issue and no remark."""
        empty = REMARKS.empty_table().to_pandas()
        return cls.collect(view, empty, [(empty, empty)])

    def of(self, kept: np.ndarray) -> pd.DataFrame:
        """The rows of `voiced` whose reviews are marked in `kept`."""
        return self.voiced[kept[self.voiced["review"]]]
