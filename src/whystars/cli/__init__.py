"""The `whystars` command. It imports a command's code only when that command runs, so that `--help` is quick."""

import io
import signal
import sys
import threading
from typing import Any

from whystars.cli.arguments import make_parser
from whystars.core.environment import collect_garbage_seldom, settle_threads, silence_libraries
from whystars.core.progress import logger
from whystars.runner.messages import as_user_error, log_to_standard_error


def main(arguments: list[str] | None = None) -> int:
    """Run one command, and return its exit status: 0 done, 2 bad input or usage, 1 anything else."""
    silence_libraries()
    collect_garbage_seldom()
    # A pipe on Windows has a code page, which lacks most scripts.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() != "utf-8":
            stream.reconfigure(encoding="utf-8")
    arguments = sys.argv[1:] if arguments is None else arguments
    # argparse would claim some of the benchmarks' own flags, `--help` among them.
    passed_on = arguments[1:] if arguments[:1] == ["benchmark"] else []
    given = make_parser().parse_args(arguments[: len(arguments) - len(passed_on)])
    given.arguments = passed_on
    settle_threads()
    log_to_standard_error(getattr(given, "verbose", False))
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, _interrupt)
    try:
        from whystars.cli import commands

        getattr(commands, given.command)(given)
    except KeyboardInterrupt:
        logger.error("Stopped. Run the command again to resume.", extra={"exit_status": 1})
        return 1
    except Exception as error:
        logger.debug("Traceback:", exc_info=True)
        doing = f"The {given.name} stage" if given.command == "stage" else f"`whystars {given.command}`"
        failure = as_user_error(error, doing)
        logger.error("%s", failure, extra={"exit_status": failure.exit_status})
        return failure.exit_status
    return 0


def _interrupt(*_: Any) -> None:
    raise KeyboardInterrupt
