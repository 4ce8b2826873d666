"""Scoring parts into the cache: in this process, in one process for each core, or on a Dask cluster."""

import os
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from multiprocessing import get_context
from pathlib import Path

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

BYTES_PER_WORKER = 2**30
# A worker takes about as long to load the libraries and models as to score this much Parquet.
BYTES_WORTH_A_WORKER = 10**6
SECONDS_TO_CONNECT = 20


def score_parts(
    root: Path, version: str, parts: Mapping[Path, Part], settings: ScoreSettings, device: Device = "auto"
) -> None:
    """Fill the cache's entries. `version` names the models, so that a worker that outlives them loads the new ones."""
    job = Job(root, version, device, fingerprint(Job.__module__) if settings.scheduler else None)
    workers = min(settings.workers or _workers_worth_starting(parts), len(parts))
    if not parts or (workers <= 1 and not settings.scheduler):
        for entry, part in track(parts.items(), "Scoring", is_whole_stage=True):
            job.score(entry, part)
        return
    with _dask(settings.scheduler, max(workers, 1)) if settings.scheduler else _processes(workers) as pool:
        finished = as_completed([pool.submit(job.score, entry, part) for entry, part in parts.items()])
        for _ in track(parts, "Scoring", is_whole_stage=True):
            next(finished).result()


def _workers_worth_starting(parts: Mapping[Path, Part]) -> int:
    size = sum(part.path.stat().st_size for part in parts.values())
    return min(size // BYTES_WORTH_A_WORKER, usable_cores(), usable_memory() // BYTES_PER_WORKER)


def _cores_for_each(cores: int) -> dict[str, str]:
    """The variables that keep a worker's threads to this many cores."""
    return dict.fromkeys((CORES_VARIABLE, *THREAD_COUNTS), str(cores))


@contextmanager
def _processes(workers: int) -> Iterator[Executor]:
    cores = max(1, usable_cores() // workers)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (os.getpid(), cores))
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


def _start_worker(parent: int, cores: int) -> None:
    die_with(parent)
    collect_garbage_seldom()
    os.environ |= _cores_for_each(cores)
    import_nltk_alone()


@contextmanager
def _dask(scheduler: str, workers: int) -> Iterator[Executor]:
    try:
        from distributed import Client, LocalCluster
    except ImportError as error:
        raise InputError("`score.scheduler` needs Dask. Install it with `pip install 'whystars[dask]'`.") from error
    with ExitStack() as stack:
        if scheduler == "local":
            alone = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "memory_limit": None}
            cluster = LocalCluster(n_workers=workers, threads_per_worker=1, env=_cores_for_each(1), **alone)
            scheduler = stack.enter_context(cluster).scheduler_address
        try:
            client = stack.enter_context(Client(scheduler, timeout=SECONDS_TO_CONNECT))
        except (OSError, ValueError) as error:
            raise WhystarsError(
                f"No Dask scheduler answers at {scheduler}. Start it, or run with `--set score.scheduler=null`."
            ) from error
        yield client.get_executor(pure=False)
