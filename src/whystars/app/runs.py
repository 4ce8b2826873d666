"""Starting and following runs. Each is a child process, so the server stays quick and a failure cannot take it along."""

import json
import secrets
import subprocess
import threading
from dataclasses import dataclass, field
from typing import Any

from filelock import FileLock, Timeout

from whystars.app.job import MARK
from whystars.core.errors import InputError
from whystars.core.processes import bound_process
from whystars.workspace.folder import Workspace

JOB = "whystars.app.job"
STOPPED = "The run was stopped. Nothing is lost: start it again to resume."


@dataclass
class Run:
    """How a run stands. It has ended once it has a `version` or an `error`. `done` is a share, if it is known."""

    title: str
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    text: str = "Starting"
    done: float | None = None
    seconds_left: float | None = None
    notices: list[str] = field(default_factory=list)
    version: str | None = None
    is_new: bool = False
    error: str | None = None

    @property
    def is_going(self) -> bool:
        """Whether it has yet to end."""
        return not (self.version or self.error)

    def note(self, line: dict[str, Any]) -> None:
        """Take in a line of the job's."""
        notices = [line["text"]] if line.get("warning") else line.get("notices", [])
        self.notices = list(dict.fromkeys([*self.notices, *notices]))
        if "text" in line and not line["warning"]:
            self.text = line["text"]
        for name in ("done", "seconds_left", "is_new", "version", "error"):
            if line.get(name) is not None:
                setattr(self, name, line[name])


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
            self.latest = Run(title)
            threading.Thread(target=self._follow, args=(self.latest, order), daemon=True).start()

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

    def _follow(self, run: Run, order: dict[str, Any]) -> None:
        arguments = [str(self._workspace.root), json.dumps(order)]
        try:
            with bound_process(JOB, arguments, stdout=subprocess.PIPE, encoding="utf-8", errors="replace") as process:
                self._process = process
                for line in process.stdout or ():
                    if ours := line.partition(MARK)[2]:
                        run.note(json.loads(ours))
        finally:
            if run.is_going:
                run.error = STOPPED
