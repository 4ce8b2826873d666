"""Whether a workspace needs discovery at all. Nothing heavy is imported."""

from pathlib import Path

from whystars.aspects.listing import read_aspects
from whystars.aspects.wordnet import find_copies
from whystars.core.layout import Layout
from whystars.core.storage import read_json, write_json


def note_needs(paths: Layout) -> None:
    """Write the two facts that the discovery stages depend on in place of aspects.yaml, whose edits they ignore.

    Results under the user's list never depend on what was discovered. Discovery still runs after a refit, to tell
    what the list lacks; and once it has run it stays on, so that starting a list reruns nothing.
    """
    had_run = _lists_any(paths.discovered / "aspects.yaml") or _lists_any(paths.known_aspects)
    write_json(paths.needs / "discovery.json", had_run or not _lists_any(paths.user_aspects))
    write_json(paths.needs / "wordnet.json", bool(find_copies()))


def is_needed(paths: Layout) -> bool:
    """Whether the stages that only serve discovery have work to do."""
    return bool(read_json(paths.needs / "discovery.json"))


def _lists_any(path: Path) -> bool:
    return path.exists() and bool(read_aspects(path))
