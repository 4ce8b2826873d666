"""Aspects and ratings over time. A period with no reviews has no row."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import stdtrit

from whystars.summary.intervals import wilson
from whystars.summary.opinions import count_reviews
from whystars.summary.settings import PeriodUnit

# Each unit's pandas frequency, length in days, and label.
UNITS: dict[PeriodUnit, tuple[str, float, str]] = {
    "day": ("D", 1, "%Y-%m-%d"),
    "week": ("W", 7, "%G-W%V"),
    "month": ("M", 30.4, "%Y-%m"),
    "quarter": ("Q", 91.3, "%Y-Q%q"),
    "year": ("Y", 365.25, "%Y"),
}
# The columns that each share divides.
SHARES = {"share": ("reviews", "total"), "negative_share": ("negative", "reviews")}
MOST_PERIODS = 36
NO_GROUP = -1
FEWEST_TO_COMPARE = 10


def choose_unit(dates: pd.Series) -> PeriodUnit | None:
    """The finest unit that gives a readable number of periods. A few stray dates do not stretch the span."""
    if dates.isna().all():
        return None
    days = (dates.quantile(0.99) - dates.quantile(0.01)).days
    fine: tuple[PeriodUnit, ...] = ("day", "week", "month")
    return next((unit for unit in fine if days <= MOST_PERIODS * UNITS[unit][1]), "quarter")


def period_name(start: pd.Timestamp, unit: PeriodUnit) -> str:
    """A period as a sentence names it, from its first day: "September 2025", "the week of 23 June 2025"."""
    month = f"{start.month_name()} {start.year}"
    day = f"{start.day} {month}"
    names = {"day": day, "week": f"the week of {day}", "month": month, "quarter": f"Q{start.quarter} {start.year}"}
    return names.get(unit, str(start.year))


def period_numbers(dates: pd.Series, unit: PeriodUnit) -> np.ndarray:
    """The ordinal of each date's period. It means nothing where the date is null."""
    return dates.dt.to_period(UNITS[unit][0]).array.asi8


def label_periods(table: pd.DataFrame, unit: PeriodUnit) -> pd.DataFrame:
    """Turn `period` from its number into its first day, and add its `label`."""
    frequency, _, pattern = UNITS[unit]
    ordinals, position = np.unique(table.period.to_numpy(int), return_inverse=True)
    periods = pd.PeriodIndex.from_ordinals(ordinals, freq=frequency)
    labels = (periods if unit == "quarter" else periods.start_time).strftime(pattern)
    return table.assign(period=periods.start_time[position], label=labels[position])


