import os
import subprocess
import sys

import pytest
from filelock import FileLock

from whystars.workspace.environment import silence_libraries

silence_libraries()
# Tests run side by side, and torch's threads would fight over the cores.
os.environ["OMP_NUM_THREADS"] = "1"


@pytest.fixture(scope="session")
def demo_workspace(tmp_path_factory, worker_id):
    """The folder of a workspace in which the real pipeline has run on the sample. Copy it before changing it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    with FileLock(shared / "demo.lock"):
        if not (shared / "whystars-demo/results").exists():
            done = subprocess.run(
                [sys.executable, "-m", "whystars", "demo"], cwd=shared, capture_output=True, text=True
            )
            assert done.returncode == 0, done.stderr
    return shared / "whystars-demo"
