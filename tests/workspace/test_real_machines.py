"""Other users, other programs at work in the workspace, and writes that fail."""

import errno
import json
import os
import pickle
import shutil
import subprocess
import sys
import threading

import pandas as pd
import pygit2
import pytest
from filelock import FileLock

import whystars
from whystars.core import atomic
from whystars.core.layout import Layout
from whystars.runner.forgetting import forget_removed_files
from whystars.runner.messages import as_user_error
from whystars.workspace import recovery
from whystars.workspace.folder import Workspace


@pytest.fixture
def desk(new_desk, release):
    return new_desk(release, package=None)


def test_another_users_workspace_is_explained(desk, command, monkeypatch):
    def refuse(path, _flags):
        raise pygit2.GitError(f"{path}: repository path '{path}' is not owned by current user")

    monkeypatch.setattr(pygit2, "Repository", refuse)
    for name in ("history", "run"):
        assert f"--add safe.directory {desk.workspace}" in command(desk, name, status=2).err
    assert not Workspace(desk.workspace).unfinished.exists()


def test_open_results_stay_those_of_one_run(desk):
    results = whystars.load(desk.workspace)
    reviews, mentions = results.reviews, pd.read_parquet(desk.workspace / "results/mentions.parquet")
    atomic.swap_in(shutil.copytree(desk.folder / "results of v1", desk.workspace / "next"), desk.workspace / "results")
    pd.testing.assert_frame_equal(results.mentions, mentions)
    results.export(desk.folder / "tables")
    assert len(pd.read_csv(desk.folder / "tables/reviews.csv")) == len(reviews)
    assert "A later run has replaced these" in repr(results)
    assert len(whystars.load(desk.workspace).reviews) < len(reviews)
    assert pickle.loads(pickle.dumps(results)).workspace == results.workspace


@pytest.mark.parametrize("is_in_a_stage", [True, False])
def test_the_repair_waits_for_a_dvc_that_is_still_at_work(desk, monkeypatch, is_in_a_stage):
    workspace, is_waiting = Workspace(desk.workspace), threading.Event()
    atomic.write_file(workspace.unfinished, "")
    (half_built := workspace.root / ".results-next").mkdir()
    monkeypatch.setattr(recovery.logger, "info", lambda *_: is_waiting.set())
    monkeypatch.setattr(recovery, "SECONDS_BETWEEN_LOOKS", 0.01)

    def take_and_leave():
        with workspace.locked():
            pass

    with subprocess.Popen([sys.executable, "-S", "-c", "open(0).read()"], stdin=subprocess.PIPE) as dvc:
        lock = FileLock(workspace.scratch / "lock")
        if is_in_a_stage:
            claim = {"pid": dvc.pid, "cmd": "dvc repro"}
            (workspace.scratch / "rwlock").write_text(json.dumps({"read": {"derived/report": [claim]}}))
        else:
            lock.acquire()
        (second := threading.Thread(target=take_and_leave, daemon=True)).start()
        assert is_waiting.wait(30)
        assert half_built.exists()
        lock.release()
    second.join()
    assert not half_built.exists()


def test_a_failed_write_names_the_users_file(tmp_path):
    with pytest.raises(OSError) as failure, atomic.draft_of(tmp_path / "labels.csv"):
        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    assert f"could not use {tmp_path / 'labels.csv'}: File too large" in str(as_user_error(failure.value, "It"))


@pytest.mark.parametrize(
    ("change", "is_kept"),
    [
        (lambda raw: (raw / "c.csv").write_text("new"), True),
        (lambda raw: (raw / "a.csv").unlink(), False),
        (lambda raw: (raw / "a.csv").write_text("one"), False),
    ],
    ids=["added", "removed", "shortened"],
)
def test_the_store_of_answers_holds_nothing_of_a_removed_review(tmp_path, change, is_kept):
    paths = Layout(tmp_path)
    for name in ("a.csv", "b.csv"):
        atomic.write_file(paths.raw / name, "one\ntwo")
    forget_removed_files(paths)
    paths.answers.write_text("answers")
    change(paths.raw)
    forget_removed_files(paths)
    assert paths.answers.exists() == is_kept
