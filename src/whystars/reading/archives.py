"""Zipped and gzipped files, unpacked to a scratch folder within the limit on expansion."""

import gzip
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from whystars.core.errors import InputError
from whystars.reading import limits

TABLE_SUFFIXES = frozenset(
    {".csv", ".tsv", ".tab", ".psv", ".json", ".jsonl", ".ndjson", ".parquet", ".pq"}
    | {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".gz", ".zip"}
)
GZIP, ZIP = b"\x1f\x8b", b"PK\x03\x04"
_WORKBOOK_MEMBERS = frozenset({"xl/workbook.xml", "xl/workbook.bin", "content.xml"})


def is_litter(name: str) -> bool:
    """Whether a file or folder is hidden, a lock, or something else that systems leave beside people's files."""
    return name.startswith((".", "~$")) or name.endswith(".lock") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


class Unpacker:
    """Unpacks one file. Archives within it draw on the same allowance of bytes."""

    def __init__(self, path: Path, scratch: Path) -> None:
        self.path = path
        self.scratch = scratch
        self.limit = self.left = max(limits.EXPANSION_ALLOWANCE, limits.EXPANSION_RATIO * path.stat().st_size)

    def files(self) -> Iterator[Path]:
        """The file itself, or the tables packed in it. Each is deleted when the next is asked for."""
        try:
            yield from self._unpack(self.path, depth=0)
        except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, NotImplementedError) as error:
            raise InputError(f"It is damaged or incomplete ({error}). Export or download it again.") from error

    def _unpack(self, path: Path, depth: int) -> Iterator[Path]:
        with path.open("rb") as stream:
            magic = stream.read(4)
        if magic.startswith(GZIP):
            with gzip.open(path) as packed:
                yield from self._extract(packed, depth + 1)
        elif magic == ZIP:
            with zipfile.ZipFile(path) as archive:
                self._check(sum(member.file_size for member in archive.infolist()))
                if _WORKBOOK_MEMBERS.intersection(archive.namelist()):
                    yield path
                    return
                for member in _tables_in(archive):
                    with archive.open(member) as zipped:
                        yield from self._extract(zipped, depth + 1)
        else:
            yield path

    def _extract(self, packed: IO[bytes] | gzip.GzipFile, depth: int) -> Iterator[Path]:
        if depth > limits.ARCHIVE_DEPTH:
            raise InputError(f"It holds archives more than {limits.ARCHIVE_DEPTH} deep. Unpack it first.")
        # A member's own name is never a path here: it could point anywhere.
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            path = Path(folder, "member")
            with path.open("wb") as unpacked:
                while block := packed.read(1 << 20):
                    self._check(len(block))
                    self.left -= unpacked.write(block)
            yield from self._unpack(path, depth)

    def _check(self, size: int) -> None:
        if size > self.left:
            raise InputError(
                f"It unpacks to more than {self.limit / 1e6:,.0f} MB, the limit for an archive of its size. "
                "If it really holds reviews, unpack it yourself or save it as CSV."
            )


def _tables_in(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    members = [
        member
        for member in sorted(archive.infolist(), key=lambda member: member.filename)
        if not member.is_dir()
        and not any(is_litter(part) for part in PurePosixPath(member.filename).parts if part != "..")
    ]
    if any(member.flag_bits & 1 for member in members):
        raise InputError("It is protected by a password. Unpack it first.")
    # A README beside the tables is not one of them.
    return [member for member in members if PurePosixPath(member.filename).suffix.lower() in TABLE_SUFFIXES] or members
