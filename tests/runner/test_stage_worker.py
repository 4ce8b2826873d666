from types import SimpleNamespace

import pytest

from whystars.core.layout import Layout
from whystars.runner import dvc_process
from whystars.runner.stage_worker import StageWorker


@pytest.mark.parametrize(
    ("dataset", "stage", "held", "free", "is_renewed"),
    [
        (2, "score", 1500, 8000, False),
        (2, "issues", 1500, 500, True),
        (2, "issues", 400, 500, False),
        (60, "issues", 400, 8000, False),
        (60, "issues", 900, 8000, True),
        (60, "score", 400, 8000, True),
    ],
)
def test_a_worker_is_renewed_only_where_memory_counts(tmp_path, monkeypatch, dataset, stage, held, free, is_renewed):
    monkeypatch.setattr(dvc_process, "megabytes", lambda _: dataset)
    monkeypatch.setattr(dvc_process, "usable_memory", lambda: free * 2**20)
    worker = SimpleNamespace(memory=lambda: held * 2**20)
    assert dvc_process._is_worth_renewing(worker, stage, Layout(tmp_path)) == is_renewed


@pytest.mark.slow
def test_a_new_worker_takes_over_from_one_that_was_stopped_or_failed(tmp_path):
    worker = StageWorker(tmp_path)
    first = worker.start()
    assert worker.memory() > 0
    worker.stop()
    assert (first.returncode, worker.memory()) == (0, 0)
    assert worker.run("a stage outside any workspace") == 2
    assert worker.memory() == 0
