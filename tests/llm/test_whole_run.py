"""The real pipeline with a language model, from the demo's workspace."""

import json
import shutil
import socket
import subprocess
import sys
import time
from types import SimpleNamespace

import pandas as pd
import pytest
import yaml
from llm_mock import MockServer, completion, sensible

import whystars
from whystars.app.routes.curate import draft
from whystars.app.served import Served
from whystars.aspects.listing import read_aspects, write_aspects
from whystars.llm.session import stand_idle
from whystars.runner.params import ParamsFile
from whystars.workspace.folder import Workspace
from whystars.workspace.versions import restore

pytestmark = pytest.mark.slow

KEY = "sk-made-up-for-the-whole-run"
SMALL = {"llm.passages": 30, "llm.sample": 20, "llm.language": "de"}
# The smaller sibling of the model that the manual measures. Few processors are quick at its own bfloat16.
REAL_MODEL, PRECISION = "HuggingFaceTB/SmolLM2-135M-Instruct", "float32"


def proposing(task, data):
    answer = sensible(task, data)
    return answer | {"parts": ["this", "that"]} if "parts" in answer else answer


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def configure(root, **keys):
    params = ParamsFile(root / "params.yaml")
    params.assign({f"llm.{key}": value for key, value in keys.items()})
    (root / "params.yaml").write_text(params.text())


@pytest.fixture(scope="module")
def consulted(demo_workspace, tmp_path_factory):
    """One run with a mock, which refuses the first check sentence, and is gone afterwards."""
    root, server = tmp_path_factory.mktemp("llm") / "workspace", MockServer()
    shutil.copytree(demo_workspace, root)
    server.mind, server.script = proposing, [completion(None, refusal="No.")]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPENAI_API_KEY", KEY)
        results = whystars.analyze(workspace=root, llm=server.url, llm_model="mock", params=SMALL)
    server.stop()
    return SimpleNamespace(root=root, server=server, results=results, jobs=results.llm)


@pytest.fixture
def copy(consulted, tmp_path):
    return shutil.copytree(consulted.root, tmp_path / "workspace")


def test_without_one_nothing_is_asked_shown_or_imported(demo_workspace):
    assert whystars.load(demo_workspace).llm == {}
    assert 'id="llm"' not in (demo_workspace / "results/report.html").read_text("utf-8")
    modules = ", ".join(f"whystars.stages.llm_{job}" for job in Workspace(demo_workspace).llm)
    code = f"import sys, whystars.cli.commands, {modules}; assert not {{'openai', 'jsonschema'}} & sys.modules.keys()"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_it_does_its_three_jobs_and_the_report_says_so(consulted):
    jobs, results = consulted.jobs, consulted.results
    page = results.report.read_text("utf-8")
    for noun, table in (("aspect", results.aspects), ("issue", results.issues)):
        naming = jobs[f"{noun}s"]["naming"]
        name = next(name for name in table[noun] if name in naming["renamed"].values())
        assert naming["descriptions"][name] in page
        assert f"Split the {noun} “<bdi>{name}</bdi>”" in page
    assert "German" in json.dumps(consulted.server.requests)
    assert jobs["teach"]["judged"] == 30 and jobs["issues"]["judged"] == 7
    assert (results.mentions["judged_by"] == "language model").any()
    assert jobs["opinion"]["agreement"]["aspects"]["cases"] == 20
    assert "Model-labelled agreement" in page and "(1 refused)" in page
    assert len(consulted.server.requests) == sum(job["questions"] for job in jobs.values())


def test_the_app_shows_descriptions_and_proposals(consulted, copy, tmp_path):
    name = next(iter(consulted.jobs["aspects"]["naming"]["renamed"].values()))
    (entry,) = (aspect for aspect in draft(Served(copy, tmp_path))["aspects"] if aspect["name"] == name)
    assert entry["notes"]["description"].startswith("What guests say")
    assert entry["notes"]["split"] == ["this", "that"]


def test_the_key_reaches_the_server_and_no_file(consulted):
    assert consulted.server.keys == {f"Bearer {KEY}"}
    assert not [path for path, content in contents(consulted.root).items() if KEY.encode() in content]


def test_a_restored_version_is_rebuilt_the_same_with_the_server_gone(consulted, copy, run_stages):
    shutil.rmtree(copy / "answers")
    restore(copy, "v2")
    for job, folder in Workspace(copy).llm.items():
        shutil.rmtree(folder)
        run_stages(copy, f"llm_{job}", f"llm_{job}")
    for folder in ("results", "models", "answers"):
        assert contents(copy / folder) == contents(consulted.root / folder)


def test_an_edit_asks_only_what_is_new_and_the_users_names_stay(consulted, copy, server, run_stages):
    aspects = read_aspects(Workspace(copy).discovered_aspects)
    old = next(iter(consulted.jobs["aspects"]["naming"]["renamed"].values()))
    write_aspects(copy / "aspects.yaml", {"mine" if name == old else name: words for name, words in aspects.items()})
    configure(copy, url=server.url)
    shutil.rmtree(copy / "models/llm_aspects")
    run_stages(copy, "llm_aspects", "resolve")
    assert list(read_aspects(copy / "models/aspects/aspects.yaml")) == list(read_aspects(copy / "aspects.yaml"))
    # Only names that were never tried are tried, and no passage is named again.
    tried = [data["heading"] for data in server.data if "names" not in data]
    assert "mine" in tried and not [name for name in tried if name.startswith("On ")]


def test_a_model_that_fails_the_check_is_shown_no_passage_to_label(copy, server, run_stages):
    server.mind = lambda *_: {"opinions": [], "kind": "none"}
    configure(copy, url=server.url, model="other", names=False)
    for job in ("aspects", "teach"):
        shutil.rmtree(copy / f"models/llm_{job}")
        run_stages(copy, f"llm_{job}", f"llm_{job}")
    assert len(server.requests) == 24
    assert not Workspace(copy).pupil.exists()
    assert "not trusted" in (copy / "models/llm_aspects/summary.json").read_text()


def test_answers_go_with_the_reviews_even_while_it_is_switched_off(copy):
    paths, answers = Workspace(copy), copy / "answers/aspects/answers.jsonl"
    stand_idle(paths, "aspects")
    assert b"What guests say" in answers.read_bytes()
    pd.read_parquet(paths.sample / "reviews.parquet")[1:].to_parquet(paths.sample / "reviews.parquet")
    stand_idle(paths, "aspects")
    assert not answers.read_bytes()


@pytest.fixture
def real_server():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["serve", REAL_MODEL, "--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", PRECISION]
    with subprocess.Popen([sys.executable, "-m", "transformers.cli.transformers", *command]) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.2)
            assert process.poll() is None, "`transformers serve` did not start"
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


def test_a_real_server_answers_and_the_report_counts_it(copy, real_server, run_stages):
    configure(copy, url=real_server, model=REAL_MODEL, budget=2, sample=1, names=False, teach=False, timeout=900)
    run_stages(copy, "llm_opinion", "report")
    summary = yaml.safe_load((copy / "models/llm_opinion/summary.json").read_text())
    # So small a model may well write no valid answer. That is then its own fault, and not the server's.
    assert summary["questions"] == 1
    assert summary["agreement"] or summary["faults"].keys() & {"malformed", "cut off"}
    assert REAL_MODEL in (copy / "answers/opinion/answers.jsonl").read_text()
