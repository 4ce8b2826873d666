"""Shifts in the level of a series that luck and the mix of groups do not explain.

Each series is searched, in every group and across groups, for the step from which it differs most from what came
before, and for the short episode that differs most from the rest. The best one pays for all that were tried. A series
that shifts is then cut again on each side (binary segmentation).
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

import numpy as np
from scipy.special import log_ndtr

from whystars.summary.intervals import q_values
from whystars.summary.series import NONE, RATING, Contrast, Panel, Series, contrast, contrast_at
from whystars.summary.settings import SHIFTS


@dataclass(frozen=True)
class Shift:
    """A series had one level from step `first` and another from `start`, in a stratum or (NONE) across them.

    That one holds until `end`, where it goes back if the shift `ended`. `starts` are the steps at which it could as
    well have begun. `luck` is the number of shifts this strong that the whole search would find by chance.
    """

    series: Series
    stratum: int
    first: int
    start: int
    end: int
    levels: Contrast
    luck: float
    starts: frozenset[int]
    ended: bool = False

    def scope(self, sums: np.ndarray) -> np.ndarray:
        """The part of a panel's sums that this shift is about."""
        return sums if self.stratum == NONE else sums[:, [self.stratum]]

    def contrast(self, sums: np.ndarray) -> Contrast:
        """Any sums, before and after this shift."""
        return contrast_at(sums, self.first, self.start, self.end)


def find_shifts(panel: Panel, series: Sequence[Series], rate: float) -> list[Shift]:
    """The shifts of all the series, which are one family for the weighted Benjamini-Hochberg procedure at `rate`."""
    tests = [test for one in series for test in _first_tests(panel, one)] if panel.width > 1 else []
    if not tests:
        return []
    prices = _prices([(one.measure, stratum == NONE) for one, stratum, _ in tests])
    luck = prices * [p_value for *_, p_value in tests]
    found = np.flatnonzero(q_values(luck / len(luck)) <= rate)
    shifts, last, sums = [], None, np.zeros(0)
    for number in found:
        one, stratum, _ = tests[number]
        if one != last:
            last, sums = one, panel.sums(one)
        scope = sums if stratum == NONE else sums[:, [stratum]]
        cuts = _cuts(scope, 0, panel.width, rate * len(found) / prices[number], SHIFTS.rounds)
        shifts += _as_shifts(one, stratum, scope, {cut: p_value * prices[number] for cut, p_value in cuts.items()})
    return shifts


def _first_tests(panel: Panel, series: Series) -> list[tuple[Series, int, float]]:
    """The p-value of the search across groups, and in each group that has enough to show a change."""
    sums = panel.sums(series)
    count, total, squares = sums.sum(-1)
    varies = squares - total**2 / count.clip(1) > 1e-9
    cases = np.minimum(total, count - total) if series.measure != RATING else count
    tests = []
    if cases[varies].sum() >= SHIFTS.fewest_cases:
        tests.append((series, NONE, _search(sums, pooled=True)[0][0]))
    able = np.flatnonzero(varies & (cases >= SHIFTS.fewest_cases) & (count >= 2 * SHIFTS.fewest_reviews))
    able = able[panel.groups[able] != NONE]
    if panel.has_groups and len(able):
        p_values = _search(sums[:, able], pooled=False)[0]
        tests += [(series, stratum, p_value) for stratum, p_value in zip(able.tolist(), p_values, strict=True)]
    return [test for test in tests if np.isfinite(test[2])]


def _prices(families: list[tuple[str, bool]]) -> np.ndarray:
    """What each test's p-value is multiplied by. The families, by measure and scope, share the rate."""
    sizes = Counter(families)
    others = max(len({measure for measure, _ in sizes} - {RATING}), 1)
    shares = {key: SHIFTS.rating_share if key[0] == RATING else (1 - SHIFTS.rating_share) / others for key in sizes}
    whole = sum(shares.values())
    return np.array([sizes[family] * whole / shares[family] for family in families])


