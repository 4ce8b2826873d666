"""Intervals and corrections that several summaries share."""

import numpy as np
import pandas as pd
from scipy.special import ndtri

Z95 = float(ndtri(0.975))


def wilson(hits: pd.Series, trials: pd.Series) -> tuple[pd.Series, pd.Series]:
    """The 95% score interval of a share; NaN without trials."""
    centre = (hits + Z95**2 / 2) / (trials + Z95**2)
    margin = Z95 * np.sqrt(hits * (trials - hits) / trials + Z95**2 / 4) / (trials + Z95**2)
    return (centre - margin).clip(0, hits / trials), (centre + margin).clip(hits / trials, 1)


def q_values(p_values: np.ndarray) -> np.ndarray:
    """The smallest false discovery rate at which Benjamini and Hochberg's procedure keeps each test."""
    order = np.argsort(-p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.minimum.accumulate(p_values[order] * len(order) / np.arange(len(order), 0, -1))
    return adjusted
