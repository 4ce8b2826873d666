"""What a request will do, and what is refused, without running a stage."""

import json

import pytest
import yaml

from whystars.core.errors import InputError
from whystars.runner.params import ParamsFile
from whystars.workspace.folder import Workspace
from whystars.workspace.plan import Request, make_plan

OTHER_HEADERS = ("id", "Body", "stars")


def planned(desk, **request):
    workspace = Workspace(desk.workspace)
    plan = make_plan(workspace, Request(**request), desk.folder / "cache")
    return plan, yaml.safe_load(plan.write.get(workspace.params) or workspace.params.read_text())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.csv"], "does not exist"),
        (["--text", "Reveiw"], "review"),
        (["--date-order", "ydm"], "dmy"),
        (["--set", "sede=1"], "`seed`"),
        (["--set", "pretrained.encoder=./nowhere"], "no folder"),
        (["--set", "sample.files=march.csv"], "no file march.csv"),
        (["--aspects", "list.yaml"], "must map each aspect"),
        (["--focus", "North"], "--focus needs groups"),
        (["--where", "colour=red"], "no column `colour`"),
        (["--labels", "february.csv"], "no column `review_id`"),
    ],
)
def test_bad_input_exits_2_and_changes_nothing(command, new_desk, january, arguments, message):
    empty, used = new_desk(), new_desk(january)
    for desk in (empty, used):
        desk.reviews("february.csv", range(300, 360))
        (desk.folder / "list.yaml").write_text("- soup\n")
        done = command(desk, "run", "february.csv", *arguments, status=2)
        assert not done.out
        assert message in done.err
    assert not empty.workspace.exists()
    assert used.git("status", "--porcelain") == ""
    assert list(Workspace(used.workspace).files()) == ["0001_january.csv"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "a.csv", "--workspace", "."], "not empty and is not a workspace"),
        (["run", "a.csv", "--workspace", "a.csv"], "is a file"),
        (["run"], "Name a file"),
        (["refit"], "no workspace"),
        (["score", "a.csv", "--out", "out"], "no workspace"),
        (["stage", "ingest"], "inside a workspace"),
        pytest.param(["schedule", "--inbox", ".", "--cron", "0 6 * * 1"], "own files", marks=pytest.mark.slow),
        pytest.param(["schedule", "--inbox", "nowhere", "--cron", "0 6 * * 1"], "not a folder", marks=pytest.mark.slow),
        pytest.param(["schedule", "--inbox", ".", "--cron", "weekly"], "not a cron schedule", marks=pytest.mark.slow),
        pytest.param(
            ["schedule", "--inbox", ".", "--cron", "0 6 * * 1", "--timezone", "Paris"],
            "time zone",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_command_that_cannot_work_creates_nothing(command, new_desk, arguments, message):
    desk = new_desk()
    path = desk.reviews("a.csv", range(30))
    assert message in command(desk, *arguments, status=2).err
    assert list(desk.folder.iterdir()) == [path]


def test_inspect_prints_json(command, new_desk):
    desk = new_desk()
    desk.reviews("a.csv", range(30))
    found = json.loads(command(desk, "inspect", "a.csv", "--json", "--rating", "none").out)
    assert (found["usable"], found["columns"]["text"], found["columns"]["rating"]) == (30, "review", None)


def test_inspect_takes_several_texts_and_an_encoding(command, new_desk):
    desk = new_desk()
    rows = [f"The café was lovely on day {day}.,The wait was far too long.,We will come again." for day in range(30)]
    (desk.folder / "a.csv").write_text("\n".join(["Pros,Cons,Advice", *rows]), "cp850")
    flags = ["--text", "Pros", "--text", "Cons", "--encoding", "cp850"]
    found = json.loads(command(desk, "inspect", "a.csv", "--json", *flags).out)
    assert found["preview"][0]["text"] == "The café was lovely on day 0.\nThe wait was far too long."


def test_a_new_file_is_read_as_the_pinned_file_with_its_headers(new_desk, january):
    desk, pin = new_desk(january), {"rating": "none"}
    params = ParamsFile(desk.workspace / "params.yaml")
    params.put("read", "by_file", {"0001_january.csv": pin})
    params.path.write_text(params.text())
    files = [desk.folder / "february.csv", desk.reviews("march.csv", range(400, 430), headers=OTHER_HEADERS)]
    assert planned(desk, files=files)[1]["read"]["by_file"] == {"0001_january.csv": pin, "0002_february.csv": pin}


def test_new_flags_leave_a_file_that_they_do_not_fit_as_it_was(new_desk, january):
    desk = new_desk(january)
    march = desk.reviews("march.csv", range(400, 430), headers=OTHER_HEADERS)
    plan, params = planned(desk, files=[march], settings={"read.text": "Body"})
    assert plan.add == {"0002_march.csv": march}
    assert (params["read"]["text"], params["read"]["by_file"]) == ("Body", {"0001_january.csv": {}})
    assert planned(desk, settings={"read.text": "review"})[1]["read"]["by_file"] == {}
    with pytest.raises(InputError, match="Reveiw"):
        planned(desk, settings={"read.text": "Reveiw"})


def test_the_files_to_learn_from_are_fixed_once_they_hold_enough(new_desk):
    desk = new_desk()
    first, second = desk.reviews("a.csv", range(200)), desk.reviews("b.csv", range(200, 300))
    plan, params = planned(desk, files=[first])
    assert params["sample"]["files"] == []
    assert "learn again" in plan.notices[0]
    assert planned(desk, files=[first, second, first])[1]["sample"]["files"] == ["0001_a.csv", "0002_b.csv"]


def test_a_file_that_makes_the_models_learn_again_keeps_their_aspects(new_desk, january, monkeypatch):
    # The toy stages made the workspace, so this process's real ones would count as an upgrade.
    monkeypatch.setattr("whystars.workspace.upgrade._stale", lambda *_: [])
    desk = new_desk(january)
    assert planned(desk, files=[desk.folder / "february.csv"])[1]["discovery"]["known"] == "names"
    params = ParamsFile(desk.workspace / "params.yaml")
    params.put("sample", "files", [])
    params.path.write_text(params.text())
    plan, written = planned(desk, files=[desk.folder / "february.csv"])
    assert written["discovery"]["known"] == "all"
    assert list(yaml.safe_load(plan.write[desk.workspace / "known_aspects.yaml"])) == ["soup", "waiter"]


def test_a_folder_is_taken_without_the_workspace_inside_it(new_desk, january):
    desk = new_desk(january)
    assert list(planned(desk, files=[desk.folder])[0].add) == ["0002_february.csv"]


def test_a_removed_file_is_no_longer_learned_from(new_desk, february):
    desk = new_desk(february)
    plan, params = planned(desk, remove=["january.csv"])
    assert (plan.remove, params["sample"]["files"]) == (["0001_january.csv"], [])
    with pytest.raises(InputError, match="leave no reviews"):
        planned(desk, remove=["january.csv", "0002_february.csv"])
    with pytest.raises(InputError, match=r"Name one of 0001_january\.csv"):
        planned(desk, remove=["march.csv"])


def test_a_model_folder_is_found_from_where_the_user_stands(new_desk, january, toy_package, monkeypatch):
    monkeypatch.chdir(toy_package.parent)
    _, params = planned(new_desk(january), settings={"pretrained.encoder": "model"})
    assert params["pretrained"]["encoder"] == str(toy_package.parent / "model")
