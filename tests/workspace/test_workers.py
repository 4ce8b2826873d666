"""The worker that runs the stages, and scoring on several processes and on a real Dask cluster."""

import re
import shutil
import threading

import pandas as pd
import psutil
import pytest
from distributed import Client, LocalCluster

from whystars.core.tables import SCORED
from whystars.reading.dataset import Part
from whystars.reading.reasons import Reason
from whystars.scoring.settings import ScoreSettings
from whystars.scoring.workers import score_parts

pytestmark = pytest.mark.slow


def test_all_stages_together_import_a_library_once(new_desk, january):
    run = new_desk(january).whystars("run", "february.csv", "--verbose", PYTHONPROFILEIMPORTTIME="1")
    assert len(run.stages) > 3
    assert len(re.findall(r"\| +whystars.runner.stage$", run.err, re.MULTILINE)) == 1


@pytest.fixture
def job(demo_workspace, tmp_path):
    """The demo's reviews in many parts, and a function that scores them."""
    root = shutil.copytree(demo_workspace, tmp_path / "workspace")
    reviews, parts = pd.read_parquet(root / "results/reviews.parquet").assign(reason=int(Reason.USABLE)), {}
    for start in range(0, len(reviews), 70):
        (rows := reviews[start : start + 70]).to_parquet(path := tmp_path / f"{start}.parquet")
        parts[tmp_path / "scored" / str(start)] = Part("file", path, rows.reason.to_numpy())

    def check(**settings):
        score_parts(root, "models", parts, ScoreSettings(**settings))
        for name in SCORED:
            found = pd.concat([pd.read_parquet(entry / f"{name}.parquet") for entry in parts], ignore_index=True)
            pd.testing.assert_frame_equal(found, pd.read_parquet(root / f"results/{name}.parquet"))

    return list(parts), check


def test_two_processes_give_the_tables_of_one(job):
    job[1](workers=2)


def test_a_worker_killed_mid_run_loses_and_doubles_no_row(job, new_desk):
    (entries, check), left = job, []
    alone = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **alone) as cluster, Client(cluster) as client:
        victim = psutil.Process(min(client.run(lambda: psutil.Process().pid).values()))

        def kill():
            new_desk().wait_for(lambda: sum(entry.exists() for entry in entries) >= 2)
            victim.kill()
            left.extend(entry for entry in entries if not entry.exists())

        killer = threading.Thread(target=kill)
        killer.start()
        check(scheduler=cluster.scheduler_address)
        killer.join()
    assert left
