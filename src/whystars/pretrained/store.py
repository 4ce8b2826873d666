"""The store of pretrained models' answers. It is a cache: a missing or damaged one changes no result."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from whystars.core.progress import logger

# About 400 MB of vectors. The oldest answers go first.
MOST_ANSWERS = 400_000
# A kill loses at most this many new answers.
ANSWERS_PER_WRITE = 10_000
KEYS_PER_QUERY = 900
SECONDS_TO_WAIT = 60


@dataclass(frozen=True)
class AnswerStore:
    """An SQLite file that maps the hash of a model and a text to its answer. With no `path`, nothing is kept."""

    path: Path | None = None
    is_read_only: bool = False

    def recall(self, model: str, texts: Sequence[str], compute: Callable[[list[str]], np.ndarray]) -> np.ndarray:
        """Each of at least one text's row of numbers. `compute` is given only the distinct texts that have none yet.

        Answers are rounded to half precision whether they were stored or not.
        """
        keys = {text: hashlib.blake2b(f"{model}\n{text}".encode(), digest_size=16).digest() for text in texts}
        answers = self._read(list(keys.values()))
        new = [text for text, key in keys.items() if key not in answers]
        for start in range(0, len(new), ANSWERS_PER_WRITE):
            some = new[start : start + ANSWERS_PER_WRITE]
            rows = compute(some).astype("<f2")
            found = {keys[text]: row.tobytes() for text, row in zip(some, rows, strict=True)}
            self._write(found)
            answers |= found
        joined = b"".join([answers[keys[text]] for text in texts])
        return np.frombuffer(joined, "<f2").reshape(len(texts), -1).astype(np.float32)

    def clear(self) -> None:
        """Delete the file, and the journal that a killed writer may have left."""
        for path in self.path.parent.glob(f"{self.path.name}*") if self.path else ():
            path.unlink(missing_ok=True)

    def _read(self, keys: list[bytes]) -> dict[bytes, bytes]:
        answers: dict[bytes, bytes] = {}
        if self.path and self.path.exists():
            with self._survive_faults(), closing(self._connect(self.path)) as database:
                for start in range(0, len(keys), KEYS_PER_QUERY):
                    some = keys[start : start + KEYS_PER_QUERY]
                    marks = ",".join("?" * len(some))
                    answers.update(database.execute(f"SELECT key, answer FROM answers WHERE key IN ({marks})", some))
        return answers

    def _write(self, answers: dict[bytes, bytes]) -> None:
        if self.path and not self.is_read_only:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._survive_faults(), closing(self._connect(self.path)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS answers (key BLOB UNIQUE, answer BLOB)")
                database.executemany("INSERT OR IGNORE INTO answers VALUES (?, ?)", answers.items())
                database.execute(
                    "DELETE FROM answers WHERE rowid <= (SELECT MAX(rowid) FROM answers) - ?", [MOST_ANSWERS]
                )

    def _connect(self, path: Path) -> sqlite3.Connection:
        mode = "ro" if self.is_read_only else "rwc"
        return sqlite3.connect(f"{path.absolute().as_uri()}?mode={mode}", SECONDS_TO_WAIT, uri=True)

    @contextmanager
    def _survive_faults(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            logger.debug("The store of answers could not be used: %s", error)
            # The other errors pass: a lock, a full disk, or a table that another process has yet to make.
            if not isinstance(error, sqlite3.OperationalError) and not self.is_read_only:
                self.clear()


NO_STORE = AnswerStore()
