"""From a filter to the reviews that it selects. Every value of the user's is a parameter of the query."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import duckdb
import pyarrow as pa

from whystars.app.explore.filters import Filter
from whystars.app.explore.index import KINDS, Index, as_records
from whystars.app.explore.words import longest_word, search_terms, term_pattern
from whystars.core.errors import InputError
from whystars.core.tables import SENTIMENTS

PARAMETER = re.compile(r"\$(\w+)")
RANGE_TYPES = {"number": "DOUBLE", "date": "DATE", "text": "TEXT"}
# The parts of a filter that are about what a review says. The others, about who wrote it, set the base of a share.
TOPICS = ("aspect", "kind", "issue", "watch", "search")


@dataclass(frozen=True)
class Found:
    """What a search by meaning read and found: `searched` has `n`, and `alike` has `n, start, stop, likeness`.

    A `side` of -1 says that the search complains, and praise was left out; 1 says the reverse.
    """

    searched: pa.Table
    alike: pa.Table
    side: int = 0


class Selection:
    """The reviews of an index that pass a filter, for as long as the `with` block lasts. Queries can use:

    - `scope`: the profiles of the reviews in the filter's ranges, and whether each passes its other parts. The flags
      that start with `on_`, such as `on_negative` and `on_fault`, are for the filter's aspect, or with none for any.
    - `chosen`: those that pass all.

    `column` names the one of the user's columns whose values are to be counted.
    """

    def __init__(self, index: Index, wanted: Filter, found: Found | None = None, column: str | None = None) -> None:
        self.index, self.wanted, self.column = index, wanted, column
        self.found = found
        self._values: dict[str, Any] = {}
        self._parts = {part: condition for part, condition in self._conditions().items() if condition}

    def __enter__(self) -> "Selection":
        self._cursor = self.index.cursor()
        if self.found:
            self._cursor.register("searched", self.found.searched)
            self._cursor.register("alike", self.found.alike)
        tests = "".join(f", {condition} AS in_{part}" for part, condition in self._parts.items())
        try:
            self.execute(f"CREATE TEMP TABLE scope AS SELECT *{tests} FROM ({self._profiles()})")
        except duckdb.ConversionException as error:
            raise InputError("The limits of a column must be numbers, or dates such as 2025-01-31.") from error
        self.execute(f"CREATE TEMP VIEW chosen AS FROM scope WHERE {self.passes()}")
        return self

    def __exit__(self, *_: object) -> None:
        self._cursor.close()

    def passes(self, *but: str) -> str:
        """The condition that a row of `scope` passes every part of the filter but these."""
        return _all(f"in_{part}" for part in self._parts if part not in but) or "true"

    def bind(self, value: Any) -> str:
        """The name by which a query refers to this value."""
        name = f"value_{len(self._values)}"
        self._values[name] = value
        return f"${name}"

    def among(self, column: str, values: Iterable[Any]) -> str:
        """The condition that a column has one of the values. With none it is empty."""
        names = ", ".join(map(self.bind, values))
        return names and f"{column} IN ({names})"

    def where(self, **values: str | None) -> str:
        """The clause that columns have these values. None allows any."""
        equal = _all(f"{column} = {self.bind(value)}" for column, value in values.items() if value)
        return f"WHERE {equal or 'true'}"

    def execute(self, query: str) -> duckdb.DuckDBPyConnection:
        """Run a query with the values that it names."""
        return self._cursor.execute(query, {name: self._values[name] for name in PARAMETER.findall(query)})

    def rows(self, query: str) -> list[dict[str, Any]]:
        """The answer to a query."""
        return as_records(self.execute(query))

    def marked(self) -> str | None:
        """A query for `n, start, stop` of the passages that the filter is about. None if it is about none."""
        wanted = self.wanted
        candidates = [
            wanted.issue and f"issue_passages {self.where(issue=wanted.issue, subissue=wanted.subissue)}",
            wanted.watch and f"remarks {self.where(watch=wanted.watch)}",
            wanted.kind and f"kinds {self.where(kind=wanted.kind, aspect=wanted.aspect)}",
            wanted.meaning and "alike",
        ]
        sources = list(filter(None, candidates))
        if not sources and (wanted.aspect or wanted.sentiment):
            # A request is neutral whatever its wording, so a neutral review may have no neutral passage.
            side = None if wanted.aspect and wanted.sentiment == "neutral" else wanted.sentiment
            sources = [f"mentions {self.where(aspect=wanted.aspect, sentiment=side)}"]
        return " UNION ALL ".join(f"SELECT n, start, stop FROM {source}" for source in sources) or None

    def _profiles(self) -> str:
        aspect, source = self.wanted.aspect, "profiles"
        flags = {name: name for name in (*SENTIMENTS, *KINDS)}
        if aspect:
            source += f" LEFT JOIN (FROM verdicts {self.where(aspect=aspect)}) AS verdict USING (n)"
            flags = {side: f"sentiment = '{side}'" for side in SENTIMENTS} | {kind: f"verdict.{kind}" for kind in KINDS}
        columns = [
            "n, rating, date, grp, language, negative IS NULL AS is_silent",
            f"{self.index.column(self.column).alias if self.column else 'NULL'} AS value",
            *(f"profiles.{kind}" for kind in KINDS),
            *(f"{flag} AS on_{name}" for name, flag in flags.items()),
        ]
        return f"SELECT {', '.join(columns)} FROM {source} {self._ranges()}"

    def _conditions(self) -> dict[str, str]:
        wanted = self.wanted
        # Both are literals of the filter's, so they may be SQL.
        side = f"on_{wanted.sentiment}" if wanted.sentiment else "on_negative IS NOT NULL" if wanted.aspect else ""
        kind = f"on_{wanted.kind}" if wanted.kind else ""
        subissue = wanted.issue and wanted.subissue
        return {
            "aspect": _all([side, "is_silent" if wanted.no_aspect else ""]),
            "kind": kind,
            "issue": self._has("issue_passages", issue=wanted.issue, subissue=subissue),
            "watch": self._has("review_watches", watch=wanted.watch),
            "search": _all(
                [wanted.words and self._has_words(wanted.words), wanted.meaning and "n IN (SELECT n FROM alike)"]
            ),
            "group": self.among("grp", wanted.group),
            "language": self.among("language", wanted.language),
            "rating": self.among("rating", wanted.rating),
            "column": self.among("value::TEXT", self._values_of(self.column)),
        }

    def _has(self, table: str, **values: str | None) -> str:
        return f"n IN (SELECT n FROM {table} {self.where(**values)})" if any(values.values()) else ""

    def _has_words(self, words: str) -> str:
        has_all = _all(map(self._has_term, search_terms(self.index.fold(words))))
        return has_all and f"n IN (SELECT n FROM reviews WHERE {has_all})"

    def _has_term(self, term: str) -> str:
        quick = f"contains(folded, {self.bind(longest_word(term))})"
        return f"if({quick}, regexp_matches(folded, {self.bind(term_pattern(term))}), false)"

    def _values_of(self, name: str | None) -> list[str]:
        return [value for comparison, column, value in self.wanted.columns if (comparison, column) == ("is", name)]

    def _ranges(self) -> str:
        wanted = self.wanted
        names = dict.fromkeys(name for _, name, _ in wanted.columns if name != self.column)
        conditions = [self.among(f"{self.index.column(name).alias}::TEXT", self._values_of(name)) for name in names]
        if wanted.meaning:
            conditions.append("n IN (SELECT n FROM searched)")
        if wanted.since:
            conditions.append(f"date::DATE >= {self.bind(wanted.since)}")
        if wanted.until:
            conditions.append(f"date::DATE <= {self.bind(wanted.until)}")
        for comparison, name, value in wanted.columns:
            if sign := {"min": ">=", "max": "<="}.get(comparison):
                column = self.index.column(name)
                kind = RANGE_TYPES[column.kind]
                conditions.append(f"{column.alias}::{kind} {sign} {self.bind(value)}::{kind}")
        return f"WHERE {_all(conditions) or 'true'}"


def _all(conditions: Iterable[str]) -> str:
    """Empty if none of them says anything."""
    joined = " AND ".join(filter(None, conditions))
    return joined and f"({joined})"
