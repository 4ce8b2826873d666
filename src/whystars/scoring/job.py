"""Scoring one part into the cache: what every worker does, wherever it runs."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from whystars.core.environment import release_memory
from whystars.core.errors import InputError
from whystars.core.fingerprints import fingerprint
from whystars.core.layout import Layout
from whystars.core.settings import Device
from whystars.reading.dataset import Part
from whystars.scoring.part_cache import store
from whystars.scoring.scorer import Scorer
from whystars.scoring.sharing import Answerer, Forwarded, Question

# Scoring takes about a hundred bytes of memory for each character.
CHARACTERS_PER_BATCH = 700_000

# A Dask worker may run several parts at once, in threads.
_lock, _answering = threading.Lock(), threading.Lock()
_earlier_folders: list[Path] = []


@dataclass(frozen=True)
class Job:
    """`version` names the models in `root`. `code` is the fingerprint that a worker on another machine must have."""

    root: Path
    version: str
    device: Device
    code: str | None

    def score(self, entry: Path, part: Part, answer: Answerer | None = None) -> Path:
        """Fill an entry of the cache and return it. Twice does no harm. `answer` stands in for this job's own."""
        if not part.path.exists():
            raise InputError(f"A worker cannot see {self.root}. Workers must have the workspace at the same path.")
        if self.code and self.code != fingerprint(__name__):
            raise InputError("A worker has another version of whystars. Install the same one everywhere.")
        if entry.exists():
            return entry
        with _working_in(self.root):
            with _lock:
                scorer = _asking(_load_scorer(self), answer or self.answer)
            store(entry, (scorer.score(batch)._asdict() for batch in in_batches(part.fresh())))
        release_memory()
        return entry

    def answer(self, question: Question) -> Any:
        """Ask this process's encoder or teacher. One question at a time, so that no network is loaded twice."""
        with _working_in(self.root), _answering:
            with _lock:
                model = getattr(_load_scorer(self).label_free, question.role)
            return getattr(model, question.method)(*question.arguments, **question.options)


def in_batches(reviews: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """Whole reviews in their order, about CHARACTERS_PER_BATCH at a time."""
    lengths = reviews["text"].str.len().to_numpy()
    for _, batch in reviews.groupby((np.cumsum(lengths) - lengths) // CHARACTERS_PER_BATCH):
        yield batch.reset_index(drop=True)


@lru_cache(maxsize=1)
def _load_scorer(job: Job) -> Scorer:
    return Scorer.load(Layout(job.root), job.device)


def _asking(scorer: Scorer, answer: Answerer) -> Scorer:
    models: dict[str, Any] = {
        role: Forwarded(getattr(scorer.label_free, role), role, answer) for role in ("encoder", "teacher")
    }
    return replace(scorer, label_free=replace(scorer.label_free, **models))


@contextmanager
def _working_in(root: Path) -> Iterator[None]:
    """A relative path to a pretrained model starts at the workspace. The last thread to leave goes back."""
    with _lock:
        _earlier_folders.append(Path.cwd())
        os.chdir(root)
    try:
        yield
    finally:
        with _lock:
            os.chdir(_earlier_folders.pop())
