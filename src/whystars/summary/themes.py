"""Emerging themes: problems that later reviews voice far more often than those that the models learned from."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.special import bdtrc

from whystars.core.vectors import unit
from whystars.issues.definitions import wording_of
from whystars.issues.discovery import Encode
from whystars.issues.gists import find_gists, is_specific, is_topic
from whystars.issues.kinds import PROBLEMS
from whystars.issues.phrasing import choose_label
from whystars.summary.changes import q_values

SCHEMA = pa.schema(
    [
        ("theme", pa.string()),
        ("gist", pa.string()),
        *((name, pa.int64()) for name in ("reviews", "total", "reviews_before", "total_before")),
        ("quotes", pa.list_(pa.string())),
    ]
)
FEWEST_REVIEWS, SMALLEST_RATIO, FALSE_DISCOVERY_RATE = 5, 3, 0.05
MOST_GISTS, CASES, QUOTES = 30, 40, 3
# The cosine between the mean embeddings of two gists' passages at which they are one theme.
SAME_THEME = 0.7


@dataclass(frozen=True)
class Stretch:
    """The `remarks` of `total` reviews."""

    remarks: pd.DataFrame
    total: int

    def uses(self) -> pd.DataFrame:
        """One row for each review and gist of its problems, with the `text` of a passage."""
        problems = self.remarks[self.remarks["kind"].isin(PROBLEMS)].reset_index(drop=True)
        gists = find_gists(problems.assign(something_else=False)).join(problems[["review_id", "text"]], on="row")
        return gists.drop_duplicates(["gist", "review_id"]).astype({"gist": "str"})


def find_themes(later: Stretch, earlier: Stretch, encode: Encode) -> pd.DataFrame:
    """Rows of SCHEMA, the largest first. A gist that has grown starts a cluster, or joins one that means the same."""
    if not (later.total and earlier.total):
        return pd.DataFrame(columns=SCHEMA.names)
    now, before = later.uses(), earlier.uses()
    clusters: list[tuple[list[str], np.ndarray, list[str]]] = []
    taken: set[str] = set()
    for gist in _grown(now["gist"], before["gist"], later.total, earlier.total):
        own = now[now["gist"] == gist]
        # Most of these reviews are told of already.
        if own["review_id"].isin(taken).mean() > 0.5:
            continue
        taken.update(own["review_id"])
        cases = own["text"].drop_duplicates().head(CASES).tolist()
        vectors = encode(cases)
        centre = unit(vectors.mean(0))
        if same := next((gists for gists, other, _ in clusters if centre @ other >= SAME_THEME), None):
            same.append(gist)
        else:
            clusters.append(([gist], centre, [cases[row] for row in np.argsort(-vectors @ centre)[:QUOTES]]))
    rows = []
    for gists, _, quotes in clusters:
        wordings = list(map(wording_of, now["text"][now["gist"] == gists[0]].head(5 * CASES)))
        new, old = (uses["review_id"][uses["gist"].isin(gists)].nunique() for uses in (now, before))
        label = choose_label(gists[0], wordings, None) or gists[0].replace("_", " ")
        rows.append((label, gists[0], new, later.total, old, earlier.total, quotes))
    return pd.DataFrame(rows, columns=SCHEMA.names).sort_values("reviews", ascending=False, kind="stable")


def _grown(now: pd.Series, before: pd.Series, total: int, total_before: int) -> list[str]:
    """Given a gist's reviews in all, the later ones are binomial if nothing changed. All gists are one family."""
    new = now.value_counts().sort_index()
    old = before.value_counts().reindex(new.index, fill_value=0)
    tested = (new + old >= FEWEST_REVIEWS) & new.index.map(lambda gist: is_specific(gist, frozenset())).astype(bool)
    new, old = new[tested], old[tested]
    chance = bdtrc(new.to_numpy() - 1, (new + old).to_numpy(), total / (total + total_before))
    is_large = (new >= FEWEST_REVIEWS) & (new / total >= SMALLEST_RATIO * old / total_before)
    excess = (new - old * total / total_before)[is_large & (q_values(chance) <= FALSE_DISCOVERY_RATE)]
    # Of two gists that are about as common, the one that names a thing makes the better label.
    return (excess * np.where(excess.index.map(is_topic), 1.5, 1)).nlargest(MOST_GISTS).index.tolist()
