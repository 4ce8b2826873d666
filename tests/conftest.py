import importlib
import os
import subprocess
import sys

import pytest
import yaml
from filelock import FileLock

from whystars.core.environment import collect_garbage_seldom, settle_threads, silence_libraries
from whystars.core.machine import usable_cores
from whystars.runner.stage import Stage

pytest_plugins = ["browser", "planted"]

silence_libraries()
# Tests run side by side, and torch's threads would fight over the cores.
os.environ["OMP_NUM_THREADS"] = "1"
settle_threads()
collect_garbage_seldom()

# A file's tests run in one process, so a long file that starts late keeps the run waiting with the other cores idle.
# Only one of the first two needs the demo's workspace, so neither waits for the other to build it.
LONGEST = [
    "test_real_labels.py",
    "test_real_languages.py",
    "test_prefect.py",
    "test_upgrade.py",
    "test_whole_run.py",
    "test_real_pipeline.py",
    "test_serving.py",
    "test_degenerate_input.py",
    "test_tutorial.py",
    "test_faults.py",
    "test_workers.py",
]


def pytest_xdist_auto_num_workers():
    """One more than the cores, since some tests mostly wait: for a schedule's minute, a server or a download."""
    return usable_cores() + 1


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The longest files first, then the others with slow tests, and last the quick ones, which fill the gaps."""
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    ranks = {name: rank for rank, name in enumerate(LONGEST)}
    items.sort(key=lambda item: (ranks.get(item.path.name, len(ranks)), item.path not in slow))


@pytest.fixture(scope="session")
def demo_workspace(tmp_path_factory, worker_id):
    """The folder of a workspace in which the real pipeline has run on the sample. Copy it before changing it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    with FileLock(shared / "demo.lock"):
        if not (shared / "whystars-demo/results").exists():
            command = [sys.executable, "-m", "whystars", "demo"]
            done = subprocess.run(command, cwd=shared, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr
    return shared / "whystars-demo"


@pytest.fixture(scope="session")
def run_stages():
    """Run the real stages from one to another in this process, which spares each its imports."""

    def run(root, first, last):
        names = list(yaml.safe_load((root / "dvc.yaml").read_text())["stages"])
        for name in names[names.index(first) : names.index(last) + 1]:
            importlib.import_module(f"whystars.stages.{name}").run(Stage.open(name, root))

    return run
