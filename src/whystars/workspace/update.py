"""Bringing a workspace up to date: check the request, apply it, run the stages, and commit a version."""

import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from whystars.core import atomic
from whystars.core.environment import silence_libraries
from whystars.core.errors import InputError, WhystarsError
from whystars.core.progress import logger
from whystars.core.storage import read_json
from whystars.runner.pipeline import dvc
from whystars.workspace.folder import Workspace
from whystars.workspace.git import History, Version
from whystars.workspace.plan import Plan, Request, make_plan
from whystars.workspace.record import Difference, State, make_record


@dataclass(frozen=True)
class Outcome:
    """A complete run. `difference` is from the version before it, and None after a first run."""

    workspace: Workspace
    version: Version
    is_new: bool
    difference: Difference | None
    notices: list[str]

    @property
    def record(self) -> dict[str, Any]:
        """The workspace's whystars.json."""
        return self.workspace.read_record()


def build(workspace: Workspace) -> Outcome:
    """Run the stale stages with DVC, and commit the version."""
    dvc(workspace.root, "repro")
    return conclude(workspace)


def update(root: Path, request: Request, builder: Callable[[Workspace], Outcome] = build) -> Outcome:
    """Create the workspace if there is none, and make the change. `builder` runs the stages and then `conclude`."""
    silence_libraries()
    workspace = Workspace(root)
    if not workspace.exists():
        _start(workspace, request)
    with workspace.locked():
        plan = make_plan(workspace, request, workspace.cache / "read")
        return carry_out(workspace, plan, builder)


def carry_out(workspace: Workspace, plan: Plan, builder: Callable[[Workspace], Outcome]) -> Outcome:
    """Apply a plan to a locked workspace. A change that a stage rejects is taken back."""
    history = History(workspace.root)
    history.start()
    for notice in plan.notices:
        logger.warning("%s", notice)
    workspace.unfinished.touch()
    workspace.furnish()
    way_back = _way_back(workspace, plan)
    _apply(workspace, plan)
    try:
        return builder(workspace)
    except InputError as error:
        if not history.versions() or not (plan.add or plan.remove or plan.write):
            raise
        _apply(workspace, way_back)
        with suppress(WhystarsError):
            build(workspace)
        raise InputError(f"{error}\nThe change was taken back.") from error
    finally:
        shutil.rmtree(_removed(workspace), ignore_errors=True)


def conclude(workspace: Workspace) -> Outcome:
    """Commit the version that the stages have just completed."""
    history = History(workspace.root)
    workspace.write_record(make_record(workspace))
    state, versions = State.of(workspace), history.versions()
    difference = Difference.between(State(history.files(versions[-1])), state) if versions else None
    causes = difference.causes() if difference else [f"start from {', '.join(list(state.record['files'])[:3])}"]
    title = "; ".join(causes) or "bring the results up to date"
    software = "\n".join(f"{name} {version}" for name, version in state.software.items())
    version = history.commit(title[0].upper() + title[1:], software)
    workspace.unfinished.unlink()

    evaluation = workspace.evaluation / "summary.json"
    notices = read_json(evaluation)["notices"] if evaluation.exists() else []
    # An upgrade was announced before the run.
    if difference and difference.rescored and not difference.recoded:
        notices.append(
            f"The models changed ({title}), so earlier reviews were scored again and their rows may "
            f"differ. `whystars diff {versions[-1].name}` shows what moved."
        )
    return Outcome(workspace, version or versions[-1], version is not None, difference, notices)


def _start(workspace: Workspace, request: Request) -> None:
    """Create the folder only once the input is known to be good, and keep the reading that proved it."""
    workspace.check_vacant()
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
        cache = Path(scratch, "read")
        make_plan(workspace, request, cache)
        workspace.create()
        with workspace.locked():
            if cache.exists() and not workspace.cache.exists():
                workspace.cache.mkdir()
                try:
                    shutil.move(cache, workspace.cache / "moving")
                    (workspace.cache / "moving").rename(workspace.cache / "read")
                finally:
                    shutil.rmtree(workspace.cache / "moving", ignore_errors=True)


def _apply(workspace: Workspace, plan: Plan) -> None:
    for path, content in plan.write.items():
        atomic.write_file(path, content)
    workspace.write_record(workspace.read_record() | plan.record)
    for name, source in plan.add.items():
        # The draft lies outside data/raw, where it would count as data.
        with atomic.draft_of(workspace.raw / name, beside=workspace.raw) as draft:
            shutil.copyfile(source, draft)
    for name in plan.remove:
        (_removed(workspace) / name).parent.mkdir(parents=True, exist_ok=True)
        (workspace.raw / name).replace(_removed(workspace) / name)


def _way_back(workspace: Workspace, plan: Plan) -> Plan:
    """An upgrade is not taken back: the installed code could not run on what it replaced."""
    record = workspace.read_record()
    return Plan(
        add={name: _removed(workspace) / name for name in plan.remove},
        remove=list(plan.add),
        write={path: path.read_bytes() for path in plan.write if path.exists()} | plan.upgraded.write,
        record={key: record[key] for key in plan.record if key in record} | plan.upgraded.record,
    )


def _removed(workspace: Workspace) -> Path:
    return workspace.scratch / "whystars-removed"
