"""The language model's answers, in a folder that DVC versions and never empties. It holds no prompt."""

import json
import threading
from contextlib import suppress
from pathlib import Path

from whystars.core.atomic import write_file
from whystars.core.errors import InputError
from whystars.llm.questions import Reply

FORMAT = 1
ANSWERS, UNFINISHED = "answers.jsonl", "unfinished"


class Store:
    """One stage's replies by the hash of model and prompt, a line for each.

    `basis` stands for the reviews at hand. A reply that was not used since those changed is dropped, because a name
    or description may echo a review that is gone.
    """

    def __init__(self, folder: Path, basis: str) -> None:
        self.folder, self._basis, self._lock = folder, basis, threading.Lock()
        self._lines: dict[str, dict] = {}
        path = folder / ANSWERS
        for line in path.read_bytes().splitlines() if path.exists() else ():
            # A killed run may have left half a line.
            with suppress(ValueError, KeyError, TypeError):
                entry = json.loads(line)
                if entry["format"] > FORMAT:
                    raise InputError(f"The answers in {folder} were stored by a newer whystars. Upgrade whystars.")
                self._lines[entry["key"]] = entry

    def get(self, key: str) -> Reply | None:
        """The stored reply, if there is one."""
        if entry := self._lines.get(key):
            entry["basis"] = self._basis
        return Reply(entry["answer"], entry["fault"]) if entry else None

    def put(self, key: str, model: str, reply: Reply) -> None:
        """Write a reply at once, so that a stopped run has not paid for it in vain."""
        entry = {"format": FORMAT, "key": key, "model": model, "basis": self._basis, **reply._asdict()}
        with self._lock:
            self._lines[key] = entry
            self.folder.mkdir(parents=True, exist_ok=True)
            with (self.folder / ANSWERS).open("ab") as file:
                file.write(b"\n" + _line(entry))

    def close(self, is_complete: bool = True) -> None:
        """Write equal answers as equal bytes, in whatever order they came."""
        kept = [entry for _, entry in sorted(self._lines.items()) if entry["basis"] == self._basis]
        write_file(self.folder / ANSWERS, b"".join(map(_line, kept)))
        if is_complete:
            (self.folder / UNFINISHED).unlink(missing_ok=True)
        else:
            write_file(self.folder / UNFINISHED, "")


def has_answers(folder: Path, model: str) -> bool:
    """Whether any stage's store in the folder holds a reply of this model."""
    return any(_line({"model": model}).strip(b"{}\n") in path.read_bytes() for path in folder.glob(f"*/{ANSWERS}"))


def reopen_unfinished(folder: Path) -> None:
    """Make DVC run those stages again that the server left without answers, by changing their output."""
    for path in folder.glob(f"*/{UNFINISHED}"):
        path.unlink()


def _line(entry: dict) -> bytes:
    return json.dumps(entry, ensure_ascii=False).encode() + b"\n"
