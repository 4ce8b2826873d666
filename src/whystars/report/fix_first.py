"""Which specific problems come first, and where each is concentrated. The terminal and the page both ask here."""

from collections.abc import Iterable, Mapping
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

# One or two reviews make no finding.
FEWEST_FOR_A_FINDING = 3
# The chance that an evenly spread issue is said to be concentrated in any group.
FALSE_ALARMS = 0.05
# With enough reviews anything differs.
SMALLEST_RATIO = 1.5
NOT_PROBLEMS = ("praise", "request")

Row = dict[str, Any]


def rank_problems(issues: Iterable[Row]) -> list[Row]:
    """The top-level problems among rows of the `issues` table: by `gain` where it is clear, and then by reviews."""
    problems = [row for row in issues if row["kind"] not in NOT_PROBLEMS and not isinstance(row.get("parent"), str)]
    return sorted(problems, key=lambda row: (-row["gain"] if has_clear_gain(row) else 0, -row["reviews"], row["issue"]))


def has_clear_gain(issue: Mapping[str, Any]) -> bool:
    """Whether the row has a gain above zero, and no interval that doubts it. Older tables have no interval."""
    low = issue.get("effect_low")
    is_doubted = low is not None and low <= 0
    return (issue.get("gain") or 0) > 0 and not is_doubted


def excess(hits: ArrayLike, sizes: ArrayLike, all_hits: ArrayLike, everyone: int, groups: int) -> np.ndarray:
    """How many more `hits` each group has among its `sizes` reviews than at the others' rate; 0 if it may be chance.

    `all_hits` of `everyone` are in all `groups` together. A likelihood-ratio test, with Bonferroni's correction.
    """
    hits, sizes, all_hits = np.broadcast_arrays(*(np.asarray(counts, float) for counts in (hits, sizes, all_hits)))
    others, rate = everyone - sizes, all_hits / max(everyone, 1)
    seen = np.stack([hits, sizes - hits, all_hits - hits, others - all_hits + hits])
    even = np.stack([sizes * rate, sizes * (1 - rate), others * rate, others * (1 - rate)])
    ratios = np.divide(seen, even, out=np.ones_like(seen), where=(seen > 0) & (even > 0))
    statistic = 2 * (seen * np.log(ratios)).sum(0)
    expected = sizes * (all_hits - hits) / np.maximum(others, 1)
    is_real = statistic >= NormalDist().inv_cdf(FALSE_ALARMS / max(groups, 2)) ** 2
    is_large = hits >= np.maximum(FEWEST_FOR_A_FINDING, SMALLEST_RATIO * expected)
    return np.where(is_real & is_large, hits - expected, 0)


def concentration_word(hits: int, all_hits: int) -> str:
    """The word before the name of the group in which an issue is concentrated."""
    return "all" if hits == all_hits else "mostly" if 2 * hits > all_hits else "notably"
