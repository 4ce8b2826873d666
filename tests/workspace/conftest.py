"""A copy of the package in which toy stages stand for the models. DVC, git, reading and the commands are real."""

import csv
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import tarfile
import time
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest

import whystars
from whystars.cli import main
from whystars.core.progress import logger
from whystars.workspace.folder import EDITABLE_FILES

TOY = Path(__file__).parent / "toy"
RELEASES = Path(__file__).parent.parent / "releases"
# Whatever needs one of these fixtures has run DVC or built a wheel.
SLOW_FIXTURES = {"january", "demo_workspace", "upgraded", "installed"}


def pytest_itemcollected(item):
    if SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker(pytest.mark.slow)


@dataclass
class Finished:
    status: int
    out: str
    err: str

    @property
    def stages(self):
        """The stages that ran, but for the two that always do."""
        return re.findall(r"^\[\d+/\d+\] (\w+):", self.err, re.MULTILINE)


class Desk:
    """A user's folder. Commands run in it, with no git identity and no activated environment."""

    def __init__(self, folder, package=None):
        self.folder, self.workspace = folder, folder / "whystars-workspace"
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("PREFECT_API")}
        self.environment |= {"PATH": os.defpath, "PREFECT_HOME": str(folder / "prefect")}
        if package:
            self.environment |= {"PYTHONPATH": str(package.parent), "HOME": str(folder)}

    def start(self, *arguments, module="whystars", cwd=None, **variables):
        return subprocess.Popen(
            [sys.executable, "-m", module, *map(str, arguments)],
            cwd=cwd or self.folder,
            env=self.environment | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            # A shell has its background jobs ignore Ctrl-C, and children inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def finish(self, process, status=0):
        out, err = process.communicate(timeout=1800)
        assert status is None or process.returncode == status, out + err
        return Finished(process.returncode, out, err)

    def whystars(self, *arguments, status=0, **options):
        return self.finish(self.start(*arguments, **options), status)

    def dvc(self, *arguments, cwd=None):
        path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
        return self.whystars(*arguments, module="dvc", cwd=cwd or self.workspace, PATH=path)

    def git(self, *arguments, cwd=None):
        command = ["git", *map(str, arguments)]
        return subprocess.run(command, cwd=cwd or self.workspace, check=True, capture_output=True, text=True).stdout

    def results(self, workspace=None):
        return {path.name: path.read_bytes() for path in ((workspace or self.workspace) / "results").iterdir()}

    def reviews(self, name, ids, nouns=("soup", "waiter"), headers=("id", "review", "stars"), verdict=None):
        """Write a file with one review for each id."""
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        with path.open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(headers)
            for number in ids:
                opinion = verdict or ("was really very good", "was the worst we have had")[number % 3 == 0]
                text = f"The {nouns[number % len(nouns)]} {opinion} when we came here on visit {number}."
                writer.writerow([f"r{number}", text, 1 if number % 3 == 0 else 5])
        return path

    def processes(self):
        """Those that were started from this desk, and still run."""
        found = []
        for process in psutil.process_iter(["cwd", "status"]):
            inside = Path(process.info["cwd"] or "/").is_relative_to(self.folder)
            if inside and process.pid != os.getpid() and process.info["status"] != psutil.STATUS_ZOMBIE:
                found.append(process)
        return found

    @staticmethod
    def wait_for(condition, seconds=300):
        deadline = time.monotonic() + seconds
        while not (found := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.05)
        return found


@pytest.fixture
def command(monkeypatch, capsys):
    """Call the command in this process, in a desk's folder, which spares it the imports."""
    for name in ("handlers", "propagate", "level"):
        monkeypatch.setattr(logger, name, getattr(logger, name))
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def call(desk, *arguments, status=0):
        monkeypatch.chdir(desk.folder)
        finished = Finished(main(list(map(str, arguments))), *capsys.readouterr())
        assert finished.status == status, finished.out + finished.err
        return finished

    return call


@pytest.fixture(scope="session")
def toy_package(tmp_path_factory):
    """Laid out as a wheel is."""
    package = tmp_path_factory.mktemp("toy") / "whystars"
    shutil.copytree(Path(whystars.__file__).parent, package)
    for folder in ("stages", "flows"):
        shutil.copytree(whystars.BUNDLE / folder, package / folder, dirs_exist_ok=True)
    for name in EDITABLE_FILES:
        shutil.copy(whystars.BUNDLE / name, package)
    shutil.copytree(TOY, package, dirs_exist_ok=True)
    model = package.parent / "model"
    model.mkdir()
    for name in ("config.json", "model.safetensors", "tokenizer.json"):
        (model / name).write_text("{}")
    (package / "params.yaml").write_text(f"pretrained:\n  encoder: {model}\n  teacher: {model}\n  trained: {model}\n")
    return package


@pytest.fixture(scope="session")
def new_desk(tmp_path_factory, toy_package):
    """Make a desk, empty or as a copy of another."""

    def make(copy_of=None, package=toy_package, name="desk"):
        desk = Desk(tmp_path_factory.mktemp(name), package)
        if copy_of:
            shutil.copytree(copy_of.folder, desk.folder, dirs_exist_ok=True)
        return desk

    return make


@pytest.fixture(scope="session")
def january(new_desk):
    """One version, of 300 reviews. The desk is itself a git repository."""
    desk = new_desk()
    desk.git("init", cwd=desk.folder)
    desk.last = desk.whystars("run", desk.reviews("january.csv", range(300)), GIT_DIR=str(desk.folder / ".git"))
    desk.reviews("february.csv", range(300, 360), nouns=("soup", "login"))
    return desk


@pytest.fixture(scope="session")
def february(new_desk, january):
    """Two versions."""
    desk = new_desk(january)
    desk.last = desk.whystars("run", "february.csv")
    return desk


@pytest.fixture(scope="session")
def release(new_desk):
    """A desk with all that release 0.1.0 stored, and its `interface`. See releases/make.py."""
    desk = new_desk(package=None)
    with tarfile.open(RELEASES / "0.1.0.tar.xz") as archive:
        archive.extractall(desk.folder, filter="data")
    (desk.folder / "workspace").rename(desk.workspace)
    desk.interface = json.loads((RELEASES / "0.1.0.json").read_text())
    return desk


@pytest.fixture(scope="session")
def upgraded(new_desk, release):
    """The release's workspace after its first run with this package. Each process makes it anew: keep to one file."""
    desk = new_desk(release, package=None)
    desk.last = desk.whystars("run")
    return desk
