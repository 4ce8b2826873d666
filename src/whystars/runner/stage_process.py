"""Running one stage: in the worker of `whystars run`, or as the `whystars stage NAME` that plain DVC starts."""

import importlib
import os
from contextlib import suppress
from pathlib import Path

import psutil
from pydantic import ValidationError

from whystars.core.errors import InputError
from whystars.core.fingerprints import source_of
from whystars.core.processes import BOUND_PROCESS, die_with
from whystars.core.progress import logger
from whystars.runner.graph import read_stages
from whystars.runner.stage import Stage


def run_stage(name: str, root: Path) -> None:
    """Announce and run the stage that the dvc.yaml in `root` has under this name."""
    if not (root / "dvc.yaml").exists():
        raise InputError("`whystars stage` is what DVC runs inside a workspace. You probably want `whystars run`.")
    stages = read_stages(root)
    if name not in stages:
        raise InputError(f"dvc.yaml has no stage `{name}`. Its stages are {', '.join(stages)}.")
    if not source_of(f"whystars.stages.{name}"):
        raise InputError(f"This version of whystars has no stage `{name}`. `whystars run` renews dvc.yaml.")
    if "DVC_STAGE" in os.environ:
        die_with(_dvc_process())  # A killed DVC would leave its stage writing into the next run's outputs.
    stage = Stage.open(name, root)
    announce = logger.debug if stages[name].get("always_changed") or stage.is_switched_off else logger.info
    place = f"{list(stages).index(name) + 1}/{len(stages)}"
    announce("[%s] %s: %s", place, name, stages[name].get("desc", ""), extra={"stage": name})
    try:
        importlib.import_module(f"whystars.stages.{name}").run(stage)
    except ValidationError:
        from whystars.runner.params import ParamsFile

        ParamsFile(root / "params.yaml").values()  # Names the key, if that is where the fault lies.
        raise


def _dvc_process() -> int:
    """A command tells us, which holds even if DVC is dead already. Under plain DVC a shell may lie in between."""
    if BOUND_PROCESS in os.environ:
        return int(os.environ[BOUND_PROCESS])
    parent = psutil.Process(os.getppid())
    with suppress(psutil.Error):
        if "-c" in parent.cmdline() and parent.cmdline()[-1].startswith("whystars stage"):
            return parent.ppid()
    return parent.pid
