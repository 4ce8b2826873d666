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
SMALL = {"height": 104, "percent": True}


def build(results: Results) -> dict[str, Any] | None:
    """The variables of trends.html, or None with fewer than two periods."""
    if results.periods.empty:
        return None
    totals, pooled = results.tables["period_totals"], results.figures["groups"] > 1
    overall = _by_period(results, totals)
    frequent = results.aspects[results.aspects.reviews >= FEWEST_PER_PERIOD * (overall.reviews > 0).sum()]
    ratings = _points(results, overall, "rating", lambda row: f"{results.rating(row['rating'])} on average")
    for point, row in zip(ratings, overall.to_dict("records"), strict=True):
        point |= {"thin": row["rated"] < THIN, "compared": _rounded(row["rating_within"]) if pooled else None}
    volume = _points(results, overall, "reviews", lambda row: counted(row["reviews"]))
    return {
        "ratings": overall.rating.notna().any() and {"description": "The average rating over time.", "points": ratings},
        "volume": {"description": "The number of reviews over time.", "columns": True, "points": volume},
        "pooled": pooled,
        "aspects": [_aspect(results, name) for name in frequent.aspect[:MOST_ASPECTS]],
        "periods": overall.to_dict("records"),
        "outside": totals.reviews.sum() - overall.reviews.sum(),
    }


def _by_period(results: Results, table: pd.DataFrame) -> pd.DataFrame:
    rows = results.periods.join(table.drop(columns="label").set_index("period"))
    return rows.fillna(dict.fromkeys(["reviews", "rated", "total", "negative"], 0))


def _aspect(results: Results, name: str) -> dict[str, Any]:
    rows = _by_period(results, results.rows("periods", name))
    charts = []
    for column, part, whole, sentiment in (
        ("share", "reviews", "total", None),
        ("negative_share", "negative", "reviews", "negative"),
    ):
        counts = rows.assign(reviews=rows[part], total=rows[whole])
        points = _points(results, counts, column, _part_of_whole, aspect=name, sentiment=sentiment)
        for point, total in zip(points, counts.total, strict=True):
            point["thin"] = total < THIN
        description = f"The {column.replace('_', ' ')} of {short(name)} over time."
        charts.append(SMALL | {"description": description, "tone": sentiment or "", "points": points})
    return {"aspect": name, "charts": charts, "periods": rows[["reviews", "negative"]].to_dict("records")}


def _part_of_whole(row: Row) -> str:
    return f"{number(row['reviews'])} of {counted(row['total'])}"


def _points(results: Results, rows: pd.DataFrame, column: str, note: Callable[[Row], str], **filters: Any) -> list[Row]:
    points = []
    for row in rows.to_dict("records"):
        point = {"label": row["label"], "value": _rounded(row[column])}
        point |= {end: _rounded(row.get(f"{column}_{end}")) for end in ("low", "high")}
        if row["reviews"]:
            href = results.link(**filters, since=row["since"], until=row["until"])
            point |= {"note": note(row), "href": href, "count": int(row["reviews"])}
        points.append(point)
    return points


def _rounded(value: float | None) -> float | None:
    return None if value is None or pd.isna(value) else round(value, 4)
