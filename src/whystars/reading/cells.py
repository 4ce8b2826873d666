"""Every format becomes tables of strings, so that the same table reads the same however it was saved."""

import datetime as dt
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import chain, islice
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from whystars.reading import limits, names

# Holds the whole of a row that could not be cut into the header's columns. No tidied header starts with a space.
BROKEN = " broken"
ROWS_ABOVE_HEADER = 30
_NUMBER_OR_DATE = re.compile(r"[-+]?\d[\d\s.,:/T-]*")


def cell_text(value: Any) -> str | None:
    """Spell a value as a CSV export would."""
    if isinstance(value, str):
        # JSON can hold half of a surrogate pair, where a scraper cut an emoji in two.
        return value if value.isascii() else value.encode("utf-8", "replace").decode()
    if isinstance(value, bytes):
        return value.decode("utf-8", "replace")
    if isinstance(value, list | tuple | dict | np.ndarray):
        plain = value.tolist() if isinstance(value, np.ndarray) else value
        return cell_text(json.dumps(plain, ensure_ascii=False, default=str))
    if isinstance(value, Decimal):
        value = float(value)
    if value is None or pd.isna(value):
        return None
    if isinstance(value, float | np.floating) and value.is_integer() and abs(float(value)) < 1e18:
        return str(int(value))
    if isinstance(value, dt.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value)


def strings(values: Iterable[str | None]) -> pa.Array:
    return pa.array(values, pa.string())


def flags(condition: pa.Array | pa.ChunkedArray) -> np.ndarray:
    """An Arrow condition as a numpy mask, in which null is false."""
    return np.array(pc.fill_null(condition, False), dtype=bool)


def trimmed(column: pa.Array | pa.ChunkedArray) -> pa.Array:
    """The cells without surrounding spaces, and null where nothing is left."""
    column = pc.utf8_trim_whitespace(column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column)
    return pc.if_else(pc.equal(column, ""), None, column)


def tidied(column: pa.Array) -> pa.Array:
    """Names without the differences that cannot be seen: kinds and runs of spaces, and how an accent is stored."""
    encoded = column.dictionary_encode()
    distinct = (unicodedata.normalize("NFC", " ".join(name.split())) for name in encoded.dictionary.to_pylist())
    return strings(list(distinct)).take(encoded.indices)


def matches(column: pa.Array, pattern: str) -> np.ndarray:
    """Which cells the pattern matches whole, in any letter case."""
    return flags(pc.match_substring_regex(column, f"^(?:{pattern})$", ignore_case=True))


def filled(row: Sequence[str]) -> list[str]:
    return [text for cell in row if (text := cell.strip())]


def find_header(rows: Sequence[Sequence[str]]) -> tuple[int, bool]:
    """Return the row at which the table starts, below any title rows, and whether that row is a header."""
    cells = [filled(row) for row in rows[:ROWS_ABOVE_HEADER]]
    fullest = max(map(len, cells), default=0)
    wide = [index for index, row in enumerate(cells) if row and 2 * len(row) >= fullest]
    if not wide:
        return 0, False

    def merit(index: int) -> tuple[int, int]:
        return sum(map(names.is_usual_header, cells[index])), len(cells[index])

    best = max((index for index in wide if not _looks_like_data(cells[index])), key=merit, default=None)
    full = next(index for index in wide if len(cells[index]) > fullest / 2)
    if best is not None and merit(best)[0] and (len(cells[best]) > 1 or best + 1 >= full):
        return best, True
    return full, not _looks_like_data(cells[full]) or merit(full)[0] > 0


def _looks_like_data(cells: Sequence[str]) -> bool:
    # A survey's headers are long too, but they are questions.
    return any(_NUMBER_OR_DATE.fullmatch(cell) or (cell.count(" ") >= 3 and cell[-1] in ".!") for cell in cells)


def grid_tables(rows: Iterable[list[str]], separator: str = "\t") -> Iterator[pa.Table]:
    """Turn the rows of a sheet or a delimited file into tables under its header. Yields at least one, if any row."""
    rows = (row for row in rows if row)
    top = list(islice(rows, ROWS_ABOVE_HEADER))
    if not any(map(filled, top)):
        return
    start, has_header = find_header(top)
    header = top[start] if has_header else [f"column {number + 1}" for number in range(len(top[start]))]
    limits.check_width(len(header))
    columns = names.distinct(header)
    # Exports that were joined end to end repeat their header.
    body = (row for row in chain(top[start + has_header :], rows) if row != header)
    yield _table([], columns, separator)
    for batch in batches((row, sum(map(len, row)) + len(row)) for row in body):
        yield _table(batch, columns, separator)


def batches(sized_rows: Iterable[tuple[Any, int]]) -> Iterator[list[Any]]:
    """Gather rows, each given with its size in characters, into parts."""
    batch, characters = [], 0
    for row, size in sized_rows:
        batch.append(row)
        characters += size
        if len(batch) == limits.PART_ROWS or characters >= limits.PART_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def _table(rows: list[list[str]], columns: list[str], separator: str) -> pa.Table:
    width = len(columns)
    broken: list[str | None] = [None] * len(rows)
    for index, row in enumerate(rows):
        if len(row) != width:
            if filled(row[width:]):
                broken[index], row = separator.join(row), []
            rows[index] = (row + [""] * width)[:width]
    cells = zip(*rows, strict=True) if rows else [()] * width
    return pa.table([*map(strings, cells), strings(broken)], [*columns, BROKEN])


def typed_table(headers: Sequence[str], columns: Iterable[Iterable[Any] | pa.Array]) -> pa.Table:
    """Turn columns of any type into a table of strings."""
    limits.check_width(len(headers))
    return pa.table([_as_strings(column) for column in columns], names.distinct(headers))


def _as_strings(column: Iterable[Any] | pa.Array) -> pa.Array:
    if isinstance(column, pa.Array):
        if column.type in (pa.string(), pa.large_string()) or pa.types.is_integer(column.type):
            return column.cast(pa.string())
        column = column.to_pylist()
    return strings([cell_text(value) for value in column])
