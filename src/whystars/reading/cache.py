"""Files that were read already, kept by the hash of their bytes, their options and the code that read them."""

import hashlib
import shutil
import tempfile
import zlib
from collections.abc import Collection, Mapping
from functools import cache
from importlib.metadata import version
from pathlib import Path

from whystars.core.storage import read_json, write_json
from whystars.languages import english_files, file_words, names
from whystars.reading import former_ids
from whystars.reading.review_file import read_file
from whystars.reading.settings import FileOptions

_LIBRARIES = ("babel", "chardet", "dateparser", "py3langid", "pyarrow", "python-calamine", "simplemma")
_CHECKSUMS = "checksums.json"


def read_cached(path: Path, options: FileOptions, folder: Path, former: Mapping[str, str] | None = None) -> Path:
    """Return the entry of `folder` that holds what `read_file` writes for this file. A damaged one is rebuilt."""
    with path.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256")
    digest.update(options.model_dump_json(include=set(FileOptions.model_fields)).encode() + _code_hash())
    digest.update(former_ids.as_bytes(former or {}))
    entry = folder / digest.hexdigest()[:32]
    if not _is_intact(entry):
        _delete(entry if folder.is_dir() else folder)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            read_file(path, options, Path(scratch, "entry"), former)
            write_json(Path(scratch, "entry", _CHECKSUMS), _checksums(Path(scratch, "entry")))
            if not entry.exists():
                Path(scratch, "entry").rename(entry)
    return entry


def prune(folder: Path, keep: Collection[Path]) -> None:
    """Delete all other entries, so that a file that was taken out leaves no text behind."""
    for entry in folder.glob("*"):
        if entry not in keep:
            _delete(entry)


def _delete(path: Path) -> None:
    if path.is_file():
        path.unlink(missing_ok=True)
    shutil.rmtree(path, ignore_errors=True)


def _checksums(entry: Path) -> dict[str, int]:
    return {path.name: zlib.crc32(path.read_bytes()) for path in sorted(entry.iterdir()) if path.name != _CHECKSUMS}


def _is_intact(entry: Path) -> bool:
    try:
        return read_json(entry / _CHECKSUMS) == _checksums(entry)
    except (OSError, ValueError):
        return False


@cache
def _code_hash() -> bytes:
    sources = [*sorted(Path(__file__).parent.glob("*.py")), Path(english_files.__file__), Path(names.__file__)]
    sources += sorted(path for path in file_words.FOLDER.iterdir() if path.is_file())
    code = b"".join(path.read_bytes() for path in sources)
    return hashlib.sha256(code + " ".join(map(version, _LIBRARIES)).encode()).digest()
