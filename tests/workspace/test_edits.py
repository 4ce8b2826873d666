"""Edits of the user's files, as the app makes them. Only plans are made, so no stage runs."""

import pytest

from whystars.core.errors import InputError
from whystars.workspace.folder import Workspace
from whystars.workspace.plan import EditConflict, Request, make_plan

LISTS = {"aspects.yaml": b"# mine\nSoup: [soup]\n", "issues.yaml": b"cold: [was cold]\n", "watch.yaml": b""}


@pytest.fixture
def plan(tmp_path):
    rows = [f"r{number},The soup was really very good when we came on visit {number}." for number in range(40)]
    workspace = Workspace(tmp_path / "workspace")
    workspace.create()
    workspace.furnish()
    (workspace.raw / "a.csv").write_text("\n".join(["id,review", *rows]))

    def make(**request):
        written = make_plan(workspace, Request(**request), tmp_path / "cache").write
        return {path.name: content for path, content in written.items() if path.name != "params.yaml"}

    return make


def test_lists_are_written_as_given_and_labels_are_checked_against_the_new_aspects(plan):
    edits = LISTS | {"labels.csv": b"review_id,aspect,sentiment\nr1,soup,Positive\n"}
    written = plan(edits=edits, expected={"aspects.yaml": b""})
    assert {name: written[name] for name in LISTS} == LISTS
    assert written["labels.csv"].splitlines()[1].startswith(b"r1,Soup,positive")


def test_an_edit_of_a_file_that_has_changed_since_is_a_conflict(plan):
    with pytest.raises(EditConflict, match=r"aspects\.yaml has changed"):
        plan(edits=LISTS, expected={"aspects.yaml": b"food: [food]\n"})


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ({"dvc.yaml": b""}, "cannot be edited"),
        ({"aspects.yaml": b"- soup\n"}, r"^aspects\.yaml must map"),
        ({"watch.yaml": b"a: [\n"}, r"^watch\.yaml"),
        ({"labels.csv": b"review_id,aspect,sentiment\nr99,soup,positive\n"}, "no usable review has the id `r99`"),
    ],
)
def test_a_bad_edit_is_refused(plan, edits, message):
    with pytest.raises(InputError, match=message):
        plan(edits=edits)
