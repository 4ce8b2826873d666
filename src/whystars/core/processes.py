"""Child processes that cannot outlive their parent, even if it is killed.

The child waits for the end of its standard input, which comes when the parent closes the pipe or dies.
"""

import os
import runpy
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psutil

SECONDS_BETWEEN_LOOKS = 0.2
BOUND_PROCESS = "WHYSTARS_BOUND_PROCESS"


@contextmanager
def bound_process(module: str, arguments: list[str], **options: Any) -> Iterator[subprocess.Popen]:
    """Run `python -m module`. On leaving, it and all that it started have ended."""
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, module, *arguments], stdin=subprocess.PIPE, **options
    )
    try:
        yield process
    finally:
        for pipe in filter(None, (process.stdin, process.stdout)):
            pipe.close()
        process.wait()


def die_with(pid: int) -> None:
    """End this process and its children when another one ends. For where we cannot hand down a pipe."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            other = psutil.Process(pid)
            while other.is_running() and other.status() != psutil.STATUS_ZOMBIE:
                time.sleep(SECONDS_BETWEEN_LOOKS)
        _die_with_children()

    threading.Thread(target=watch, daemon=True).start()


def _die_with_children() -> None:
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            child.kill()
    os._exit(1)


def _watch(pipe: int) -> None:
    os.read(pipe, 1)
    _die_with_children()


if __name__ == "__main__":
    threading.Thread(target=_watch, args=[os.dup(0)], daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.environ[BOUND_PROCESS] = str(os.getpid())
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
