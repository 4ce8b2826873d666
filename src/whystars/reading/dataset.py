"""The ingested reviews, as later stages see them.

A part holds every row that it was read with, and depends only on its own file and the languages to read. What
other files did to those rows (repeated them first, or replaced them later) is kept apart, in marks.parquet.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from whystars.core.errors import InputError
from whystars.core.storage import read_json
from whystars.core.tables import REVIEWS
from whystars.languages.names import ENGLISH_CODE
from whystars.reading import extras
from whystars.reading.fields import FIELDS, LANGUAGE, REVIEWS_WITH_FIELDS
from whystars.reading.identity import supersede
from whystars.reading.names import folded
from whystars.reading.reasons import TEXTLESS, Reason

# Format 2 added `fields`, and format 3 `language`.
DATASET_FORMAT = 3
SKIPPED = pa.schema([("file", pa.string()), ("row", pa.int64()), ("reason", pa.string()), *REVIEWS])


@dataclass(frozen=True, eq=False)
class Part:
    """About 5,000 rows of one file. `marks` holds, for each, the Reason that other files give it."""

    file: str
    path: Path
    marks: np.ndarray

    def fresh(self) -> pd.DataFrame:
        """The usable rows that were new or edited when the file came, with `fields`. Later files do not change them."""
        return self.reviews().filter(self.is_fresh()).to_pandas()

    def reviews(self) -> pa.Table:
        """Every row, in the columns of REVIEWS_WITH_FIELDS. Earlier formats lack `fields`, and were all English."""
        table = self.read(REVIEWS_WITH_FIELDS.names)
        for name, value in ((FIELDS, None), (LANGUAGE, ENGLISH_CODE)):
            if name not in table.column_names:
                table = table.append_column(name, pa.repeat(pa.scalar(value, pa.string()), len(table)))
        return table.select(REVIEWS_WITH_FIELDS.names)

    def replaced(self) -> set[str]:
        """The ids among `fresh` that a later file replaced."""
        gone = self.is_fresh() & (self.marks == Reason.REPLACED)
        return set(self.read(["review_id"])["review_id"].filter(gone).to_pylist())

    def is_fresh(self) -> np.ndarray:
        """Which rows `fresh` gives."""
        return (self.column("reason") == Reason.USABLE) & (self.marks != Reason.REPEAT)

    def reasons(self) -> np.ndarray:
        """Each row's Reason in the dataset as it is now."""
        return np.where(self.marks == Reason.USABLE, self.column("reason"), self.marks)

    def read(self, columns: Sequence[str] | None = None) -> pa.Table:
        """The stored columns, or the chosen ones, of every row."""
        with pq.ParquetFile(self.path) as file:
            return file.read(None if columns is None else list(columns))

    def column(self, name: str) -> np.ndarray:
        """One stored column of every row."""
        return self.read([name])[name].to_numpy()


def stack(parts: Iterable[Part], name: str, dtype: type) -> np.ndarray:
    """One numeric column of all rows of the parts."""
    return np.concatenate([np.zeros(0, dtype), *(part.column(name) for part in parts)])


def is_review(reasons: np.ndarray) -> np.ndarray:
    """Which rows stand for a review of their own, with usable text or without."""
    return np.isin(reasons, (Reason.USABLE, *TEXTLESS))


def mark_rows(parts: Sequence[Part]) -> np.ndarray:
    """The marks of all rows of the parts, if theirs were the only files."""
    reviews = is_review(stack(parts, "reason", np.int8))
    marks = np.zeros(len(reviews), np.int8)
    marks[reviews] = supersede(stack(parts, "key", np.uint64)[reviews], stack(parts, "content", np.uint64)[reviews])
    return marks


def common_scale(scales: Iterable[Sequence[float] | None]) -> list[float] | None:
    """The lowest and highest rating of all the scales, or None if there is none."""
    known = [scale for scale in scales if scale]
    return [min(low for low, _ in known), max(high for _, high in known)] if known else None


