"""Ratings and aspects over time, as the points and options that templates/trend.js draws."""

from collections.abc import Callable
from typing import Any

import pandas as pd

from whystars.report.fix_first import Row
from whystars.report.results import THIN, Results
from whystars.report.wording import counted, number, short

MOST_ASPECTS = 12
# An aspect with fewer reviews in an average period would draw only noise.
FEWEST_PER_PERIOD = 5
# As a share of the scale. A second line that is closer to the first would only hide behind it.
VISIBLE_GAP = 0.01
NO_REVIEWS: Row = {"reviews": 0, "rated": 0, "total": 0, "negative": 0, "rating": None}
SMALL = {"height": 104, "percent": True}


def build(results: Results) -> dict[str, Any] | None:
    """The variables of trends.html, or None with fewer than two periods."""
    if results.periods.empty:
        return None
    totals, pooled = results.tables["period_totals"], results.figures["groups"] > 1
    spans = results.periods.to_dict("index")
    overall = _by_period(spans, totals.to_dict("records"))
    busy = sum(row["reviews"] > 0 for row in overall)
    frequent = results.aspects.aspect[results.aspects.reviews >= FEWEST_PER_PERIOD * busy][:MOST_ASPECTS]
    of_aspects = results.tables["periods"].to_dict("records")
    ratings = _points(results, overall, "rating", lambda row: f"{results.rating(row['rating'])} on average")
    low, high = results.scale or (0, 0)
    mix_matters = ((totals.rating_within - totals.rating).abs() > VISIBLE_GAP * (high - low)).any()
    for point, row in zip(ratings, overall, strict=True):
        point |= {"thin": row["rated"] < THIN, "compared": _rounded(row.get("rating_within")) if mix_matters else None}
    volume = _points(results, overall, "reviews", lambda row: counted(row["reviews"]))
    return {
        "ratings": totals.rated.any() and {"description": "The average rating over time.", "points": ratings},
        "volume": {"description": "The number of reviews over time.", "columns": True, "points": volume},
        "pooled": pooled,
        "mix_matters": mix_matters,
        "aspects": [
            _aspect(results, name, _by_period(spans, [row for row in of_aspects if row["aspect"] == name]))
            for name in frequent
        ],
        "periods": overall,
        "outside": totals.reviews.sum() - sum(row["reviews"] for row in overall),
    }


def _by_period(spans: dict[pd.Timestamp, Row], rows: list[Row]) -> list[Row]:
    found = {row["period"]: row for row in rows}
    return [NO_REVIEWS | found.get(start, {}) | span for start, span in spans.items()]


def _aspect(results: Results, name: str, rows: list[Row]) -> dict[str, Any]:
    negatives = [row | {"reviews": row["negative"], "total": row["reviews"]} for row in rows]
    charts = []
    for column, counts, sentiment in (("share", rows, None), ("negative_share", negatives, "negative")):
        points = _points(results, counts, column, _part_of_whole, aspect=name, sentiment=sentiment)
        for point, row in zip(points, counts, strict=True):
            point["thin"] = row["total"] < THIN
        description = f"The {column.replace('_', ' ')} of {short(name)} over time."
        charts.append(SMALL | {"description": description, "tone": sentiment or "", "points": points})
    return {"aspect": name, "charts": charts, "periods": rows}


def _part_of_whole(row: Row) -> str:
    return f"{number(row['reviews'])} of {counted(row['total'])}"


def _points(results: Results, rows: list[Row], column: str, note: Callable[[Row], str], **filters: Any) -> list[Row]:
    points = []
    for row in rows:
        point = {"label": row["label"], "value": _rounded(row.get(column))}
        point |= {end: _rounded(row.get(f"{column}_{end}")) for end in ("low", "high")}
        if row["reviews"]:
            href = results.link(**filters, since=row["since"], until=row["until"])
            point |= {"note": note(row), "href": href, "count": int(row["reviews"])}
        points.append(point)
    return points


def _rounded(value: float | None) -> float | None:
    return None if value is None or pd.isna(value) else round(value, 4)
