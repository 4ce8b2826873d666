"""`whystars serve` as a user starts it, with real runs behind it."""

import shutil
import signal
import subprocess
import sys
import tarfile
from pathlib import Path
from urllib.parse import urlencode

import pandas as pd
import pytest
from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import expect

from whystars import BUNDLE
from whystars.app.routes.pages import PAGES, SHARED
from whystars.benchmarks import filters

RUN_MS = 600_000
NAME = "what we call it"


@pytest.fixture
def serve():
    """Start the command on a folder. Returns its process and the address that it printed."""
    started = []

    def start(root):
        command = [sys.executable, "-m", "whystars", "serve", "--workspace", str(root), "--no-browser"]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        return started[-1], started[-1].stdout.readline().strip()

    yield start
    for process in started:
        process.terminate()
        process.communicate()


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def aspects(root):
    return set(pd.read_parquet(root / "results/aspects.parquet")["aspect"])


def test_the_wheel_has_every_file_of_the_pages():
    shipped = {Path(file.path) for file in WheelBuilder(str(BUNDLE)).recurse_included_files()}
    assert {PAGES / "index.html", *PAGES.rglob("*.*"), SHARED / "look.css"} <= shipped


def test_a_workspace_of_the_first_release_opens_as_it_is(tmp_path, start_app):
    with tarfile.open(Path(__file__).parents[1] / "releases/0.1.0.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    root = tmp_path / "workspace"
    app, issues = start_app(root), pd.read_parquet(root / "results/issues.parquet")
    counts = app.ask("explore")
    assert {row["name"]: row["reviews"] for row in counts["issues"]} == issues.set_index("issue")["reviews"].to_dict()
    assert {aspect["name"] for aspect in app.ask("draft")["aspects"]} == aspects(root)
    assert app.ask("explore", where=urlencode({"meaning": counts["page"][0]["text"][:200]}))["reviews"] > 0


@pytest.mark.slow
def test_a_dropped_file_is_corrected_and_starts_a_workspace(tmp_path, serve, new_tab):
    sample = pd.read_csv(BUNDLE / "data/raw/sample.csv").head(60)
    sample.assign(region=["East", "West"] * 30).to_csv(tmp_path / "mine.csv", index=False)
    (tmp_path / "empty.csv").touch()
    root = tmp_path / "workspace"
    process, address = serve(root)
    assert address.startswith("http://127.0.0.1:")
    tab = new_tab(address)
    page = tab.page
    page.locator("input[type=file]").set_input_files(tmp_path / "empty.csv")
    expect(page.locator(".warning")).to_contain_text("empty.csv", timeout=RUN_MS)
    expect(page.get_by_role("button", name="Analyse")).to_be_disabled()
    press(page, "Choose another file")
    page.locator("input[type=file]").set_input_files(tmp_path / "mine.csv")
    page.get_by_role("combobox", name="Group").select_option("region")
    expect(page.locator(".preview .group").first).to_have_text("East", timeout=RUN_MS)
    assert not tab.violations()
    assert not root.exists()

    press(page, "Analyse")
    page.locator("#run progress[value]").wait_for(timeout=RUN_MS)
    press(page, "Stop")
    page.get_by_role("button", name="Resume").wait_for()
    assert "group: region" in (root / "params.yaml").read_text()
    assert (root / "data/raw/0001_mine.csv").read_bytes() == (tmp_path / "mine.csv").read_bytes()
    process.send_signal(signal.SIGTERM)
    assert process.wait(60) == 0


@pytest.mark.slow
def test_an_edit_outlives_a_server_that_is_killed_while_applying_it_and_is_undone(
    tmp_path, demo_workspace, serve, new_tab
):
    root = shutil.copytree(demo_workspace, tmp_path / "demo", symlinks=True)
    before = aspects(root)
    process, address = serve(root)
    page = new_tab(f"{address}#curate?list=aspects").page
    press(page, "Rename")
    page.get_by_role("textbox", name="New name").fill(NAME)
    page.keyboard.press("Enter")
    press(page, "Apply")
    page.locator("#run progress[value]").wait_for(timeout=RUN_MS)
    process.kill()
    assert aspects(root) == before

    page = new_tab(serve(root)[1]).page
    expect(page.locator("#waiting")).to_contain_text("1 edit kept", timeout=RUN_MS)
    press(page, "Resume")
    expect(page.locator("#run")).to_contain_text("version v2", timeout=RUN_MS)
    expect(page.get_by_role("region", name="Aspects")).to_contain_text(NAME)
    expect(page.locator("#waiting")).to_be_empty()
    assert aspects(root) - before == {NAME}
    assert NAME in (root / "aspects.yaml").read_text()

    press(page, "Undo")
    expect(page.locator("#run")).to_contain_text("version v3", timeout=RUN_MS)
    expect(page.get_by_role("region", name="Aspects")).not_to_contain_text(NAME)
    assert (aspects(root), (root / "aspects.yaml").read_text()) == (before, "")


@pytest.mark.slow
def test_the_counts_are_those_of_the_results(tmp_path, demo_workspace, start_app):
    root = shutil.copytree(demo_workspace, tmp_path / "demo", symlinks=True)
    counts = start_app(root).ask("explore")
    aspects, issues = (
        pd.read_parquet(root / f"results/{name}.parquet").query("reviews > 0") for name in ("aspects", "issues")
    )
    sides = ["reviews", "negative", "neutral", "positive"]
    shown = {row["name"]: {side: row[side] for side in sides} for row in counts["aspects"]}
    assert shown == aspects.set_index("aspect")[sides].to_dict("index")
    assert {row["name"]: row["reviews"] for row in counts["issues"]} == issues.set_index("issue")["reviews"].to_dict()


@pytest.mark.slow
def test_the_benchmark_filters_copies_of_a_workspace(planted, monkeypatch):
    monkeypatch.setattr(filters, "REPEATS", 1)
    reviews = filters.run([450], str(planted.workspace.root)).set_index("filter")["reviews"]
    assert (reviews["none"], reviews["kind"]) == (450, 3 * len(planted.having(kind="complaint")))
