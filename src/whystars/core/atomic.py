"""Writes that leave either the old or the new content, wherever the process dies."""

import ctypes
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

DRAFT_PREFIX = ".draft-"
_CURRENT_FOLDER = -100  # AT_FDCWD
_EXCHANGE = 2  # Linux's RENAME_EXCHANGE and macOS's RENAME_SWAP


@contextmanager
def draft_of(path: Path, beside: Path | None = None) -> Iterator[Path]:
    """Yield a file to write, which takes the place of `path` once it is whole."""
    draft = (beside or path).with_name(f"{DRAFT_PREFIX}{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        draft.replace(path)
    except OSError as error:
        # The user has never heard of the draft, and a write that fails halfway names no file at all.
        if error.errno and error.filename in (None, draft, str(draft)):
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def write_file(path: Path, content: str | bytes) -> None:
    """Replace a file's content in one step. A file that holds it already is not touched."""
    content = content.encode() if isinstance(content, str) else content
    if not path.exists() or path.read_bytes() != content:
        with draft_of(path) as draft:
            draft.write_bytes(content)


def swap_in(new: Path, folder: Path) -> None:
    """Put the folder `new` in the place of `folder`, in one step where the file system can."""
    recover(folder)
    if not folder.exists():
        new.rename(folder)
    elif _exchange(new, folder):
        shutil.rmtree(new)
    else:
        folder.rename(_set_aside(folder))
        try:
            new.rename(folder)
        finally:
            recover(folder)


def recover(folder: Path) -> None:
    """Finish or undo a swap in two steps."""
    aside = _set_aside(folder)
    if aside.exists():
        if folder.exists():
            shutil.rmtree(aside)
        else:
            aside.rename(folder)


def _set_aside(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}-before")


def _exchange(first: Path, second: Path) -> bool:
    if os.name != "posix":
        return False
    system, one, other = ctypes.CDLL(None), os.fsencode(first), os.fsencode(second)
    if hasattr(system, "renameat2"):
        return system.renameat2(_CURRENT_FOLDER, one, _CURRENT_FOLDER, other, _EXCHANGE) == 0
    return hasattr(system, "renamex_np") and system.renamex_np(one, other, _EXCHANGE) == 0
