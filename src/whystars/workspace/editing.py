"""Handing the discovered aspects over to the user, and telling what a refit did to them."""

from dataclasses import dataclass
from pathlib import Path

from whystars.aspects.listing import Seeds, read_aspects
from whystars.core import atomic
from whystars.core.errors import InputError
from whystars.workspace.folder import Workspace
from whystars.workspace.update import Outcome

HEADER = """\
# Each aspect with its seed words. Results use exactly the names in this file.
# Rename one, delete one, join two lists of words, or add a line such as `parking: [car park, valet]`.
# Then run `whystars run`. Empty this file to go back to the discovered aspects.
"""


@dataclass(frozen=True)
class Turnover:
    """Aspect names over a refit. `unlisted` are newly discovered, but left out because the user's list rules."""

    kept: list[str]
    added: list[str]
    retired: list[str]
    unlisted: list[str]


def offer_aspects(root: Path) -> tuple[Path, Seeds, bool]:
    """Copy the discovered list to aspects.yaml if that is empty. Returns the file, its list, and whether it did."""
    workspace = Workspace.open(root)
    path, discovered = workspace.user_aspects, workspace.discovered_aspects
    with workspace.locked():
        if path.exists() and (aspects := read_aspects(path)):
            return path, aspects, False
        if not (discovered.exists() and read_aspects(discovered)):
            raise InputError("No aspects have been discovered yet. Let `whystars run` finish first.")
        comments = path.read_bytes().replace(HEADER.encode(), b"").strip() if path.exists() else b""
        atomic.write_file(path, (comments + b"\n").lstrip() + HEADER.encode() + discovered.read_bytes())
        return path, read_aspects(path), True


def turnover(outcome: Outcome) -> Turnover:
    """Sort the aspects' names by what the refit that ended in `outcome` did to them."""
    workspace, now = outcome.workspace, list(outcome.record["aspects"])
    changes = outcome.difference.aspects if outcome.difference else dict.fromkeys(now, (None, {}))
    added = [name for name, (old, _) in changes.items() if old is None]
    seen = {name.casefold() for name in [*now, *read_aspects(workspace.known_aspects)]}
    return Turnover(
        kept=[name for name in now if name not in added],
        added=added,
        retired=[name for name, (_, new) in changes.items() if new is None],
        unlisted=[name for name in read_aspects(workspace.discovered_aspects) if name.casefold() not in seen],
    )
