"""Scoring parts into the cache: in this process, in one process for each core, or on a Dask cluster."""

import os
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, chdir, contextmanager
from functools import lru_cache
from multiprocessing import get_context
from pathlib import Path

import psutil
from threadpoolctl import threadpool_limits

from whystars.core.environment import collect_garbage_seldom
from whystars.core.errors import InputError, WhystarsError
from whystars.core.fingerprints import fingerprint
from whystars.core.layout import Layout
from whystars.core.processes import die_with
from whystars.core.progress import track
from whystars.core.settings import Device
from whystars.reading.dataset import Part
from whystars.scoring.part_cache import store
from whystars.scoring.scorer import Scorer
from whystars.scoring.settings import ScoreSettings

BYTES_PER_WORKER = 2 * 2**30
# Starting a worker costs about as much as scoring one part does.
PARTS_PER_WORKER = 2
SECONDS_TO_CONNECT = 20


def score_parts(
    root: Path, version: str, parts: Mapping[Path, Part], settings: ScoreSettings, device: Device = "auto"
) -> None:
    """Fill the cache's entries. `version` names the models, so that a worker that outlives them loads the new ones."""
    job = root, version, device, fingerprint(__name__)
    workers = settings.workers or min(len(parts) // PARTS_PER_WORKER, _room_for_workers())
    if not parts or (workers <= 1 and not settings.scheduler):
        for entry, part in track(parts.items(), "Scoring"):
            score_part(*job, entry, part)
        return
    with _dask(settings.scheduler, max(workers, 1)) if settings.scheduler else _processes(workers) as pool:
        finished = as_completed([pool.submit(score_part, *job, entry, part) for entry, part in parts.items()])
        for _ in track(parts, "Scoring"):
            next(finished).result()


def score_part(root: Path, version: str, device: Device, code: str, entry: Path, part: Part) -> None:
    """What every worker runs. Running it twice does no harm."""
    if not part.path.exists():
        raise InputError(f"A worker cannot see {root}. Workers must have the workspace at the same path.")
    if code != fingerprint(__name__):
        raise InputError("A worker has another version of whystars. Install the same one everywhere.")
    if not entry.exists():
        # A relative path to a pretrained model starts at the workspace.
        with chdir(root):
            store(entry, _scorer(root, version, device).score(part.fresh())._asdict())


@lru_cache(maxsize=1)
def _scorer(root: Path, version: str, device: Device) -> Scorer:
    return Scorer.load(Layout(root), device)


def _room_for_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, psutil.virtual_memory().available // BYTES_PER_WORKER)


@contextmanager
def _processes(workers: int) -> Iterator[Executor]:
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (os.getpid(),))
    try:
        yield pool
    except BrokenProcessPool as error:
        raise WhystarsError(
            "A scoring process was killed, as happens when memory runs out. Run again with `--set score.workers=1`; "
            "finished parts are kept."
        ) from error
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _start_worker(parent: int) -> None:
    die_with(parent)
    collect_garbage_seldom()
    os.environ |= {"OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
    threadpool_limits(1)


@contextmanager
def _dask(scheduler: str, workers: int) -> Iterator[Executor]:
    try:
        from distributed import Client, LocalCluster
    except ImportError as error:
        raise InputError("`score.scheduler` needs Dask. Install it with `pip install 'whystars[dask]'`.") from error
    with ExitStack() as stack:
        if scheduler == "local":
            alone = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "memory_limit": None}
            cluster = LocalCluster(n_workers=workers, threads_per_worker=1, **alone)
            scheduler = stack.enter_context(cluster).scheduler_address
        try:
            client = stack.enter_context(Client(scheduler, timeout=SECONDS_TO_CONNECT))
        except (OSError, ValueError) as error:
            raise WhystarsError(
                f"No Dask scheduler answers at {scheduler}. Start it, or run with `--set score.scheduler=null`."
            ) from error
        yield client.get_executor(pure=False)
