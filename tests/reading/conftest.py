import importlib
import shutil
from pathlib import Path

import pandas as pd
import pytest

from whystars.core.layout import Layout
from whystars.reading.api import read_reviews
from whystars.reading.dataset import Dataset
from whystars.reading.settings import ReadSettings
from whystars.runner.stage import Stage


@pytest.fixture
def reviews():
    """Make a table of distinct English reviews, numbered from `start`."""

    def make(count=30, start=0):
        numbers = range(start, start + count)
        return pd.DataFrame(
            {
                "text": [f"Visit {number}: the soup was hot, and the waiter was kind." for number in numbers],
                "rating": [number % 5 + 1 for number in numbers],
            }
        )

    return make


@pytest.fixture
def save(tmp_path):
    def write(content, name="reviews.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def read():
    def usable_rows(source, **options):
        return pd.concat(read_reviews(source, ReadSettings(**options)), ignore_index=True)

    return usable_rows


class Workspace:
    """Just enough of a workspace for the ingest and sample stages."""

    def __init__(self, root: Path):
        self.paths = Layout(root)
        self.paths.raw.mkdir(parents=True)
        self.paths.labels.touch()

    def add(self, name, frame):
        frame.to_csv(self.paths.raw / name, index=False)

    def ingest(self, **read):
        self._run("ingest", self.paths.ingested, {"read": read})
        return Dataset(self.paths.ingested)

    def sample(self, seed=0, **sample):
        self._run("sample", self.paths.sample, {"seed": seed, "sample": sample})
        return pd.read_parquet(self.paths.sample / "reviews.parquet")

    def contents(self, folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    def _run(self, name, out, params):
        shutil.rmtree(out, ignore_errors=True)
        importlib.import_module(f"whystars.stages.{name}").run(Stage(name, self.paths, params))


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "workspace")
