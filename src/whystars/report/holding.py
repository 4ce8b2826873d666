"""Which reviews the page holds: all of them if they fit, and else a draw that gives rare things their turn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from whystars.core.tables import SENTIMENTS
from whystars.report.settings import PageLimits

# What the page needs of each scored table.
COLUMNS = {
    "mentions": ["review_id", "start", "end", "aspect", "subaspect", "sentiment", "score", "confidence", "kind"],
    "remarks": ["review_id", "start", "end", "aspect", "kind", "issue", "watch"],
    "issue_passages": ["review_id", "start", "end", "issue", "subissue", "confidence"],
}
# The watch list is there to be read in full, so its matches count as this many times rarer than they are.
WATCH_FAVOUR = 10


@dataclass(frozen=True)
class Reviews:
    """Some reviews, and their rows of the scored tables with the columns of COLUMNS.

    `rows` has review_id, text, language, rating, date and group.
    """

    rows: pd.DataFrame
    mentions: pd.DataFrame
    remarks: pd.DataFrame
    issue_passages: pd.DataFrame

    def only(self, rows: pd.DataFrame) -> "Reviews":
        """These `rows`, with their passages."""
        ids = pa.array(rows.review_id, pa.large_string())

        def own(table: pd.DataFrame) -> pd.DataFrame:
            return table[np.asarray(pc.is_in(pa.array(table.review_id, pa.large_string()), ids))]

        return Reviews(rows, own(self.mentions), own(self.remarks), own(self.issue_passages))

    def joined(self, other: "Reviews") -> "Reviews":
        """The reviews of both."""
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Reviews(*(pd.concat(pair, ignore_index=True) for pair in pairs))


def hold_reviews(parts: Iterable[Reviews], tables: Mapping[str, pd.DataFrame], limits: PageLimits) -> Reviews:
    """Draw from at least one part, with one in memory at a time. The reviews to give up first come last.

    Each review gets a lot from its id, scaled by the size of the rarest thing that the summary `tables` count it in.
    So every issue, side of an aspect and group is held about equally often, or whole if it is small, and the draw
    does not depend on how the reviews are split into parts.
    """
    crowds, held, last_turn = _crowds(tables), None, np.inf
    for part in parts:
        rows = _with_turns(part, crowds, limits)
        fresh = part.only(rows[(rows.turn < last_turn) & (rows.bytes <= limits.page_bytes)])
        held = held.joined(fresh) if held else fresh
        rows = held.rows.sort_values(["turn", "review_id"], ignore_index=True)
        fits = (rows.bytes.cumsum() <= limits.page_bytes) & (rows.index < limits.reviews)
        if not fits.all():
            last_turn = rows.turn[~fits].min()
        held = held.only(rows[fits])
    assert held is not None
    return held


def _crowds(tables: Mapping[str, pd.DataFrame]) -> dict[str, pd.Series]:
    """For each family of things, each thing's reviews times the number of things: the families share the page."""
    aspects = tables["aspects"].set_index("aspect")
    sizes = {side: aspects[side] * len(SENTIMENTS) for side in SENTIMENTS} | {
        "issue": tables["issues"].set_index("issue").reviews,
        "group": tables["group_totals"].set_index("group").reviews,
        "watch": tables["watch"].groupby("watch").review_id.nunique() / WATCH_FAVOUR,
    }
    # More than any family gives a thing of even size, so a review that is about nothing still has a chance.
    everyone = 4 * max(sizes["group"].sum(), aspects.reviews.sum(), 1)
    return {family: size * len(size) for family, size in sizes.items()} | {"all": pd.Series([everyone])}


def _with_turns(part: Reviews, crowds: dict[str, pd.Series], limits: PageLimits) -> pd.DataFrame:
    rows, mentions = part.rows, part.mentions
    members = [(side, mentions[mentions.sentiment == side], "aspect") for side in SENTIMENTS]
    members += [("issue", part.issue_passages, "issue"), ("watch", part.remarks, "watch"), ("group", rows, "group")]
    ids, rarest = pd.Index(rows.review_id, dtype=object), np.full(len(rows), float(crowds["all"].item()))
    for family, table, column in members:
        sizes = crowds[family].reindex(table[column]).to_numpy(float)
        places = ids.get_indexer(table.review_id.astype(object))
        np.fmin.at(rarest, places[places >= 0], sizes[places >= 0])
    lots = pd.util.hash_array(ids.to_numpy(), categorize=False) / 2.0**64
    lengths = np.asarray(pc.binary_length(pa.array(rows.text, pa.large_string())))
    penalty = crowds["all"].item() * (lengths > limits.long_review_bytes)
    return rows.assign(turn=lots * rarest + penalty, bytes=lengths)
