"""Against a real Prefect server: the one that `whystars schedule` starts."""

import json
import socket
import urllib.request
from dataclasses import dataclass
from urllib.error import URLError

import pytest
from whystars.flows.news import _plain


@dataclass
class Server:
    url: str

    def post(self, path, **body):
        request = urllib.request.Request(
            f"{self.url}/{path}", json.dumps(body).encode(), {"Content-Type": "application/json"}
        )
        try:
            with urllib.request.urlopen(request) as response:
                return json.load(response)
        except URLError:
            return []

    def events(self, name):
        found = self.post("events/filter", filter={"event": {"name": [name]}})
        return [event["payload"] for event in found["events"]] if found else []

    def artifacts(self, key):
        return [found["data"] for found in self.post("artifacts/filter", artifacts={"key": {"any_": [key]}})]

    def tasks(self, flow):
        return {run["name"]: run for run in self.post("task_runs/filter", flows={"name": {"any_": [flow]}})}


@pytest.fixture(scope="module")
def scheduled(new_desk, january):
    """A desk whose schedule has fired once, with February and a bad file in the inbox, and its server."""
    desk = new_desk(january)
    (desk.folder / "inbox").mkdir()
    (desk.folder / "february.csv").rename(desk.folder / "inbox/february.csv")
    (desk.folder / "inbox/bad.csv").write_text("")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = Server(f"http://127.0.0.1:{port}/api")
    flags = ["--inbox", "inbox", "--cron", "* * * * *", "--timezone", "Asia/Tokyo", "--settle", 0, "--port", port]
    serving = desk.start("schedule", *flags, PREFECT_LOGGING_LEVEL="INFO", PREFECT_RUNNER_POLL_FREQUENCY="2")
    try:
        desk.wait_for(lambda: serving.poll() is not None or server.events("whystars.change.flagged"))
        assert serving.poll() is None, serving.communicate()
        yield desk, server, serving
    finally:
        serving.kill()


def test_a_scheduled_run_takes_in_the_good_file_and_tells_what_is_new(scheduled, february):
    desk, server, _ = scheduled
    assert desk.results() == february.results()
    assert [event["file"] for event in server.events("whystars.file.rejected")] == ["bad.csv"]
    assert [event["reviews"] for event in server.events("whystars.results.updated")] == [360]
    flagged = [event["description"] for event in server.events("whystars.change.flagged")]
    assert flagged == ["Something moved in 0002_february.csv."]
    [summary] = server.artifacts("whystars-summary")
    assert "+60 reviews" in summary
    assert _plain(flagged[0]) in summary
    [deployment] = server.post("deployments/filter")
    assert deployment["schedules"][0]["schedule"]["timezone"] == "Asia/Tokyo"
    assert deployment["global_concurrency_limit"]["limit"] == 1


def test_run_has_a_task_for_each_stage_and_retries_a_fault_but_not_bad_input(scheduled, new_desk, january):
    _, server, _ = scheduled
    desk, run = new_desk(january), ("run", "--prefect", "--set", "report.title=New")
    desk.whystars(*run, PREFECT_API_URL=server.url, TOY_FAULT="report:once")
    assert b"New" in desk.results()["report.html"]
    desk.wait_for(lambda: server.tasks("whystars-run").get("publish", {}).get("state_type") == "COMPLETED")
    tasks = server.tasks("whystars-run")
    assert set(tasks) >= {"prepare", "ingest", "name", "score", "report", "publish"}
    assert tasks["report"]["run_count"] == 2
    assert any("[5/6] report" in log["message"] for log in server.post("logs/filter", sort="TIMESTAMP_DESC"))
    assert any("Set report.title" in text for text in server.artifacts("whystars-summary"))

    (desk.folder / "struck").unlink()
    (desk.workspace / "aspects.yaml").write_text("soup: [soup]\n")
    failed = desk.whystars("run", "--prefect", status=2, PREFECT_API_URL=server.url, TOY_FAULT="name:input")
    assert len((desk.folder / "struck").read_text().split()) == 1
    assert failed.err.endswith("This input is bad.\n")
    assert "Traceback" not in failed.err


def test_the_server_stops_with_the_schedule(scheduled):
    desk, server, serving = scheduled
    serving.terminate()
    desk.finish(serving)
    desk.wait_for(lambda: not desk.processes(), seconds=30)
    assert not server.post("deployments/filter")
    assert desk.git("tag").split() == ["v1", "v2"]


def test_names_stay_text_in_an_artifact():
    assert not set("<>[]|\n") & set(_plain("![x](y)\n<img> | z"))
