"""Every format becomes tables of strings, so that the same table reads the same however it was saved."""

import datetime as dt
import json
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import chain, dropwhile, islice, pairwise
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from whystars.reading import limits, names
from whystars.reading.headers import TOP_ROWS, Header, filled, find_header, is_total

# Holds the whole of a row that could not be cut into the header's columns. No tidied header starts with a space.
BROKEN = " broken"
# The key, in a table's metadata, of what was found beside its cells: `questions` by header, and `notices`.
_NOTES = b"notes"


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
    """The values as an Arrow column of strings."""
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


def contains(column: pa.Array, pattern: str) -> np.ndarray:
    """Which cells the pattern matches anywhere."""
    return flags(pc.match_substring_regex(column, pattern))


def with_notes(table: pa.Table, **notes: Any) -> pa.Table:
    """The table, carrying a survey's `questions` by header, or `notices` for the user."""
    return table.replace_schema_metadata({_NOTES: json.dumps(notes_of(table) | notes)})


def notes_of(table: pa.Table) -> dict[str, Any]:
    """What `with_notes` gave the table."""
    return json.loads((table.schema.metadata or {}).get(_NOTES, "{}"))


def grid_tables(rows: Iterable[list[str]], separator: str = "\t") -> Iterator[pa.Table]:
    """Turn the rows of a sheet or a delimited file into tables under its header. Yields at least one, if any row."""
    rows = dropwhile(lambda row: not filled(row), filter(None, rows))
    top = list(islice(rows, TOP_ROWS))
    if not top:
        return
    limits.check_width(min(map(len, top)))
    header = find_header(top)
    limits.check_width(len(header.names))
    columns = names.distinct(header.names)
    questions = {name: " ".join(text.split()) for name, text in zip(columns, header.questions, strict=False)}
    yield with_notes(_table([], columns, separator), questions=questions, notices=_title_notices(top, header))
    # Exports that were joined end to end repeat their header.
    body = (row for row in chain(top[header.start :], rows) if row not in header.rows)
    for batch, following in pairwise(chain(batches((row, sum(map(len, row)) + len(row)) for row in body), [None])):
        if batch and following is None and is_total(batch[-1]):
            yield with_notes(_table(batch[:-1], columns, separator), notices=["Its last line is a total, and no row."])
        elif batch:
            yield _table(batch, columns, separator)


def _title_notices(top: list[list[str]], header: Header) -> list[str]:
    titles = [cells for row in top[: header.start] if (cells := filled(row)) and not cells[0].startswith("sep=")]
    if not titles:
        return []
    return [f'Lines above the table, such as "{" ".join(titles[0])[:60]}", were taken for titles: {len(titles)}.']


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
