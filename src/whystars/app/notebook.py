"""What the app remembers in a workspace: small JSON files in .app/, outside git, DVC and the cache."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any

from filelock import FileLock

from whystars.core import atomic
from whystars.core.errors import InputError

FORMAT = 1


class Notebook:
    """One file, which several tabs, servers and runs may change at once. It starts with the content `blank`."""

    def __init__(self, root: Path, name: str, blank: dict[str, Any]) -> None:
        # A folder each, since drafts of the files in one folder share a name within a process.
        self._path = root / ".app" / name / f"{name}.json"
        self._blank = blank

    def read(self) -> dict[str, Any]:
        """The content. Raises InputError if the file is damaged, or of a newer format."""
        try:
            content = json.loads(self._path.read_bytes())
            is_newer = content["format"] > FORMAT
        except FileNotFoundError:
            return {"format": FORMAT, **deepcopy(self._blank)}
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{self._path} is damaged. Repair it, or move it away to start afresh.") from error
        if is_newer:
            raise InputError(f"{self._path} was written by a newer whystars. Upgrade whystars.")
        return content

    @contextmanager
    def changing(self) -> Iterator[dict[str, Any]]:
        """Yield the content to change in place. It is written if the block ends without an error."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self._path.with_suffix(".lock")):
            content = self.read()
            yield content
            atomic.write_file(self._path, json.dumps(content, indent=1))
