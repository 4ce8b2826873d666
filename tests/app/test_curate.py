"""From an edit to the files that a run is asked to write. The runs here are played by the test."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from types import SimpleNamespace

import pytest
import yaml
from filelock import FileLock

from whystars.app import job
from whystars.app.curate.pending import Pending
from whystars.app.runs import Run
from whystars.workspace.git import History
from whystars.workspace.own_files import EditConflict, check_unchanged

RENAME = {"action": "rename aspect", "name": "food", "to": "dishes"}
MARK = {"action": "mark passage", "name": "cold food", "text": "Ice cold,\n as it should be", "belongs": False}
LABEL = {"action": "label review", "review_id": "r1", "sentiments": {"food": "negative"}, "use": "learn"}


def files_after(app, *edits):
    app.tell("edits", edits=edits)
    request, _ = app.served.pending.begin(app.served.findings())
    return {name: content.decode() for name, content in request.edits.items()}


def write_batch(app):
    """What a run does first."""
    workspace = app.served.workspace
    request, descriptions = app.served.pending.begin(app.served.findings())
    check_unchanged(workspace, request.edits, request.expected)
    workspace.unfinished.touch()
    for name, content in request.edits.items():
        (workspace.root / name).write_bytes(content)
    return descriptions


def waiting(app):
    return [(edit["action"], edit["problem"]) for edit in app.ask("draft")["edits"]]


def test_aspects_are_renamed_merged_split_hidden_and_added(app):
    files = files_after(
        app,
        RENAME,
        {"action": "split aspect", "name": "dishes", "to": "bakery", "words": ["bread", "bun"]},
        {"action": "add aspect", "name": "no", "words": ["007"]},
        {"action": "merge aspect", "name": "no", "into": "service"},
        {"action": "reword aspect", "name": "service", "add": ["host"], "remove": ["staff"]},
        {"action": "hide aspect", "name": "price"},
    )
    expected = {"dishes": ["soup", "pie"], "service": ["waiter", "007", "host"], "bakery": ["bread", "bun"]}
    assert list(files) == ["aspects.yaml"]
    assert yaml.safe_load(files["aspects.yaml"]) == expected
    assert [aspect["name"] for aspect in app.ask("draft")["unlisted"]] == ["price"]


def test_issues_are_renamed_merged_split_hidden_added_and_taught(app):
    files = files_after(
        app,
        {"action": "rename issue", "name": "cold food", "to": "served cold"},
        MARK,
        {"action": "merge issue", "name": "long wait", "into": "served cold"},
        {"action": "split issue", "name": "served cold", "to": "cold pie", "examples": ["Our pie came cold"]},
        {"action": "hide issue", "name": "kind staff"},
        {"action": "add issue", "name": "lift", "examples": ["The lift is broken."]},
    )
    assert yaml.safe_load(files["issues.yaml"]) == {
        "served cold": {"not": ["Ice cold, as it should be", "Our pie came cold"], "was": ["cold food", "long wait"]},
        "cold pie": ["Our pie came cold"],
        "kind staff": {"was": ["kind staff"], "hidden": True},
        "lift": ["The lift is broken."],
    }


def test_labels_fix_the_list_of_aspects_and_follow_its_names(app):
    files = files_after(app, LABEL, LABEL | {"review_id": "r2", "sentiments": {}}, RENAME)
    assert files["labels.csv"].splitlines()[1:] == ["r1,dishes,negative,,,learn", "r2,,,,,learn"]
    assert list(yaml.safe_load(files["aspects.yaml"])) == ["dishes", "service", "price"]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (RENAME | {"to": "Service"}, "already"),
        (RENAME | {"to": " "}, "cannot be empty"),
        (RENAME | {"name": "decor"}, "no aspect “decor”"),
        ({"action": "merge issue", "name": "long wait", "into": "long wait"}, "one issue already"),
        ({"action": "split aspect", "name": "price", "to": "cost", "words": ["bill", "cheap"]}, "with no word"),
    ],
)
def test_edits_that_come_together_are_kept_all_or_none(app, edit, message):
    assert message in app.tell("edits", 400, edits=[MARK, edit])
    assert waiting(app) == []


def test_a_changed_mind_leaves_one_edit_or_none(app):
    for belongs, left in [(False, 1), (True, 1), (None, 0)]:
        assert len(app.tell("edits", edits=[MARK | {"belongs": belongs}])["edits"]) == left
    app.tell("edits", edits=[MARK])
    write_batch(app)
    assert len(app.tell("edits", edits=[MARK | {"belongs": None}])["edits"]) == 2


def test_tabs_and_servers_that_edit_at_once_lose_nothing(app):
    def add(number):
        Pending(app.served.workspace).add([MARK | {"text": f"passage {number}"}], findings)

    findings = app.served.findings()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(12)))
    [issue] = [issue for issue in app.ask("draft")["issues"] if issue["name"] == "cold food"]
    assert len(issue["counterexamples"]) == 12


def test_an_edit_made_during_a_run_waits_for_the_next(app):
    app.tell("edits", edits=[RENAME])
    batch = write_batch(app)
    app.served.runs.latest = Run("Applying")
    app.tell("edits", edits=[RENAME | {"name": "dishes", "to": "meals"}])
    assert "being applied" in app.tell("discard", 400, ids=list(batch))
    app.served.workspace.unfinished.unlink()
    app.served.pending.finish(batch)
    assert waiting(app) == [("rename aspect", None)]
    assert "meals" in yaml.safe_load(files_after(app)["aspects.yaml"])


def test_a_run_that_is_killed_after_writing_neither_loses_an_edit_nor_counts_it_twice(app, start_app):
    app.tell("edits", edits=[RENAME, MARK])
    write_batch(app)
    written = app.served.workspace.user_aspects.read_text()
    again = start_app(app.served.workspace.root)
    assert again.ask("state")["elsewhere"] == "unfinished"
    assert waiting(again) == [("rename aspect", None), ("mark passage", None)]
    write_batch(again)
    assert app.served.workspace.user_aspects.read_text() == written
    # `whystars run` finishes it.
    app.served.workspace.unfinished.unlink()
    assert waiting(again) == []


def test_an_edit_that_is_discarded_after_a_killed_run_is_taken_out_of_the_file(app):
    before = app.served.workspace.user_issues.read_text()
    app.tell("edits", edits=[MARK])
    app.tell("discard", ids=list(write_batch(app)))
    assert files_after(app) == {"issues.yaml": before}


def test_edits_build_on_what_was_written_elsewhere_meanwhile(app):
    workspace = app.served.workspace
    app.tell("edits", edits=[RENAME, {"action": "hide aspect", "name": "price"}])
    request, _ = app.served.pending.begin(app.served.findings())
    workspace.user_aspects.write_text("# mine\nfood: [soup]\nparking: [valet]\n")
    with pytest.raises(EditConflict):
        check_unchanged(workspace, request.edits, request.expected)
    batch = write_batch(app)
    workspace.unfinished.unlink()
    assert workspace.user_aspects.read_text() == "# mine\ndishes: [soup]\nparking: [valet]\n"
    assert len(batch) == 1
    assert waiting(app) == [("hide aspect", "There is no aspect “price” any more.")]


def test_a_batch_that_waited_for_another_command_is_made_again_and_named_in_the_versions(app, monkeypatch):
    def update(root, request):
        if not workspace.user_aspects.read_text():
            workspace.user_aspects.write_text("food: [soup]\nparking: [valet]\n")
        check_unchanged(workspace, request.edits, request.expected)
        workspace.user_aspects.write_bytes(request.edits["aspects.yaml"])
        return SimpleNamespace(version=History(root).versions()[-1], is_new=True)

    workspace = app.served.workspace
    monkeypatch.setattr(job, "update", update)
    app.tell("edits", edits=[RENAME])
    job.carry_out(workspace.root, {"found": asdict(app.served.findings())})
    assert workspace.user_aspects.read_text() == "dishes: [soup]\nparking: [valet]\n"
    assert waiting(app) == []
    assert app.ask("versions")[0]["edits"] == ["Rename the aspect “food” to “dishes”"]


def test_a_list_that_was_broken_by_hand_is_named_and_the_reviews_still_show(app):
    app.served.workspace.user_issues.write_text("a: [\n")
    assert app.ask("draft", 400).startswith("issues.yaml")
    assert app.ask("explore")["reviews"] == 150


def test_undo_does_not_take_another_run_along(app):
    workspace = app.served.workspace
    for name in ("a", "b"):
        workspace.user_aspects.write_text(f"{name}: [soup]\n")
        History(workspace.root).commit("Edit aspects.yaml")
    assert "would be undone too" in app.tell("undo", 400, version="v2")
    workspace.unfinished.touch()
    with FileLock(workspace.scratch / "whystars.lock"):
        assert app.ask("state")["elsewhere"] == "running"
        assert "would be undone too" in app.tell("undo", 400, version="v3")


def test_an_issue_offers_its_passages_and_close_ones_that_it_lacks(app):
    def texts(issue, show):
        return [row["text"] for row in app.ask("issue-passages", issue=issue, show=show)]

    assert set(texts("cold food", "surest")) == {"The soup was cold.", "Our pie came cold 🥶 again."}
    app.tell("edits", edits=[{"action": "add issue", "name": "lift", "examples": ["our lift is broken"]}])
    assert texts("lift", "surest") == []
    assert texts("lift", "missed")[0] == "The lift is broken."


def test_the_bar_follows_the_time_left_and_never_falls():
    run = Run("Analysing", started=0)
    run.note({"text": "[3/20] score: Scoring (about 30 s left in all)", "warning": False, "seconds_left": 30}, 10)
    assert (run.progress(20)["done"], run.text) == (0.5, "Scoring")
    run.note({"text": "Mind this.", "warning": True, "seconds_left": None}, 20)
    run.note({"text": "Encoding: 10%", "warning": False, "seconds_left": 80}, 20)
    assert (run.progress(21)["done"], run.notices, run.is_going) == (0.5, ["Mind this."], True)
