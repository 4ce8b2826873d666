"""Listing, comparing and restoring the versions of a workspace."""

import json
import shutil
from pathlib import Path
from typing import Any

import yaml

from whystars.core import atomic
from whystars.core.errors import InputError, WhystarsError
from whystars.core.progress import logger
from whystars.runner.pipeline import dvc, one_run
from whystars.runner.publishing import publish
from whystars.workspace.folder import POINTERS, RECORD, Workspace, check_format, starting_files
from whystars.workspace.git import History, Version
from whystars.workspace.record import Difference, State
from whystars.workspace.update import Outcome

# These say where data is pushed and what git sees, and belong to the present.
NOT_RESTORED = (".dvc/", ".dvcignore", ".gitattributes", ".gitignore")


def list_versions(root: Path) -> list[tuple[Version, dict[str, Any]]]:
    """Each version with its record, oldest first."""
    history = History(Workspace.open(root).root)
    return [(version, State(history.files(version)).record) for version in history.versions()]


def compare(root: Path, first: str | None = None, second: str | None = None) -> tuple[Version, Version, Difference]:
    """By default the second is the latest version, and the first is the one before it."""
    history = History(Workspace.open(root).root)
    versions = history.versions()
    if not first and len(versions) < 2:
        raise InputError("There are not yet two versions to compare. Every run that changes something makes one.")
    old = history.find(first) if first else versions[-2]
    new = history.find(second) if second else versions[-1]
    return old, new, Difference.between(State(history.files(old)), State(history.files(new)))


def restore(root: Path, name: str) -> Outcome:
    """Bring back a version's data, parameters, models and results, as a new version. No model runs."""
    workspace = Workspace.open(root)
    history = History(workspace.root)
    with workspace.locked(), one_run(workspace.root):
        version = history.find(name)
        files = {path: content for path, content in history.files(version).items() if not path.startswith(NOT_RESTORED)}
        check_format(json.loads(files[RECORD]), f"Version {version.name}")
        was_unfinished = workspace.unfinished.exists()
        workspace.unfinished.touch()
        _keep_loose_work(workspace, history, version)
        present = {path: (workspace.root / path).read_bytes() for path in files if (workspace.root / path).exists()}
        try:
            _check_out(workspace, files)
        except WhystarsError as error:
            logger.debug("%s", error)
            _check_out(workspace, present, "--allow-missing")
            if not was_unfinished:
                workspace.unfinished.unlink()
            if "Checkout failed" not in str(error):
                raise
            raise WhystarsError(
                f"DVC's cache lacks files of {version.name}, so nothing was restored. If they were pushed to a "
                "remote, run `dvc fetch --all-tags` in the workspace and try again."
            ) from error
        _drop_what_came_later(workspace, present, files)
        publish(workspace, (workspace.code / "publish").read_text("utf-8").strip())
        restored = history.commit(f"Restore {version.name}", version.title)
        workspace.unfinished.unlink()
        return Outcome(workspace, restored or history.versions()[-1], restored is not None, None, [])


def _keep_loose_work(workspace: Workspace, history: History, version: Version) -> None:
    """Files and edits that no run has completed are in no version, and the checkout would overwrite them."""
    pointers = [name for name in POINTERS if (workspace.root / name).with_suffix("").exists()]
    for name in [*pointers, ".dvc/config", ".dvc/.gitignore", ".gitignore"]:
        if not (workspace.root / name).exists():
            atomic.write_file(workspace.root / name, starting_files()[name])
    if pointers:
        dvc(workspace.root, "commit", "--force", *pointers)
    if commit := history.keep_edits(f"Keep unfinished changes before restoring {version.name}"):
        logger.warning("Changes that no run had completed are kept in the git commit %s.", commit)


def _check_out(workspace: Workspace, files: dict[str, bytes], *options: str) -> None:
    for path, content in files.items():
        atomic.write_file(workspace.root / path, content)
    dvc(workspace.root, "checkout", "--force", *options)


def _drop_what_came_later(workspace: Workspace, replaced: dict[str, bytes], restored: dict[str, bytes]) -> None:
    """Delete what a later pipeline wrote, and the caches if a file has left. Both may hold text of removed reviews."""
    for name in POINTERS.keys() - restored.keys():
        (workspace.root / name).unlink(missing_ok=True)
        (workspace.root / name).with_suffix("").unlink(missing_ok=True)
    later = _outputs(replaced) - _outputs(restored)
    for folder in [*workspace.code.parent.iterdir(), *workspace.models.iterdir()]:
        if folder.relative_to(workspace.root).as_posix() in later:
            shutil.rmtree(folder, ignore_errors=True)
    if replaced.get("data/raw.dvc") != restored["data/raw.dvc"]:
        shutil.rmtree(workspace.cache, ignore_errors=True)


def _outputs(files: dict[str, bytes]) -> set[str]:
    stages = yaml.safe_load(files["dvc.lock"])["stages"] if "dvc.lock" in files else {}
    return {out["path"] for stage in stages.values() for out in stage.get("outs", ())}
