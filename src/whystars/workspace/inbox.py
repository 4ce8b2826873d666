"""A folder that exports arrive in: which files are new, whole and good, and what has been told about them."""

import hashlib
import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

import psutil

from whystars.core import atomic
from whystars.core.errors import InputError
from whystars.core.storage import read_json
from whystars.reading.api import list_files
from whystars.runner.messages import as_user_error
from whystars.summary.news import Item, find_news
from whystars.workspace.folder import FORMAT, Workspace
from whystars.workspace.plan import Request, make_plan, name_of_copy
from whystars.workspace.update import Outcome, carry_out

UNFINISHED_SUFFIXES = frozenset({".part", ".partial", ".filepart", ".crdownload", ".download", ".tmp"})


@dataclass
class Delivery:
    """What one look at the inbox found. Files are named by their paths inside it."""

    taken: list[str] = field(default_factory=list)
    unfinished: list[str] = field(default_factory=list)
    rejected: dict[str, str] = field(default_factory=dict)
    outcome: Outcome | None = None
    news: list[Item] = field(default_factory=list)


@dataclass
class _Ledger:
    """Hashes of the files met so far. It keeps a file that the user removed from coming back by itself."""

    taken: list[str]
    rejected: list[str]
    told: list[str]
    owes_news: bool = False
    format: int = FORMAT


def check_inbox(inbox: Path, workspace: Workspace) -> None:
    """Refuse an inbox that is no folder, or that overlaps the workspace."""
    if not inbox.is_dir():
        raise InputError(f"The inbox {inbox} is not a folder. Create it, or give --inbox another.")
    if workspace.root.resolve().is_relative_to(inbox.resolve()) or inbox.resolve().is_relative_to(workspace.raw):
        raise InputError(f"The inbox {inbox} would take in the workspace's own files. Keep the two folders apart.")


def take_in(
    root: Path, inbox: Path, settle: float, builder: Callable[[Workspace], Outcome], tell: Callable[[Delivery], None]
) -> Delivery:
    """Add the new files, and update the results if there are any. `tell` hears of each file and finding once."""
    workspace, delivery = Workspace.open(root), Delivery()
    check_inbox(inbox, workspace)
    with workspace.locked():
        ledger = _read_ledger(workspace)
        whole, unfinished = _settled(list_files([inbox]), settle)
        delivery.unfinished = [path.relative_to(inbox).as_posix() for path in unfinished]
        digests = {path: _digest(path) for path in whole}
        unseen = [path for path in whole if digests[path] not in ledger.taken]
        held = workspace.files()
        new = [path for path in unseen if not (_is_readable(path) and name_of_copy(path, held))]
        # A file that was rejected gets another chance only beside a new one, which may be what it lacked.
        untried = any(digests[path] not in ledger.rejected for path in new)
        good, problems = _sort_out(workspace, new if untried else [])
        delivery.taken = [path.relative_to(inbox).as_posix() for path in good]
        for path, problem in problems.items():
            if digests[path] not in ledger.rejected:
                delivery.rejected[path.relative_to(inbox).as_posix()] = problem
                ledger.rejected.append(digests[path])
        if delivery.unfinished or delivery.rejected:
            tell(Delivery(unfinished=delivery.unfinished, rejected=delivery.rejected))

        if good or (held and (workspace.unfinished.exists() or ledger.owes_news)):
            ledger.owes_news = True
            _write_ledger(workspace, ledger)
            plan = make_plan(workspace, Request(files=good), workspace.cache / "read")
            delivery.outcome = carry_out(workspace, plan, builder)
            news = find_news(workspace.results)
            told = set(ledger.told)
            delivery.news = [item for key, item in news.items() if key not in told]
            tell(Delivery(taken=delivery.taken, outcome=delivery.outcome, news=delivery.news))
            ledger.told, ledger.owes_news = sorted(told.union(news)), False
        ledger.taken += [digests[path] for path in unseen if path in good or path not in new]
        _write_ledger(workspace, ledger)
    return delivery


def _settled(paths: list[Path], settle: float) -> tuple[list[Path], list[Path]]:
    """Split files into the whole, oldest first, and those still being written. Fresh ones are watched for a while."""
    before = {path: state for path in paths if (state := _state(path))}
    youngest = max((changed for _, changed, _ in before.values()), default=0)
    time.sleep(min(settle, max(0, youngest + settle - time.time())))
    open_for_writing = _open_for_writing() if before else set()
    unfinished = [
        path
        for path, state in before.items()
        if _state(path) != state or path.suffix.lower() in UNFINISHED_SUFFIXES or path.resolve() in open_for_writing
    ]
    return sorted(before.keys() - unfinished, key=lambda path: (before[path][0], path)), unfinished


def _state(path: Path) -> tuple[float, float, int] | None:
    """Copying can set the time of modification to the past, but not the time of the last change."""
    try:
        facts = path.stat()
    except FileNotFoundError:
        return None
    return facts.st_mtime, max(facts.st_mtime, facts.st_ctime), facts.st_size


def _open_for_writing() -> set[Path]:
    paths: set[Path] = set()
    for process in psutil.process_iter():
        with suppress(psutil.Error, KeyError):
            paths.update(Path(file.path) for file in process.open_files() if getattr(file, "mode", "r") != "r")
    return paths


def _sort_out(workspace: Workspace, paths: list[Path]) -> tuple[list[Path], dict[Path, str]]:
    """The files that can join the dataset, and what is wrong with each of the others."""
    if paths and workspace.files():
        make_plan(workspace, Request(), workspace.cache / "read")  # No file is to blame for a bad params.yaml.
    if not paths or not _problem(workspace, paths):
        return paths, {}
    good: list[Path] = []
    problems: dict[Path, str] = {}
    # The second pass is for a file that is too small to start a dataset alone.
    for path in paths * 2:
        if path not in good:
            trial = [other for other in paths if other in good or other == path]
            problems[path] = _problem(workspace, trial)
            good = good if problems[path] else trial
    return good, {path: problem for path, problem in problems.items() if problem}


def _problem(workspace: Workspace, paths: list[Path]) -> str:
    try:
        make_plan(workspace, Request(files=paths), workspace.cache / "read")
    except PermissionError as error:
        return str(as_user_error(error, "Reading"))
    except (OSError, MemoryError):
        raise
    except Exception as error:  # Even a fault of the reader's own must not hold up the other files.
        return str(as_user_error(error, "Reading"))
    return ""


def _is_readable(path: Path) -> bool:
    return os.access(path, os.R_OK)


def _digest(path: Path) -> str:
    if not _is_readable(path):
        return f"unreadable {path.name}"
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def _read_ledger(workspace: Workspace) -> _Ledger:
    path = workspace.inbox_ledger
    return _Ledger(**read_json(path)) if path.exists() else _Ledger([], [], list(find_news(workspace.results)))


def _write_ledger(workspace: Workspace, ledger: _Ledger) -> None:
    atomic.write_file(workspace.inbox_ledger, json.dumps(asdict(ledger), indent=1))
