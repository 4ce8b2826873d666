import pytest

from whystars.core.layout import Layout
from whystars.core.progress import Task, duration
from whystars.runner import forecast
from whystars.runner.forecast import Cost, Forecast
from whystars.runner.graph import feeders

STAGES = {
    "prepare": {"always_changed": True, "outs": ["code"]},
    "ingest": {"deps": ["code/ingest"], "outs": ["ingested"]},
    "sample": {"deps": ["code/sample", "ingested"], "outs": ["sample"]},
    "tokenize": {"deps": ["sample"], "outs": [{"passages": {"cache": False}}]},
    "segment": {"deps": ["passages"], "outs": ["segmenter"]},
    "issues": {"deps": ["passages"], "outs": ["issues"]},
    "score": {"deps": ["ingested", "segmenter", "issues"], "outs": ["scored"]},
    "report": {"deps": ["code/report", "scored"]},
}
COSTS = {
    "tokenize": Cost(10),
    "segment": Cost(0, sample=2, unanswered=8),
    "issues": Cost(30),
    "score": Cost(1, dataset=13),
    "report": Cost(5),
}


@pytest.fixture
def after(tmp_path, monkeypatch):
    """The forecast once stages have started at the given seconds, for a sample of 2 MB and a dataset of 3."""
    monkeypatch.setattr(forecast, "COSTS", dict.fromkeys(STAGES, Cost(0)) | COSTS)
    paths = Layout(tmp_path)
    for folder, size in ((paths.sample, 2), (paths.ingested, 3)):
        folder.mkdir(parents=True)
        (folder / "reviews.parquet").write_bytes(bytes(size * 10**6))

    def follow(now=None, **starts):
        clock = [0]
        run = Forecast(paths, STAGES, lambda: clock[0])
        for stage, clock[0] in starts.items():
            run.begin(stage)
        clock[0] = now or clock[0]
        return run

    return follow


def test_a_stage_is_fed_by_those_whose_outputs_hold_its_inputs():
    assert feeders(STAGES)["sample"] == {"prepare", "ingest"}
    assert feeders(STAGES)["segment"] == {"tokenize"}


def test_nothing_is_said_before_the_sample_is_known(after):
    assert after(prepare=0, ingest=0).seconds_left() is None
    assert after(prepare=0, ingest=0, sample=0).seconds_left() is None


def test_a_first_run_counts_every_stage_and_the_time_spent(after):
    assert after(ingest=0, sample=0, tokenize=0).seconds_left() == 10 + 20 + 30 + 40 + 5
    assert after(ingest=0, sample=0, tokenize=0, now=4).seconds_left() == 6 + 20 + 30 + 40 + 5


def test_a_slow_machine_stretches_what_is_left(after):
    assert after(tokenize=0, segment=30).seconds_left() == 2 * (20 + 30 + 40 + 5)


def test_an_edit_counts_only_what_it_makes_stale(after):
    assert after(prepare=0, segment=0).seconds_left() == 4 + 40 + 5


def test_a_new_file_counts_no_learning_and_believes_the_progress_of_scoring(after):
    run = after(prepare=0, ingest=0, sample=0, score=0)
    assert run.seconds_left() == 1 + 5
    assert run.seconds_left(Task("Scoring: 10%", 900, is_whole_stage=True)) == 900 + 5


def test_a_loop_inside_a_stage_can_only_lengthen_it(after):
    assert after(issues=0).seconds_left(Task("Encoding", 2, is_whole_stage=False)) == 30 + 40 + 5
    assert after(issues=0).seconds_left(Task("Encoding", 50, is_whole_stage=False)) == 50 + 40 + 5


def test_a_duration_takes_the_unit_that_suits_it():
    assert list(map(duration, (0.2, 40, 200, 9000))) == ["1 s", "40 s", "3 min", "2.5 h"]
