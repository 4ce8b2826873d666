"""Progress as log records, so that it reads the same in a terminal, under DVC and in Prefect."""

import logging
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TypeVar

logger = logging.getLogger("whystars")
SECONDS_BETWEEN_LINES = 10

Item = TypeVar("Item")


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


def track(items: Collection[Item], label: str) -> Iterator[Item]:
    """Yield items of about equal cost, and log the share done and the time left while it takes long."""
    start = last_line = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        now = time.monotonic()
        if now - last_line >= SECONDS_BETWEEN_LINES and done < len(items):
            left = (now - start) * (len(items) - done) / done
            estimate = f"{left / 60:.0f} min" if left > 90 else f"{left:.0f} s"
            logger.info("%s: %.0f%%, about %s left", label, 100 * done / len(items), estimate)
            last_line = now
