"""Progress as log records, so that it reads the same in a terminal, under DVC and in Prefect."""

import logging
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

logger = logging.getLogger("whystars")
SECONDS_BETWEEN_LINES = 10

Item = TypeVar("Item")


class Task(NamedTuple):
    """How far one long loop has come. If it is the whole of its stage, the stage ends with it."""

    text: str
    seconds_left: float
    is_whole_stage: bool


@contextmanager
def shown_progress(wanted: bool) -> Iterator[None]:
    """Print the progress to standard error for a while, unless the program has set up logging for itself."""
    handler, level = logging.StreamHandler(), logger.level
    if wanted and not logger.hasHandlers():
        logger.addHandler(handler)
        logger.setLevel(logging.INFO)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)


def track(items: Collection[Item], label: str, is_whole_stage: bool = False) -> Iterator[Item]:
    """Yield items of about equal cost, and log the share done and the time left while it takes long.

    The records carry `task`, from which a run tells how long the whole of it still needs.
    """
    start = last_line = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        now = time.monotonic()
        if now - last_line >= SECONDS_BETWEEN_LINES and done < len(items):
            left = (now - start) * (len(items) - done) / done
            task = Task(f"{label}: {done / len(items):.0%}", left, is_whole_stage)
            logger.info("%s, about %s left", task.text, duration(left), extra={"task": task})
            last_line = now


def duration(seconds: float) -> str:
    """A time in the unit that suits it, such as `40 s` or `3 min`."""
    if seconds > 2 * 3600:
        return f"{seconds / 3600:.1f} h"
    return f"{seconds / 60:.0f} min" if seconds > 90 else f"{max(seconds, 1):.0f} s"
