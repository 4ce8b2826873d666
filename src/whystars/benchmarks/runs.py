"""The runs of an experiment. Each is kept once it ends, so a stopped experiment goes on where it was."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock

from whystars.core.atomic import write_file
from whystars.core.errors import InputError
from whystars.core.fingerprints import fingerprint
from whystars.core.progress import logger

if TYPE_CHECKING:
    import pandas as pd

COLUMNS = ["dataset", "method", "seed", "measure", "value"]

Figures = Mapping[str, float]


@dataclass(frozen=True)
class Run:
    """One training. Its `checkpoints` folder outlives a stop, and is deleted when the run ends."""

    dataset: str
    method: str
    seed: int
    checkpoints: Path


@dataclass(frozen=True)
class Runs:
    """Every method on every dataset with each of the first `seeds` seeds. With `finished_only`, nothing is trained."""

    datasets: Sequence[str]
    methods: Sequence[str]
    seeds: int
    folder: Path
    finished_only: bool = False

    def collect(self, module: str, settings: Mapping[str, Any], measure: Callable[[Run], Figures]) -> "pd.DataFrame":
        """A row of COLUMNS for each figure. A kept run counts only for the same `settings`, data and code."""
        import pandas as pd

        conditions = {"settings": settings, "data": os.environ.get("WHYSTARS_DATA"), "code": fingerprint(module)}
        rows = []
        # Seeds come last, so that an experiment which is stopped early has a whole table.
        for seed, dataset, method in product(range(self.seeds), self.datasets, self.methods):
            about = {"dataset": dataset, "method": method, "seed": seed, **conditions}
            name = hashlib.sha256(json.dumps(about, sort_keys=True).encode()).hexdigest()[:20]
            path = self.folder / module.rpartition(".")[2] / f"{name}.json"
            if not path.exists() and not self.finished_only:
                logger.info("%s: %s, run %d of %d", dataset, method, seed + 1, self.seeds)
                _finish(Run(dataset, method, seed, path.with_suffix("")), measure, about, path)
            if path.exists():
                rows += [
                    (dataset, method, seed, *figure) for figure in json.loads(path.read_bytes())["figures"].items()
                ]
        return pd.DataFrame(rows, columns=COLUMNS)


def _finish(run: Run, measure: Callable[[Run], Figures], about: dict[str, Any], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # A second command waits for the run that the first is making, and then takes its figures.
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            run.checkpoints.mkdir(exist_ok=True)
            figures = {name: float(value) for name, value in measure(run).items()}
            write_file(path, json.dumps(about | {"figures": figures}, indent=1))
            shutil.rmtree(run.checkpoints)


def require_some(figures: "pd.DataFrame") -> None:
    """Explain an empty table."""
    if figures.empty:
        raise InputError("No run with these options has finished. Leave out --finished to make them.")


def start_in_background(arguments: Sequence[str], folder: Path) -> tuple[int, Path]:
    """Run `whystars benchmark` in a process that outlives the terminal, and return its id and its log."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=folder, prefix=f"{arguments[0]}-", suffix=".log", delete=False) as log:
        command = [sys.executable, "-P", "-m", "whystars", "benchmark", *arguments]
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True)
    return process.pid, Path(log.name)
