"""A workspace that the release really wrote, with two versions, labels, own issues and a watch list."""

import pandas as pd
import pyarrow.parquet as pq
import pytest
import yaml

import whystars
from whystars.runner.params import DEFAULTS, flatten, why_retired
from whystars.workspace.folder import Workspace
from whystars.workspace.plan import Request, make_plan
from whystars.workspace.record import KEPT_BY_WHYSTARS

USERS_FILES = ["aspects.yaml", "issues.yaml", "watch.yaml", "ontology.yaml", "labels.csv", "data/raw/0001_january.csv"]


@pytest.fixture
def old(new_desk, release):
    return new_desk(release, package=None)


def contents(desk):
    files = [path for path in desk.workspace.rglob("*") if path.is_file() and ".dvc/tmp" not in str(path)]
    return {path.relative_to(desk.workspace).as_posix(): path.read_bytes() for path in files}


def params(desk):
    return flatten(yaml.safe_load((desk.workspace / "params.yaml").read_text()))


def test_load_export_history_and_diff_work_before_any_run_and_change_nothing(old, release, command):
    results = whystars.load(old.workspace)
    assert results.tables == sorted(release.interface["tables"])
    assert all(aspect in repr(results) for aspect in results.aspects.aspect)
    command(old, "export", "--out", "tables")
    assert pd.read_csv(old.folder / "tables/reviews.csv").text.tolist() == results.reviews.text.tolist()
    assert "Start from 0001_january.csv" in command(old, "history").out
    assert "added 0002_february.csv" in command(old, "diff").out
    assert contents(old) == contents(release)


@pytest.mark.slow
def test_restore_works_before_any_run(old, command):
    assert "Saved as v3" in command(old, "restore", "v1").out
    assert_results_of_v1(old)


def assert_results_of_v1(desk):
    restored, shown = whystars.load(desk.workspace), sorted((desk.folder / "results of v1").iterdir())
    assert restored.tables == sorted(path.stem for path in shown)
    for path in shown:
        pd.testing.assert_frame_equal(getattr(restored, path.stem), pd.read_parquet(path))
    assert desk.git("status", "--porcelain") == ""


def test_score_learns_again_in_a_scratch_folder_what_the_next_run_would(old, release, upgraded, command):
    assert "learned again in a scratch folder" in command(old, "score", "january.csv", "--out", "scored").err
    assert contents(old) == contents(release)
    scored, after_run = pd.read_parquet(old.folder / "scored/mentions.parquet"), whystars.load(upgraded.workspace)
    expected = after_run.mentions[after_run.mentions.review_id.isin(scored.review_id)]
    assert len(scored) > 100
    pd.testing.assert_frame_equal(scored, expected.reset_index(drop=True), atol=1e-3)


def test_the_first_run_keeps_the_reviews_the_lists_the_versions_and_the_names(release, upgraded):
    before, after = whystars.load(release.workspace), whystars.load(upgraded.workspace)
    pd.testing.assert_frame_equal(after.reviews.drop(columns="language"), before.reviews)
    assert set(after.reviews.language) == {"en"}
    assert sorted(after.aspects.aspect) == sorted(before.aspects.aspect)
    assert [contents(upgraded)[name] for name in USERS_FILES] == [contents(release)[name] for name in USERS_FILES]
    assert upgraded.git("tag").split() == ["v1", "v2", "v3"]
    assert upgraded.git("rev-parse", "v1", "v2") == release.git("rev-parse", "v1", "v2")
    assert upgraded.git("check-attr", "text", "aspects.yaml").split()[-1] == "unset"
    assert ".gitattributes" in upgraded.git("ls-files").split()


def test_every_table_still_has_its_columns(release, upgraded):
    for table, columns in release.interface["tables"].items():
        assert set(columns) <= set(pq.read_schema(upgraded.workspace / f"results/{table}.parquet").names), table


def test_the_first_run_keeps_what_the_user_set_and_renews_the_rest(release, upgraded):
    before, after, defaults = params(release), params(upgraded), flatten(DEFAULTS)
    own = {key for key, default in release.interface["parameters"].items() if before.get(key, default) != default}
    assert {"kmeans.clusters", "read.group"} < own
    assert {key: after[key] for key in own} == {key: before[key] for key in own}
    unset = {key for key in after.keys() - own if not key.startswith(KEPT_BY_WHYSTARS)}
    assert after["read.kept_language"] == "en"
    assert {key: after[key] for key in unset} == {key: defaults[key] for key in unset}
    assert all(f"`{key}` no longer has any effect" in upgraded.last.err for key in filter(why_retired, own))
    assert (upgraded.workspace / "params.yaml").read_text().startswith("# A note of the user's.\n")
    assert "set " not in upgraded.git("log", "-1", "--format=%s").lower()


def test_it_says_once_what_it_relearns_and_an_old_version_can_still_be_restored(new_desk, upgraded, command):
    assert upgraded.last.err.count("scored again") == upgraded.last.err.count("whystars was upgraded") == 1
    desk = new_desk(upgraded, package=None)
    again = command(desk, "run")
    assert "upgraded" not in again.err
    assert "Nothing has changed since v3" in again.out
    assert "code of" in command(desk, "diff").out
    command(desk, "restore", "v1")
    assert_results_of_v1(desk)
    assert not (desk.workspace / ".cache/answers.sqlite").exists()
    assert set(desk.git("ls-files").split()) == {
        ".gitattributes",
        *desk.git("ls-tree", "-r", "--name-only", "v1").split(),
    }


@pytest.mark.parametrize(("refit", "binding"), [(False, "only"), (True, "names")])
def test_only_a_refit_frees_the_names(release, tmp_path, refit, binding):
    workspace = Workspace(release.workspace)
    written = make_plan(workspace, Request(refit=refit), tmp_path).write
    assert yaml.safe_load(written[workspace.params])["discovery"]["known"] == binding
    assert set(yaml.safe_load(written[workspace.known_aspects])) == set(whystars.load(workspace.root).aspects.aspect)


def test_plain_dvc_does_not_run_new_code_on_the_old_graph(old, command):
    old.folder = old.workspace
    assert "Run `whystars run` once" in command(old, "stage", "prepare", status=2).err


def test_an_emptied_params_file_is_told_with_the_way_back(old, tmp_path):
    (old.workspace / "params.yaml").write_text("\n")
    [notice, *_] = make_plan(Workspace(old.workspace), Request(), tmp_path).notices
    assert "params.yaml was empty" in notice
    assert "git checkout v2 -- params.yaml" in notice
