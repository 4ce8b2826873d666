"""The process in which DVC runs for a command. DVC decides and records as ever, but hands our stages to one worker."""

import os
import re
import sys
from pathlib import Path
from typing import Any

from whystars.core.environment import collect_garbage_seldom
from whystars.core.layout import Layout
from whystars.core.machine import usable_memory
from whystars.core.processes import requests
from whystars.runner.dvc_braces import allow_braces
from whystars.runner.dvc_shortcuts import read_ahead, take_shortcuts
from whystars.runner.forecast import megabytes
from whystars.runner.messages import relay_done
from whystars.runner.stage_worker import StageWorker

OUR_COMMAND = re.compile(r"whystars stage (\w+)")
# About 30 million characters. Scoring them takes so long that loading the libraries again is not felt.
LARGE_DATASET_MEGABYTES = 16
BYTES_HELD, BYTES_HELD_BEFORE_SCORING = 750 * 2**20, 300 * 2**20
BYTES_FOR_A_STAGE = 2**30


def _serve(expected_command: str, root: Path) -> int:
    """Run each DVC command that is sent, until one fails. Before the first, `root` need not exist."""
    collect_garbage_seldom()
    worker = StageWorker(root)
    if expected_command == "repro":
        worker.start()
    from dvc.cli import main

    allow_braces()
    take_shortcuts()
    _send_stages_to(worker, Layout(root))
    read_ahead(root)
    for arguments in requests():
        os.chdir(root)
        if status := main(arguments):
            return status
        relay_done()
    worker.stop()
    return 0


def _send_stages_to(worker: StageWorker, paths: Layout) -> None:
    """Step in where DVC starts a shell. Stages that users have added to dvc.yaml still get one."""
    from dvc.stage import run
    from dvc.stage.exceptions import StageCmdFailedError

    # A DVC that has no such function runs every stage as a process of its own.
    if not hasattr(run, "_run"):
        return
    in_a_shell = run._run

    def run_command(executable: str, command: str, **options: Any) -> None:
        ours = OUR_COMMAND.fullmatch(command)
        if not ours or not paths.root.samefile(options["cwd"]):
            return in_a_shell(executable, command, **options)
        stage = ours[1]
        if _is_worth_renewing(worker, stage, paths):
            worker.stop()
        if status := worker.run(stage):
            raise StageCmdFailedError(command, status)

    run._run = run_command


def _is_worth_renewing(worker: StageWorker, stage: str, paths: Layout) -> bool:
    """The worker keeps every library and transformer that it has loaded, and only a new process gives those back."""
    held = worker.memory()
    if megabytes(paths.ingested) > LARGE_DATASET_MEGABYTES:
        # Scoring takes most of such a run, with several processes side by side.
        return held > (BYTES_HELD_BEFORE_SCORING if stage == "score" else BYTES_HELD)
    return held > BYTES_HELD and usable_memory() < BYTES_FOR_A_STAGE


if __name__ == "__main__":
    sys.exit(_serve(sys.argv[1], Path(sys.argv[2])))
