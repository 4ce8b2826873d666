"""Which issues a passage voices: those whose prototypes it is near enough to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whystars.issues.profiles import Profiles
from whystars.issues.settings import TUNING


@dataclass(frozen=True)
class Classifier:
    """`owners` gives the issue of each of the `prototypes`. Issues are numbered from 0, and each has one or more."""

    prototypes: Profiles
    owners: np.ndarray

    @classmethod
    def of(cls, prototypes: Sequence[Profiles], none: Profiles) -> "Classifier":
        """From each issue's prototypes. `none` has no rows, and gives the shape when there are no issues."""
        owners = np.repeat(np.arange(len(prototypes)), np.array(list(map(len, prototypes)), int))
        return cls(Profiles.stack([none, *prototypes]), owners)

    def scores(self, profiles: Profiles) -> np.ndarray:
        """Passages × issues: the likeness to the issue's nearest prototype."""
        return self._by_issue(profiles.likeness(self.prototypes))

    def members(self, scores: np.ndarray, head_starts: np.ndarray | float = 0.0) -> np.ndarray:
        """Passages × issues: the score where the passage voices the issue, and otherwise 0.

        A passage has its best issue, and a further one if enough of that score is left once the likeness of the
        two issues is allowed for. So opposites, which are much alike, are not both given.
        """
        found, left, rows = np.zeros_like(scores), scores + head_starts, np.arange(len(scores))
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
        overlaps = self._by_issue(self.scores(self.prototypes).T).clip(0)
        np.fill_diagonal(overlaps, 1)
        return overlaps

    def _by_issue(self, likeness: np.ndarray) -> np.ndarray:
        if not len(self.owners):
            return likeness
        return np.maximum.reduceat(likeness, np.flatnonzero(np.diff(self.owners, prepend=-1)), axis=1)
