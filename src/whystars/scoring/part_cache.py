"""Scored parts, kept outside DVC's outputs so that an update or a resumed run scores only what is missing."""

import hashlib
import shutil
import uuid
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from whystars.core.tables import SCORED, write_table


@dataclass(frozen=True)
class PartCache:
    """`version` is the hash of the code and models. Deleting `folder` changes no result."""

    folder: Path
    version: bytes

    @classmethod
    def open(cls, folder: Path, code: str, models: Iterable[Path]) -> "PartCache":
        digest = hashlib.sha256(code.encode())
        for path in sorted(path for model in models for path in model.rglob("*") if path.is_file()):
            digest.update(path.read_bytes())
        return cls(folder, digest.digest())

    def entry(self, reviews: pd.DataFrame) -> Path:
        """Where the result for these reviews lies, or will."""
        rows = pd.util.hash_pandas_object(reviews, index=False).to_numpy()
        return self.folder / hashlib.sha256(self.version + rows.tobytes()).hexdigest()

    def keep_only(self, entries: Iterable[Path]) -> None:
        for stale in set(self.folder.glob("*")) - set(entries):
            shutil.rmtree(stale)


def store(entry: Path, tables: Mapping[str, pd.DataFrame]) -> None:
    """Write an entry whole or not at all. Of two workers that race, the first wins."""
    unfinished = entry.with_suffix(f".{uuid.uuid4().hex}")
    for name, schema in SCORED.items():
        write_table(tables[name], unfinished / f"{name}.parquet", schema)
    try:
        unfinished.rename(entry)
    except OSError:
        if not entry.exists():
            raise
