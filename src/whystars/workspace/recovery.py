"""Clearing up after a run that died, without harming a DVC command that is still at work."""

import json
import os
import shutil
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import psutil
import yaml

from whystars.core import atomic
from whystars.core.environment import silence_libraries
from whystars.core.layout import Layout
from whystars.core.progress import logger

SECONDS_BETWEEN_LOOKS = 0.5
# The system's time of a process's start is this rough.
CLOCK_SLACK_SECONDS = 2


@contextmanager
def without_dvc(root: Path) -> Iterator[None]:
    """Wait until no DVC command is at work in the project, and let none begin for as long as the context lasts."""
    is_announced = False
    while True:
        with (root / ".dvc/tmp/lock").open("a") as lock:
            # DVC lets go of its lock while a stage runs, and names itself in the other file for that time.
            if _take(lock) and not _has_running_stage(root / ".dvc/tmp/rwlock"):
                yield
                return
        if not is_announced:
            logger.info("DVC is working in %s. Waiting for it to end.", root)
            is_announced = True
        time.sleep(SECONDS_BETWEEN_LOOKS)


def repair(paths: Layout, pointers: Collection[str]) -> None:
    """Remove what a killed DVC or git leaves half written. DVC's run cache still knows the finished stages."""
    silence_libraries()
    from dvc.schema import COMPILED_LOCKFILE_SCHEMA, COMPILED_SINGLE_STAGE_SCHEMA
    from voluptuous import Invalid

    atomic.recover(paths.results)
    for pattern in (".dvc/tmp/rwlock", ".git/*.lock", ".git/refs/**/*.lock", ".draft-*", "data/.draft-*"):
        for path in paths.root.glob(pattern):
            path.unlink()
    shutil.rmtree(paths.root / ".results-next", ignore_errors=True)
    schemas = {"dvc.lock": COMPILED_LOCKFILE_SCHEMA} | dict.fromkeys(pointers, COMPILED_SINGLE_STAGE_SCHEMA)
    for name, schema in schemas.items():
        try:
            whole = schema(yaml.safe_load((paths.root / name).read_bytes()))
        except (FileNotFoundError, yaml.YAMLError, Invalid):
            whole = None
        if not whole:
            (paths.root / name).unlink(missing_ok=True)


def _take(lock: IO[str]) -> bool:
    if os.name != "posix":
        return True
    import fcntl

    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _has_running_stage(rwlock: Path) -> bool:
    try:
        claims, written = json.loads(rwlock.read_bytes()), rwlock.stat().st_mtime
    except (FileNotFoundError, ValueError):
        return False
    readers = [reader for of_path in claims.get("read", {}).values() for reader in of_path]
    for pid in {claim["pid"] for claim in [*readers, *claims.get("write", {}).values()]}:
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            # A later process has only inherited the number.
            is_the_claimant = process.create_time() < written + CLOCK_SLACK_SECONDS
            # A stage of the user's own may call whystars, and cannot wait for itself.
            is_our_caller = process in psutil.Process().parents()
            if is_the_claimant and not is_our_caller and process.status() != psutil.STATUS_ZOMBIE:
                return True
    return False
