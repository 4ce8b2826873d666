"""Scoring parts into the cache: in this process, in one process for each core, or on a Dask cluster."""

import os
import sys
from collections import deque
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import Executor, Future, ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing, contextmanager, suppress
from contextvars import ContextVar
from multiprocessing import get_context
from multiprocessing.context import BaseContext
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from whystars.core.environment import THREAD_COUNTS, collect_garbage_seldom, import_nltk_alone
from whystars.core.errors import InputError, WhystarsError
from whystars.core.fingerprints import fingerprint
from whystars.core.machine import CORES_VARIABLE, usable_cores, usable_memory
from whystars.core.processes import die_with
from whystars.core.progress import track
from whystars.core.settings import Device
from whystars.reading.dataset import Part
from whystars.scoring.job import Job
from whystars.scoring.settings import ScoreSettings
from whystars.scoring.sharing import Line, open_line

BYTES_PER_WORKER = 600 * 2**20
ONE_CORE = dict.fromkeys((CORES_VARIABLE, *THREAD_COUNTS), "1")
# A worker takes about as long to get ready as to score this much Parquet.
BYTES_WORTH_A_WORKER = {"fork": 300_000, "spawn": 1_000_000}
SECONDS_TO_CONNECT = 20

# Yields each entry when it is finished.
Steps = Generator[Path, None, None]
_line: ContextVar[Line] = ContextVar("line")


def score_parts(
    root: Path, version: str, parts: Mapping[Path, Part], settings: ScoreSettings, device: Device = "auto"
) -> None:
    """Fill the cache's entries. `version` names the models, so that a worker that outlives them loads the new ones."""
    job = Job(root, version, device, fingerprint(Job.__module__) if settings.scheduler else None)
    workers = min(settings.workers or _workers_worth_starting(parts), len(parts))
    if parts and settings.scheduler:
        steps = _on_cluster(job, parts, settings.scheduler, max(workers, 1))
    elif workers > 1:
        steps = _with_helpers(job, parts, workers - 1)
    else:
        steps = (job.score(entry, part) for entry, part in parts.items())
    with closing(steps):
        for _ in zip(track(parts, "Scoring", is_whole_stage=True), steps, strict=True):
            pass


def _on_cluster(job: Job, parts: Mapping[Path, Part], scheduler: str, workers: int) -> Steps:
    with _dask(scheduler, workers) as pool:
        for future in as_completed([pool.submit(job.score, entry, part) for entry, part in parts.items()]):
            yield future.result()


def _with_helpers(job: Job, parts: Mapping[Path, Part], helpers: int) -> Steps:
    """This process scores too: it has the libraries loaded, and would otherwise hold their memory for nothing."""
    waiting, finished = deque(parts.items()), SimpleQueue[Future[Path]]()

    def keep_busy(helping: Future) -> None:
        while True:
            failure = helping.exception()
            finished.put(helping)
            if failure or not (work := _take(waiting)):
                return
            try:
                helping = pool.submit(_help, job, *work)
            except RuntimeError as closed:  # The pool broke, or was shut down, between two parts.
                helping = Future()
                helping.set_exception(closed)

    context = get_context(_start_method())
    with open_line(context, job.answer) as (line, answering), _processes(helpers, context, line) as pool:
        # The processes start with the first parts, before any thread does.
        for first in [pool.submit(_help, job, *waiting.popleft()) for _ in range(helpers)]:
            Thread(target=keep_busy, args=[first], daemon=True).start()
        answering.start()
        for _ in parts:
            own = _take(waiting) if finished.empty() else None
            yield job.score(*own) if own else finished.get().result()


def _take(waiting: deque[tuple[Path, Part]]) -> tuple[Path, Part] | None:
    """Another thread may take the last one between a look and a pop."""
    with suppress(IndexError):
        return waiting.popleft()
    return None


def _workers_worth_starting(parts: Mapping[Path, Part]) -> int:
    size = sum(part.path.stat().st_size for part in parts.values())
    worth = size // BYTES_WORTH_A_WORKER[_start_method()]
    # The transformers take about as much as a worker, and only once.
    return min(worth, usable_cores(), usable_memory() // BYTES_PER_WORKER - 1)


def _start_method() -> str:
    """A fork is ready at once. It is not safe on other systems, nor once torch may have threads or a GPU in use."""
    return "fork" if sys.platform == "linux" and "torch" not in sys.modules else "spawn"


@contextmanager
def _processes(helpers: int, context: BaseContext, line: Line) -> Iterator[Executor]:
    pool = ProcessPoolExecutor(helpers, context, _start_helper, (os.getpid(), line))
    try:
        yield pool
        # The stages that follow need the workers' memory.
        pool.shutdown()
    except BrokenProcessPool as error:
        raise WhystarsError(
            "A scoring process was killed, as happens when memory runs out. Run again with `--set score.workers=1`; "
            "finished parts are kept."
        ) from error
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _start_helper(parent: int, line: Line) -> None:
    _line.set(line)
    die_with(parent)
    collect_garbage_seldom()
    os.environ |= ONE_CORE
    import_nltk_alone()


def _help(job: Job, entry: Path, part: Part) -> Path:
    return job.score(entry, part, _line.get().ask)


@contextmanager
def _dask(scheduler: str, workers: int) -> Iterator[Executor]:
    try:
        from distributed import Client, LocalCluster
    except ImportError as error:
        raise InputError("`score.scheduler` needs Dask. Install it with `pip install 'whystars[dask]'`.") from error
    with ExitStack() as stack:
        if scheduler == "local":
            alone = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "memory_limit": None}
            cluster = LocalCluster(n_workers=workers, threads_per_worker=1, env=ONE_CORE, **alone)
            scheduler = stack.enter_context(cluster).scheduler_address
        try:
            client = stack.enter_context(Client(scheduler, timeout=SECONDS_TO_CONNECT))
        except (OSError, ValueError) as error:
            raise WhystarsError(
                f"No Dask scheduler answers at {scheduler}. Start it, or run with `--set score.scheduler=null`."
            ) from error
        yield client.get_executor(pure=False)
