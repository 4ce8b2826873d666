"""One version of the results in a DuckDB file, which stays whole while a run replaces results/."""

import hashlib
import shutil
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

import duckdb
import pyarrow as pa
import pyarrow.dataset as ds
from duckdb.func import PythonUDFType
from filelock import FileLock

from whystars.app.explore.filters import Kind
from whystars.app.explore.words import fold
from whystars.core.errors import InputError
from whystars.core.layout import Layout
from whystars.core.tables import REVIEWS, SENTIMENTS
from whystars.languages.names import ENGLISH_CODE
from whystars.reading.extras import DETECTED

FORMAT = 3
CONFIG: dict[str, Any] = {
    # DuckDB would otherwise download an extension that a query seems to need.
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    # It spills to disk beyond this, which leaves room for a run.
    "memory_limit": "2GB",
}
# Threads share a table by its groups of rows. At the default size, one would search 120,000 reviews alone.
ROW_GROUP = 16_384
KINDS = get_args(Kind)


def _flags(column: str, values: Sequence[str]) -> str:
    return ", ".join(f"bool_or({column} = '{value}') AS {value}" for value in values)


# `n` is a review's row number. Joins on it are several times faster than on the id.
TABLES = f"""
CREATE TABLE mentions AS
    SELECT n, start::INT AS start, "end"::INT AS stop, aspect, sentiment, kind, score, confidence
    FROM given_mentions JOIN reviews USING (review_id);
CREATE TABLE remarks AS
    SELECT n, start::INT AS start, "end"::INT AS stop, aspect, kind, watch
    FROM given_remarks JOIN reviews USING (review_id);
CREATE TABLE issue_passages AS
    SELECT n, start::INT AS start, "end"::INT AS stop, issue, subissue, confidence::FLOAT AS confidence
    -- The remarks, which stand in for this table in older results, lack two of its columns.
    FROM (FROM given_issue_passages UNION ALL BY NAME SELECT NULL::TEXT AS subissue, NULL::DOUBLE AS confidence)
    JOIN reviews USING (review_id) WHERE issue IS NOT NULL;
CREATE TABLE review_issues AS SELECT DISTINCT n, issue FROM issue_passages;
CREATE TABLE review_watches AS SELECT DISTINCT n, watch FROM remarks WHERE watch IS NOT NULL;

CREATE VIEW kinds AS
    SELECT n, start, stop, aspect, kind FROM mentions UNION ALL SELECT n, start, stop, aspect, kind FROM remarks;

-- As in the summaries, a review counts on its stronger side, and a request takes neither.
CREATE TABLE verdicts AS
    WITH leans AS (
        SELECT n, aspect, sum(if(sentiment = 'positive', 1, -1) * (abs(score) * confidence + 1e-6))
            FILTER (sentiment != 'neutral' AND kind IS DISTINCT FROM 'request') AS lean
        FROM mentions GROUP BY n, aspect
    ), said AS (SELECT n, aspect, {_flags("kind", KINDS)} FROM kinds GROUP BY n, aspect)
    SELECT if(lean IS NULL, 'neutral', if(lean > 0, 'positive', 'negative')) AS sentiment, said.*
    FROM leans JOIN said USING (n, aspect) ORDER BY aspect, n;

-- All that a filter asks of a review but its text, with a flag for each sentiment and kind, which saves four joins.
CREATE TABLE profiles AS
    SELECT * EXCLUDE (review_id, text, folded) FROM reviews
    LEFT JOIN (SELECT n, {_flags("sentiment", SENTIMENTS)} FROM verdicts GROUP BY n) USING (n)
    LEFT JOIN (SELECT n, {_flags("kind", KINDS)} FROM kinds GROUP BY n) USING (n) ORDER BY n;

CREATE TABLE issues AS FROM given_issues;
CREATE TABLE aspects AS FROM given_aspects;
CREATE TABLE facts AS
    SELECT count(*) AS reviews, min(date)::DATE AS first_date, max(date)::DATE AS last_date,
        count(DISTINCT grp) AS groups, min(rating) AS lowest, max(rating) AS highest, count(DISTINCT rating) AS ratings,
        count(DISTINCT language) AS languages, mode(language) AS main_language,
        bool_and(grp IS NOT DISTINCT FROM language) AS by_language, bit_xor(hash(n, text))::TEXT AS texts_hash
    FROM reviews;
"""


@dataclass(frozen=True)
class Column:
    """One of the user's columns. Queries know it as `alias`, so that no header becomes SQL."""

    name: str
    alias: str
    kind: str  # text, number or date


