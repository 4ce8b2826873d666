import errno
import os
import shutil
import signal
import threading

import psutil
import pytest

from whystars.core import atomic


def hanging_in(desk, stage):
    """Start to add February, and return the command and its stage once that is half done."""
    command, sign = desk.start("run", "february.csv", TOY_FAULT=f"{stage}:hang"), desk.folder / "struck"
    pid = desk.wait_for(lambda: command.poll() is not None or (sign.exists() and sign.read_text()))
    assert command.poll() is None, command.communicate()
    return command, psutil.Process(int(pid))


def dvc_of(stage):
    return next(parent for parent in stage.parents() if "repro" in parent.cmdline())


BLOWS = [
    ("name", lambda command, _: command.kill(), "", ["ingest", "name"]),
    ("score", lambda command, _: os.killpg(command.pid, signal.SIGINT), "Stopped", ["name", "score"]),
    ("report", lambda _, stage: dvc_of(stage).kill(), "DVC was killed", ["score", "report"]),
    ("report", lambda _, stage: stage.kill(), "The report stage was killed", ["report"]),
]


def test_a_run_keeps_the_results_and_resumes_however_it_is_stopped(new_desk, january, february):
    desk = new_desk(january)
    for stage, blow, message, begun in BLOWS:
        command, running = hanging_in(desk, stage)
        blow(command, running)
        stopped = desk.finish(command, status=1 if message else -signal.SIGKILL)
        assert message in stopped.err
        assert "Traceback" not in stopped.err
        # A killed command may not have passed its last line on.
        assert stopped.stages == begun or not message
        desk.wait_for(lambda: not desk.processes(), seconds=30)
        assert desk.results() == january.results()
        (desk.folder / "struck").unlink()

    first, _ = hanging_in(desk, "report")
    second = desk.start("run", "february.csv")
    assert "Waiting for it to end" in second.stderr.readline()
    first.terminate()
    desk.finish(first, status=1)
    desk.finish(second)
    assert desk.results() == february.results()


def test_a_full_disk_and_the_files_that_it_tears_are_survived(new_desk, january, february, command):
    desk = new_desk(january)
    assert "The disk is full" in desk.whystars("run", "february.csv", status=1, TOY_FAULT="report:full").err
    assert desk.results() == january.results()
    assert "did not finish" in command(desk, "score", "february.csv", "--out", "scored", status=2).err

    torn = {"dvc.lock": "schema: '2.0'\nstages:\n  ingest:\n    cm", "data/raw.dvc": "", ".dvc/tmp/rwlock": '{"re'}
    for name, content in (torn | {".git/index.lock": "", ".git/refs/heads/main.lock": ""}).items():
        (desk.workspace / name).write_text(content)
    assert desk.whystars("run").stages == ["report"]
    assert desk.results() == february.results()
    assert desk.git("log", "-1", "--format=%s") == "v2: Add 0002_february.csv\n"


def test_a_write_that_fails_inside_dvc_is_told_in_plain_words(new_desk, january):
    desk = new_desk(january)
    shutil.rmtree(desk.workspace / ".dvc/cache")
    (desk.workspace / ".dvc/cache").write_text("A file in the way of the folder.")
    told = desk.whystars("run", "february.csv", status=1).err
    assert "DVC could not write or read" in told
    assert "Errno" not in told
    assert desk.results() == january.results()


def test_a_fault_in_a_stage_shows_its_traceback_only_on_request(new_desk, january):
    desk = new_desk(january)
    quiet = desk.whystars("run", "--set", "report.title=New", status=1, TOY_FAULT="report:bug").err
    assert quiet.splitlines()[1:] == [
        "The report stage failed: ZeroDivisionError: a toy fault",
        "Add --verbose to see the traceback.",
    ]
    assert "faults.py" in desk.whystars("run", "--verbose", status=1, TOY_FAULT="report:bug").err


def folder_with(path, content):
    path.mkdir()
    (path / "table").write_text(content)
    return path


def test_a_folder_is_never_missing_while_it_is_swapped(tmp_path):
    results, gaps, done = folder_with(tmp_path / "results", "first"), [], threading.Event()

    def look():
        while not done.is_set():
            if not results.exists():
                gaps.append(True)

    reader = threading.Thread(target=look)
    reader.start()
    for number in range(200):
        atomic.swap_in(folder_with(tmp_path / "next", str(number)), results)
    done.set()
    reader.join()
    assert not gaps
    assert (results / "table").read_text() == "199"


def test_a_swap_in_two_steps_works_and_is_undone_if_cut_short(tmp_path, monkeypatch):
    monkeypatch.setattr(atomic, "_exchange", lambda *_: False)
    results = folder_with(tmp_path / "results", "old")
    atomic.swap_in(folder_with(tmp_path / "next", "new"), results)
    assert list(tmp_path.iterdir()) == [results]
    results.rename(tmp_path / ".results-before")
    atomic.recover(results)
    assert (results / "table").read_text() == "new"


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "params.yaml"
    path.write_text("old")
    with pytest.raises(OSError, match="full"), atomic.draft_of(path) as draft:
        draft.write_text("ne")
        raise OSError(errno.ENOSPC, "full")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")
