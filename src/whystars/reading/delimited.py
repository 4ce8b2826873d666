"""CSV and its relatives."""

import csv
import io
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, TextIO

import pyarrow as pa

from whystars.core.errors import InputError
from whystars.reading import cells, limits, names
from whystars.reading.headers import TOP_ROWS, find_header

SEPARATORS = ",\t;|"
TRIAL_CHARACTERS = 200_000
TRIAL_ROWS = 300
CODE_FENCE = "```"


class _Dialect(NamedTuple):
    separator: str
    escape: str | None = None
    spaced: bool = False


def delimited_tables(stream: TextIO) -> Iterator[pa.Table]:
    """Read a delimited file as tables of strings, finding its separator and its header."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.CELL_CHARACTERS))
    head = stream.read(TRIAL_CHARACTERS)
    dialect = _find_dialect(head)
    stream.seek(0)
    lines = bounded_lines(stream)
    if head.count("\r") >= head.count("\n"):
        # Whatever changed the ends of all lines changed those within reviews too.
        lines = (line.rstrip("\r\n") + "\n" for line in lines)
    rows = _rows(lines, dialect)
    if head.startswith(CODE_FENCE):
        rows = (row for row in rows if not (len(row) == 1 and row[0].startswith(CODE_FENCE)))
    yield from cells.grid_tables(rows, dialect.separator)


def bounded_lines(stream: TextIO) -> Iterator[str]:
    """The stream's lines. One past the limit raises before it is held whole."""
    for number, line in enumerate(iter(lambda: stream.readline(limits.LINE_CHARACTERS), ""), 1):
        if len(line) == limits.LINE_CHARACTERS:
            raise limits.too_long(f"Line {number:,}")
        yield line


def _find_dialect(head: str) -> _Dialect:
    """The dialect that cuts the first rows most evenly.

    csv.Sniffer counts characters, and so takes the commas in reviews for separators.
    """
    escapes = [None, "\\"] if '\\"' in head else [None]
    dialects = [_Dialect(sign, escape, _is_spaced(head, sign)) for escape in escapes for sign in SEPARATORS]
    trials = {dialect: _trial(head, dialect) for dialect in dialects}
    best = max(trials, key=lambda dialect: trials[dialect])
    # With one column, a separator that is absent leaves the lines whole.
    return best if trials[best][0] > 0 else _Dialect("\x1f")


def _is_spaced(head: str, separator: str) -> bool:
    """Whether a space or a quote follows the first separator of every line, as when people type a table."""
    rests = [line.partition(separator)[2] for line in head.splitlines()[:TOP_ROWS]]
    return any(rests) and all(rest.startswith((" ", '"')) for rest in rests if rest)


def _trial(head: str, dialect: _Dialect) -> tuple[float, int, int]:
    """The share of rows as wide as the header, less the stray quotation marks, and the header's width."""
    rows: list[list[str]] = []
    # The head may end within a review. A real fault is met again, and reported, when the file is read.
    with suppress(InputError):
        rows.extend(islice(filter(None, _rows(io.StringIO(head, newline=""), dialect)), TRIAL_ROWS))
    if not rows:
        return 0, 0, 0
    limits.check_width(min(map(len, rows)))
    header = find_header(rows)
    start, width = header.start, len(header.names)
    named = any(map(names.is_usual_header, header.names))
    share = Counter(map(len, rows[start:]))[width] / len(rows[start:])
    lone_header = len(rows[0]) == 1 and names.is_usual_header(rows[0][0]) and not named
    if width == 1 or lone_header or (share < 0.8 and not named):
        return 0, 0, 0
    return share + named, -sum(cell.startswith('"') for row in rows for cell in row), width


def _rows(lines: Iterable[str], dialect: _Dialect) -> Iterator[list[str]]:
    """Cut lines into cells. A quotation mark that belongs to the review, as in `"Fresh" fish`, stays in it."""
    separator, escape, spaced = dialect
    lines = iter(lines)
    unread: deque[str] = deque()
    record: list[str] = []

    def feed() -> Iterator[str]:
        while line := unread.popleft() if unread else next(lines, ""):
            record.append(line)
            yield line

    number = 1
    while True:
        try:
            for row in csv.reader(feed(), delimiter=separator, escapechar=escape, skipinitialspace=spaced, strict=True):
                number += len(record)
                record.clear()
                yield row
            return
        except csv.Error as error:
            if "field limit" in str(error):
                raise limits.too_long(f"The row at line {number:,}") from error
            # Only files without commas or semicolons between cells are usually written with no quoting at all.
            if separator in ",;" and (len(record) > 1 or "end of data" in str(error)):
                raise InputError(
                    f"A quotation mark in the row at line {number:,} is not closed, so the rows after it cannot be "
                    "told apart. Close or remove it; if the file was cut short, export it again."
                ) from error
            yield record[0].rstrip("\r\n").split(separator)
            unread.extendleft(reversed(record[1:]))
            number += 1
            record.clear()
