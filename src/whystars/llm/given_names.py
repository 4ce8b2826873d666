"""Which names the language model has given. Such a name outlasts a refit, as any discovered name does."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from whystars.core.atomic import write_file


@dataclass(frozen=True)
class GivenNames:
    """Hashes of model, language and name, beside a job's answers. Another model or language names all anew."""

    folder: Path
    model: str | None
    language: str

    def among(self, names: Iterable[str]) -> set[str]:
        """Those of the names that it gave."""
        given = self._read()
        return {name for name in names if self._digest(name) in given}

    def add(self, names: Iterable[str]) -> None:
        """Note that it gave these."""
        write_file(self.folder / "names.txt", "\n".join(sorted(self._read() | set(map(self._digest, names)))))

    def _read(self) -> set[str]:
        path = self.folder / "names.txt"
        return set(path.read_text("utf-8").split()) if path.exists() else set()

    def _digest(self, name: str) -> str:
        return hashlib.sha256(f"{self.model}\n{self.language}\n{name}".encode()).hexdigest()[:16]
