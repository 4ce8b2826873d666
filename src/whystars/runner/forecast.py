"""How long a run still needs: what its remaining stages usually take, at the pace that it has kept so far."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from whystars.core.layout import Layout
from whystars.core.progress import Task
from whystars.runner.graph import Stages, feeders, reachable


class Cost(NamedTuple):
    """A stage's seconds on two cores: whatever the data, and for each megabyte of Parquet that it reads.

    `unanswered` is added to `sample` when the sample is new, since the transformers' answers are not stored yet.
    """

    fixed: float = 0.5
    sample: float = 0.0
    unanswered: float = 0.0
    dataset: float = 0.0
    with_labels: float = 0.0


COSTS = {
    "tokenize": Cost(1, sample=2),
    "word2vec": Cost(3, sample=2),
    "topics": Cost(4),
    "name": Cost(3, unanswered=5),
    "sentiment": Cost(1, sample=1, unanswered=12),
    "segment": Cost(1, sample=2, unanswered=5),
    "lrr": Cost(1, sample=1),
    "issues": Cost(2, sample=4, unanswered=5),
    "bert_pair": Cost(with_labels=60),
    "haabsa": Cost(with_labels=40),
    "score": Cost(1, dataset=4),
    "summarize": Cost(2, dataset=0.4),
    "report": Cost(1, dataset=0.1),
    "publish": Cost(dataset=0.1),
}
# Before this stage has run or been skipped, it is not known whether anything will be learned again.
SIZING_STAGE = "sample"
# This one runs after any edit of a list, and nearly always writes what it wrote before.
SETTLING_STAGE = "language"
# The usual pace counts as this many seconds of evidence, so that one short stage cannot swing the estimate.
SECONDS_OF_USUAL_PACE = 10


class Forecast:
    """Follows one run. Tell it of each stage that starts, and ask it for the seconds that are left."""

    def __init__(self, paths: Layout, stages: Stages, clock: Callable[[], float] = time.monotonic) -> None:
        self._paths, self._stages, self._clock = paths, stages, clock
        self._feeders = feeders(stages)
        self._readers = {name: {other for other in stages if name in self._feeders[other]} for name in stages}
        self._starts: dict[str, float] = {}

    def begin(self, stage: str) -> None:
        """Note that a stage starts now, and so that the one before it has ended."""
        self._starts.pop(stage, None)
        self._starts[stage] = self._clock()

    def seconds_left(self, task: Task | None = None) -> float | None:
        """For all stages together, or None while that cannot be told. `task` is the running stage's long loop."""
        if not self._starts:
            return None
        *finished, current = self._starts
        if SIZING_STAGE in {current} | reachable([current], self._readers):
            return None
        taken = self._starts[current] - min(self._starts.values())
        pace = (taken + SECONDS_OF_USUAL_PACE) / (sum(map(self._usual_seconds, finished)) + SECONDS_OF_USUAL_PACE)
        running = max(0.0, pace * self._usual_seconds(current) - (self._clock() - self._starts[current]))
        if task:
            running = task.seconds_left if task.is_whole_stage else max(running, task.seconds_left)
        return running + pace * sum(map(self._usual_seconds, self._waiting(current)))

    def _waiting(self, current: str) -> set[str]:
        """The stages that read what this run has written, but for those that DVC has passed already."""
        changed = [name for name in self._starts if not self._stages[name].get("always_changed")]
        changed = [name for name in changed if name != SETTLING_STAGE]
        return reachable(changed, self._readers) - reachable([current], self._feeders) - set(self._starts)

    def _usual_seconds(self, stage: str) -> float:
        cost = COSTS.get(stage, Cost())
        per_sample = cost.sample + cost.unanswered * ("tokenize" in self._starts)
        seconds = cost.fixed + per_sample * megabytes(self._paths.sample)
        # With the same models, only the new parts are scored, and the stage's own progress tells how many.
        if stage != "score" or self._has_learned():
            seconds += cost.dataset * megabytes(self._paths.ingested)
        return seconds + (cost.with_labels if cost.with_labels and self._paths.has_labels() else 0)

    def _has_learned(self) -> bool:
        before_sizing = {SIZING_STAGE} | reachable([SIZING_STAGE], self._feeders)
        return bool(set(self._starts) & (reachable(["score"], self._feeders) - before_sizing))


def megabytes(folder: Path) -> float:
    """The size of the Parquet files in a folder, at any depth."""
    return sum(path.stat().st_size for path in folder.rglob("*.parquet")) / 1e6
