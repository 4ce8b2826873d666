"""Child processes that cannot outlive their parent, even if it is killed.

The child reads requests from its standard input, and ends with it: when the parent closes the pipe or dies.
"""

import json
import os
import runpy
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any

import psutil

SECONDS_BETWEEN_LOOKS = 0.2
BOUND_PROCESS = "WHYSTARS_BOUND_PROCESS"

_requests: SimpleQueue = SimpleQueue()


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
            with suppress(OSError):
                pipe.close()
        process.wait()


def send(process: subprocess.Popen, request: Any) -> None:
    """Hand a bound process something that JSON can hold. None ends its `requests`. A dead process ignores it."""
    assert process.stdin
    with suppress(OSError):
        os.write(process.stdin.fileno(), f"{json.dumps(request)}\n".encode())


def requests() -> Iterator[Any]:
    """In a bound process, wait for each thing that the parent sends."""
    return iter(_requests.get, None)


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


def _listen(pipe: int) -> None:
    with os.fdopen(pipe, "rb", buffering=0) as lines:
        for line in lines:
            _requests.put(json.loads(line))
    _die_with_children()


def _run_bound() -> None:
    threading.Thread(target=_listen, args=[os.dup(0)], daemon=True).start()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.environ[BOUND_PROCESS] = str(os.getpid())
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    # The queue must be that of the module as others import it, and this is a second copy.
    from whystars.core import processes

    processes._run_bound()
