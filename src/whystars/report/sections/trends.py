"""Ratings and aspects over time, and the changes that were flagged."""

from typing import Any

import pandas as pd

from whystars.report.charts import lines
from whystars.report.results import Results
from whystars.summary.periods import UNITS

MOST_PERIODS = 60
MOST_ASPECTS = 12
MOST_CHANGES = 200
# An aspect with fewer reviews in an average period would draw only noise.
FEWEST_PER_PERIOD = 5
# Periods beyond a gap this long, with less than this share of the reviews, are stray dates.
LONG_GAP, STRAY_SHARE = 6, 0.01


def build(results: Results) -> dict[str, Any] | None:
    totals = results.tables["period_totals"]
    if len(totals) < 2:
        return None
    frequency, _, pattern = UNITS[results.figures["period"]]
    span = _span(totals, frequency)
    if len(span) < 2:
        return None
    labels = list((span if results.figures["period"] == "quarter" else span.start_time).strftime(pattern))

    def by_period(table: pd.DataFrame) -> pd.DataFrame:
        return table.set_index("period").reindex(span.start_time)

    overall, pooled = by_period(totals), results.figures["groups"] > 1
    frequent = results.aspects[results.aspects.reviews >= FEWEST_PER_PERIOD * overall.reviews.count()]
    aspects = frequent.head(MOST_ASPECTS).to_dict("records")
    for aspect in aspects:
        periods = by_period(results.rows("periods", aspect["aspect"]))
        aspect["chart"] = lines.aspect_trend(f"{aspect['aspect']} over time.", periods, labels)
        aspect["periods"] = periods[["reviews", "negative"]].fillna(0).to_dict("records")
    counts = overall.assign(label=labels, place=range(len(span))).fillna({"reviews": 0, "rated": 0})
    has_ratings = overall.rating.notna().any()
    return {
        "ratings": lines.ratings("The average rating over time.", overall, labels, pooled) if has_ratings else None,
        "volume": lines.volume("The number of reviews over time.", overall, labels),
        "pooled": pooled,
        "aspects": aspects,
        "periods": counts.to_dict("records"),
        "outside": totals.reviews.sum() - overall.reviews.sum(),
        "changes": results.tables["changes"].head(MOST_CHANGES).to_dict("records"),
    }


def _span(totals: pd.DataFrame, frequency: str) -> pd.PeriodIndex:
    """The latest periods, with or without reviews. A date in 1970 does not stretch them."""
    periods = totals.period.dt.to_period(frequency)
    runs = (periods.astype("int64").diff() > LONG_GAP).cumsum()
    sizes = totals.reviews.groupby(runs).transform("sum")
    periods = periods[sizes >= min(STRAY_SHARE * totals.reviews.sum(), sizes.max())]
    last = periods.max()
    return pd.period_range(periods[periods > last - MOST_PERIODS].min(), last)
