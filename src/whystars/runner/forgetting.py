"""Keeping what the pretrained models said of removed reviews out of the store of answers."""

import json

from whystars.core.atomic import write_file
from whystars.core.layout import Layout
from whystars.core.storage import read_json
from whystars.pretrained.store import AnswerStore


def forget_removed_files(paths: Layout) -> None:
    """Empty the store if a file has left data/raw, or changed in size, since the last call.

    It is emptied whole, because it knows an answer only by a hash of the text.
    """
    ledger = paths.cache / "answered_files.json"
    files = filter(lambda path: path.is_file(), paths.raw.rglob("*"))
    held = {path.relative_to(paths.raw).as_posix(): path.stat().st_size for path in sorted(files)}
    try:
        is_stale = not read_json(ledger).items() <= held.items()
    except FileNotFoundError:
        is_stale = False
    except ValueError:
        is_stale = True
    if is_stale:
        AnswerStore(paths.answers).clear()
    write_file(ledger, json.dumps(held))
