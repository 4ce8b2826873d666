"""Starting and following runs. Each is a child process, so the server stays quick and outlives a failure."""

import json
import re
import secrets
import subprocess
import threading
import time
from contextlib import ExitStack
from dataclasses import asdict, dataclass, field
from typing import Any

from filelock import FileLock, Timeout

from whystars.app.job import MARK
from whystars.core.errors import InputError
from whystars.core.processes import bound_process
from whystars.workspace.folder import Workspace

JOB = "whystars.app.job"
STOPPED = "The run was stopped. Nothing is lost: start it again to resume."
# A run's lines are worded for a terminal. The page has a bar for these two parts.
STAGE = re.compile(r"\[(\d+)/(\d+)\] \w+: ")
TIME_LEFT = re.compile(r" \(about .* left in all\)$")
NEARLY_DONE = 0.97


@dataclass
class Run:
    """How a run stands. It has ended once it has a `version` or an `error`."""

    title: str
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    text: str = "Starting"
    notices: list[str] = field(default_factory=list)
    version: str | None = None
    is_new: bool = False
    error: str | None = None
    started: float = field(default_factory=time.monotonic)
    expected_end: float | None = None
    done: float | None = None

    @property
    def is_going(self) -> bool:
        """Whether it has yet to end."""
        return not (self.version or self.error)

    def note(self, line: dict[str, Any], now: float) -> None:
        """Take in a line of the job's."""
        notices = [line["text"]] if line.get("warning") else line.get("notices", [])
        self.notices = list(dict.fromkeys([*self.notices, *notices]))
        if "text" in line and not line["warning"]:
            self._note_progress(line["text"], line["seconds_left"], now)
        self.is_new, self.error, self.version = line.get("is_new", False), line.get("error"), line.get("version")

    def progress(self, now: float) -> dict[str, Any]:
        """For the page. The share that is `done` never falls, and is None until something is known of it."""
        left = self.expected_end and max(self.expected_end - now, 0)
        if left is not None:
            self.done = max(self.done or 0, min((now - self.started) / (now - self.started + left), NEARLY_DONE))
        return asdict(self) | {"is_going": self.is_going, "seconds_left": left}

    def _note_progress(self, text: str, seconds_left: float | None, now: float) -> None:
        stage = STAGE.match(text)
        self.text = TIME_LEFT.sub("", text[stage.end() :] if stage else text)
        if seconds_left is not None:
            self.expected_end = now + seconds_left
        elif stage and not self.expected_end:
            self.done = max(self.done or 0, (int(stage[1]) - 1) / int(stage[2]))


class Runs:
    """The runs that one server starts in its workspace, one at a time. `latest` is the one going on, or the last."""

    def __init__(self, workspace: Workspace) -> None:
        self.latest: Run | None = None
        self._workspace = workspace
        self._starting = threading.Lock()
        self._process: subprocess.Popen | None = None

    @property
    def is_going(self) -> bool:
        """Whether a run of this server's has yet to end."""
        return bool(self.latest and self.latest.is_going)

    def start(self, title: str, order: dict[str, Any]) -> None:
        """Start a job of `whystars.app.job`. Raises InputError while another one is going on."""
        with self._starting:
            if self.is_going:
                raise InputError("A run is going on. Try again when it has ended.")
            stack, arguments = ExitStack(), [str(self._workspace.root), json.dumps(order)]
            output = {"stdout": subprocess.PIPE, "encoding": "utf-8", "errors": "replace"}
            self._process = stack.enter_context(bound_process(JOB, arguments, **output))
            self.latest = Run(title)
            threading.Thread(target=_follow, args=(self.latest, self._process, stack), daemon=True).start()

    def stop(self) -> None:
        """End the run and all that it started, as Ctrl-C would."""
        if self._process and self._process.stdin:
            self._process.stdin.close()

    def elsewhere(self) -> str | None:
        """`running` if another command is changing the workspace, and `unfinished` if one died doing so."""
        if self.is_going or not self._workspace.unfinished.exists():
            return None
        try:
            with FileLock(self._workspace.scratch / "whystars.lock", blocking=False):
                return "unfinished" if self._workspace.unfinished.exists() else None
        except Timeout:
            return "running"


def _follow(run: Run, process: subprocess.Popen, stack: ExitStack) -> None:
    try:
        with stack:
            for line in process.stdout or ():
                if (ours := line.partition(MARK)[2]) and run.is_going:
                    run.note(json.loads(ours), time.monotonic())
    finally:
        if run.is_going:
            run.error = STOPPED
