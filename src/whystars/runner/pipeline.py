"""Running DVC in a workspace. It is the plain `dvc` command, with its output sorted into ours and noise."""

import json
import logging
import os
import re
import subprocess
import sysconfig
from pathlib import Path

from whystars.core.environment import KEEP_FREED_MEMORY, silence_libraries
from whystars.core.errors import InputError, WhystarsError
from whystars.core.processes import bound_process
from whystars.core.progress import logger
from whystars.runner.messages import DISK_FULL, MARK, RELAY_VARIABLE, means_disk_full

Log = logging.Logger | logging.LoggerAdapter


def dvc(root: Path, *arguments: str, log: Log = logger) -> None:
    """Run a DVC command. A stage's log lines go to `log`, and its error is raised here."""
    failure, noise = None, []
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8", "errors": "replace"}
    with bound_process("dvc", list(arguments), cwd=root, env=_environment(), **output) as process:
        for line in process.stdout or ():
            other, _, ours = line.rstrip().partition(MARK)
            if other:
                noise.append(other)
                log.debug("%s", other)
            if ours and (record := json.loads(ours))["exit_status"]:
                kind = InputError if record["exit_status"] == InputError.exit_status else WhystarsError
                failure = kind(record["text"])
            elif ours:
                log.log(record["level"], "%s", record["text"])
        if process.wait():
            raise failure or _explain("\n".join(noise), process.returncode)


def stage_graph(root: Path) -> dict[str, list[str]]:
    """Each target of `dvc repro` with those that it needs, in an order in which they can run."""
    silence_libraries()
    from dvc.repo import Repo
    from dvc.repo.reproduce import plan_repro

    with Repo(str(root)) as repo:
        graph = repo.index.graph
        names = {stage: getattr(stage, "name", None) or stage.path_in_repo for stage in graph}
        return {names[stage]: [names[needed] for needed in graph.successors(stage)] for stage in plan_repro(graph)}


def _environment() -> dict[str, str]:
    silence_libraries()
    # Inside a git hook or another DVC pipeline, these would point at the outer repository.
    outer = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "DVC_ROOT")
    environment = {name: value for name, value in os.environ.items() if name not in outer}
    scripts = [sysconfig.get_path("scripts"), sysconfig.get_path("scripts", sysconfig.get_preferred_scheme("user"))]
    return (
        KEEP_FREED_MEMORY
        | environment
        | {
            "PATH": os.pathsep.join([*scripts, os.environ.get("PATH", os.defpath)]),
            "SHELL": "/bin/sh",  # A service account's own shell refuses commands.
            RELAY_VARIABLE: "1",
        }
    )


def _explain(output: str, status: int) -> WhystarsError:
    """The error of a run in which no stage could say what went wrong."""
    if means_disk_full(output):
        return WhystarsError(DISK_FULL)
    stage = re.search(r"failed to reproduce '([^']+)'.*exited with (-\d+|137)", output)
    if stage or status < 0:
        return WhystarsError(
            f"{f'The {stage[1]} stage' if stage else 'DVC'} was killed, as happens when memory runs out. "
            "Run again to resume; results/ is still complete."
        )
    error = re.search(r"^ERROR: (.*)", output, re.MULTILINE | re.DOTALL)
    return WhystarsError(f"DVC stopped: {error[1] if error else output[-500:]}\nAdd --verbose to see all its output.")
