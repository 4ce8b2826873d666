"""Against a real Prefect server: the one that `whystars schedule` starts."""

import json
import socket
import threading
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import URLError

import pytest

pytestmark = pytest.mark.slow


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


@contextmanager
def refusing(status, but=None):
    """The address of a server that answers every path with `status`, but for one, and the paths that it was asked."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(200 if self.path == but else status)
            self.send_header("Content-Length", "0")
            self.end_headers()

        do_POST = do_CONNECT = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


def with_profile(desk, url):
    (desk.folder / "prefect").mkdir(exist_ok=True)
    (desk.folder / "prefect/profiles.toml").write_text(f'active = "work"\n[profiles.work]\nPREFECT_API_URL = "{url}"\n')
    return desk


@pytest.fixture(scope="module")
def proxy():
    with refusing(502) as address_and_requests:
        yield address_and_requests


@pytest.fixture(scope="module")
def scheduled(new_desk, january, proxy):
    """A desk whose schedule has fired once, with February and a bad file in the inbox, and its server."""
    desk = new_desk(january)
    (desk.folder / "inbox").mkdir()
    (desk.folder / "february.csv").rename(desk.folder / "inbox/february.csv")
    (desk.folder / "inbox/bad.csv").write_text("")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = Server(f"http://127.0.0.1:{port}/api")
    flags = ["--inbox", "inbox", "--cron", "* * * * *", "--timezone", "Asia/Tokyo", "--settle", 0, "--port", port]
    desk.environment |= {"HTTP_PROXY": proxy[0], "http_proxy": proxy[0], "NO_PROXY": "", "no_proxy": ""}
    serving = desk.start("schedule", *flags, PREFECT_LOGGING_LEVEL="INFO", PREFECT_RUNNER_POLL_FREQUENCY="2")
    try:
        desk.wait_for(lambda: serving.poll() is not None or server.events("whystars.change.flagged"))
        assert serving.poll() is None, serving.communicate()
        yield desk, server, serving
    finally:
        serving.kill()


def test_a_scheduled_run_takes_in_the_good_file_and_tells_what_is_new(scheduled, february):
    from whystars.flows.news import _plain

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


def test_our_own_server_is_reached_without_the_proxy_and_admits_no_other_origin(scheduled, proxy):
    assert proxy[1] == []
    url = scheduled[1].url
    for origin, is_admitted in {url.removesuffix("/api"): True, "https://elsewhere.example": False}.items():
        with urllib.request.urlopen(urllib.request.Request(f"{url}/hello", headers={"Origin": origin})) as response:
            assert ("Access-Control-Allow-Origin" in response.headers) == is_admitted


def test_a_server_that_refuses_the_credentials_is_told_from_one_that_is_down(new_desk, january):
    with refusing(401, but="/api/health") as (address, _):
        done = with_profile(new_desk(january), f"{address}/api").whystars("run", "--prefect", status=2)
    assert "refused the credentials (HTTP 401)" in done.err


def test_run_has_a_task_for_each_stage_and_retries_a_fault_but_not_bad_input(scheduled, new_desk, january):
    _, server, _ = scheduled
    desk, run = with_profile(new_desk(january), server.url), ("run", "--prefect", "--set", "report.title=New")
    desk.whystars(*run, TOY_FAULT="report:once")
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
    from whystars.flows.news import _plain

    assert not set("<>[]|\n") & set(_plain("![x](y)\n<img> | z"))
