"""Excel and OpenDocument workbooks."""

import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import pyarrow as pa
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError

from whystars.core.errors import InputError
from whystars.reading import cells, limits, names
from whystars.reading.sheet_gaps import without_gaps


def workbook_tables(path: Path, wanted: str | None) -> Iterator[pa.Table]:
    """Read the `wanted` sheet, or else the one with the reviews, as tables of strings."""
    try:
        with (
            tempfile.TemporaryDirectory(prefix="whystars-") as scratch,
            without_gaps(path, Path(scratch)).open("rb") as stream,
            CalamineWorkbook.from_filelike(stream) as book,
        ):
            yield from cells.grid_tables(_sheet_rows(book.get_sheet_by_name(_choose_sheet(book, wanted))))
    except PasswordError as error:
        raise InputError("It is a workbook with a password. Remove that and save it again.") from error
    except (CalamineError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"It cannot be opened as a workbook ({error}). Save it again, or save it as CSV.") from error


def _sheet_rows(sheet: CalamineSheet) -> Iterator[list[str]]:
    if not sheet.height:
        return
    used = None
    if sheet.end and sheet.end[1] >= limits.COLUMNS:
        used = sorted({column for row in sheet.iter_rows() for column, value in enumerate(row) if value != ""})
    for row in sheet.iter_rows():
        if row.count("") < len(row):
            yield [cells.cell_text(value) or "" for value in (row if used is None else map(row.__getitem__, used))]


def _choose_sheet(book: CalamineWorkbook, wanted: str | None) -> str:
    """The sheet that is asked for, or the only one with a table of reviews: others hold notes and totals."""
    if wanted is not None:
        for name in book.sheet_names:
            if names.folded(name) == names.folded(wanted):
                return name
        raise InputError(f"--sheet {wanted} is not among its sheets: {', '.join(book.sheet_names)}.")
    if len(book.sheet_names) == 1:
        return book.sheet_names[0]
    prose = {name: _prose_in(book.get_sheet_by_name(name)) for name in book.sheet_names}
    likely = [name for name in prose if prose[name] > max(prose.values()) / 10] or book.sheet_names[:1]
    if len(likely) > 1:
        raise InputError(f"Several sheets could hold the reviews: {', '.join(likely)}. Choose one with --sheet.")
    return likely[0]


def _prose_in(sheet: CalamineSheet, most_rows: int = 200) -> float:
    top = list(islice(_sheet_rows(sheet), most_rows))
    spaces = sum(cell.count(" ") for row in top for cell in row)
    return spaces * (sheet.height / most_rows if len(top) == most_rows else 1)
