"""How the workspace stands, its versions, and the runs that make new ones."""

import time
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from whystars.app.curate.history import describe_versions
from whystars.app.curate.lists import FILES
from whystars.app.explore.index import results_stamp
from whystars.app.routes.answering import route
from whystars.app.served import Served
from whystars.core.errors import InputError


def state(served: Served) -> dict[str, Any]:
    """What the page asks every second or two. `stamp` changes with the results, and `lists` with any edit."""
    workspace, run = served.workspace, served.runs.latest
    # Read first: once a run is seen to have ended, what follows is its outcome.
    progress = run and run.progress(time.monotonic())
    changed = []
    for name in FILES:
        with suppress(FileNotFoundError):
            changed.append((workspace.root / name).stat().st_mtime_ns)
    return {
        "name": workspace.root.name,
        "folder": str(workspace.root),
        "run": progress,
        "elsewhere": served.runs.elsewhere(),
        "stamp": results_stamp(workspace.results),
        "lists": repr([served.pending.ids(), changed]),
    }


def versions(served: Served) -> list[dict[str, Any]]:
    """Latest first."""
    return describe_versions(served.workspace.root)


def apply(served: Served) -> None:
    """Start the run that writes the waiting edits to the workspace's files."""
    served.runs.start("Applying your edits", {"found": asdict(served.findings())})


def resume(served: Served) -> None:
    """Start again the run that was cut short."""
    if served.pending.begun() is None:
        served.runs.start("Finishing the run", {"files": [], "settings": {}})
    else:
        apply(served)


def restore(served: Served, version: str, latest: str) -> None:
    """Start to bring back a version, unless there is a later one than the `latest` that the user has seen."""
    names = [known["name"] for known in versions(served)]
    if served.runs.elsewhere() == "running" or names[:1] != [latest]:
        raise InputError(f"Another run has begun since {latest}, and would be undone too. Look at Versions first.")
    served.runs.start(f"Restoring {version}", {"restore": version})


def undo(served: Served, version: str) -> None:
    """Start to bring back the version before this one, which must be the latest."""
    names = [known["name"] for known in versions(served)]
    if len(names) < 2:
        raise InputError("There is no earlier version to go back to.")
    restore(served, names[1], version)


def stop(served: Served) -> None:
    """End the run that this server started."""
    served.runs.stop()


ROUTES = [
    route("GET", "/api/state", state),
    route("GET", "/api/versions", versions),
    *(route("POST", f"/api/{action.__name__}", action) for action in (apply, resume, restore, undo, stop)),
]
