"""The score stage and its cache, with a scorer that finds one mention in each review."""

import os
import shutil
import sys
import threading
from collections import namedtuple
from dataclasses import dataclass

import pandas as pd
import pytest
from whystars.stages import score

from whystars.core.errors import WhystarsError
from whystars.core.layout import Layout
from whystars.core.tables import SCORED
from whystars.reading.api import ingest
from whystars.reading.settings import ReadSettings
from whystars.runner.stage import Stage
from whystars.scoring import job, workers

Scored = namedtuple("Scored", SCORED)


class Teacher:
    def name_process(self):
        return str(os.getpid())


@dataclass
class LabelFree:
    encoder: None
    teacher: Teacher


@dataclass
class Scorer:
    desk: "Desk"
    label_free: LabelFree

    def score(self, reviews):
        return self.desk.score(reviews, self.label_free.teacher)


class Desk:
    """Writes files of reviews, runs the stage, and notes which reviews reached the scorer."""

    def __init__(self, root):
        self.paths, self.batches = Layout(root), []
        for folder in (self.paths.raw, self.paths.code, self.paths.resolved):
            folder.mkdir(parents=True)
        (self.paths.code / "score").write_text("code")

    def add(self, name, numbers, verdict="really very good"):
        texts = [f"The soup was {verdict} when we came here on visit {number}." for number in numbers]
        pd.DataFrame({"id": [f"r{n}" for n in numbers], "text": texts}).to_csv(self.paths.raw / name, index=False)

    def score(self, reviews, teacher):
        self.batches.append(reviews["review_id"].tolist())
        tables = {name: pd.DataFrame() for name in SCORED}
        found = reviews.loc[reviews["text"].str.contains("soup was really"), ["review_id", "text"]]
        blanks = {name: None for name in SCORED["mentions"].names if name not in found}
        return Scored(**tables | {"mentions": found.assign(**blanks | {"judged_by": teacher.name_process()})})

    def run(self):
        """The mentions, and the ids that were scored."""
        paths, self.batches = self.paths, []
        for folder in (paths.ingested, paths.scored):
            shutil.rmtree(folder, ignore_errors=True)
        files = {path.name: path for path in paths.raw.iterdir()}
        ingest(files, ReadSettings(text="text", id="id"), paths.cache / "read", paths.ingested)
        score.run(Stage("score", paths, {"device": "cpu", "score": {}}))
        return pd.read_parquet(paths.scored / "mentions"), [review for batch in self.batches for review in batch]


def ids(*numbers):
    return [f"r{number}" for some in numbers for number in some]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    desk = Desk(tmp_path)
    monkeypatch.setattr(job, "_load_scorer", lambda _: Scorer(desk, LabelFree(None, Teacher())))
    desk.add("1.csv", range(60))
    return desk


def test_a_new_file_is_scored_alone_and_replaces_the_reviews_that_it_edits(desk):
    desk.run()
    desk.add("2.csv", range(55, 70))
    desk.add("3.csv", [3], verdict="really too salty")
    mentions, scored = desk.run()
    assert scored == ids(range(60, 70), [3])
    assert mentions["review_id"].tolist() == ids(range(3), range(4, 70), [3])
    assert "salty" in mentions["text"].iloc[-1]


def test_other_models_score_everything_again_and_leave_no_old_entry(desk):
    desk.run()
    (desk.paths.resolved / "aspects.yaml").write_text("soup: [soup]")
    assert desk.run()[1] == ids(range(60))
    assert len(list((desk.paths.cache / "scored").iterdir())) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_bytes(file.read_bytes()[:100]),
        lambda file: file.write_bytes(file.read_bytes().replace(b"soup", bytes(4))),
        lambda file: file.unlink(),
        lambda file: (shutil.rmtree(file.parent), file.parent.touch()),
    ],
    ids=["cut off", "overwritten", "missing", "a file for the folder"],
)
def test_a_damaged_entry_is_scored_again(desk, damage):
    before, _ = desk.run()
    damage(next((desk.paths.cache / "scored").glob("*/mentions.parquet")))
    after, scored = desk.run()
    assert scored == ids(range(60))
    pd.testing.assert_frame_equal(after, before)


def test_batches_hold_whole_reviews_in_their_order(desk, monkeypatch):
    monkeypatch.setattr(job, "CHARACTERS_PER_BATCH", 1000)
    assert desk.run()[0]["review_id"].tolist() == ids(range(60))
    assert len(desk.batches) == 4


def test_reviews_with_nothing_in_them_give_empty_tables_with_their_columns(desk):
    desk.add("1.csv", range(60), verdict="on the menu")
    desk.run()
    for name, schema in SCORED.items():
        table = pd.read_parquet(desk.paths.scored / name)
        assert (len(table), list(table)) == (0, schema.names)


@pytest.fixture
def forks(desk, monkeypatch):
    """Six parts, for three workers that inherit the stand-in scorer."""
    if sys.platform != "linux":
        pytest.skip("Only Linux forks.")
    monkeypatch.setattr(workers, "_start_method", lambda: "fork")
    monkeypatch.setattr(workers, "import_nltk_alone", lambda: None)
    monkeypatch.setattr(workers, "_workers_worth_starting", lambda _: 3)
    for file in range(2, 7):
        desk.add(f"{file}.csv", range(60 * file - 60, 60 * file))
    return desk


def test_helpers_share_the_parts_and_the_teacher_of_this_process(forks):
    mentions, scored_here = forks.run()
    assert mentions["review_id"].tolist() == ids(range(360))
    assert 0 < len(scored_here) <= 240
    assert set(mentions["judged_by"]) == {str(os.getpid())}


def test_a_killed_helper_is_reported_and_the_next_run_finishes(forks):
    parent = os.getpid()
    forks.score = lambda *given: Desk.score(forks, *given) if os.getpid() == parent else os._exit(9)
    with pytest.raises(WhystarsError, match="scoring process was killed"):
        forks.run()
    del forks.score
    assert forks.run()[0]["review_id"].tolist() == ids(range(360))


def test_what_the_teacher_raises_for_a_helper_reaches_the_user(forks, monkeypatch):
    def refuse_helpers(_):
        if threading.current_thread() is not threading.main_thread():
            raise WhystarsError("The model could not be fetched.")
        return "here"

    monkeypatch.setattr(Teacher, "name_process", refuse_helpers)
    with pytest.raises(WhystarsError, match="could not be fetched"):
        forks.run()
