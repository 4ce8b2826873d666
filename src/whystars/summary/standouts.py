"""Each group against all the others: whether its reviews say a thing more often than luck explains."""

import numpy as np
import pandas as pd
from scipy.special import bdtrc

from whystars.summary.intervals import q_values
from whystars.summary.settings import GROUPS


def against_others(
    hits: pd.Series, sizes: pd.Series, all_hits: pd.Series, everyone: pd.Series | int, tests: int, rate: float
) -> pd.DataFrame:
    """Compare cells with `hits` among `sizes` reviews with the rest, where all groups have `all_hits` of `everyone`.

    Returns the others' `other_reviews`, `other_total` and `other_rate`, the cell's `excess` over that rate, and whether
    it `is_more` at the false discovery `rate`. `tests` counts the cells with no hit too, which need not be given.
    """
    table = pd.DataFrame({"other_reviews": all_hits - hits, "other_total": everyone - sizes})
    table["other_rate"] = table["other_reviews"] / table["other_total"]
    table["excess"] = hits - table["other_rate"] * sizes
    # Both binomial tails exceed the hypergeometric one. The first is close for rare things, the other for small groups.
    chances = np.fmin(bdtrc(hits - 1, all_hits, sizes / everyone), bdtrc(hits - 1, sizes, all_hits / everyone))
    family = np.r_[np.nan_to_num(chances, nan=1), np.ones(max(tests - len(table), 0))]
    return table.assign(is_more=(q_values(family)[: len(table)] <= rate) & (table["excess"] > 0))


def stands_out(hits: pd.Series, compared: pd.DataFrame) -> pd.Series:
    """Which cells of `against_others` are far enough above the others to be told of."""
    expected = hits - compared["excess"]
    return compared["is_more"] & (hits >= GROUPS.fewest_cases) & (hits >= GROUPS.smallest_ratio * expected)
