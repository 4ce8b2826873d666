"""The counts and the trend of a selection. Each counts a review once."""

from typing import Any

from whystars.app.explore.selection import Selection

# Each period with its length in days. The trend takes the shortest that needs no more than MOST_PERIODS.
PERIODS = {"day": 1, "week": 7, "month": 30.4, "quarter": 91.3, "year": 365.3}
MOST_PERIODS = 48
MOST_VALUES = 2000
BASE = "in_group AND in_rating"

Row = dict[str, Any]


def count(selection: Selection, column: str | None = None) -> Row:
    """All that the page shows beside the reviews, with the values of one of the user's columns if it is named.

    `total` is the base of `reviews`: the reviews of the same groups, ratings, dates and columns, whatever they say.
    The counts of groups and ratings leave out their own filter, so that a second one can be added.
    """
    [totals] = selection.rows(
        f"""SELECT count(*) FILTER (on_topic) AS reviews, count(*) AS total,
            avg(rating) FILTER (on_topic) AS rating, avg(rating) AS total_rating,
            date_diff('day', min(date), max(date)) AS days
        FROM scope WHERE {BASE}"""
    )
    return {
        **totals,
        "trend": _trend(selection, totals["days"]),
        "aspects": _aspects(selection),
        "issues": _issues(selection),
        "kinds": _tally(selection, "review_kinds", "kind"),
        "watch": _tally(selection, "(SELECT DISTINCT n, watch FROM remarks WHERE watch IS NOT NULL)", "watch"),
        "groups": _steps(selection, "grp", "in_rating"),
        "ratings": _steps(selection, "rating", "in_group"),
        "values": _values(selection, column) if column else None,
    }


def _aspects(selection: Selection) -> list[Row]:
    rows = selection.rows(
        "SELECT aspect, sentiment, count(*) AS reviews FROM verdicts SEMI JOIN chosen USING (n) GROUP BY ALL"
    )
    aspects: dict[str, Row] = {}
    for row in rows:
        empty = {"name": row["aspect"], "reviews": 0, "negative": 0, "neutral": 0, "positive": 0}
        aspect = aspects.setdefault(row["aspect"], empty)
        aspect[row["sentiment"]] = row["reviews"]
        aspect["reviews"] += row["reviews"]
    return sorted(aspects.values(), key=lambda aspect: (-aspect["reviews"], aspect["name"]))


def _issues(selection: Selection) -> list[Row]:
    rows = _tally(selection, "review_issues", "issue")
    known = [selection.index.issues.get(row["name"], {}) for row in rows]
    return [
        row | {key: issue.get(key) for key in ("aspect", "kind", "parent")}
        for row, issue in zip(rows, known, strict=True)
    ]


def _tally(selection: Selection, table: str, column: str) -> list[Row]:
    return selection.rows(
        f"""SELECT {column} AS name, count(*) AS reviews FROM {table} SEMI JOIN chosen USING (n)
        GROUP BY name ORDER BY reviews DESC, name"""
    )


def _steps(selection: Selection, column: str, condition: str) -> list[Row]:
    return selection.rows(
        f"""SELECT {column} AS name, count(*) FILTER (on_topic) AS reviews, count(*) AS total, count(*) OVER () AS names
        FROM scope WHERE {condition} AND {column} IS NOT NULL
        GROUP BY name HAVING reviews > 0 ORDER BY reviews DESC, name LIMIT {MOST_VALUES}"""
    )


def _values(selection: Selection, name: str) -> list[Row]:
    alias = selection.index.column(name).alias
    return selection.rows(
        f"""SELECT {alias}::TEXT AS name, count(*) AS reviews, count(*) OVER () AS names
        FROM reviews SEMI JOIN chosen USING (n) WHERE {alias} IS NOT NULL
        GROUP BY {alias} ORDER BY 2 DESC, {alias} LIMIT {MOST_VALUES}"""
    )


def _trend(selection: Selection, days: int | None) -> Row | None:
    """Every period from the first review to the last. One with no reviews has no rating, rather than a zero."""
    if days is None:
        return None
    unit = next((name for name, length in PERIODS.items() if days / length < MOST_PERIODS), "year")
    periods = selection.rows(
        f"""WITH daily AS (
            SELECT date::DATE AS day, count(*) FILTER (on_topic) AS reviews, count(*) AS total,
                sum(rating) FILTER (on_topic) AS stars, count(rating) FILTER (on_topic) AS rated
            FROM scope WHERE {BASE} AND date IS NOT NULL GROUP BY day
        ), counted AS (
            SELECT date_trunc('{unit}', day)::TIMESTAMP AS start, sum(reviews) AS reviews, sum(total) AS total,
                sum(stars) / sum(rated) AS rating
            FROM daily GROUP BY start
        ), periods AS (
            SELECT unnest(generate_series(min(start), max(start), INTERVAL 1 {unit})) AS start FROM counted
        )
        SELECT start::DATE AS since, (start + INTERVAL 1 {unit})::DATE - 1 AS until,
            coalesce(reviews, 0) AS reviews, coalesce(total, 0) AS total, rating
        FROM periods LEFT JOIN counted USING (start) ORDER BY start"""
    )
    return {"unit": unit, "periods": periods}
