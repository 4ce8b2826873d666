"""Scored parts, kept outside DVC's outputs so that an update or a resumed run scores only what is missing."""

import hashlib
import shutil
import uuid
import zlib
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from whystars.core.tables import SCORED
from whystars.reading.dataset import Part

CHECKSUM = "checksum"


@dataclass(frozen=True)
class PartCache:
    """`version` is the hash of the code and models. Deleting or damaging `folder` changes no result."""

    folder: Path
    version: bytes

    @classmethod
    def open(cls, folder: Path, code: str, models: Iterable[Path]) -> "PartCache":
        """The cache in `folder`, for the fingerprint of the scoring code and the folders of the models."""
        digest = hashlib.sha256(code.encode())
        for path in sorted(path for model in models for path in model.rglob("*") if path.is_file()):
            digest.update(path.read_bytes())
        return cls(folder, digest.digest())

    def entry(self, part: Part) -> Path:
        """Where the result for the part's fresh reviews lies, or will."""
        digest = hashlib.sha256(self.version + part.is_fresh().tobytes())
        digest.update(part.path.read_bytes())
        return self.folder / digest.hexdigest()

    def keep_only(self, entries: Iterable[Path]) -> None:
        """Delete all else: damaged entries, those of other models, and those that hold reviews which were removed."""
        kept = {entry for entry in entries if _is_whole(entry)}
        for stale in set(self.folder.glob("*")) - kept:
            if stale.is_dir():
                shutil.rmtree(stale)
            else:
                stale.unlink()


def store(entry: Path, batches: Iterable[Mapping[str, pd.DataFrame]]) -> None:
    """Write an entry whole or not at all, from each batch's SCORED tables. Of two workers that race, the first wins."""
    unfinished = entry.with_suffix(f".{uuid.uuid4().hex}")
    unfinished.mkdir(parents=True)
    try:
        _write_tables(unfinished, batches)
        (unfinished / CHECKSUM).write_bytes(_checksum(unfinished))
        unfinished.rename(entry)
    except OSError:
        if not entry.exists():
            raise
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def table_of(entry: Path, name: str) -> Path:
    """The file of one of the SCORED tables."""
    return entry / f"{name}.parquet"


def _write_tables(entry: Path, batches: Iterable[Mapping[str, pd.DataFrame]]) -> None:
    with ExitStack() as stack:
        writers = {name: stack.enter_context(pq.ParquetWriter(table_of(entry, name), SCORED[name])) for name in SCORED}
        for tables in batches:
            for name, writer in writers.items():
                if len(tables[name]):
                    writer.write_table(pa.Table.from_pandas(tables[name], writer.schema, preserve_index=False))


def _is_whole(entry: Path) -> bool:
    try:
        return (entry / CHECKSUM).read_bytes() == _checksum(entry)
    except OSError:
        return False


def _checksum(entry: Path) -> bytes:
    return b" ".join(b"%08x" % zlib.crc32(table_of(entry, name).read_bytes()) for name in SCORED)
