"""Closes the gaps in a workbook's sheets.

calamine holds a sheet as a full rectangle, so one stray cell in a far corner would cost gigabytes. Such a workbook is
copied with its filled rows and columns moved together.
"""

import re
import shutil
import struct
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from xlsxwriter.utility import xl_col_to_name

from whystars.core.errors import InputError
from whystars.reading import limits

# A rectangle up to this size is not worth a copy.
SMALL_CELLS = 1_000_000
BLOCK_BYTES = 1 << 22
_FILLED_CELL = re.compile(rb"""(<(?:\w+:)?c\s[^>]*?\br=["'])([A-Z]{1,3})(\d+)(?=[^>]*(?<!/)>)""")
_EMPTY_CELL = re.compile(rb"""<(?:\w+:)?c\s[^>]*?\br=[^>]*(?:/>|></(?:\w+:)?c>)""")
_ROW_NUMBER = re.compile(rb"""(<(?:\w+:)?row\b[^>]*?)\sr=["']\d+["']""")
_DIMENSION = re.compile(rb"<(?:\w+:)?dimension\s[^>]*/>")
_EMPTY_OPEN_ROWS = re.compile(
    rb'<table:table-row\b[^>]*number-rows-repeated="\d{3,}"[^>]*>(?:\s*<table:table-cell(?![^>]*value)[^>]*/>)*+'
    rb"\s*</table:table-row>"
)
# The record of a binary sheet that gives its first and last row and column.
_BINARY_DIMENSION = re.compile(rb"(?s)\x94\x01\x10(.{16})")
Rewrite = Callable[[bytes], bytes]


def without_gaps(path: Path, scratch: Path) -> Path:
    """Return the workbook, or a copy in `scratch` that is cheaper to read. Raise if a sheet is still too large."""
    if not zipfile.is_zipfile(path):
        return path
    with zipfile.ZipFile(path) as book:
        rewrites = {name: rewrite for name in book.namelist() if (rewrite := _rewrite_for(book, name))}
        if not rewrites:
            return path
        with zipfile.ZipFile(scratch / "workbook", "w") as copy:
            for name in dict.fromkeys(book.namelist()):
                with book.open(name) as source, copy.open(name, "w", force_zip64=True) as target:
                    if name in rewrites:
                        target.writelines(map(rewrites[name], _blocks(book, name)))
                    else:
                        shutil.copyfileobj(source, target)
    return scratch / "workbook"


def _rewrite_for(book: zipfile.ZipFile, name: str) -> Rewrite | None:
    if name == "content.xml":
        return lambda block: _EMPTY_OPEN_ROWS.sub(b"", block)
    if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
        return _renumbering(book, name)
    if re.fullmatch(r"xl/worksheets/[^/]+\.bin", name):
        with book.open(name) as sheet:
            if found := _BINARY_DIMENSION.search(sheet.read(1000)):
                top, bottom, left, right = struct.unpack("<4I", found[1])
                _check_cells(bottom - top + 1, right - left + 1)
    return None


def _blocks(book: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    """A sheet's XML in pieces that end with a row."""
    rest = b""
    with book.open(name) as sheet:
        while block := sheet.read(BLOCK_BYTES):
            rest += block
            end = max(rest.rfind(b"</row>"), rest.rfind(b":row>"), rest.rfind(b"</table:table-row>"))
            if end >= 0:
                end = rest.index(b">", end) + 1
                yield rest[:end]
                rest = rest[end:]
    yield rest


def _renumbering(book: zipfile.ZipFile, name: str) -> Rewrite | None:
    letters: set[bytes] = set()
    digits: set[bytes] = set()
    for block in _blocks(book, name):
        filled = _FILLED_CELL.findall(block)
        letters.update(cell[1] for cell in filled)
        digits.update(cell[2] for cell in filled)
    columns, rows = sorted(letters, key=_column_number), sorted(digits, key=int)
    _check_cells(len(rows), len(columns))
    if rows and int(rows[-1]) * _column_number(columns[-1]) <= max(SMALL_CELLS, 2 * len(rows) * len(columns)):
        return None
    new_columns = {column: xl_col_to_name(number).encode() for number, column in enumerate(columns)}
    new_rows = {row: b"%d" % number for number, row in enumerate(rows, 1)}

    def rewrite(block: bytes) -> bytes:
        block = _ROW_NUMBER.sub(rb"\1", _EMPTY_CELL.sub(b"", _DIMENSION.sub(b"", block)))
        return _FILLED_CELL.sub(lambda cell: cell[1] + new_columns[cell[2]] + new_rows[cell[3]], block)

    return rewrite


def _column_number(letters: bytes) -> int:
    return sum(26**place * (letter - ord("A") + 1) for place, letter in enumerate(reversed(letters)))


def _check_cells(rows: int, columns: int) -> None:
    if rows * columns > limits.SHEET_CELLS:
        raise InputError(
            f"A sheet spans {rows:,} rows by {columns:,} columns, more than the limit of {limits.SHEET_CELLS:,} cells. "
            "Delete what lies outside the table, or save it as CSV."
        )
