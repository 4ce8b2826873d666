"""Timing a `whystars run` from outside, stage by stage. It works on any version, since it only reads the output."""

import re
import subprocess
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import psutil

from whystars.core.errors import WhystarsError

STAGE_LINE = re.compile(r"\[\d+/\d+\] (\w+):")
BEFORE_STAGES = "reading and start-up"
SECONDS_BETWEEN_LOOKS = 0.2


@dataclass(frozen=True)
class Timing:
    """Each stage's seconds, and the peak GiB of all processes together. A stage lasts until the next one starts."""

    stages: dict[str, tuple[float, float]]

    @property
    def seconds(self) -> float:
        """Of the whole run."""
        return sum(seconds for seconds, _ in self.stages.values())

    @property
    def memory(self) -> float:
        """The peak of the whole run, in GiB."""
        return max(memory for _, memory in self.stages.values())


def time_run(whystars: Sequence[str], arguments: Sequence[str], folder: Path) -> Timing:
    """Run `whystars run` with these arguments in a folder. `whystars` is the command's first words."""
    command = [*whystars, "run", *arguments, "--verbose"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8", "errors": "replace"}
    start, looks = time.perf_counter(), []
    with psutil.Popen(command, cwd=folder, **output) as process, ThreadPoolExecutor(1) as reader:
        reading = reader.submit(_with_times, process.stdout)
        while process.poll() is None:
            looks.append((time.perf_counter(), _memory_of_family(process)))
            time.sleep(SECONDS_BETWEEN_LOOKS)
        end, lines = time.perf_counter(), reading.result()
    if process.returncode:
        raise WhystarsError(f"The run failed: {''.join(line for _, line in lines[-3:]).strip()}")
    starts = [(at, stage[1]) for at, line in lines if (stage := STAGE_LINE.match(line))]
    stages = {}
    for (since, name), (until, _) in pairwise([(start, BEFORE_STAGES), *starts, (end, "")]):
        stages[name] = until - since, max((memory for at, memory in looks if since <= at < until), default=0.0)
    return Timing(stages)


def _with_times(lines: Iterable[str]) -> list[tuple[float, str]]:
    return [(time.perf_counter(), line) for line in lines]


def _memory_of_family(process: psutil.Process) -> float:
    with suppress(psutil.Error):
        return sum(member.memory_info().rss for member in [process, *process.children(recursive=True)]) / 2**30
    return 0.0
