"""From the bytes of a text file to its characters."""

import codecs
from pathlib import Path
from typing import TextIO

import chardet

from whystars.core.errors import InputError

# What systems really export. Among all code pages, a few accents in English text fit dozens equally well.
ENCODINGS = (
    "utf-8",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "cp1251",
    "cp932",
    "cp949",
    "gb18030",
    "big5",
)
# These are tried too where there is more to go by than a few accents: so many bytes, and such a share, are not ASCII.
RARER_ENCODINGS = ("cp1250", "cp1253", "cp1254", "cp1255", "cp1256", "cp874", "euc-jp", "koi8-r")
TELLING_BYTES, TELLING_SHARE = 100, 0.04
SAMPLE_BYTES = 200_000
UNREADABLE = "\ufffd"


def open_text(path: Path, named: str | None) -> TextIO:
    """Open a file in the `named` encoding, or else the detected one. A byte that does not fit becomes UNREADABLE."""
    sample = _telling_lines(path)
    encoding = named or _detect(_without_strays(sample))
    try:
        if named and not _mostly_fits(sample, named):
            raise InputError(f"It is not {named} text. Leave out --encoding, or name the one that it was saved in.")
        is_utf8 = codecs.lookup(encoding).name == "utf-8"
        return path.open(encoding="utf-8-sig" if is_utf8 else encoding, errors="replace", newline="")
    except LookupError as error:
        raise InputError(f"--encoding {encoding} is not known. Usual ones are utf-8, utf-16 and cp1252.") from error


def _detect(sample: bytes) -> str:
    telling = len(sample) - len(sample.decode("ascii", "ignore"))
    is_rich = telling >= max(TELLING_BYTES, TELLING_SHARE * len(sample))
    return chardet.detect(sample, include_encodings=ENCODINGS + RARER_ENCODINGS * is_rich)["encoding"] or "utf-8"


def _telling_lines(path: Path) -> bytes:
    """The first lines that are not plain ASCII, however far down they lie."""
    with path.open("rb") as stream:
        head = stream.read(SAMPLE_BYTES)
        # Bytes of UTF-16 and UTF-32 cannot be cut into lines.
        if b"\0" in head[:1000]:
            return head
        stream.seek(0)
        sample = b""
        while len(sample) < SAMPLE_BYTES and (block := stream.read(SAMPLE_BYTES) + stream.readline(SAMPLE_BYTES)):
            if not block.isascii():
                sample += b"".join(line for line in block.splitlines(keepends=True) if not line.isascii())
    return sample


def _without_strays(sample: bytes) -> bytes:
    """Detectors rule UTF-8 out at its first bad byte, such as half of an emoji that was cut off."""
    return (
        sample.decode("utf-8", "ignore").encode() if b"\0" not in sample and _mostly_fits(sample, "utf-8") else sample
    )


def _mostly_fits(sample: bytes, encoding: str) -> bool:
    readable = sample.decode(encoding, "ignore")
    unreadable = len(sample.decode(encoding, "replace")) - len(readable)
    return unreadable <= len(readable) - len(readable.encode("ascii", "ignore"))
