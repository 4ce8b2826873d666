"""From a file of any supported format, told by its content, to tables of strings."""

import codecs
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import charset_normalizer
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from whystars.core.errors import InputError
from whystars.reading import archives, cells, limits, names
from whystars.reading.delimited import delimited_tables
from whystars.reading.json_files import json_tables
from whystars.reading.settings import FileOptions

PARQUET, OLD_EXCEL = b"PAR1", b"\xd0\xcf\x11\xe0"
HEAD_BYTES = 4_000_000
# What systems really export. Among all code pages, a few accents in English text fit dozens equally well.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252", "cp1251", "cp932", "cp949", "gb18030", "big5"]
SUPPORTED = "CSV, TSV, Excel, JSON, JSON Lines or Parquet"
_OTHER_SCRIPT = re.compile(rb"[\x80-\xff]{5}")
# A comment or a code fence above JSON must not make it a column of text.
_JSON_START = re.compile(r'\s*((//|#|```).*\n\s*)*(\{\s*["}]|\[\s*([\[\]{"]|null,))')


def file_tables(path: Path, options: FileOptions) -> Iterator[pa.Table]:
    """Read a file that is not an archive."""
    with path.open("rb") as stream:
        head = stream.read(HEAD_BYTES)
    if head.startswith(PARQUET):
        yield from _parquet_tables(path)
    elif head.startswith((archives.ZIP, OLD_EXCEL)):
        yield from _workbook_tables(path, options.sheet)
    else:
        yield from _text_tables(path, options.encoding or _encoding(head))


def frame_tables(frame: pd.DataFrame) -> Iterator[pa.Table]:
    if any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    headers = [str(name) for name in frame.columns]
    for start in range(0, max(len(frame), 1), limits.PART_ROWS):
        rows = frame.iloc[start : start + limits.PART_ROWS]
        yield cells.typed_table(headers, (column.tolist() for _, column in rows.items()))


def _encoding(head: bytes) -> str:
    # The head of a longer file may end within a character.
    whole = head if len(head) < HEAD_BYTES or b"\0" in head else head[: head.rfind(b" ") + 1]
    # The library ranks by statistics, and takes a few accents or curly quotes in English for Japanese.
    if b"\0" not in whole:
        if whole.decode("utf-8", "ignore").encode() == whole:
            return "utf-8"
        if not _OTHER_SCRIPT.search(whole):
            return "cp1252"
    match = charset_normalizer.from_bytes(whole, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if match is None:
        raise InputError(f"It is not {SUPPORTED}. If it is text in a rare encoding, name that with --encoding.")
    return match.encoding


def _text_tables(path: Path, encoding: str) -> Iterator[pa.Table]:
    try:
        encoding = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
        stream = path.open(encoding=encoding, newline="")
    except LookupError as error:
        raise InputError(f"--encoding {encoding} is not known. Usual ones are utf-8, utf-16 and cp1252.") from error
    try:
        with stream:
            start = stream.read(1000)
            stream.seek(0)
            if re.match(r"\s*(%PDF|<\?xml|<!doctype|<html|\{\\rtf)", start, re.IGNORECASE) or start.count("\0") > 10:
                raise InputError(f"It is not {SUPPORTED}. Export the reviews in one of those formats.")
            yield from json_tables(stream) if _JSON_START.match(start) else delimited_tables(stream)
    except UnicodeError as error:
        raise InputError(
            f"Not all of it is {encoding.removesuffix('-sig')} text. Name its encoding, as in --encoding cp1252."
        ) from error


def _parquet_tables(path: Path) -> Iterator[pa.Table]:
    try:
        with pq.ParquetFile(path, pre_buffer=False, buffer_size=1 << 20) as file:
            yield _flat(file.schema_arrow.empty_table())
            for batch in file.iter_batches(limits.PART_ROWS):
                yield _flat(pa.table(batch))
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"It is a damaged or incomplete Parquet file ({error}). Export it again.") from error


def _flat(table: pa.Table) -> pa.Table:
    while any(pa.types.is_struct(field.type) for field in table.schema):
        table = table.flatten()
    return cells.typed_table(table.column_names, (column.combine_chunks() for column in table.columns))


def _workbook_tables(path: Path, wanted: str | None) -> Iterator[pa.Table]:
    try:
        with path.open("rb") as stream, CalamineWorkbook.from_filelike(stream) as book:
            yield from cells.grid_tables(_sheet_rows(book.get_sheet_by_name(_choose_sheet(book, wanted))))
    except CalamineError as error:
        raise InputError(
            f"It cannot be opened as a workbook ({error}). Remove any password and save it again, or save it as CSV."
        ) from error


def _sheet_rows(sheet: CalamineSheet) -> Iterator[list[str]]:
    for row in sheet.iter_rows() if sheet.height else ():
        texts = [cells.cell_text(value) or "" for value in row]
        if any(texts):
            yield texts


def _choose_sheet(book: CalamineWorkbook, wanted: str | None) -> str:
    """The sheet that is asked for, or the only one with a table of reviews: others hold notes and totals."""
    if wanted is not None:
        for name in book.sheet_names:
            if names.folded(name) == names.folded(wanted):
                return name
        raise InputError(f"--sheet {wanted} is not among its sheets: {', '.join(book.sheet_names)}.")
    if len(book.sheet_names) == 1:
        return book.sheet_names[0]
    prose = {}
    for name in book.sheet_names:
        sheet = book.get_sheet_by_name(name)
        top = list(islice(_sheet_rows(sheet), 200))
        prose[name] = sheet.height * sum(cell.count(" ") for row in top for cell in row) / max(len(top), 1)
    likely = [name for name in prose if prose[name] > max(prose.values()) / 10] or book.sheet_names[:1]
    if len(likely) > 1:
        raise InputError(f"Several sheets could hold the reviews: {', '.join(likely)}. Choose one with --sheet.")
    return likely[0]
