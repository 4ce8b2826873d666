"""Passages with their profiles, and the groups of them that may become issues."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from whystars.issues.profiles import Profiles
from whystars.issues.readers import Readers
from whystars.issues.settings import TUNING


@dataclass(frozen=True)
class Group:
    """An issue in the making: its `rows` of the evidence, the most typical first, and the `prototypes` that find them.

    `source` says where the name is from: the `user`, the `catalogue` or the `reviews`. `seed` names the
    catalogue's problem that it grew from, if any. A hidden group only keeps its passages out of the others.
    A passage that is nearer to one of the `vetoes` is no member.
    """

    name: str
    source: str
    rows: np.ndarray
    prototypes: Profiles
    is_praise: bool = False
    is_hidden: bool = False
    vetoes: Profiles | None = None
    seed: str = ""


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

    @cached_property
    def _group_numbers(self) -> np.ndarray:
        return pd.factorize(self.passages.reindex(columns=["group"])["group"])[0]

    def reviews(self, rows: np.ndarray) -> int:
        """How many reviews these passages are from."""
        return len(np.unique(self._review_numbers[rows]))

    def weight(self, rows: np.ndarray) -> int:
        """The reviews, or several times those of the branch or product with most, so that its own problem is kept."""
        _, first = np.unique(self._review_numbers[rows], return_index=True)
        groups = self._group_numbers[rows[first]]
        return max(len(groups), TUNING.one_group_weight * np.bincount(groups[groups >= 0]).max(initial=0))

    def wordings(self, rows: np.ndarray, most: int) -> list[str]:
        """The first distinct texts of these passages."""
        return list(dict.fromkeys(self.texts[rows]))[:most]

    def implied(self, questions: Sequence[tuple[np.ndarray, str]], readers: Readers) -> np.ndarray:
        """For each pair of rows and a claim: the teacher's median log-odds that the first few passages imply it."""
        texts = [self.wordings(rows, TUNING.passages_checked) for rows, _ in questions]
        asked = np.repeat(np.arange(len(questions)), np.array(list(map(len, texts)), int))
        odds = readers.entails([text for some in texts for text in some], [questions[at][1] for at in asked.tolist()])
        return pd.Series(odds, dtype=float).groupby(asked).median().reindex(range(len(questions))).to_numpy()

    def clusters(self, rows: np.ndarray, likeness: float, fewest: int) -> list[np.ndarray]:
        """Average-linkage clusters of the rows with at least `fewest` reviews, the largest first.

        Two passages of a cluster have about this `likeness` or more.
        """
        rows = rows[: TUNING.most_clustered]
        if len(rows) < max(fewest, 2):
            return []
        profiles = self.profiles[rows]
        distances = squareform(1 - profiles.likeness(profiles), checks=False).clip(0)
        labels = fcluster(linkage(distances, "average"), 1 - likeness, "distance")
        found = (rows[labels == label] for label in np.flatnonzero(np.bincount(labels) >= fewest))
        kept = [members for members in found if self.reviews(members) >= fewest]
        return sorted(kept, key=self.reviews, reverse=True)
