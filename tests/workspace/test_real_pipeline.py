"""The real stages, over time. Each test is costly, so they start from the demo's workspace."""

import shutil

import pandas as pd
import pytest

from whystars import BUNDLE
from whystars.aspects.listing import read_aspects, write_aspects

SAMPLE = BUNDLE / "data/raw/sample.csv"


@pytest.fixture
def desk(new_desk, demo_workspace):
    desk = new_desk(package=None)
    shutil.copytree(demo_workspace, desk.workspace)
    return desk


def table(folder, name):
    return pd.read_parquet(folder / f"{name}.parquet")


def contents(folder):
    return {path: (path.stat().st_mtime_ns, path.stat().st_size) for path in folder.rglob("*")}


def test_the_same_file_and_seed_give_identical_results_in_a_fresh_workspace(desk, demo_workspace, run_stages):
    for learned in ("derived", "models", "results", ".cache/read", ".cache/scored"):
        shutil.rmtree(desk.workspace / learned)
    run_stages(desk.workspace, "prepare", "publish")
    assert desk.results() == desk.results(demo_workspace)


def test_git_holds_no_review_text(desk):
    everything = desk.git("log", "--patch")
    passages = table(desk.workspace / "results", "mentions").text
    assert not [text for text in passages if len(text.split()) > 3 and text in everything]


def test_a_moved_workspace_scores_the_same_file_the_same_and_is_not_changed(desk, command):
    before = contents(desk.workspace)
    assert "learned again" not in command(desk, "score", SAMPLE, "--out", "scored").err
    assert contents(desk.workspace) == before
    for name in ("reviews", "mentions", "ratings"):
        pd.testing.assert_frame_equal(table(desk.folder / "scored", name), table(desk.workspace / "results", name))


def test_a_new_title_reruns_only_the_report(desk):
    assert desk.whystars("run", "--set", "report.title=First quarter").stages == ["report"]
    assert b"First quarter" in desk.results()["report.html"]


def test_grouping_by_another_column_reruns_only_the_summaries(desk, demo_workspace):
    reviews = table(demo_workspace / "results", "reviews")
    assert desk.whystars("run", "--group", "rating").stages == ["summarize", "report"]
    assert set(table(desk.workspace / "results", "groups").group) == set("12345")
    assert table(desk.workspace / "results", "reviews").group_original.equals(reviews.group)


def test_an_update_killed_while_scoring_resumes_and_leaves_old_mentions_alone(desk, demo_workspace):
    reviews = pd.read_csv(SAMPLE).dropna()
    (desk.folder / "later").mkdir()
    for number in range(4):
        later = reviews.iloc[30 * number : 30 * number + 30]
        later = later.assign(id="later" + later.id, review=later.review + " We came back.")
        later.to_csv(desk.folder / f"later/{number}.csv", index=False)

    def scored_parts():
        return [
            path
            for path in (desk.workspace / ".cache/scored").glob("*/mentions.parquet")
            if "." not in path.parent.name
        ]

    killed = desk.start("run", "later")
    desk.wait_for(lambda: killed.poll() is not None or len(scored_parts()) >= 3)
    killed.kill()
    assert desk.finish(killed, status=None).stages[:2] == ["ingest", "sample"]
    desk.wait_for(lambda: not desk.processes(), seconds=30)
    assert desk.results() == desk.results(demo_workspace)

    finished = {path: path.stat().st_mtime_ns for path in scored_parts()}
    assert set(desk.whystars("run").stages) <= {"score", "summarize", "evaluate", "report"}
    assert finished == {path: path.stat().st_mtime_ns for path in finished}
    before, after = (table(folder / "results", "mentions") for folder in (demo_workspace, desk.workspace))
    pd.testing.assert_frame_equal(after[~after.review_id.str.startswith("later")], before)
    assert after.review_id.nunique() > before.review_id.nunique() + 90
    assert not after.duplicated().any()


def test_a_name_follows_its_meaning_through_a_refit_with_another_seed(desk, run_stages):
    discovered, params = desk.workspace / "models/discovered/aspects.yaml", desk.workspace / "params.yaml"
    known = {"renamed" if name == "parking" else name: words for name, words in read_aspects(discovered).items()}
    write_aspects(desk.workspace / "known_aspects.yaml", known)
    params.write_text(params.read_text().replace("seed: 0", "seed: 1"))
    run_stages(desk.workspace, "word2vec", "name")
    assert "parking" in read_aspects(discovered)["renamed"]
