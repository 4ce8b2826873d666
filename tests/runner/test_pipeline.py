"""DVC as `whystars run` drives it, against the plain command."""

import shutil
import subprocess
import sys

import pytest
import yaml

from whystars.runner.pipeline import dvc, one_run

pytestmark = pytest.mark.slow

LONG = "long " * 40
# YAML 1.1 and 1.2 disagree about several of these, and the last are folded or escaped.
PARAMS = f"""\
read: {{a: no, b: '1e3', c: 0.00001, d: null, e: '0o7', f: 10:30, g: [], h: {{}}, i: "é: {LONG}", j: "a\\n\\nb"}}
seed: 0
"""
STAGES = {
    "first": {"cmd": "echo 1 > one", "params": ["seed"], "outs": ["one"]},
    "second": {"cmd": "cat one params.yaml > two", "deps": ["one"], "params": ["read", "seed"], "outs": ["two"]},
    "third": {"cmd": "cat two > three", "deps": ["two"], "outs": ["three"]},
}


def test_a_users_own_stages_run_and_the_lock_has_the_bytes_that_plain_dvc_writes(tmp_path):
    ours, plain = tmp_path / "ours", tmp_path / "plain"
    with one_run(ours) as processes:
        processes.get_ready()
        (plain / ".dvc").mkdir(parents=True)
        (plain / ".dvc/config").write_text("[core]\nno_scm = true\nanalytics = false\ncheck_update = false\n")
        (plain / "dvc.yaml").write_text(yaml.safe_dump({"stages": STAGES}))
        shutil.copytree(plain, ours)
        for params in (PARAMS, PARAMS.replace("seed: 0", "seed: 1")):
            for root in (ours, plain):
                (root / "params.yaml").write_text(params, "utf-8")
            dvc(ours, "repro")
            subprocess.run([sys.executable, "-m", "dvc", "repro", "--quiet"], cwd=plain, check=True)
            assert (ours / "three").read_text("utf-8") == f"1\n{params}"
            assert (ours / "dvc.lock").read_bytes() == (plain / "dvc.lock").read_bytes()
