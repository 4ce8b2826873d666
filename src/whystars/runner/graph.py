"""The stages of a workspace's dvc.yaml, and which of them feeds which. Reading it here spares importing DVC."""

from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

Stages = Mapping[str, Mapping[str, Any]]
FAST_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_stages(root: Path) -> Stages:
    """Each stage's name and definition, in the order of the file."""
    return yaml.load((root / "dvc.yaml").read_bytes(), FAST_LOADER)["stages"]


def feeders(stages: Stages) -> dict[str, set[str]]:
    """For each stage, those whose outputs it reads."""
    writers = {path: name for name, stage in stages.items() for path in _paths(stage.get("outs"))}
    return {
        name: {writer for path, writer in writers.items() if any(need.is_relative_to(path) for need in needs)}
        for name, needs in ((name, _paths(stage.get("deps"))) for name, stage in stages.items())
    }


def reachable(starts: Iterable[str], links: Mapping[str, set[str]]) -> set[str]:
    """The stages that one link or more lead to, from any of `starts`."""
    found: set[str] = set()
    waiting = list(starts)
    while waiting:
        new = links.get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found


def _paths(entries: list[str | dict[str, Any]] | None) -> list[PurePosixPath]:
    """An entry with options is a mapping from its path to them."""
    return [PurePosixPath(entry if isinstance(entry, str) else next(iter(entry))) for entry in entries or ()]
