import json
import shutil

import pytest

from whystars import __version__
from whystars.core.errors import InputError
from whystars.workspace.versions import compare


def test_a_repository_around_the_workspace_is_untouched(february):
    assert not (february.folder / ".git/index").exists()
    assert february.git("rev-list", "--all", cwd=february.folder) == ""


def test_git_holds_the_revisions_and_no_review_text(february):
    everything = february.git("log", "--all", "--patch")
    assert "when we came here" not in everything
    assert not {"labels.csv", "data/raw/0001_january.csv"} & set(february.git("ls-files").split())
    record = json.loads(february.git("show", "v2:whystars.json"))
    assert record["whystars"] == __version__
    assert len(record["pretrained"]["teacher"]["revision"]) == 40


def test_history_and_diff_show_what_moved(february, command):
    newest, oldest = [line for line in command(february, "history").out.splitlines() if ".csv" in line]
    assert newest.split()[0] == "v2"
    assert "360" in newest
    assert "Add 0002_february.csv" in newest
    assert oldest.split()[0] == "v1"
    shown = command(february, "diff", "v1", "2").out
    assert "reviews: 300 -> 360\n  added 0002_february.csv (60 usable reviews)" in shown
    assert "soup: reviews 150 -> 180" in shown
    assert "waiter" not in shown
    with pytest.raises(InputError, match="no version `v7`"):
        compare(february.workspace, "v1", "v7")


def test_restore_brings_a_version_back_and_loses_nothing(new_desk, january, february, command):
    desk = new_desk(february)
    (desk.workspace / "aspects.yaml").write_text("unsaved: [edit]\n")
    loose = desk.reviews("whystars-workspace/data/raw/loose.csv", range(900, 930)).read_bytes()
    done = command(desk, "restore", "v1")
    assert done.stages == []
    assert desk.results() == january.results()
    assert [path.name for path in (desk.workspace / "data/raw").iterdir()] == ["0001_january.csv"]
    assert desk.git("show", "HEAD~:aspects.yaml") == "unsaved: [edit]\n"
    assert loose in [path.read_bytes() for path in (desk.workspace / ".dvc/cache/files").glob("*/*/*")]

    assert "Saved as v4" in command(desk, "restore", "v2").out
    assert desk.results() == february.results()


def test_a_version_whose_files_are_gone_is_not_half_restored(new_desk, february, command):
    desk = new_desk(february)
    listing = desk.git("show", "v1:data/raw.dvc").split("md5: ")[1].split()[0]
    (desk.workspace / ".dvc/cache/files/md5" / listing[:2] / listing[2:]).unlink()
    assert "nothing was restored" in command(desk, "restore", "v1", status=1).err
    assert desk.git("status", "--porcelain") == ""
    assert len(list((desk.workspace / "data/raw").iterdir())) == 2
    assert desk.results() == february.results()


def test_plain_dvc_gives_the_same_tables_as_run(new_desk, january, february):
    desk = new_desk(january)
    shutil.copy(desk.folder / "february.csv", desk.workspace / "data/raw/0002_february.csv")
    desk.dvc("repro")
    assert desk.results() == february.results()
    assert desk.git("rev-list", "--count", "HEAD") == "1\n"


def test_an_experiment_changes_only_what_reads_its_parameter(new_desk, february):
    desk = new_desk(february)
    desk.git("config", "user.name", "test")
    desk.git("config", "user.email", "test@localhost")
    assert desk.dvc("exp", "run", "-S", "report.title=Trial").stages == ["report"]
    assert b"Trial" in desk.results()["report.html"]
    moved = json.loads(desk.dvc("metrics", "diff", "v1", "v2", "--json").out)
    assert moved["metrics/metrics.json"]["mentions"] == {"old": 300, "new": 330, "diff": 30}


def test_a_clone_that_pulls_from_a_remote_has_the_same_tables(new_desk, january, february, tmp_path, command):
    desk, other = new_desk(february), new_desk()
    (desk.workspace / ".dvc/config.local").write_text(
        f"[core]\nremote = store\n['remote \"store\"']\nurl = {tmp_path}\n"
    )
    desk.dvc("push", "--all-tags")
    # As on Windows, where git would rewrite the line ends of files that DVC has hashed.
    desk.git("clone", "--config", "core.autocrlf=true", ".", other.workspace)
    shutil.copy(desk.workspace / ".dvc/config.local", other.workspace / ".dvc")
    assert "dvc pull" in command(other, "run", status=2).err
    other.dvc("pull", "--all-tags")
    assert other.whystars("run").stages == []
    assert other.results() == february.results()
    command(other, "restore", "v1")
    assert other.results() == january.results()
