"""Finding WordNet's nouns where NLTK keeps its data, or fetching them. Nothing heavy is imported."""

import os
import shutil
import sys
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from whystars.core import atomic

ADDRESS = "https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/wordnet.zip"
DOWNLOAD_SECONDS = 10
FILES = ("index.noun", "data.noun")
SYSTEM_FOLDERS = ("/usr/share", "/usr/local/share", "/usr/lib", "/usr/local/lib")


def read_nouns() -> tuple[bytes, bytes] | None:
    """The index of nouns and their senses, from the first whole copy. None if there is no such copy."""
    places = (folder / "corpora" / name for folder in _data_folders() for name in ("wordnet", "wordnet.zip"))
    return next(filter(None, map(_read, places)), None)


def download_nouns() -> tuple[bytes, bytes] | None:
    """Fetch WordNet into NLTK's folder, and return what `read_nouns` would. None if that fails.

    NLTK's own downloader refuses every proxy, and leaves what it had when it was interrupted.
    """
    import http.client
    import urllib.request

    target = Path.home() / "nltk_data/corpora/wordnet.zip"
    with suppress(OSError, http.client.HTTPException, zipfile.BadZipFile), atomic.draft_of(target) as draft:
        with urllib.request.build_opener().open(ADDRESS, timeout=DOWNLOAD_SECONDS) as answer, draft.open("wb") as file:
            shutil.copyfileobj(answer, file)
        if not _read(draft):
            raise zipfile.BadZipFile
    return _read(target)


def _data_folders() -> list[Path]:
    named = [Path(folder).expanduser() for folder in os.environ.get("NLTK_DATA", "").split(os.pathsep) if folder]
    shared = [sys.prefix, f"{sys.prefix}/share", f"{sys.prefix}/lib", os.environ.get("APPDATA", ""), *SYSTEM_FOLDERS]
    return [*named, Path.home() / "nltk_data", *(Path(parent, "nltk_data") for parent in shared if parent)]


def _read(place: Path) -> tuple[bytes, bytes] | None:
    with suppress(OSError, KeyError, EOFError, zipfile.BadZipFile, zlib.error):
        if place.is_dir():
            index, senses = ((place / name).read_bytes() for name in FILES)
        else:
            with zipfile.ZipFile(place) as archive:
                index, senses = (archive.read(f"wordnet/{name}") for name in FILES)
        return index, senses
    return None
