"""How many stars each aspect is worth."""

import numpy as np
import pandas as pd

from whystars.ratings.groups import Z95

FEWEST_REVIEWS = 30
FEWEST_OF_A_SIGN = 5


def estimate_drivers(
    stars: np.ndarray, opinions: pd.DataFrame, names: list[str], rated_rows: int, most: int, seed: int
) -> tuple[pd.DataFrame, list[str]]:
    """Effects and gains by aspect position, and notices."""
    rows = opinions[~np.isnan(stars[opinions.review])]
    reviews, review = np.unique(rows.review, return_inverse=True)
    if len(reviews) < FEWEST_REVIEWS or np.ptp(stars[reviews]) == 0:
        return pd.DataFrame(), ["Drivers cannot be estimated: too few rated reviews, or all have one rating."]
    k = len(names)
    design = np.zeros((len(reviews), 2 * k + 1))
    design[review, rows.aspect], design[review, k + rows.aspect], design[:, -1] = rows.score / 2, 1, 1
    inverse = np.linalg.pinv(design.T @ design)
    effect = inverse @ design.T @ stars[reviews]
    margin = Z95 * np.sqrt(np.diag(inverse) * np.var(stars[reviews] - design @ effect))
    table = pd.DataFrame({"effect": effect, "effect_low": effect - margin, "effect_high": effect + margin})[:k]
    share = np.bincount(rows.aspect, rows.negative, k) / rated_rows
    return table.join(table.mul(share, axis=0).rename(columns=lambda c: c.replace("effect", "gain"))), []
