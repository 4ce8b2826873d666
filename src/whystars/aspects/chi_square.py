"""Aspect segmentation by chi-square bootstrapping (Wang, Lu and Zhai, KDD 2010, section 4.1).

Our departure: an aspect takes in only `allowed` words, and only those with many uses in its passages already.
Unguarded, the lists drift to words that go with everything, and `location` ends up holding `great` and `hotel`.
"""

import numpy as np
from scipy import sparse

from whystars.aspects.settings import SegmentSettings

# The 0.1% level of chi-square with one degree of freedom.
SIGNIFICANT = 10.83


def assign(counts: sparse.csr_array, keywords: np.ndarray) -> np.ndarray:
    """Give each passage (rows of `counts`) to the aspects with most hits of `keywords` (words x aspects), if any."""
    hits = counts @ keywords.astype(np.float32)
    return (hits > 0) & (hits == hits.max(1, keepdims=True))


def chi_square(counts: sparse.csr_array, assigned: np.ndarray) -> np.ndarray:
    """The statistic for each word and aspect; 0 where they avoid each other."""
    inside = assigned.astype(float)
    present = (counts > 0).astype(float)
    c1 = counts.T @ inside
    c2 = counts.sum(0)[:, None] - c1
    c3 = inside.sum(0) - present.T @ inside
    c4 = counts.shape[0] - present.sum(0)[:, None] - c3
    association = np.maximum(c1 * c4 - c2 * c3, 0)
    margins = (c1 + c3) * (c2 + c4) * (c1 + c2) * (c3 + c4)
    return np.divide(counts.sum() * association**2, margins, out=np.zeros_like(c1), where=margins > 0)


def grow_keywords(
    counts: sparse.csr_array,
    seeds: np.ndarray,
    allowed: np.ndarray,
    rounds: int,
    words_per_round: int,
    loyalty: float | np.ndarray = SegmentSettings.keyword_loyalty,
) -> np.ndarray:
    """Return `seeds` (words x aspects, boolean) with each round's most dependent allowed words added.

    `loyalty` is the share of a word's uses that must be in an aspect's passages: one for all, or one for each aspect.
    """
    keywords = seeds.copy()
    # The paper scales by words, not passages, so the level of significance is scaled alike.
    floor = SIGNIFICANT * counts.sum() / max(counts.shape[0], 1)
    for _ in range(rounds):
        assigned = assign(counts, keywords)
        loyal = counts.T @ assigned.astype(np.float32) >= loyalty * counts.sum(0)[:, None]
        statistic = chi_square(counts, assigned) * (allowed & loyal & ~keywords)
        best = np.argsort(-statistic, axis=0, kind="stable")[:words_per_round]
        added = np.zeros_like(keywords)
        np.put_along_axis(added, best, True, axis=0)
        added &= statistic > floor
        if not added.any():
            break
        keywords |= added
    return keywords
