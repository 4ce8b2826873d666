"""What the user reads: log lines and errors, in a terminal or relayed from a stage through DVC's output."""

import errno
import json
import logging
import os
import sys

from whystars.core.errors import WhystarsError
from whystars.core.progress import logger

RELAY_VARIABLE = "WHYSTARS_RELAY"
MARK = "\x1ewhystars "
DISK_FULL = "The disk is full. Free some space and run again to resume. results/ is still complete."


class _RelayFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        extras = {name: getattr(record, name, None) for name in ("exit_status", "stage", "task")}
        return MARK + json.dumps({"event": "log", "level": record.levelno, "text": super().format(record), **extras})


class _OnceEach(logging.Filter):
    """A notice that a stage gave a moment ago need not be repeated at the end of the run."""

    def __init__(self) -> None:
        self.seen: set[str] = set()

    def filter(self, record: logging.LogRecord) -> bool:
        repeated = record.levelno == logging.WARNING and record.getMessage() in self.seen
        self.seen.add(record.getMessage())
        return not repeated


def relay_done() -> None:
    """Tell the command that started DVC that a DVC command has succeeded, by a marked line among DVC's own."""
    sys.stdout.flush()
    os.write(2, f"{MARK}{json.dumps({'event': 'done'})}\n".encode())


def log_to_standard_error(verbose: bool) -> None:
    """Make this process's log lines plain text for a terminal or, under `whystars run`, marked lines for it."""
    handler = logging.StreamHandler()
    handler.addFilter(_OnceEach())
    if RELAY_VARIABLE in os.environ:
        handler.setFormatter(_RelayFormatter())
    logger.handlers = [handler]
    logger.propagate = False
    logger.setLevel(logging.DEBUG if verbose or RELAY_VARIABLE in os.environ else logging.INFO)


def means_disk_full(message: str) -> bool:
    """Arrow, safetensors, SQLite, git and DVC each report it in words only."""
    signs = (os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT), "disk is full")
    return any(sign.lower() in message.lower() for sign in signs)


def as_user_error(error: Exception, doing: str) -> WhystarsError:
    """Any error as one whose message says what went wrong in `doing`, such as "The score stage", and what to do."""
    if isinstance(error, WhystarsError):
        return error
    if means_disk_full(str(error)):
        return WhystarsError(DISK_FULL)
    if isinstance(error, MemoryError):
        return WhystarsError(f"{doing} ran out of memory. Close other programs, or lower `sample.reviews`.")
    if isinstance(error, OSError) and error.filename:
        return WhystarsError(f"{doing} could not use {error.filename}: {error.strerror}.")
    return WhystarsError(f"{doing} failed: {type(error).__name__}: {error}\nAdd --verbose to see the traceback.")
