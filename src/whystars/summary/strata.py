"""Comparing reviews only with others of their group, so that a group's own level is credited to nothing they say."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy import sparse

from whystars.summary.settings import EFFECTS


@dataclass(frozen=True)
class Strata:
    """Each review's stratum, numbered from 0. `pooled` counts those that were alone in their groups and share one."""

    codes: np.ndarray
    pooled: int = 0

    @classmethod
    def of(cls, groups: np.ndarray) -> Self:
        """From each review's group code. Those with none, -1, are a stratum.

        A review that is alone in its group tells nothing within it. Where that would leave too little, such reviews
        join those with no group.
        """
        _, codes, sizes = np.unique(groups, return_inverse=True, return_counts=True)
        if len(groups) - len(sizes) >= min(EFFECTS.enough_share * len(groups), EFFECTS.enough_comparisons):
            return cls(codes)
        alone = (sizes[codes] == 1) & (groups >= 0)
        return cls(np.unique(np.where(alone, -1, groups), return_inverse=True)[1], int(alone.sum()))

    @cached_property
    def sizes(self) -> np.ndarray:
        """The reviews in each stratum."""
        return np.bincount(self.codes)

    @property
    def freedom(self) -> int:
        """The comparisons that are left once each stratum has its own level."""
        return len(self.codes) - len(self.sizes)

    @cached_property
    def members(self) -> sparse.csr_array:
        """Strata × reviews, 1 where the review is in the stratum."""
        return sparse.csr_array((np.ones(len(self.codes)), (self.codes, np.arange(len(self.codes)))))

    def centre(self, values: np.ndarray) -> np.ndarray:
        """A vector or a matrix with a row for each review, less the means of its stratum."""
        means = ((self.members @ values).T / self.sizes).T
        return values - means[self.codes]


def draw_in_runs(groups: np.ndarray, most: int, seed: int) -> np.ndarray:
    """The sorted positions of `most` random reviews, each as likely as any other, that keep a group's together."""
    random = np.random.default_rng(seed)
    by_group = np.lexsort((random.random(len(groups)), groups))
    run = np.arange(len(groups)) // EFFECTS.run
    turn = random.permutation(run[-1] + 1)[run]
    return np.sort(by_group[np.argsort(turn, kind="stable")[:most]])