class Dataset:
    """Reads the folder that the ingest stage wrote, in this `format` or an earlier one."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        index = read_json(folder / "dataset.json")
        if index["format"] > DATASET_FORMAT:
            raise InputError(
                f"The reviews in {folder} have format {index['format']}, and this whystars reads up to "
                f"{DATASET_FORMAT}. Upgrade whystars."
            )
        self.format: int = index["format"]
        self.has_languages = self.format >= 3
        self._extras: list[dict[str, Any]] = index["extras"]
        self.language_column = extras.free_language_column(extra["name"] for extra in self._extras)
        marks = pq.read_table(folder / "marks.parquet")["mark"].to_numpy()
        ends = np.cumsum([part["rows"] for part in index["parts"]])
        self.stored_parts = [
            Part(part["file"], folder / part["path"], marks[end - part["rows"] : end])
            for part, end in zip(index["parts"], ends, strict=True)
        ]

    @property
    def summary(self) -> dict[str, Any]:
        """The counts, columns and notices that `Merge.summary` gave."""
        return read_json(self.folder / "summary.json")

    @property
    def schema(self) -> pa.Schema:
        """The five review columns, the user's others, and the language."""
        language = pa.field(self.language_column, pa.string(), metadata=extras.DETECTED)
        others = [(extra["name"], extras.type_of(extra["kinds"])) for extra in self._extras]
        return pa.schema([*REVIEWS, *others, *[language] * self.has_languages])

    @property
    def has_groups(self) -> bool:
        """Whether any file has a column of groups."""
        return any(file["columns"]["group"] for file in self.summary["files"].values())

    def parts(self) -> list[Part]:
        """The parts that have fresh rows, in the order of files and rows."""
        return [part for part in self.stored_parts if part.is_fresh().any()]

    def find_column(self, name: str) -> str:
        """The name in `schema` of a column that the user calls by its header, in any letter case."""
        files, names = self.summary["files"].values(), self.schema.names
        roles = {header: role for file in files for role, header in file["columns"].items() if header and role in names}
        known = {extra["name"]: extra["name"] for extra in self._extras} | roles
        known |= {name: name for name in names if name == self.language_column}
        for header, column in [*known.items(), *zip(names, names, strict=True)]:
            if folded(header) == folded(name):
                return column
        raise InputError(f"There is no column `{name.strip()}`. The columns are {', '.join(known)}.")

    def tables(
        self, columns: Sequence[str] | None = None, reasons: Sequence[Reason] = (Reason.USABLE,)
    ) -> Iterator[pa.Table]:
        """The current reviews, or the rows with other `reasons`, part by part."""
        whole = self.schema
        schema = whole if columns is None else pa.schema([whole.field(name) for name in columns])
        headers = {extra["name"]: extra["headers"] for extra in self._extras}
        for part in self.stored_parts:
            current = np.isin(part.reasons(), reasons)
            if not current.any():
                continue
            stored = {name: name for name in schema.names if name not in headers}
            if self.language_column in stored:
                stored[self.language_column] = LANGUAGE
            stored |= {
                name: extras.PREFIX + headers[name][part.file]
                for name in schema.names
                if part.file in headers.get(name, ())
            }
            table = part.read(list(stored.values())).filter(current)
            arrays = []
            for field in schema:
                if field.name not in stored:
                    arrays.append(pa.nulls(int(current.sum()), field.type))
                else:
                    column = table[stored[field.name]]
                    arrays.append(extras.typed(column, field.type) if field.name in headers else column)
            yield pa.table(arrays, schema=schema)

    def fields(self) -> Iterator[pa.ChunkedArray]:
        """The `fields` of the current reviews, in step with `tables`."""
        for part in self.stored_parts:
            if (current := part.reasons() == Reason.USABLE).any():
                yield part.reviews()[FIELDS].filter(current)

    def reviews(self, columns: Sequence[str] = tuple(REVIEWS.names)) -> pd.DataFrame:
        """The chosen columns of all current reviews."""
        return pa.concat_tables([self.schema.empty_table().select(list(columns)), *self.tables(columns)]).to_pandas()

    def textless(self, columns: Sequence[str] = ("rating", "date", "group")) -> pd.DataFrame:
        """The chosen columns of the current rows that have no usable text, but a rating or a column of the user's."""
        table = pa.concat_tables([self.schema.empty_table().select(list(columns)), *self.tables(columns, TEXTLESS)])
        answers = [name for name in columns if name == "rating" or name not in (*REVIEWS.names, self.language_column)]
        return table.to_pandas().dropna(subset=answers, how="all", ignore_index=True)

    def write_reviews(self, path: Path, by: str | None = None) -> None:
        """With `by`, that column fills `group`, and the file's own groups move to the end."""
        has_groups = self.has_groups

        def regrouped(table: pa.Table) -> pa.Table:
            if by in (None, "group"):
                return table
            groups = pa.array(extras.as_names(table[by].to_pandas()), pa.string())
            if by == self.language_column and not has_groups:
                return table.set_column(REVIEWS.get_field_index("group"), "group", groups)
            moved = table.append_column(
                extras.public_names([*table.column_names[len(REVIEWS) :], "group"])[-1], table["group"]
            )
            return moved.set_column(REVIEWS.get_field_index("group"), "group", groups)

        _write(map(regrouped, self.tables()), regrouped(self.schema.empty_table()).schema, path)

    def write_skipped(self, path: Path) -> None:
        """Write each row that is not used, with its file, its number among that file's rows, and the reason."""
        _write(self._skipped_tables(), SKIPPED, path)

    def _skipped_tables(self) -> Iterator[pa.Table]:
        labels = pa.array([reason.label for reason in Reason])
        for part in self.stored_parts:
            reasons = part.reasons()
            skipped = reasons != Reason.USABLE
            if skipped.any():
                row, *review = part.read(["row", *REVIEWS.names]).filter(skipped).columns
                yield pa.table([[part.file] * len(row), row, labels.take(reasons[skipped]), *review], schema=SKIPPED)


def _write(tables: Iterable[pa.Table], schema: pa.Schema, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with pq.ParquetWriter(path, schema) as writer:
        for table in tables:
            writer.write_table(table)
