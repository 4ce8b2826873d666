from dataclasses import replace

import psutil
import pytest

from whystars.benchmarks import runs as running
from whystars.benchmarks.command import main
from whystars.benchmarks.runs import Runs
from whystars.benchmarks.tables import tabulate
from whystars.core.errors import InputError

MODULE = "whystars.core.errors"


@pytest.fixture
def runs(tmp_path):
    return Runs(["beer"], ["a", "b"], 2, tmp_path)


def test_a_stopped_experiment_keeps_its_runs_and_the_checkpoints_of_the_last(runs):
    made = []

    def measure(run):
        made.append((run.method, run.seed, (run.checkpoints / "epoch").exists()))
        (run.checkpoints / "epoch").touch()
        if len(made) == 4:
            raise KeyboardInterrupt
        return {"F1": run.seed}

    with pytest.raises(KeyboardInterrupt):
        runs.collect(MODULE, {}, measure)
    so_far = tabulate(replace(runs, finished_only=True).collect(MODULE, {}, measure), {})
    assert so_far.to_numpy().tolist() == [["beer", "F1", "0.500 ±0.707", "0.000"], ["beer", "runs", "2", "1"]]
    assert runs.collect(MODULE, {}, measure)["value"].tolist() == [0, 0, 1, 1]
    assert made == [("a", 0, False), ("b", 0, False), ("a", 1, False), ("b", 1, False), ("b", 1, True)]
    assert not list(runs.folder.rglob("epoch"))


def test_a_kept_run_does_not_stand_for_other_settings_data_or_code(runs, monkeypatch):
    def figure(value, epochs=1):
        return set(runs.collect(MODULE, {"epochs": epochs}, lambda run: {"F1": value})["value"])

    assert figure(1) == figure(2) == {1}
    assert figure(3, epochs=2) == {3}
    monkeypatch.setenv("WHYSTARS_DATA", "elsewhere")
    assert figure(4) == {4}
    monkeypatch.setattr(running, "fingerprint", lambda module: "upgraded")
    assert figure(5) == {5}


def test_asking_for_finished_runs_before_there_are_any_is_explained(tmp_path):
    with pytest.raises(InputError, match="No run with these options has finished"):
        main(["abae", "--finished", "--keep", str(tmp_path)])


def test_the_background_command_is_the_same_one_and_starts_no_third(tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr("whystars.benchmarks.command.start_in_background", lambda *it: started.append(it) or (1, ""))
    main(["abae", "--backg", "--finished", "--keep", str(tmp_path)])
    with pytest.raises(InputError, match="No run"):
        main(started[0][0])


def test_a_background_process_writes_to_its_log(tmp_path):
    pid, log = running.start_in_background(["abae", "--help"], tmp_path)
    assert psutil.Process(pid).wait(120) == 0
    assert "--vector-passes" in log.read_text()
