"""What `whystars stage NAME` does: DVC runs each stage as a process of its own."""

import importlib
import os
import threading
import time
from pathlib import Path

import yaml
from pydantic import ValidationError

from whystars.errors import InputError
from whystars.progress import logger
from whystars.stage import Stage
from whystars.workspace.fingerprints import source_of
from whystars.workspace.tether import die_with_children

SECONDS_BETWEEN_LOOKS = 0.2


def run_stage(name: str, root: Path) -> None:
    if not (root / "dvc.yaml").exists():
        raise InputError("`whystars stage` is what DVC runs inside a workspace. You probably want `whystars run`.")
    stages = yaml.safe_load((root / "dvc.yaml").read_text("utf-8"))["stages"]
    if name not in stages:
        raise InputError(f"dvc.yaml has no stage `{name}`. Its stages are {', '.join(stages)}.")
    if not source_of(f"whystars.stages.{name}"):
        raise InputError(f"This version of whystars has no stage `{name}`. `whystars run` renews dvc.yaml.")
    if "DVC_STAGE" in os.environ:
        threading.Thread(target=_stop_when_orphaned, args=[os.getppid()], daemon=True).start()
    announce = logger.debug if stages[name].get("always_changed") else logger.info
    announce("[%d/%d] %s: %s", list(stages).index(name) + 1, len(stages), name, stages[name].get("desc", ""))
    try:
        importlib.import_module(f"whystars.stages.{name}").run(Stage.open(name, root))
    except ValidationError:
        from whystars.params import ParamsFile

        ParamsFile(root / "params.yaml").values()  # Names the key, if that is where the fault lies.
        raise


def _stop_when_orphaned(parent: int) -> None:
    """A killed DVC would leave its stage writing into the next run's outputs."""
    while os.getppid() == parent:
        time.sleep(SECONDS_BETWEEN_LOOKS)
    die_with_children()
