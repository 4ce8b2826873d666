"""A workspace keeps its languages until it is told otherwise. Only plans are made, so no stage runs."""

import shutil

import pytest
import yaml

from whystars.reading.api import check_dataset
from whystars.runner.params import ParamsFile
from whystars.workspace.folder import Workspace
from whystars.workspace.plan import Request, make_plan

SAID = {"en": "The soup was really very good", "ko": "국물이 정말 맛있었어요"}


@pytest.fixture
def ask(tmp_path):
    """Carry out a request's plan. Returns the reviews by language, the files that are learned from, and the notices."""
    workspace = Workspace(tmp_path / "workspace")
    workspace.create()
    workspace.furnish()

    def carry_out(code=None, **request):
        path = tmp_path / f"{code}.csv"
        path.write_text("\n".join(["review", *(f"{SAID.get(code)} {number}" for number in range(300))]), "utf-8")
        plan = make_plan(workspace, Request(files=[path] if code else [], **request), tmp_path / "cache")
        for name, source in plan.add.items():
            shutil.copyfile(source, workspace.raw / name)
        for written, content in plan.write.items():
            written.write_bytes(content)
        params = ParamsFile(workspace.params).values()
        summary = check_dataset(workspace.files(), params.read, tmp_path / "cache")
        return list(summary["languages"]), len(params.sample.files), " ".join(plan.notices + summary["notices"])

    return carry_out


@pytest.mark.parametrize("change", [{"refit": True}, {"settings": {"read.language": "all"}}])
def test_an_english_workspace_sets_a_korean_file_aside_until_it_is_asked(ask, change):
    ask("en")
    languages, learned_from, notices = ask("ko")
    assert (languages, learned_from) == (["en"], 1)
    assert "stays English until `whystars refit` or `--language all`" in notices
    assert ask(**change)[:2] == (["en", "ko"], 2)


def test_a_workspace_of_the_release_is_english(release, tmp_path):
    workspace = Workspace(release.workspace)
    plan = make_plan(workspace, Request(), tmp_path / "cache")
    assert yaml.safe_load(plan.write[workspace.params])["read"]["kept_language"] == "en"


def test_a_korean_workspace_reads_an_english_file_and_does_not_learn_again(ask):
    ask("ko")
    languages, learned_from, notices = ask("en")
    assert (languages, learned_from) == (["en", "ko"], 1)
    assert "en.csv is mostly in English" in notices
