"""The counts and the trend of a selection. Each counts a review once.

A list of counts leaves out its own part of the filter, so that each is the number of reviews that choosing it gives.
"""

from collections.abc import Sequence
from typing import Any

from whystars.app.explore.index import KINDS
from whystars.app.explore.selection import TOPICS, Selection
from whystars.core.tables import SENTIMENTS

# Each period with its length in days. The trend takes the shortest that needs no more than MOST_PERIODS.
PERIODS = {"day": 1, "week": 7, "month": 30.4, "quarter": 91.3, "year": 365.3}
MOST_PERIODS = 48
MOST_VALUES = 2000

Row = dict[str, Any]


def count(selection: Selection) -> Row:
    """All that the page shows beside the reviews.

    `total` is the base of `reviews`: the reviews of the same groups, languages, ratings, dates and columns.
    """
    wanted, where = selection.wanted, selection.where
    [totals] = selection.rows(
        f"""SELECT count(*) FILTER ({selection.passes()}) AS reviews, count(*) AS total,
            avg(rating) FILTER ({selection.passes()}) AS rating, avg(rating) AS total_rating,
            date_diff('day', min(date), max(date)) AS days
        FROM scope WHERE {selection.passes(*TOPICS)}"""
    )
    subissues = f"(SELECT DISTINCT n, subissue FROM issue_passages {where(issue=wanted.issue)})"
    return {
        **totals,
        "trend": _trend(selection, totals["days"]),
        "aspects": _aspects(selection),
        "no_aspect": _without_aspect(selection),
        "sentiments": _flagged(selection, SENTIMENTS, "aspect"),
        "kinds": _flagged(selection, KINDS, "kind"),
        "issues": _tally(selection, "review_issues", "issue", "issue"),
        "subissues": _tally(selection, subissues, "subissue", "issue") if wanted.issue else [],
        "watch": _tally(selection, "review_watches", "watch", "watch"),
        "groups": _shares(selection, "grp", "group"),
        "languages": _shares(selection, "language", "language") if selection.index.facts["languages"] > 1 else [],
        "ratings": _shares(selection, "rating", "rating"),
        "values": _shares(selection, "value::TEXT", "column") if selection.column else [],
    }


def _passing(selection: Selection, table: str, *but: str) -> str:
    """The rows of a table whose reviews pass every part of the filter but these."""
    return f"{table} SEMI JOIN (SELECT n FROM scope WHERE {selection.passes(*but)}) USING (n)"


def _aspects(selection: Selection) -> list[Row]:
    wanted = selection.wanted
    rows = selection.rows(
        f"""SELECT aspect, sentiment, count(*) AS reviews FROM {_passing(selection, "verdicts", "aspect", "kind")}
        {selection.where(sentiment=wanted.sentiment)} AND {wanted.kind or "true"} GROUP BY ALL"""
    )
    aspects: dict[str, Row] = {}
    for row in rows:
        aspect = aspects.setdefault(
            row["aspect"], {"name": row["aspect"], **dict.fromkeys(["reviews", *SENTIMENTS], 0)}
        )
        aspect[row["sentiment"]] = row["reviews"]
        aspect["reviews"] += row["reviews"]
    return sorted(aspects.values(), key=lambda aspect: (-aspect["reviews"], aspect["name"]))


def _without_aspect(selection: Selection) -> int:
    others = f"{selection.passes('aspect', 'kind')} AND {selection.wanted.kind or 'true'}"
    return selection.rows(f"SELECT count(*) AS reviews FROM scope WHERE is_silent AND {others}")[0]["reviews"]


def _flagged(selection: Selection, names: Sequence[str], part: str) -> list[Row]:
    columns = ", ".join(f"count(*) FILTER (on_{name}) AS {name}" for name in names)
    [counts] = selection.rows(f"SELECT {columns} FROM scope WHERE {selection.passes(part)}")
    return [{"name": name, "reviews": reviews} for name, reviews in counts.items() if reviews]


def _tally(selection: Selection, table: str, column: str, part: str) -> list[Row]:
    return selection.rows(
        f"""SELECT {column} AS name, count(*) AS reviews FROM {_passing(selection, table, part)}
        WHERE {column} IS NOT NULL GROUP BY name ORDER BY reviews DESC, name"""
    )


def _shares(selection: Selection, value: str, part: str) -> list[Row]:
    """The commonest values, each with its base. `names` says how many there are."""
    return selection.rows(
        f"""SELECT {value} AS name, count(*) FILTER ({selection.passes(part)}) AS reviews, count(*) AS total,
            count(*) OVER () AS names
        FROM scope WHERE {selection.passes(part, *TOPICS)} AND {value} IS NOT NULL
        GROUP BY name HAVING reviews > 0 ORDER BY reviews DESC, name LIMIT {MOST_VALUES}"""
    )


def _trend(selection: Selection, days: int | None) -> Row | None:
    """Every period from the first review to the last. One with no reviews has no rating, rather than a zero."""
    if days is None:
        return None
    unit = next((name for name, length in PERIODS.items() if days / length < MOST_PERIODS), "year")
    chosen = f"FILTER ({selection.passes()})"
    periods = selection.rows(
        f"""WITH daily AS (
            SELECT date::DATE AS day, count(*) {chosen} AS reviews, count(*) AS total,
                sum(rating) {chosen} AS stars, count(rating) {chosen} AS rated
            FROM scope WHERE {selection.passes(*TOPICS)} AND date IS NOT NULL GROUP BY day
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
