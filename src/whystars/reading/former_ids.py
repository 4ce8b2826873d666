"""Review ids that outlive a better reading of their rows.

An id is a hash of a row's text, rating, date and group. When an upgrade reads one of those differently, a hidden file
beside the user's lists the id that the row would now get with the id that it keeps.
"""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from whystars.core.errors import InputError

FORMER_IDS_FORMAT = 1


def path_beside(file: Path) -> Path:
    """Where the former ids of a file in data/raw lie."""
    return file.with_name(f".{file.name}.ids")


def as_bytes(former: Mapping[str, str]) -> bytes:
    """What `path_beside` holds, for a mapping from new id to former id."""
    return json.dumps({"format": FORMER_IDS_FORMAT, "ids": dict(former)}, indent=0, sort_keys=True).encode()


def read_former_ids(files: Iterable[Path]) -> dict[str, str]:
    """The former ids of all the files. They hold in every file, so that overlapping exports still count once."""
    former: dict[str, str] = {}
    for path in filter(Path.is_file, map(path_beside, files)):
        try:
            former |= json.loads(path.read_bytes())["ids"]
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{path} is damaged. Bring it back with `dvc checkout`, or delete it.") from error
    return former
