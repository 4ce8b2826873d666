"""The periods that the page's trends show."""

import pandas as pd

from whystars.report.wording import period_label
from whystars.summary.periods import UNITS
from whystars.summary.settings import PeriodUnit

MOST_PERIODS = 60
# Periods beyond a gap this long, with less than this share of the reviews, are stray dates.
LONG_GAP, STRAY_SHARE = 6, 0.01


def shown_periods(totals: pd.DataFrame, unit: PeriodUnit | None) -> pd.DataFrame:
    """The latest periods in turn, with or without reviews, from the table `period_totals`; none if there is just one.

    The index is each period's start. The columns are its `label`, its first and last day as `since` and `until`, and
    its `place` in the order. A date in 1970 does not stretch them.
    """
    if unit is not None and len(totals) > 1:
        periods = totals.period.dt.to_period(UNITS[unit][0])
        runs = (periods.astype("int64").diff() > LONG_GAP).cumsum()
        sizes = totals.reviews.groupby(runs).transform("sum")
        periods = periods[sizes >= min(STRAY_SHARE * totals.reviews.sum(), sizes.max())]
        span = pd.period_range(periods[periods > periods.max() - MOST_PERIODS].min(), periods.max())
        if len(span) > 1:
            starts = span.start_time
            labels = [period_label(start, unit) for start in starts]
            days = {"since": starts, "until": span.end_time.normalize()}
            return pd.DataFrame({"label": labels, **days, "place": range(len(span))}, starts)
    return pd.DataFrame(columns=["label", "since", "until", "place"], index=pd.DatetimeIndex([]))
