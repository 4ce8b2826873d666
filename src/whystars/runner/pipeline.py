"""Running DVC in a workspace, with its output sorted into ours and noise."""

import json
import logging
import os
import re
import subprocess
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path

from whystars.core.environment import KEEP_FREED_MEMORY, release_memory, silence_libraries
from whystars.core.errors import InputError, WhystarsError
from whystars.core.layout import Layout
from whystars.core.processes import bound_process, send
from whystars.core.progress import Task, duration, logger
from whystars.runner.forecast import Forecast
from whystars.runner.graph import read_stages
from whystars.runner.messages import DISK_FULL, MARK, RELAY_VARIABLE, means_disk_full

Log = logging.Logger | logging.LoggerAdapter
SECONDS_WORTH_SAYING = 5


def dvc(root: Path, *arguments: str, log: Log = logger) -> None:
    """Run a DVC command. A stage's log lines go to `log`, and its error is raised here."""
    with one_run(root) as run:
        run.command(arguments, log)


@contextmanager
def one_run(root: Path) -> Iterator["Run"]:
    """Let the calls of `dvc` inside share their processes, as the stages of a single `dvc(root, "repro")` do."""
    root = root.expanduser().absolute()
    if run := _current.get({}).get(root):
        yield run
        return
    run = Run(root)
    token = _current.set({root: run})
    try:
        yield run
        run.end()
    finally:
        _current.reset(token)
        run.kill()


class Run:
    """DVC's process, from the first command to the last. After a failure the next command starts a new one."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._stack = ExitStack()
        self._process: subprocess.Popen | None = None

    def get_ready(self, command: str = "repro") -> subprocess.Popen:
        """Return DVC's process. A new one loads what `command` needs while the caller goes on to make the workspace."""
        if not self._process:
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8", "errors": "replace"}
            self._process = self._stack.enter_context(
                bound_process("whystars.runner.dvc_process", [command, str(self._root)], env=_environment(), **pipes)
            )
        return self._process

    def command(self, arguments: Sequence[str], log: Log) -> None:
        """Run one DVC command to its end, as `dvc` does."""
        try:
            process = self.get_ready(arguments[0])
            send(process, list(arguments))
            # This process only waits from here on, with whatever reading the files took.
            release_memory()
            self._follow(process, log)
        except BaseException:
            self.kill()
            raise

    def end(self) -> None:
        """Let the processes end in good order, and wait for that."""
        if self._process and self._process.stdout:
            send(self._process, None)
            self._process.stdout.read()

    def kill(self) -> None:
        """End the processes at once."""
        self._stack.close()
        self._process = None

    def _follow(self, process: subprocess.Popen, log: Log) -> None:
        failure, noise = None, []
        for line in process.stdout or ():
            other, _, ours = line.rstrip().partition(MARK)
            if other:
                noise.append(other)
                log.debug("%s", other)
            match json.loads(ours or "{}"):
                case {"event": "done"}:
                    return
                case {"exit_status": int(status), "text": text}:
                    failure = InputError(text) if status == InputError.exit_status else WhystarsError(text)
                case {"event": "log", "level": level, "text": text, "stage": stage, "task": task}:
                    self._pass_on(log, level, text, stage, task and Task(*task))
        raise failure or _explain("\n".join(noise), process.wait())

    def _pass_on(self, log: Log, level: int, text: str, starting_stage: str | None, task: Task | None) -> None:
        """A stage's first line and its lines of progress say how long the whole run still needs."""
        if starting_stage:
            self._forecast.begin(starting_stage)
        left = self._forecast.seconds_left(task) if starting_stage or task else None
        if left is not None and left >= SECONDS_WORTH_SAYING:
            text = f"{task.text if task else text} (about {duration(left)} left in all)"
        log.log(level, "%s", text, extra={"seconds_left": left})

    @cached_property
    def _forecast(self) -> Forecast:
        return Forecast(Layout(self._root), read_stages(self._root))


_current: ContextVar[dict[Path, Run]] = ContextVar("run")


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
    outer = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "DVC_ROOT", "DVC_STAGE")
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
    if refusal := re.search(r"^ERROR: .*\[Errno \d+\] ([^:\n]+)(?:: '([^'\n]+)')?", output, re.MULTILINE):
        return WhystarsError(
            f"DVC could not write or read {refusal[2] or 'a file of the workspace'}: {refusal[1]}. "
            "Put that right and run again to resume; results/ is still complete."
        )
    error = re.search(r"^ERROR: (.*)", output, re.MULTILINE | re.DOTALL)
    return WhystarsError(f"DVC stopped: {error[1] if error else output[-500:]}\nAdd --verbose to see all its output.")
