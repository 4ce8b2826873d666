"""The process in which a run's stages run one after another, so that libraries and transformers are loaded once.

It is started, not forked: that is safe under threads and on every system, and no second copy of torch is resident.
"""

import gc
import os
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil

from whystars.core.environment import collect_garbage_seldom, import_nltk_alone, release_memory, settle_threads
from whystars.core.processes import bound_process, requests, send
from whystars.core.progress import logger
from whystars.runner.messages import as_user_error, log_to_standard_error


class StageWorker:
    """The handle on the worker, for the process that runs DVC. Its log lines go straight to standard error."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._stack = ExitStack()
        self._process: subprocess.Popen | None = None

    def start(self) -> subprocess.Popen:
        """Return the worker, which is started if there is none. It then gets ready while the caller goes on."""
        if self._process is None:
            self._process = self._stack.enter_context(
                bound_process(__name__, [str(self._root)], stdout=subprocess.PIPE)
            )
        return self._process

    def run(self, stage: str) -> int:
        """Run a stage, and return the exit status that `whystars stage` would have had: negative after a signal."""
        process = self.start()
        assert process.stdout
        send(process, stage)
        if process.stdout.readline():
            return 0
        status = process.wait()
        self.stop()
        return status or 1

    def memory(self) -> int:
        """The bytes that the worker holds, or 0 if there is none."""
        with suppress(psutil.Error):
            return psutil.Process(self._process.pid).memory_info().rss if self._process else 0
        return 0

    def stop(self) -> None:
        """Let an idle worker end in good order. The next stage gets a new one."""
        if self._process:
            send(self._process, None)
            self._process.wait()
        self._stack.close()
        self._process = None


def _serve(root: Path) -> int:
    """Answer each stage that succeeds with a line. A failure ends the process, since it may leave anything behind."""
    answers = os.dup(1)
    os.dup2(2, 1)
    settle_threads()
    collect_garbage_seldom()
    log_to_standard_error(verbose=True)
    # Imported late, because numpy settles its threads as it loads.
    from whystars.runner.stage_process import run_stage

    import_nltk_alone()
    for stage in requests():
        try:
            os.chdir(root)
            run_stage(stage, Path.cwd())
        except KeyboardInterrupt:
            logger.error("Stopped. Run the command again to resume.", extra={"exit_status": 1})
            return 1
        except Exception as error:
            logger.debug("Traceback:", exc_info=True)
            failure = as_user_error(error, f"The {stage} stage")
            logger.error("%s", failure, extra={"exit_status": failure.exit_status})
            return failure.exit_status
        _tidy_up()
        os.write(answers, b"\n")
    return 0


def _tidy_up() -> None:
    gc.collect()
    # What outlives a stage is mostly modules, which the next collection need not walk again.
    gc.freeze()
    release_memory()


if __name__ == "__main__":
    sys.exit(_serve(Path(sys.argv[1])))