@cache
def _windows(width: int) -> tuple[np.ndarray, np.ndarray]:
    """Starts and ends: each stretch that lasts to the end, and episodes of 1, 2, 4... steps, up to a third of all."""
    lengths = [2**power for power in range(width.bit_length()) if 2**power <= max(width / 3, 1)]
    episodes = [(start, start + size) for size in lengths for start in range(1, width - size, max(size // 4, 1))]
    starts, ends = np.array([*((start, width) for start in range(1, width)), *episodes]).T
    return starts, ends


def _search(sums: np.ndarray, pooled: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each stratum, or for all `pooled`: the best window's corrected p-value (inf for none), start and end."""
    starts, ends = _windows(sums.shape[-1])
    running = np.concatenate([np.zeros((*sums.shape[:2], 1)), sums.cumsum(-1)], -1)
    inside = running[..., ends] - running[..., starts]
    found = contrast(running[..., -1:] - inside, inside, pooled)

    counts = running[0].sum(0, keepdims=True) if pooled else running[0]
    lasting = ends == sums.shape[-1]
    valid = np.minimum(found.reviews_before, found.reviews_after) >= SHIFTS.fewest_reviews
    # A window that opens on a step with no reviews repeats the next one, and would date the shift too early.
    valid &= counts[:, starts + 1] > counts[:, starts]
    valid &= lasting | (np.minimum(counts[:, starts], counts[:, -1:] - counts[:, ends]) >= SHIFTS.fewest_reviews)
    tried = np.where(
        lasting,
        (valid & lasting).sum(1, keepdims=True) / (1 - SHIFTS.episode_share),
        (valid & ~lasting).sum(1, keepdims=True) / SHIFTS.episode_share,
    )
    # Logarithms, because in a large file the best few windows would all have a p-value of zero.
    scores = np.full(valid.shape, np.inf)
    scores[valid] = np.log(2 * tried[valid]) + log_ndtr(-np.sqrt(found.deviance[valid]))
    best = scores.argmin(1)
    return np.exp(scores.min(1)), starts[best], ends[best]


def _cuts(sums: np.ndarray, first: int, end: int, threshold: float, rounds: int) -> dict[int, float]:
    """The steps between `first` and `end` at which the level changes, with their p-values."""
    if not rounds or end - first < 2:
        return {}
    p_value, start, stop = (values[0] for values in _search(sums[..., first:end], pooled=True))
    if p_value > threshold * (1 + 1e-6):
        return {}
    edges = sorted({first, first + int(start), first + int(stop), end})
    cuts = dict.fromkeys(edges[1:-1], float(p_value))
    for low, high in pairwise(edges):
        cuts |= _cuts(sums, low, high, threshold, rounds - 1)
    return cuts


def _as_shifts(series: Series, stratum: int, sums: np.ndarray, cuts: dict[int, float]) -> list[Shift]:
    """Neighbouring levels that do not differ are joined, and so are the steps of one move. A way back ends a shift."""
    edges = [0, *sorted(cuts), sums.shape[-1]]
    while True:
        spans = list(zip(edges, edges[1:], edges[2:], strict=False))
        levels = [contrast_at(sums, *span) for span in spans]
        weak = [at for at, found in enumerate(levels) if not _matters(series, found)]
        if weak:
            del edges[1 + min(weak, key=lambda at: levels[at].deviance)]
        elif further := [at for at in range(1, len(spans)) if _goes_on(spans[at], levels[at - 1], levels[at])]:
            kept, dropped = edges[further[0]], edges.pop(further[0] + 1)
            cuts[kept] = min(cuts[kept], cuts[dropped])
        else:
            break
    shifts: list[Shift] = []
    for span, found in zip(spans, levels, strict=True):
        if shifts and shifts[-1].end == span[1] and _goes_back(shifts[-1], found):
            shifts[-1] = replace(shifts[-1], ended=True, luck=min(shifts[-1].luck, cuts[span[1]]))
        else:
            shifts.append(Shift(series, stratum, *span, found, cuts[span[1]], _plausible_starts(sums, *span)))
    return shifts


def _matters(series: Series, levels: Contrast) -> bool:
    low, high = sorted([levels.before, levels.after])
    is_large = high - low >= SHIFTS.smallest_change * np.sqrt(levels.variance)
    is_multiple = series.measure != RATING and high >= SHIFTS.smallest_factor * low
    return bool(levels.p_value <= SHIFTS.follow_up and (is_large or is_multiple))


def _goes_on(span: tuple[int, int, int], previous: Contrast, levels: Contrast) -> bool:
    """A shift in the middle of a period shows as a smaller one there, and the rest in the next."""
    return bool(span[1] - span[0] == 1 and previous.change * levels.change > 0)


def _goes_back(shift: Shift, levels: Contrast) -> bool:
    """Whether an excursion, no longer than what came before it, returns at least half of the way and not far beyond."""
    is_brief = shift.end - shift.start <= shift.start - shift.first
    return bool(is_brief and 0.5 <= -levels.change / shift.levels.change <= 2)


def _plausible_starts(sums: np.ndarray, first: int, start: int, end: int) -> frozenset[int]:
    running = sums[..., first:end].cumsum(-1)
    deviance = contrast(running[..., :-1], running[..., -1:] - running[..., :-1], pooled=True).deviance[0]
    near = np.flatnonzero(deviance >= deviance[start - first - 1] - SHIFTS.plausible)
    return frozenset((first + 1 + near).tolist())
