"""The reviews of a selection: a page of them with their passages marked, or all of them as a CSV file."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

import pandas as pd

from whystars.app.explore.selection import Selection
from whystars.core.tables import REVIEWS
from whystars.reading.extras import free_language_column
from whystars.report.spreadsheets import write_csv

PAGE = 20
VECTORS_AT_A_TIME = 16  # of DuckDB's, with 2,048 rows each
Order = Literal["newest", "oldest", "lowest", "highest", "closest"]
ORDERS = {
    "newest": "date DESC NULLS LAST",
    "oldest": "date NULLS LAST",
    "lowest": "rating NULLS LAST, date DESC",
    "highest": "rating DESC NULLS LAST, date DESC",
    "closest": "(SELECT max(likeness) FROM alike WHERE alike.n = chosen.n) DESC",
}

Row = dict[str, Any]


def page_of(selection: Selection, order: Order | None = None, skip: int = 0) -> list[Row]:
    """The next PAGE reviews after `skip`. By default the closest in meaning come first, or else the newest."""
    if order in (None, "closest"):
        order = "closest" if selection.wanted.meaning else "newest"
    query = f"SELECT n FROM chosen ORDER BY {ORDERS[order]}, n LIMIT {PAGE} OFFSET {selection.bind(skip)}"
    return whole_reviews(selection, [row["n"] for row in selection.rows(query)])


def whole_reviews(selection: Selection, numbers: Sequence[int]) -> list[Row]:
    """The reviews of these row numbers, each with its columns, verdicts and passages."""
    if not numbers:
        return []
    among = selection.among("n", numbers)

    def by_review(query: str) -> dict[int, list[Row]]:
        grouped = defaultdict(list)
        for row in selection.rows(f"FROM ({query}) WHERE {among} ORDER BY ALL"):
            grouped[row.pop("n")].append(row)
        return grouped

    verdicts = by_review("SELECT n, aspect, sentiment FROM verdicts")
    said = by_review(
        """SELECT n, start, stop, sentiment, kind FROM mentions
        UNION ALL BY NAME SELECT n, start, stop, kind FROM remarks
        UNION ALL BY NAME SELECT n, start, stop, issue FROM issue_passages"""
        + (" UNION ALL BY NAME SELECT n, start, stop FROM alike" if selection.wanted.meaning else "")
    )
    # A search marks its own words. With nothing else to mark, the passages that voice an issue are marked.
    query = selection.marked() or f"SELECT n, start, stop FROM issue_passages WHERE {not selection.wanted.words}"
    marked = by_review(query)
    stored = {row["n"]: row for row in selection.rows(f"SELECT * EXCLUDE folded FROM reviews WHERE {among}")}
    reviews = []
    for n in numbers:
        row, passages = stored[n], _passages(stored[n]["text"], said[n])
        spans = {(span["start"], span["stop"]) for span in marked[n]}
        reviews.append(
            {
                "n": n,
                **{name: row[name] for name in ("review_id", "text", "rating", "date", "language")},
                "group": row["grp"],
                "columns": [(name, row[column.alias]) for name, column in selection.index.columns.items()],
                "verdicts": verdicts[n],
                "passages": [passage | {"marked": (passage["start"], passage["end"]) in spans} for passage in passages],
            }
        )
    return reviews


def write_selection(selection: Selection, path: Path) -> None:
    """Write every chosen review with its columns, its issues, and the passages that the filter is about."""
    columns = selection.index.columns
    aliases = ["review_id", "text", "rating", "date", "grp", *(column.alias for column in columns.values())]
    added = [f"{name} (found)" if name in columns else name for name in ("issues", "passages")]
    added.append(free_language_column(columns))
    marked = selection.marked() or "SELECT n, start, stop FROM mentions LIMIT 0"
    answer = selection.execute(
        f"""WITH listed AS (SELECT n, string_agg(issue, '; ' ORDER BY issue) AS issues FROM review_issues GROUP BY n),
        quoted AS (
            SELECT n, string_agg(text[start + 1 : stop], chr(10) ORDER BY start) AS passages
            FROM (SELECT DISTINCT * FROM ({marked})) JOIN reviews USING (n) GROUP BY n
        )
        SELECT {", ".join(aliases)}, issues, passages, language
        FROM reviews SEMI JOIN chosen USING (n) LEFT JOIN listed USING (n) LEFT JOIN quoted USING (n) ORDER BY n"""
    )

    def parts() -> Iterator[pd.DataFrame]:
        # The first is written even if it is empty, for its header.
        yield answer.fetch_df_chunk(VECTORS_AT_A_TIME)
        while len(part := answer.fetch_df_chunk(VECTORS_AT_A_TIME)):
            yield part

    write_csv(path, (part.set_axis([*REVIEWS.names, *columns, *added], axis=1) for part in parts()))


def _passages(text: str, said: Sequence[Row]) -> list[Row]:
    by_span = defaultdict(list)
    for row in said:
        by_span[row["start"], row["stop"]].append(row)
    return [
        {
            "start": start,
            "end": stop,
            "text": text[start:stop],
            "tone": _tone(rows),
            "issues": sorted({row["issue"] for row in rows if row["issue"]}),
        }
        for (start, stop), rows in by_span.items()
    ]


def _tone(rows: Sequence[Row]) -> str:
    said = {row["kind"] for row in rows} | {row["sentiment"] for row in rows}
    if "request" in said:
        return "request"
    negative, positive = bool(said & {"negative", "complaint", "fault"}), bool(said & {"positive", "praise"})
    if negative == positive:
        return "neutral"
    return "negative" if negative else "positive"
