"""Models for `score` in a workspace whose own were learned by other code. The workspace is only read."""

import importlib
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

from whystars.core.atomic import write_file
from whystars.core.fingerprints import stage_fingerprints
from whystars.core.layout import Layout
from whystars.core.package import BUNDLE
from whystars.core.progress import logger
from whystars.runner.graph import feeders, reachable, read_stages
from whystars.runner.stage import Stage
from whystars.workspace.folder import Workspace, starting_files
from whystars.workspace.plan import Request, make_plan


def has_current_models(workspace: Workspace) -> bool:
    """Whether all that the models come from was computed by the installed code."""
    stages = read_stages(BUNDLE)
    learning = [name for name in _before_scoring() if not stages[name].get("always_changed")]
    stored = {path.name: path.read_text("utf-8").strip() for path in workspace.code.glob("*")}
    return stage_fingerprints(learning, workspace.fingerprints).items() <= stored.items()


@contextmanager
def relearned(workspace: Workspace) -> Iterator[Layout]:
    """A scratch folder with the models that the next `run` would learn, for as long as the context lasts."""
    logger.warning(
        "The models of %s were learned by another version of whystars, so they are learned again in a scratch "
        "folder. `whystars run` does that once and for all.",
        workspace.root,
    )
    with tempfile.TemporaryDirectory(prefix="whystars-") as folder:
        scratch = Layout(Path(folder))
        _copy_inputs(workspace, scratch)
        stages = read_stages(BUNDLE)
        for name in _before_scoring():
            logger.info("%s: %s", name, stages[name].get("desc", ""))
            # A relative path to a pretrained model starts at the workspace.
            with chdir(workspace.root):
                importlib.import_module(f"whystars.stages.{name}").run(Stage.open(name, scratch.root))
        yield scratch


def _before_scoring() -> list[str]:
    """The stages that feed `score` at any remove, in the order of dvc.yaml."""
    fed_by = feeders(read_stages(BUNDLE))
    needed = reachable(["score"], fed_by)
    return [name for name in fed_by if name in needed]


def _copy_inputs(workspace: Workspace, scratch: Layout) -> None:
    for path in filter(Path.is_file, workspace.raw.rglob("*")):
        link = scratch.root / path.relative_to(workspace.root)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(path)
    for name, starting in (starting_files() | {"params.yaml": ""}).items():
        path = workspace.root / name
        write_file(scratch.root / name, path.read_bytes() if path.exists() else starting)
    for path, upgraded in make_plan(workspace, Request(), scratch.cache / "read").write.items():
        write_file(scratch.root / path.relative_to(workspace.root), upgraded)
    # What a language model answered here would be paid for and thrown away.
    write_file(scratch.llm_offline, "")
    if workspace.llm_answers.exists():
        shutil.copytree(workspace.llm_answers, scratch.llm_answers, copy_function=shutil.copyfile)
    shutil.copyfile(BUNDLE / "dvc.yaml", scratch.root / "dvc.yaml")