class Index:
    """An open index. `stamp` tells one version of the results from another."""

    def __init__(self, path: Path) -> None:
        self.stamp = path.stem
        self._database = duckdb.connect(path, read_only=True, config=CONFIG)
        self.columns = {row["name"]: Column(**row) for row in self.rows("FROM user_columns")}
        self.issues = {row["issue"]: row for row in self.rows("FROM issues")}
        self.aspects = {row["aspect"]: row for row in self.rows("FROM aspects")}
        # The summaries' own counts follow the workspace's view, and the app shows every review.
        self.issue_reviews = self._count("SELECT issue, count(*) FROM review_issues GROUP BY issue")
        self.aspect_reviews = self._count("SELECT aspect, count(*) FROM verdicts GROUP BY aspect")
        [self.facts] = self.rows("FROM facts")

    def cursor(self) -> duckdb.DuckDBPyConnection:
        """A connection for one thread, with temporary tables of its own."""
        return self._database.cursor()

    def rows(self, query: str, *values: Any) -> list[dict[str, Any]]:
        """The answer to a query, with `values` in the places of its question marks."""
        with self.cursor() as cursor:
            return as_records(cursor.execute(query, values))

    def texts(self, numbers: Sequence[int]) -> list[str]:
        """The texts of the reviews with these row numbers. Raises InputError for one that there is not."""
        marks = ", ".join("?" * len(numbers)) or "NULL"
        rows = self.rows(f"SELECT n, text FROM reviews WHERE n IN ({marks})", *numbers)
        found = {row["n"]: row["text"] for row in rows}
        if found.keys() != set(numbers):
            raise InputError("The reviews have changed. Load the page again.")
        return [found[n] for n in numbers]

    def fold(self, text: str) -> str:
        """A text as the reviews' `folded` column would hold it: in lower case, and without accents."""
        return fold(pa.array([text]))[0].as_py()

    def column(self, name: str) -> Column:
        """The user's column of this name. Raises InputError if there is none."""
        if name not in self.columns:
            raise InputError(f"There is no column `{name}`. The columns are {', '.join(self.columns) or 'none'}.")
        return self.columns[name]

    def _count(self, query: str) -> dict[str, int]:
        return dict(self._database.execute(query).fetchall())


class Indexes:
    """Keeps the index of a workspace in step with its results, whoever renews them."""

    def __init__(self, paths: Layout) -> None:
        self._results, self._folder = paths.results, paths.cache / "explore"
        self._open: Index | None = None
        self._renewing = threading.Lock()

    def latest(self) -> Index | None:
        """The index of the present results, or the one before while that is being built. None if there are none."""
        if self._renewing.acquire(blocking=self._open is None):
            try:
                self._renew()
            finally:
                self._renewing.release()
        return self._open

    def _renew(self) -> None:
        while (stamp := results_stamp(self._results)) and (not self._open or self._open.stamp != stamp):
            self._folder.mkdir(parents=True, exist_ok=True)
            path = self._folder / f"{stamp}.duckdb"
            with FileLock(self._folder.with_suffix(".lock")):
                if path.exists() or self._build(path):
                    self._open = Index(path)

    def _build(self, path: Path) -> bool:
        """False if a run replaced the results meanwhile, so that the tables may be of two versions."""
        shutil.rmtree(self._folder, ignore_errors=True)
        self._folder.mkdir(exist_ok=True)
        draft = self._folder / "draft.duckdb"
        try:
            build_index(self._results, draft)
        except (OSError, pa.ArrowException, duckdb.Error):
            if results_stamp(self._results) == path.stem:
                raise
        if results_stamp(self._results) == path.stem:
            draft.replace(path)
        return path.exists()


def build_index(results: Path, path: Path) -> None:
    """Write the index of a results folder to `path`."""
    names = ("reviews", "mentions", "remarks", "issue_passages", "issues", "aspects")
    files = {name: results / f"{name}.parquet" for name in names}
    if not files["issue_passages"].exists():
        # Before there was that table, a passage had one issue at most.
        files["issue_passages"] = files["remarks"]
    given = {name: ds.dataset(file) for name, file in files.items()}
    others = list(given["reviews"].schema)[len(REVIEWS) :]
    named = {"language" if field.metadata == DETECTED else f"column_{at}": field for at, field in enumerate(others)}
    columns = [(field.name, alias, _kind(field.type)) for alias, field in named.items() if alias != "language"]
    aliases = ", ".join(["review_id", "text", "rating", "date", "grp", *named])
    # Results without that column are from before any other language was read.
    english = "" if "language" in named else f", '{ENGLISH_CODE}' AS language"
    with duckdb.connect(config=CONFIG | {"temp_directory": f"{path}.tmp"}) as database:
        # Only this statement sets the size, and it takes no parameter.
        quoted = str(path).replace("'", "''")
        database.execute(f"ATTACH '{quoted}' AS built (ROW_GROUP_SIZE {ROW_GROUP}); USE built")
        for name, dataset in given.items():
            database.register(f"given_{name}", dataset)
        database.create_function("fold", fold, ["VARCHAR"], "VARCHAR", type=PythonUDFType.ARROW)
        database.execute(
            f"""CREATE TABLE reviews AS SELECT (row_number() OVER ())::INT AS n, *, fold(text) AS folded{english}
            FROM given_reviews AS given({aliases})"""
        )
        database.execute(TABLES)
        database.execute("CREATE TABLE user_columns (name TEXT, alias TEXT, kind TEXT)")
        for column in columns:
            database.execute("INSERT INTO user_columns VALUES (?, ?, ?)", column)


def as_records(answer: duckdb.DuckDBPyConnection) -> list[dict[str, Any]]:
    """The rows of an executed query, each by its columns' names."""
    names = [column[0] for column in answer.description]
    return [dict(zip(names, row, strict=True)) for row in answer.fetchall()]


def _kind(stored: pa.DataType) -> str:
    if pa.types.is_integer(stored) or pa.types.is_floating(stored):
        return "number"
    return "date" if pa.types.is_timestamp(stored) else "text"


def results_stamp(results: Path) -> str | None:
    """A name for the tables that the folder holds now, or None if it holds none."""
    with suppress(FileNotFoundError):
        files = {path.name: path.stat() for path in sorted(results.glob("*.parquet"))}
        facts = [(name, file.st_size, file.st_mtime_ns) for name, file in files.items()]
        if facts:
            return hashlib.sha256(repr((FORMAT, duckdb.__version__, facts)).encode()).hexdigest()[:16]
    return None
