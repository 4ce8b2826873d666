"""Files that the user has dropped on the page. They wait in a scratch folder, outside the workspace."""

import re
import secrets
from collections.abc import AsyncIterator
from pathlib import Path

import anyio

from whystars.core.errors import InputError

# File systems allow 255 bytes, and the dataset puts a number before the name.
LONGEST_NAME = 200
UNFIT_FOR_A_NAME = re.compile(r'[\x00-\x1f\x7f<>:"|?*]')


class Uploads:
    """The files that one server has received, each known by a random key."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, Path] = {}

    async def receive(self, name: str, content: AsyncIterator[bytes]) -> str:
        """Store a file as it arrives, and return its key once it is whole."""
        key = secrets.token_hex(8)
        path = self._folder / key / safe_name(name)
        path.parent.mkdir(parents=True)
        async with await anyio.open_file(path, "wb") as file:
            async for chunk in content:
                await file.write(chunk)
        self._files[key] = path
        return key

    def adopt(self, path: Path) -> str:
        """The key for a file of our own."""
        key = secrets.token_hex(8)
        self._files[key] = path
        return key

    def path(self, key: str) -> Path:
        """Where a file lies. Raises InputError for a key that this server did not give."""
        if key not in self._files:
            raise InputError("That file is no longer here. Drop it again.")
        return self._files[key]


def safe_name(name: str) -> str:
    """The end of a name, with no folder and no start that would make the dataset pass it over as a hidden file."""
    last = UNFIT_FOR_A_NAME.sub("_", re.split(r"[/\\]", name)[-1])
    return last.encode()[-LONGEST_NAME:].decode(errors="ignore").lstrip(".~$_ ") or "reviews"
