"""Changes in an aspect's share or sentiment, or in the rating, that luck and the mix of groups do not explain."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.special import fdtrc, rel_entr

from whystars.summary.periods import FEWEST_TO_COMPARE, NO_GROUP, Timeline

BASELINE_PERIODS = 3
# In standard deviations of one review: 5 points of a share near a half. With enough reviews anything differs.
SMALLEST_CHANGE = 0.1
OVERALL = -1
SERIES = ["measure", "aspect", "group"]
SUMS = ["count", "total", "squares"]


def find_changes(
    timeline: Timeline, aspects: Sequence[str], groups: Sequence[str], scale: tuple[float, float], rate: float
) -> pd.DataFrame:
    """Test each period against the three before it, in every group and across groups, and keep the discoveries.

    All tests are one family for the Benjamini-Hochberg procedure, at the false discovery `rate`.
    """
    pairs = _with_baseline(_series(timeline, scale))
    tests = [_compare(pairs.assign(group=NO_GROUP))]
    if len(groups) > 1:
        enough = pairs[["count", "count_before"]].min(axis=1) >= FEWEST_TO_COMPARE
        tests.append(_compare(pairs[enough & (pairs.group != NO_GROUP)]))
    table = pd.concat(tests, ignore_index=True)
    table["q_value"] = q_values(table.p_value.to_numpy())
    found = _first_of_each_step(table[(table.q_value <= rate) & (table["size"] >= SMALLEST_CHANGE)])
    found = timeline.label(found.sort_values(["period", "q_value"], ascending=[False, True], kind="stable"))
    stars = found.measure == "rating"
    found.loc[stars, ["before", "after"]] = scale[0] + found.loc[stars, ["before", "after"]] * (scale[1] - scale[0])
    found["aspect"], found["group"] = (
        found.aspect.map(dict(enumerate(aspects))),
        found.group.map(dict(enumerate(groups))),
    )
    return found.assign(description=[_describe(row, timeline.unit, len(groups)) for _, row in found.iterrows()])


def q_values(p_values: np.ndarray) -> np.ndarray:
    """The smallest false discovery rate at which Benjamini and Hochberg's procedure keeps each test."""
    order = np.argsort(-p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.minimum.accumulate(p_values[order] * len(order) / np.arange(len(order), 0, -1))
    return adjusted


def _series(timeline: Timeline, scale: tuple[float, float]) -> pd.DataFrame:
    """Every measure as the count, total and squares of a value from 0 to 1 that each review has."""
    counts, totals, low, span = timeline.counts, timeline.totals, scale[0], scale[1] - scale[0] or 1
    measures = [
        counts.assign(measure="share", count=counts.total, total=counts.reviews, squares=counts.reviews),
        counts.assign(measure="negative_share", count=counts.reviews, total=counts.negative, squares=counts.negative),
        totals.assign(
            measure="rating",
            aspect=OVERALL,
            count=totals.rated,
            total=(totals.stars - low * totals.rated) / span,
            squares=(totals.squares - 2 * low * totals.stars + low**2 * totals.rated) / span**2,
        ),
    ]
    return pd.concat([m.loc[m["count"] > 0, [*SERIES, "period", *SUMS]] for m in measures], ignore_index=True)


def _with_baseline(series: pd.DataFrame) -> pd.DataFrame:
    shifted = pd.concat([series.assign(period=series.period + lag) for lag in range(1, BASELINE_PERIODS + 1)])
    key = [*SERIES, "period"]
    return series.merge(shifted.groupby(key).sum().add_suffix("_before").reset_index(), on=key)


def _compare(pairs: pd.DataFrame) -> pd.DataFrame:
    """A quasi-binomial likelihood-ratio test for each series and period, whose rows are strata.

    Both sides average the strata with the same Mantel-Haenszel weights, so a group that is on one side only counts
    for nothing. The likelihood ratio keeps its level in the far tails of rare events, where a z-test does not.
    """
    after, before = pairs["count"], pairs.count_before
    both = after + before
    weight = after * before / both
    spread = (pairs.squares + pairs.squares_before - (pairs.total + pairs.total_before) ** 2 / both) / (both - 1)
    strata = pairs[[*SERIES, "period"]].assign(
        reviews_after=after,
        reviews_before=before,
        weight=weight,
        after=weight * pairs.total / after,
        before=weight * pairs.total_before / before,
        noise_after=weight**2 / after,
        noise_before=weight**2 / before,
        variance=weight * spread,
    )
    table = strata.groupby([*SERIES, "period"]).sum().reset_index()
    table[["after", "before", "variance"]] = table[["after", "before", "variance"]].div(table.weight, axis=0).clip(0, 1)
    table = table[
        (table[["reviews_after", "reviews_before"]].min(axis=1) >= FEWEST_TO_COMPARE) & (table.variance > 1e-9)
    ]
    sizes = {side: table.weight**2 / table[f"noise_{side}"] for side in ("after", "before")}
    mean = sum(size * table[side] for side, size in sizes.items()) / sum(sizes.values())
    deviance = 2 * sum(n * (rel_entr(table[s], mean) + rel_entr(1 - table[s], 1 - mean)) for s, n in sizes.items())
    statistic = (deviance * mean * (1 - mean) / table.variance).clip(0)
    return table.assign(
        p_value=fdtrc(1, table.reviews_after + table.reviews_before - 2, statistic),
        size=(table.after - table.before).abs() / np.sqrt(table.variance),
    )


def _first_of_each_step(found: pd.DataFrame) -> pd.DataFrame:
    """A step differs from its baseline for some periods more. Flag it again only if it has gone further."""
    kept = []
    last: dict = {}
    for row in found.sort_values("period", kind="stable").itertuples():
        series = (row.measure, row.aspect, row.group, row.after > row.before)
        period, before, after = last.get(series, (-np.inf, 0, 1))
        if row.period - period >= BASELINE_PERIODS or (row.after - after) / (after - before) > 0.5:
            kept.append(row.Index)
            last[series] = (row.period, row.before, row.after)
    return found.loc[kept]


def _describe(change: pd.Series, unit: str, groups: int) -> str:
    subject = {
        "share": f"the share of reviews that mention {change.aspect}",
        "negative_share": f"the negative share of reviews on {change.aspect}",
        "rating": "the average rating",
    }[change.measure]
    style = ".2f" if change.measure == "rating" else ".0%" if max(change.before, change.after) >= 0.1 else ".1%"
    where = f" for {change.group}" if pd.notna(change.group) else ", within groups," if groups > 1 else ""
    return (
        f"In {change.label}{where} {subject} {'rose' if change.after > change.before else 'fell'} to "
        f"{change.after:{style}}, from {change.before:{style}} in the {BASELINE_PERIODS} {unit}s before "
        f"({change.reviews_after:,} and {change.reviews_before:,} reviews)."
    )
