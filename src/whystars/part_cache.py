"""Scored parts, kept outside DVC's outputs so that an update or a resumed run scores only what is missing."""

import hashlib
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from whystars.tables import MENTIONS, RATINGS, write_table

TABLES = {"mentions": MENTIONS, "ratings": RATINGS}


@dataclass(frozen=True)
class PartCache:
    """`version` is the hash of the code and models. Deleting `folder` changes no result."""

    folder: Path
    version: bytes

    @classmethod
    def open(cls, folder: Path, code: str, models: Iterable[Path]) -> "PartCache":
        digest = hashlib.sha256(code.encode())
        for path in sorted(path for model in models for path in model.iterdir()):
            digest.update(path.read_bytes())
        return cls(folder, digest.digest())

    def entry(self, reviews: pd.DataFrame) -> Path:
        """Where the result for these reviews lies, or will."""
        rows = pd.util.hash_pandas_object(reviews, index=False).to_numpy()
        return self.folder / hashlib.sha256(self.version + rows.tobytes()).hexdigest()

    def keep_only(self, entries: Iterable[Path]) -> None:
        for stale in set(self.folder.glob("*")) - set(entries):
            shutil.rmtree(stale)


def store(entry: Path, mentions: pd.DataFrame, ratings: pd.DataFrame) -> None:
    """Write an entry whole or not at all."""
    unfinished = entry.with_suffix(".unfinished")
    for (name, schema), table in zip(TABLES.items(), (mentions, ratings), strict=True):
        write_table(table, unfinished / f"{name}.parquet", schema)
    unfinished.rename(entry)
