"""From a filter to the reviews that it selects. Every value of the user's is a parameter of the query."""

import re
from collections.abc import Iterable
from typing import Any

import duckdb
import pyarrow as pa

from whystars.app.explore.filters import Filter
from whystars.app.explore.index import Index, as_records
from whystars.app.explore.words import longest_word, search_terms, term_pattern
from whystars.core.errors import InputError

PARAMETER = re.compile(r"\$(\w+)")
RANGE_TYPES = {"number": "DOUBLE", "date": "DATE", "text": "TEXT"}


class Selection:
    """The reviews of an index that pass a filter, for as long as the `with` block lasts. Queries can use:

    - `scope`: the reviews of the filter's dates and columns, with whether each is `on_topic`, `in_group`, `in_rating`.
    - `chosen`: those for which all three hold.

    `alike` has the passages that a search by meaning found: `n, start, stop, likeness`.
    """

    def __init__(self, index: Index, wanted: Filter, alike: pa.Table | None = None) -> None:
        self.index, self.wanted = index, wanted
        self._cursor = index.cursor()
        self._values: dict[str, Any] = {}
        if alike is not None:
            self._cursor.register("alike", alike)

    def __enter__(self) -> "Selection":
        wanted = self.wanted
        try:
            self.execute(
                f"""CREATE TEMP TABLE scope AS
                SELECT n, rating, date, grp, {_all(self._topic())} AS on_topic,
                    {self.among("grp", wanted.group)} AS in_group, {self.among("rating", wanted.rating)} AS in_rating
                FROM reviews WHERE {_all(self._scope())}"""
            )
        except duckdb.ConversionException as error:
            raise InputError("The limits of a column must be numbers, or dates such as 2025-01-31.") from error
        self.execute("CREATE TEMP VIEW chosen AS FROM scope WHERE on_topic AND in_group AND in_rating")
        return self

    def __exit__(self, *_: object) -> None:
        self._cursor.close()

    def bind(self, value: Any) -> str:
        """The name by which a query refers to this value."""
        name = f"value_{len(self._values)}"
        self._values[name] = value
        return f"${name}"

    def among(self, column: str, values: Iterable[Any]) -> str:
        """The condition that a column has one of the values. With none, it always holds."""
        names = ", ".join(map(self.bind, values))
        return f"{column} IN ({names})" if names else "true"

    def execute(self, query: str) -> duckdb.DuckDBPyConnection:
        """Run a query with the values that it names."""
        return self._cursor.execute(query, {name: self._values[name] for name in PARAMETER.findall(query)})

    def rows(self, query: str) -> list[dict[str, Any]]:
        """The answer to a query."""
        return as_records(self.execute(query))

    def marked(self) -> str | None:
        """A query for `n, start, stop` of the passages that the filter is about. None if it is about none."""
        wanted, sources = self.wanted, self._passage_sources()
        if not sources and (wanted.aspect or wanted.sentiment):
            sources = [f"mentions WHERE {self._equal(aspect=wanted.aspect, sentiment=wanted.sentiment)}"]
        return " UNION ALL ".join(f"SELECT n, start, stop FROM {source}" for source in sources) or None

    def _passage_sources(self) -> list[str]:
        wanted, sources = self.wanted, []
        if wanted.issue:
            sources.append(f"issue_passages WHERE {self._equal(issue=wanted.issue)}")
        if wanted.watch:
            sources.append(f"remarks WHERE {self._equal(watch=wanted.watch)}")
        if wanted.kind:
            sources.append(f"kinds WHERE {self._equal(kind=wanted.kind, aspect=wanted.aspect)}")
        if wanted.meaning:
            sources.append("alike")
        return sources

    def _topic(self) -> list[str]:
        wanted, sources = self.wanted, self._passage_sources()
        if wanted.aspect or wanted.sentiment:
            sources.append(f"verdicts WHERE {self._equal(aspect=wanted.aspect, sentiment=wanted.sentiment)}")
        if terms := search_terms(self.index.fold(wanted.words)):
            sources.append(f"reviews WHERE {_all(map(self._has_term, terms))}")
        conditions = [f"n IN (SELECT n FROM {source})" for source in sources]
        if wanted.no_aspect:
            conditions.append("n NOT IN (SELECT n FROM verdicts)")
        return conditions

    def _has_term(self, term: str) -> str:
        quick = f"contains(folded, {self.bind(longest_word(term))})"
        return f"if({quick}, regexp_matches(folded, {self.bind(term_pattern(term))}), false)"

    def _scope(self) -> list[str]:
        wanted, conditions = self.wanted, []
        if wanted.since:
            conditions.append(f"date::DATE >= {self.bind(wanted.since)}")
        if wanted.until:
            conditions.append(f"date::DATE <= {self.bind(wanted.until)}")
        allowed: dict[str, list[str]] = {}
        for comparison, name, value in wanted.columns:
            column = self.index.column(name)
            if comparison == "is":
                allowed.setdefault(f"{column.alias}::TEXT", []).append(value)
            else:
                sign, kind = ">=" if comparison == "min" else "<=", RANGE_TYPES[column.kind]
                conditions.append(f"{column.alias}::{kind} {sign} {self.bind(value)}::{kind}")
        return conditions + [self.among(column, values) for column, values in allowed.items()]

    def _equal(self, **values: str | None) -> str:
        return _all(f"{column} = {self.bind(value)}" for column, value in values.items() if value)


def _all(conditions: Iterable[str]) -> str:
    return f"({' AND '.join(conditions) or 'true'})"
