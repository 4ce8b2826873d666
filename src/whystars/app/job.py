"""One change to a workspace, in a process of its own: `python -m whystars.app.job ROOT ORDER`.

ORDER is JSON. Every log record goes to standard output as a line of JSON, and so does the end: `version` or `error`.
"""

import json
import logging
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from whystars.core.environment import collect_garbage_seldom, silence_libraries
from whystars.core.progress import logger
from whystars.runner.messages import as_user_error
from whystars.runner.pipeline import one_run
from whystars.workspace.folder import Workspace
from whystars.workspace.plan import EditConflict, Request
from whystars.workspace.update import Outcome, update
from whystars.workspace.versions import restore

MARK = "\x1eapp "
ATTEMPTS = 3


class _Lines(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        seconds_left = getattr(record, "seconds_left", None)
        _tell(text=record.getMessage(), warning=record.levelno >= logging.WARNING, seconds_left=seconds_left)


def carry_out(root: Path, order: dict[str, Any]) -> Outcome:
    """`restore` a version, add `files` with their `settings`, or apply the pending edits to what was `found`."""
    if "restore" in order:
        return restore(root, order["restore"])
    if "found" in order:
        return _apply_edits(root, order["found"])
    return update(root, Request(files=[Path(file) for file in order["files"]], settings=order["settings"]))


def _apply_edits(root: Path, found: dict[str, Any]) -> Outcome:
    from whystars.app.curate.history import note_edits
    from whystars.app.curate.pending import Findings, Pending

    def attempt() -> Outcome:
        request, descriptions = pending.begin(Findings(**found))
        outcome = update(root, request)
        pending.finish(descriptions)
        if outcome.is_new:
            note_edits(root, outcome.version, list(descriptions.values()))
        return outcome

    pending = Pending(Workspace(root))
    # Another command may change the files while this one waits for it. The edits then build on its files.
    for _ in range(ATTEMPTS - 1):
        with suppress(EditConflict):
            return attempt()
    return attempt()


def _tell(**facts: Any) -> None:
    sys.stdout.write(MARK + json.dumps(facts) + "\n")
    sys.stdout.flush()


def main(root: str, order: str) -> None:
    """Carry out an order, and tell how it goes."""
    silence_libraries()
    collect_garbage_seldom()
    logger.handlers, logger.propagate = [_Lines()], False
    logger.setLevel(logging.INFO)
    ordered = json.loads(order)
    try:
        with one_run(Path(root)) as processes:
            # They load their libraries while this process loads its own, and checks the change.
            processes.get_ready("checkout" if "restore" in ordered else "repro")
            outcome = carry_out(Path(root), ordered)
    except KeyboardInterrupt:
        # Ctrl-C in the server's terminal reaches this process too.
        return
    except Exception as error:
        _tell(error=str(as_user_error(error, "The run")))
    else:
        _tell(version=outcome.version.name, is_new=outcome.is_new, notices=outcome.notices)


if __name__ == "__main__":
    main(*sys.argv[1:])
