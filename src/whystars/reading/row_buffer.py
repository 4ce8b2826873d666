"""A file's rows on disk, in parts. The order of day and month, the scale and the repeats each depend on all rows."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import feather

from whystars.core.errors import InputError
from whystars.core.progress import logger
from whystars.reading import cells, limits, names
from whystars.reading.archives import Unpacker
from whystars.reading.formats import file_tables, frame_tables
from whystars.reading.settings import FileOptions

PARTS_BETWEEN_LINES = 100
SAMPLE_ROWS = 5_000
SAMPLE_PARTS = 20
SAMPLE_CELL_CHARACTERS = 1_000


class RowBuffer:
    """Reads a source once, into `scratch`, and then gives its rows as often as they are needed.

    `questions` holds a survey's wording by header, where the file has both.
    """

    def __init__(self, source: Path | pd.DataFrame, options: FileOptions, scratch: Path) -> None:
        self.rows = 0
        self.questions: dict[str, str] = {}
        self.notices: list[str] = []
        self._scratch = scratch
        self._parts: list[Path] = []
        self._spellings: dict[str, str] = {}
        self._used: set[str] = set()
        if isinstance(source, pd.DataFrame):
            self._add_file(frame_tables(source))
        else:
            for path in Unpacker(source, scratch).files():
                self._add_file(file_tables(path, options))
        # Spreadsheets save empty columns beside the table.
        self.headers = [name for name in self._spellings.values() if name in self._used or not names.is_index(name)]

    def _add_file(self, tables: Iterator[pa.Table]) -> None:
        earlier, own = set(self._spellings.values()), set()
        for table in tables:
            spelled = [
                name if name == cells.BROKEN else self._spellings.setdefault(names.folded(name), name)
                for name in table.column_names
            ]
            limits.check_width(len(self._spellings))
            notes = cells.notes_of(table)
            self.questions |= notes.get("questions", {})
            self.notices += notes.get("notices", [])
            own.update(set(spelled) - {cells.BROKEN})
            self._add(table.rename_columns(spelled))
        if earlier and own and not (own <= earlier or earlier <= own):
            raise InputError("It holds tables with different columns. Unpack it, and give the files of reviews.")

    def _add(self, table: pa.Table) -> None:
        has_content = np.zeros(len(table), bool)
        for name in table.column_names:
            if (pc.max(pc.utf8_length(table[name])).as_py() or 0) > limits.CELL_CHARACTERS:
                row = self.rows + int(np.argmax(pc.utf8_length(table[name]).fill_null(0))) + 1
                raise limits.too_long(f"A cell in row {row:,}")
            present = cells.flags(cells.trimmed(table[name]).is_valid())
            has_content |= present
            if present.any():
                self._used.add(name)
        # In a table of one column, an empty cell is an empty review and not a gap between rows.
        if len(set(table.column_names) - {cells.BROKEN}) > 1:
            table = table.filter(has_content)
        if len(table):
            self._parts.append(self._scratch / f"{len(self._parts)}.arrow")
            feather.write_feather(table, self._parts[-1], compression="lz4")
            self.rows += len(table)
            if self.parts % PARTS_BETWEEN_LINES == 0:
                logger.info("Reading: %s rows so far", f"{self.rows:,}")

    @property
    def parts(self) -> int:
        """How many tables `tables` gives."""
        return len(self._parts)

    def tables(self) -> Iterator[pa.Table]:
        """Every part, with all headers and the column of broken rows."""
        return map(self._load, self._parts)

    def _load(self, path: Path) -> pa.Table:
        table = feather.read_table(path)
        present, wanted = set(table.column_names), [*self.headers, cells.BROKEN]
        return pa.table(
            [table[name] if name in present else pa.nulls(len(table), pa.string()) for name in wanted], wanted
        )

    def sample(self) -> dict[str, pa.Array]:
        """Trimmed cells of rows from all over the file, since exports are sorted and their first rows mislead."""
        parts = [self._parts[index] for index in _spread(len(self._parts), SAMPLE_PARTS)]
        pieces: dict[str, list[pa.Array]] = {name: [] for name in self.headers}
        for table in map(self._load, parts):
            table = table.take(_spread(len(table), SAMPLE_ROWS // len(parts)))
            for name in self.headers:
                pieces[name].append(cells.trimmed(pc.utf8_slice_codeunits(table[name], 0, SAMPLE_CELL_CHARACTERS)))
        return {name: pa.concat_arrays([cells.strings([]), *arrays]) for name, arrays in pieces.items()}


def _spread(count: int, most: int) -> Sequence[int]:
    return np.linspace(0, count - 1, min(count, most)).astype(int).tolist()