@dataclass(frozen=True)
class Timeline:
    """Counts by `group` (a code, or NO_GROUP) and `period` (an ordinal).

    `totals` has reviews with text, rated rows, and the sum and sum of squares of their stars. `counts` has, for each
    of those cells with text and each `aspect`, the `total` and the reviews that mention it, by sentiment.
    """

    unit: PeriodUnit
    totals: pd.DataFrame
    counts: pd.DataFrame

    @classmethod
    def build(cls, reviews: pd.DataFrame, opinions: pd.DataFrame, aspects: int, unit: PeriodUnit) -> "Timeline":
        """From the rows of a view, their opinions, and the number of aspects."""
        dated, key = reviews.date.notna().to_numpy(), ["group", "period"]
        cells = pd.DataFrame(
            {
                "group": reviews.group.cat.codes,
                "period": period_numbers(reviews.date, unit),
                "reviews": reviews.has_text.astype(int),
                "rated": reviews.rating.notna().astype(int),
                "stars": reviews.rating,
                "squares": reviews.rating**2,
            }
        )
        totals = cells[dated].groupby(key).sum().reset_index()
        opinions = opinions[dated[opinions.review]]
        placed = opinions.assign(**{name: cells[name].to_numpy()[opinions.review] for name in key})
        grid = totals.loc[totals.reviews > 0, [*key, "reviews"]].rename(columns={"reviews": "total"})
        grid = grid.merge(pd.DataFrame({"aspect": range(aspects)}), "cross")
        counts = grid.join(count_reviews(placed, [*key, "aspect"]), on=[*key, "aspect"])
        return cls(unit, totals, counts.fillna(0).astype(int))

    def by_group(self) -> pd.DataFrame:
        """The rows of `group_periods`."""
        return label_periods(_with_shares(self.counts[self.counts.group != NO_GROUP]), self.unit)

    def by_aspect(self) -> pd.DataFrame:
        """The rows of `periods`."""
        if self.counts.empty:
            return pd.DataFrame()
        table = _with_shares(self.counts.drop(columns="group").groupby(["period", "aspect"]).sum())
        for name, (hits, trials) in SHARES.items():
            within = {aspect: within_groups(cells, hits, trials) for aspect, cells in self.counts.groupby("aspect")}
            table[f"{name}_within"] = pd.DataFrame(within).stack().clip(0, 1)
        return label_periods(table.reset_index(), self.unit)

    def overall(self, scale: tuple[float, float]) -> pd.DataFrame:
        """The rows of `period_totals`."""
        table = self.totals.drop(columns="group").groupby("period").sum()
        rating, freedom = table.stars / table.rated, table.rated - 1
        # Two reviews' worth of the overall variance: three five-star reviews are no proof of a perfect month.
        usual = (table.squares.sum() - table.stars.sum() ** 2 / max(table.rated.sum(), 1)) / max(table.rated.sum(), 1)
        variance = ((table.squares - table.stars * rating + 2 * usual) / (freedom + 2)).clip(0)
        margin = stdtrit(freedom + 2, 0.975) * np.sqrt(variance / table.rated)
        table["rating"] = rating
        table["rating_low"], table["rating_high"] = (rating - margin).clip(*scale), (rating + margin).clip(*scale)
        table["rating_within"] = within_groups(self.totals, "stars", "rated").clip(*scale)
        return label_periods(table.reset_index(), self.unit)


def _with_shares(counts: pd.DataFrame) -> pd.DataFrame:
    columns = {}
    for name, (hits, trials) in SHARES.items():
        columns[name] = counts[hits] / counts[trials]
        columns[f"{name}_low"], columns[f"{name}_high"] = wilson(counts[hits], counts[trials])
    return counts.assign(**columns)


def within_groups(cells: pd.DataFrame, total: str, count: str) -> pd.Series:
    """Each period's mean with the mix of groups held fixed: the period terms of a fit of group plus period."""
    counts = cells[count].to_numpy(float)
    used = counts > 0
    if not used.any():
        return pd.Series(dtype=float)
    totals = cells[total].to_numpy()[used]
    _, group = np.unique(cells["group"].to_numpy()[used], return_inverse=True)
    periods, period = np.unique(cells["period"].to_numpy()[used], return_inverse=True)
    sizes = sparse.csr_array((counts[used], (group, period)))
    shares = sparse.csr_array((counts[used] / np.bincount(group, counts[used])[group], (group, period)))
    excess = np.bincount(period, totals) - shares.T @ np.bincount(group, totals)
    # The ridge settles periods that share no group with the others at no change.
    terms = np.linalg.solve(np.diag(sizes.sum(0) * (1 + 1e-8)) - (sizes.T @ shares).toarray(), excess)
    return pd.Series(terms + (totals.sum() - terms @ sizes.sum(0)) / sizes.sum(), periods)


def groups_out_of_step(reviews: pd.DataFrame) -> int:
    """How many groups begin late or end early enough to miss a quarter of all dated reviews, beyond chance."""
    dated = reviews[["group", "date"]].dropna()
    ranks = pd.DataFrame({end: dated.date.rank(method=end, pct=True) for end in ("min", "max")})
    spans = ranks.groupby(dated.group).agg(first=("min", "min"), last=("max", "max"), size=("min", "size"))
    covered = spans["last"] - spans["first"]
    chance = spans["size"] * covered ** (spans["size"] - 1) * len(spans)
    return int(((spans["size"] >= FEWEST_TO_COMPARE) & (covered < 0.75) & (chance < 0.05)).sum())
