"""Files that were read already, kept by the hash of their bytes, their options and the code that read them."""

import hashlib
import shutil
import tempfile
from collections.abc import Collection
from functools import cache
from importlib.metadata import version
from pathlib import Path

from whystars.core.storage import read_json
from whystars.reading.review_file import read_file
from whystars.reading.settings import FileOptions

_LIBRARIES = ("charset-normalizer", "py3langid", "pyarrow", "python-calamine", "python-dateutil", "simplemma")


def read_cached(path: Path, options: FileOptions, folder: Path) -> Path:
    """Return the entry of `folder` that holds what `read_file` writes for this file."""
    with path.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256")
    digest.update(options.model_dump_json(include=set(FileOptions.model_fields)).encode() + _code_hash())
    entry = folder / digest.hexdigest()[:32]
    if not _is_complete(entry):
        shutil.rmtree(entry, ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            read_file(path, options, Path(scratch, "entry"))
            if not entry.exists():
                Path(scratch, "entry").rename(entry)
    return entry


def prune(folder: Path, keep: Collection[Path]) -> None:
    """Delete all other entries, so that a file that was taken out leaves no text behind."""
    for entry in folder.glob("*"):
        if entry not in keep:
            shutil.rmtree(entry, ignore_errors=True)


def _is_complete(entry: Path) -> bool:
    try:
        return len(read_json(entry / "file.json")["parts"]) == len(list(entry.glob("*.parquet")))
    except (FileNotFoundError, ValueError):
        return False


@cache
def _code_hash() -> bytes:
    code = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return hashlib.sha256(code + " ".join(map(version, _LIBRARIES)).encode()).digest()
