"""What changed: shifts in time, each with its chart; shifts between versions; and emerging themes."""

from typing import Any

import pandas as pd

from whystars.report.fix_first import Row
from whystars.report.results import THIN, Results
from whystars.report.wording import counted, number

UNFOLDED, MOST_CHARTS, MOST_THEMES, MOST_VERSIONS = 6, 20, 10, 40
# With this many periods of enough reviews, a chart leaves out the thin ones at its ends.
FEWEST_FIRM = 8


def build(results: Results) -> dict[str, Any] | None:
    """The variables of changes.html, or None if nothing changed and there are no versions."""
    dated = [change for change in results.changes if "period" in change]
    of_versions = [change for change in results.changes if "column" in change]
    versions = {column: _versions(results, rows) for column, rows in results.tables["version_totals"].groupby("column")}
    if not (dated or versions or results.themes):
        return None
    return {
        "dated": dated,
        "charts": {change["key"]: _chart(results, change) for change in dated[:MOST_CHARTS]},
        "unfolded": UNFOLDED,
        "of_versions": of_versions,
        "versions": versions,
        "themes": results.themes[:MOST_THEMES],
        "left_out": len(results.tables["changes"]) + len(results.tables["version_changes"]) - len(results.changes),
    }


def _chart(results: Results, change: Row) -> dict[str, Any] | None:
    """The series in each period, with its two levels and a rule where it shifted. None if that is off the chart."""
    if change["period"] not in results.periods.index:
        return None
    is_rating, points = change["measure"] == "rating", []
    series = results.periods.join(_series(results, change)).fillna(0)
    firm = series.index[series.total >= THIN]
    known = (firm if len(firm) >= FEWEST_FIRM else series.index[series.total > 0]).union([change["period"]])
    # The levels of a shift within groups are weighted, and need not lie on the line.
    is_pooled = pd.isna(change["group"]) and results.figures["groups"] > 1
    within = _within(results, change) if is_pooled else {}
    for start, row in series.loc[known.min() : known.max()].to_dict("index").items():
        is_inside = change["since"] <= start < change["end"] and not is_pooled
        point = {"label": row["label"], "guide": start in (change["period"], change["until"])}
        point["level"] = round(change["before" if start < change["period"] else "after"], 4) if is_inside else None
        if row["total"]:
            point |= {"value": round(row["sum"] / row["total"], 4), "thin": row["total"] < THIN}
            point["note"] = results.rating(point["value"]) if is_rating else _share(row["sum"], row["total"])
        point["compared"] = within.get(start)
        if row["reviews"]:
            href = results.link(**change["filters"], since=row["since"], until=row["until"])
            point |= {"href": href, "count": int(row["reviews"])}
        points.append(point)
    options = {"height": 156, "percent": not is_rating, "tone": change["tone"]}
    return options | {"description": "The same figure in each period.", "points": points}


def _within(results: Results, change: Row) -> dict[pd.Timestamp, float]:
    """The change's measure in each period, with the mix of groups held fixed. The tables of issues have none."""
    rows = (
        results.tables["period_totals"] if change["measure"] == "rating" else results.rows("periods", change["aspect"])
    )
    values = rows.set_index("period").get(f"{change['measure']}_within")
    return {} if values is None else values.dropna().round(4).to_dict()


def _share(part: float, whole: float) -> str:
    return f"{number(part)} of {counted(whole)}"


def _series(results: Results, change: Row) -> pd.DataFrame:
    """By period: the `sum` and `total` whose ratio is the change's measure, and the `reviews` that a point opens."""
    tables, evidence, measure = results.tables, results.evidence, change["measure"]
    is_local = pd.notna(change["group"]) and not results.figures["focus"]

    def own(table: pd.DataFrame, *keys: str) -> pd.DataFrame:
        for key in keys:
            table = table[table[key] == change[key]]
        return table.set_index("period")

    if is_local:
        totals = own(evidence.group_trends, "group")
    else:
        totals = own(tables["period_totals"]).eval("stars = rating * rated")
    if measure == "rating":
        return pd.DataFrame({"sum": totals.stars, "total": totals.rated, "reviews": totals.reviews})
    if measure == "issue_rate":
        rows = own(evidence.issue_trends, "issue", "group") if is_local else own(tables["issue_periods"], "issue")
    else:
        rows = own(tables["group_periods"], "aspect", "group") if is_local else own(tables["periods"], "aspect")
    cases, total = (rows.negative, rows.reviews) if measure == "negative_share" else (rows.reviews, totals.reviews)
    return pd.DataFrame({"sum": cases, "total": total, "reviews": cases})


def _versions(results: Results, totals: pd.DataFrame) -> dict[str, Any]:
    """The latest versions that have enough reviews to show, as rows and as a chart of their ratings."""
    shown = totals.nlargest(MOST_VERSIONS, "reviews").sort_values("order").to_dict("records")
    began = {(change["column"], change["value"]) for change in results.changes if "column" in change}
    points = [
        {
            "label": row["value"],
            "value": round(row["rating"], 4),
            "thin": row["rated"] < THIN,
            "guide": (row["column"], row["value"]) in began,
            "note": f"{results.rating(row['rating'])} from {counted(row['rated'], 'rating')}",
            "href": results.link(column=row["column"], first=row["value"], last=row["value"]),
            "count": row["reviews"],
        }
        for row in shown
        if row["rated"]
    ]
    chart = len(points) > 1 and {"description": "The average rating of each version.", "points": points}
    return {"rows": shown[::-1], "chart": chart, "all": len(totals)}
