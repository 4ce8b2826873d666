"""Which issues a passage voices: those whose prototypes it is near enough to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whystars.issues.evidence import Group
from whystars.issues.profiles import Profiles
from whystars.issues.settings import TUNING


@dataclass(frozen=True)
class Classifier:
    """Issues are numbered from 0. `owners` gives the issue of each prototype, and `vetoed` that of each veto."""

    prototypes: Profiles
    owners: np.ndarray
    vetoes: Profiles
    vetoed: np.ndarray

    @classmethod
    def of(cls, groups: Sequence[Group], like: Profiles) -> "Classifier":
        """One issue for each group. `like` is any profiles, and gives the shape where there are none."""
        none = like.centres([])

        def numbered(parts: list[Profiles]) -> tuple[Profiles, np.ndarray]:
            return Profiles.stack([none, *parts]), np.repeat(
                np.arange(len(parts)), np.array(list(map(len, parts)), int)
            )

        return cls(*numbered([g.prototypes for g in groups]), *numbered([g.vetoes or none for g in groups]))

    def scores(self, profiles: Profiles) -> np.ndarray:
        """Passages × issues: the likeness to the issue's nearest prototype, or 0 if one of its vetoes is nearer."""
        scores = self._by_issue(profiles.likeness(self.prototypes))
        for issue, likeness in zip(self.vetoed, profiles.likeness(self.vetoes).T, strict=True):
            scores[likeness >= scores[:, issue], issue] = 0
        return scores

    def members(self, scores: np.ndarray) -> np.ndarray:
        """Passages × issues: the score where the passage voices the issue, and otherwise 0.

        A passage has its best issue, and a further one if enough of that score is left once the likeness of the
        two issues is allowed for. So opposites, which are much alike, are not both given.
        """
        found, left, rows = np.zeros_like(scores), scores, np.arange(len(scores))
        for turn in range(TUNING.most_per_passage if scores.shape[1] else 0):
            best = left.argmax(1)
            strength = left[np.arange(len(rows)), best]
            kept = strength >= (TUNING.further_member if turn else TUNING.member)
            rows, best, strength = rows[kept], best[kept], strength[kept]
            found[rows, best] = scores[rows, best]
            left = left[kept] - strength[:, None] * self._overlaps[best]
        return found

    @cached_property
    def _overlaps(self) -> np.ndarray:
        overlaps = self._by_issue(self._by_issue(self.prototypes.likeness(self.prototypes)).T).clip(0)
        np.fill_diagonal(overlaps, 1)
        return overlaps

    def _by_issue(self, likeness: np.ndarray) -> np.ndarray:
        if not len(self.owners):
            return likeness
        return np.maximum.reduceat(likeness, np.flatnonzero(np.diff(self.owners, prepend=-1)), axis=1)


def nearest(scores: np.ndarray, least: float) -> list[np.ndarray]:
    """For each column, the rows whose best score it has, if that is at least `least`: the best first."""
    if not scores.shape[1]:
        return []
    order = np.argsort(-scores.max(1), kind="stable")
    order = order[scores.max(1)[order] >= least]
    best = scores.argmax(1)[order]
    return [order[best == column] for column in range(scores.shape[1])]
