"""Passages with their profiles, and the groups of them that may become issues."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from whystars.issues.profiles import Profiles
from whystars.issues.settings import TUNING


@dataclass(frozen=True)
class Group:
    """An issue in the making: its `rows` of the evidence, the most typical first, and the `prototypes` that find them.

    `source` says where the name is from: the `user`, the `catalogue` or the `reviews`.
    """

    name: str
    source: str
    rows: np.ndarray
    prototypes: Profiles


@dataclass(frozen=True)
class Evidence:
    """`passages`, which have at least a `review_id` and a `text`, and row for row their `profiles`."""

    passages: pd.DataFrame
    profiles: Profiles

    def __len__(self) -> int:
        return len(self.passages)

    def __getitem__(self, rows: np.ndarray) -> "Evidence":
        return Evidence(self.passages.iloc[rows], self.profiles[rows])

    @cached_property
    def texts(self) -> np.ndarray:
        """Each passage's text."""
        return self.passages["text"].to_numpy(object)

    @cached_property
    def _review_numbers(self) -> np.ndarray:
        return pd.factorize(self.passages["review_id"])[0]

    def reviews(self, rows: np.ndarray) -> int:
        """How many reviews these passages are from."""
        return len(np.unique(self._review_numbers[rows]))

    def wordings(self, rows: np.ndarray, most: int) -> list[str]:
        """The first distinct texts of these passages."""
        return list(dict.fromkeys(self.texts[rows]))[:most]

    def by_typicality(self, rows: np.ndarray) -> np.ndarray:
        """The rows, from the nearest to their centre to the farthest."""
        likeness = self.profiles[rows].likeness(self.profiles.centres([rows]))[:, 0]
        return rows[np.argsort(-likeness, kind="stable")]

    def clusters(self, rows: np.ndarray, likeness: float, fewest: int) -> list[np.ndarray]:
        """Average-linkage clusters of the rows with at least `fewest` reviews, the largest first.

        Two passages of a cluster have about this `likeness` or more. Each cluster is in order of typicality.
        """
        rows = rows[: TUNING.most_clustered]
        if len(rows) < max(fewest, 2):
            return []
        profiles = self.profiles[rows]
        distances = squareform(1 - profiles.likeness(profiles), checks=False).clip(0)
        labels = fcluster(linkage(distances, "average"), 1 - likeness, "distance")
        found = (rows[labels == label] for label in np.flatnonzero(np.bincount(labels) >= fewest))
        kept = [self.by_typicality(members) for members in found if self.reviews(members) >= fewest]
        return sorted(kept, key=self.reviews, reverse=True)
