"""How strongly a word points to each aspect: its nearness to the seeds, less its nearness to anything else."""

from dataclasses import dataclass

import numpy as np

from whystars.aspects.settings import SegmentSettings
from whystars.core.vectors import unit


def smooth(vectors: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """Average each vector with its nearest neighbours: `bagel` moves toward food in general."""
    # In a tiny vocabulary the nearest words are not near at all.
    count = min(SegmentSettings.neighbours, len(reference) // 50)
    if not count or not len(vectors):
        return vectors
    blocks = np.array_split(vectors, len(vectors) // 2000 + 1)
    nearest = [np.sort(np.argpartition(-block @ reference.T, count, axis=1)[:, :count]) for block in blocks]
    return unit(vectors + np.concatenate([reference[rows].mean(1) for rows in nearest]))


@dataclass(frozen=True)
class Anchors:
    """Smoothed vectors of seed words. `owners` gives each one's aspect, or -1 for a word that is about none."""

    vectors: np.ndarray
    owners: np.ndarray

    def compare(self, words: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each word's nearness to each aspect, and to that aspect's nearest rival (both words x aspects)."""
        cosines = words @ self.vectors.T
        weight, columns = SegmentSettings.nearest_seed_weight, []
        for aspect in range(self.owners.max() + 1):
            own = self.owners == aspect
            centre = words @ unit(self.vectors[own].mean(0))
            columns.append((1 - weight) * centre + weight * cosines[:, own].max(1))
        nearness = np.stack([*columns, cosines[:, self.owners < 0].max(1, initial=0)], axis=1)
        second, first = np.sort(nearness, axis=1)[:, -2:].T
        rivals = np.where(nearness == first[:, None], second[:, None], first[:, None])
        return nearness[:, :-1], rivals[:, :-1]

    def affinity(self, words: np.ndarray) -> np.ndarray:
        """Words × aspects, for smoothed vectors of words."""
        nearness, rivals = self.compare(words)
        return nearness - SegmentSettings.rival_weight * np.maximum(rivals - SegmentSettings.rival_floor, 0)
