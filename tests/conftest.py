import subprocess
import sys

import pytest

from whystars.workspace.environment import silence_libraries

silence_libraries()


@pytest.fixture(scope="session")
def demo_workspace(tmp_path_factory):
    """The folder of a workspace in which the real pipeline has run on the sample. Copy it before changing it."""
    folder = tmp_path_factory.mktemp("demo")
    done = subprocess.run([sys.executable, "-m", "whystars", "demo"], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return folder / "whystars-demo"
