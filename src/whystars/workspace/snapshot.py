"""The tables of one run, held open so that a later run cannot mix its own in."""

import os
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq


class Snapshot:
    """The Parquet files that a results folder holds now. The system keeps an open file after a run has replaced it."""

    def __init__(self, results: Path) -> None:
        self._results = results
        self._files: dict[str, pa.OSFile] = {}
        # A run may swap the folder between the first file and the last.
        while not self._open():
            continue

    @property
    def names(self) -> list[str]:
        """The tables, in alphabetical order."""
        return list(self._files)

    def is_current(self) -> bool:
        """Whether the results folder still holds these very files."""
        try:
            return all(
                os.path.samestat(os.fstat(file.fileno()), (self._results / f"{name}.parquet").stat())
                for name, file in self._files.items()
            )
        except FileNotFoundError:
            return False

    def file(self, name: str) -> pq.ParquetFile:
        """A table, to be read in parts."""
        return pq.ParquetFile(self._files[name])

    def read(self, name: str, **options: Any) -> pd.DataFrame:
        """A table. `options` are those of `pyarrow.parquet.read_table`, such as `columns` and `filters`."""
        return pq.read_table(self._files[name], **options).to_pandas()

    def _open(self) -> bool:
        paths = sorted(self._results.glob("*.parquet"))
        try:
            self._files = {path.stem: pa.OSFile(str(path)) for path in paths}
        except FileNotFoundError:
            if paths == sorted(self._results.glob("*.parquet")):
                raise
            return False
        return self.is_current() and paths == sorted(self._results.glob("*.parquet"))
