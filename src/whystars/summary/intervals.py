"""Intervals and corrections that several summaries share."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtri

Z95 = float(ndtri(0.975))


def wilson(hits: ArrayLike, trials: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """The two ends of the 95% score interval of each share; NaN without trials."""
    hits, trials = np.asarray(hits, float), np.asarray(trials, float)
    share = hits / np.where(trials > 0, trials, np.nan)
    centre = (hits + Z95**2 / 2) / (trials + Z95**2)
    margin = Z95 * np.sqrt(trials * share * (1 - share) + Z95**2 / 4) / (trials + Z95**2)
    return (centre - margin).clip(0, share), (centre + margin).clip(share, 1)


def q_values(p_values: np.ndarray) -> np.ndarray:
    """The smallest false discovery rate at which Benjamini and Hochberg's procedure keeps each test."""
    order = np.argsort(-p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.minimum.accumulate(p_values[order] * len(order) / np.arange(len(order), 0, -1))
    return adjusted
