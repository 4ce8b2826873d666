"""The comparison's steps and arithmetic, with stand-ins for the runs."""

import sys

import pandas as pd
import pytest

from whystars.aspects.listing import read_aspects, write_aspects
from whystars.benchmarks import side_by_side
from whystars.benchmarks.timing import BEFORE_STAGES, Timing, time_run
from whystars.core.errors import InputError, WhystarsError
from whystars.core.layout import Layout


def test_a_run_is_timed_by_the_lines_that_announce_its_stages(tmp_path):
    script = (
        "import time; print('[2/9] name: Name', flush=True); held = b'x' * 2**27; time.sleep(1); print('[3/9] score:')"
    )
    timing = time_run([sys.executable, "-c", script], [], tmp_path)
    assert list(timing.stages) == [BEFORE_STAGES, "name", "score"]
    assert timing.memory > 1 / 8


def test_a_failed_run_gives_its_last_words(tmp_path):
    with pytest.raises(WhystarsError, match="No such column"):
        time_run([sys.executable, "-c", "raise SystemExit('No such column')"], [], tmp_path)


def test_the_loop_makes_its_edits_and_compares_them_with_the_others_first_run(tmp_path, monkeypatch):
    pd.DataFrame({"text": [f"Review\n{number}" for number in range(100)]}).to_csv(reviews := tmp_path / "all.csv")
    seconds, seen = iter([50, 200, 20, 8, 10]), []

    def run(_, arguments, folder):
        paths = Layout(folder / side_by_side.WORKSPACE)
        write_aspects(paths.resolved / "aspects.yaml", {"food": ["soup"], "staff": ["waiter"]})
        paths.user_aspects.touch()
        paths.user_issues.touch()
        rows = sum(len(pd.read_csv(file)) for file in arguments)
        seen.append((rows, list(read_aspects(paths.user_aspects)), bool(paths.user_issues.read_text())))
        return Timing({"score": (next(seconds), 1.0)})

    monkeypatch.setattr(side_by_side, "time_run", run)
    rows, stages = side_by_side.run(["loop"], sys.executable, reviews, (reviews, None), size=10)
    edited = ["food overall", "staff", "getting there"]
    assert seen == [(97, [], False), (97, [], False), (0, edited, False), (0, edited, True), (3, edited, True)]
    assert rows["ratio"].tolist() == [4, 10, 4, 5]
    assert stages.set_index("seconds").loc["whole run", "first, other"] == 200


def test_a_missing_program_is_refused_before_anything_runs(tmp_path):
    with pytest.raises(InputError, match="--other"):
        side_by_side.run(["small"], str(tmp_path / "whystars"), None, (tmp_path, None), size=10)
