"""The files that the user owns in a workspace: the lists of aspects, issues and watched things, and the labels."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from whystars.aspects.listing import Seeds, read_aspects
from whystars.core.errors import InputError
from whystars.issues.listing import read_listed
from whystars.workspace.folder import Workspace

EDITABLE = ("aspects.yaml", "issues.yaml", "watch.yaml", "labels.csv")


class EditConflict(InputError):
    """A file has changed since the edit of it was made."""


def check_unchanged(workspace: Workspace, edits: Mapping[str, bytes], expected: Mapping[str, bytes]) -> None:
    """Raise EditConflict unless each file named in `expected` holds those bytes. A missing file counts as empty."""
    if unknown := {*edits, *expected}.difference(EDITABLE):
        raise InputError(f"`{min(unknown)}` cannot be edited. The files that can are {', '.join(EDITABLE)}.")
    for name, content in expected.items():
        path = workspace.root / name
        if (path.read_bytes() if path.exists() else b"") != content:
            raise EditConflict(f"{name} has changed since this edit was made. Load it again, and repeat the edit.")


def check_lists(workspace: Workspace, edits: Mapping[str, bytes]) -> Seeds:
    """Read the three lists as they will be after the edits, which raises InputError. Returns the aspects."""
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
        paths = {}
        for path in (workspace.user_aspects, workspace.user_issues, workspace.watch_list):
            is_held = path.exists() and path.name not in edits
            paths[path] = path if is_held else Path(scratch, path.name)
            if not is_held:
                paths[path].write_bytes(edits.get(path.name, b""))
        try:
            read_listed(paths[workspace.user_issues], "issue")
            read_listed(paths[workspace.watch_list], "watched thing")
            return read_aspects(paths[workspace.user_aspects])
        except InputError as error:
            raise InputError(str(error).replace(f"{scratch}/", "")) from error
