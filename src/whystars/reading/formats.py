"""From a file of any supported format, told by its content, to tables of strings."""

import re
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
import pyarrow as pa

from whystars.core.errors import InputError
from whystars.reading import archives, cells, limits
from whystars.reading.delimited import delimited_tables
from whystars.reading.encoding import open_text
from whystars.reading.json_files import json_tables
from whystars.reading.parquet_files import parquet_tables
from whystars.reading.settings import FileOptions
from whystars.reading.workbooks import workbook_tables

PARQUET, OLD_EXCEL = b"PAR1", b"\xd0\xcf\x11\xe0"
SUPPORTED = "CSV, TSV, Excel, JSON, JSON Lines or Parquet"
_DOCUMENT_START = re.compile(r"\s*(%PDF|<\?xml|<!doctype|<html|\{\\rtf)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a]")
# A comment or a code fence above JSON must not make it a column of text.
_JSON_START = re.compile(r'\s*((//|#|```).*\n\s*)*(\{\s*["}]|\[\s*([\[\]{"]|null,))')


def file_tables(path: Path, options: FileOptions) -> Iterator[pa.Table]:
    """Read a file that is not an archive."""
    with path.open("rb") as stream:
        magic = stream.read(4)
    if magic == PARQUET:
        yield from parquet_tables(path)
    elif magic in (archives.ZIP, OLD_EXCEL):
        yield from workbook_tables(path, options.sheet)
    else:
        yield from _text_tables(path, options.encoding)


def frame_tables(frame: pd.DataFrame) -> Iterator[pa.Table]:
    """Read a DataFrame. An index that has a name is a column."""
    if any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    headers = [str(name) for name in frame.columns]
    for start in range(0, max(len(frame), 1), limits.PART_ROWS):
        rows = frame.iloc[start : start + limits.PART_ROWS]
        yield cells.typed_table(headers, (column.tolist() for _, column in rows.items()))


def _text_tables(path: Path, encoding: str | None) -> Iterator[pa.Table]:
    try:
        with open_text(path, encoding) as stream:
            start = stream.read(1000)
            stream.seek(0)
            if _DOCUMENT_START.match(start) or len(_CONTROL.findall(start)) > 10:
                raise InputError(f"It is not {SUPPORTED}. Export the reviews in one of those formats.")
            yield from json_tables(stream) if _JSON_START.match(start) else delimited_tables(stream)
    except UnicodeError as error:
        raise InputError(f"It cannot be decoded ({error}). Name the encoding that it has with --encoding.") from error
