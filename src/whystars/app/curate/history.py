"""A workspace's versions, with the edits of the app's that made each."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from whystars.app.notebook import Notebook
from whystars.workspace.git import History, Version


def note_edits(root: Path, version: Version, descriptions: Sequence[str]) -> None:
    """Remember what a version applied. Git names only the files, since a description may quote a review."""
    with _notebook(root).changing() as content:
        content["edits"][version.commit] = list(descriptions)


def describe_versions(root: Path) -> list[dict[str, Any]]:
    """The `name`, `time`, `title` and `edits` of each version, latest first."""
    edits = _notebook(root).read()["edits"]
    return [
        {"name": version.name, "time": version.time, "title": version.title, "edits": edits.get(version.commit, [])}
        for version in reversed(History(root).versions())
    ]


def _notebook(root: Path) -> Notebook:
    return Notebook(root, "versions", {"edits": {}})
