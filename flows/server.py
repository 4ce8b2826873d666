"""The Prefect server to use: the one that the user's settings name, or one of the workspace's own."""

import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from urllib.parse import urlsplit

from whystars.core.environment import silence_libraries
from whystars.core.errors import InputError, WhystarsError
from whystars.core.processes import bound_process
from whystars.core.progress import logger
from whystars.workspace.folder import Workspace
from whystars.workspace.update import Outcome

HOST = "127.0.0.1"
THIS_MACHINE = (HOST, "localhost", "::1")
SECONDS_TO_START = 300
SECONDS_TO_STOP = 15


def build_with_prefect(workspace: Workspace) -> Outcome:
    """Run the stages as the tasks of one flow, and commit the version."""
    with prefect_server(workspace):
        from whystars.flows.pipeline import run_stages

        return run_stages(workspace.root)


def named_server() -> str | None:
    """The address of the user's server: from PREFECT_API_URL, the active profile or a project's settings file."""
    silence_libraries()
    from prefect.settings import get_current_settings

    return os.environ.get("PREFECT_API_URL") or get_current_settings().api.url


@contextmanager
def prefect_server(workspace: Workspace, port: int = 0) -> Iterator[None]:
    """Point Prefect, here and in child processes, at a server that answers. Port 0 is any free one."""
    if url := named_server():
        with _without_proxy(urlsplit(url).hostname), _pointed_at(url):
            _check_named_server(url)
            yield
        return
    port = free_port(port)
    logger.info("Starting a Prefect server. Its UI will be at http://%s:%d", HOST, port)
    with _without_proxy(HOST), _started(workspace, port) as server, _pointed_at(f"http://{HOST}:{port}/api"):
        deadline = time.monotonic() + SECONDS_TO_START
        while _greet():
            if server.poll() is not None or time.monotonic() > deadline:
                raise WhystarsError(f"The Prefect server did not start. See {workspace.prefect / 'server.log'}.")
            time.sleep(0.5)
        yield


def free_port(port: int) -> int:
    """The port if it is free, or for 0 any free one. Raises InputError if it is taken."""
    try:
        with socket.create_server((HOST, port)) as probe:
            return probe.getsockname()[1]
    except (OSError, OverflowError) as error:
        raise InputError(
            f"Port {port} cannot be used. Choose another with --port, or, if a Prefect server has it, set "
            f"PREFECT_API_URL=http://{HOST}:{port}/api."
        ) from error


@contextmanager
def _started(workspace: Workspace, port: int) -> Iterator[subprocess.Popen]:
    """Its database lies in the workspace, so runs and automations outlast it."""
    workspace.prefect.mkdir(exist_ok=True)
    # The user's profiles lie in their own PREFECT_HOME.
    environment = {name: value for name, value in os.environ.items() if name != "PREFECT_PROFILE"} | {
        # By default any page in the user's browser could call the API.
        "PREFECT_SERVER_API_CORS_ALLOWED_ORIGINS": f"http://{HOST}:{port},http://localhost:{port}",
        "PREFECT_HOME": str(workspace.prefect),
        "PREFECT_API_URL": f"http://{HOST}:{port}/api",
        "PREFECT_UI_STATIC_DIRECTORY": str(workspace.prefect / "ui"),
        # Held in memory, the lease of a run that was killed with its server would block the deployment for good.
        "PREFECT_SERVER_CONCURRENCY_LEASE_STORAGE": "prefect.server.concurrency.lease_storage.filesystem",
    }
    arguments = ["server", "start", "--host", HOST, "--port", str(port)]
    with (
        (workspace.prefect / "server.log").open("w") as log,
        # In a session of its own it survives Ctrl-C for long enough to hear how the runs ended.
        bound_process("prefect", arguments, env=environment, stdout=log, stderr=log, start_new_session=True) as server,
    ):
        try:
            yield server
        finally:
            server.terminate()
            with suppress(subprocess.TimeoutExpired):
                server.wait(SECONDS_TO_STOP)


@contextmanager
def _pointed_at(url: str) -> Iterator[None]:
    from prefect.events.worker import EventsWorker
    from prefect.logging.handlers import APILogWorker
    from prefect.settings import PREFECT_API_URL, temporary_settings

    with temporary_settings({PREFECT_API_URL: url}):
        try:
            yield
        finally:
            APILogWorker.drain_all(timeout=SECONDS_TO_STOP)
            EventsWorker.drain_all(timeout=SECONDS_TO_STOP)


@contextmanager
def _without_proxy(host: str | None) -> Iterator[None]:
    """A proxy would take this machine's address for its own. Prefect's clients heed only these variables."""
    before = {name: os.environ.get(name) for name in ("no_proxy", "NO_PROXY")}
    exempt = before["no_proxy"] or before["NO_PROXY"] or ""
    if host in THIS_MACHINE and exempt != "*":
        os.environ.update(dict.fromkeys(before, f"{exempt},{host}".lstrip(",")))
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value


def _check_named_server(url: str) -> None:
    error = _greet()
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        raise InputError(
            f"The Prefect server at {url} refused the credentials (HTTP {status}). Set PREFECT_API_AUTH_STRING, or "
            "PREFECT_API_KEY for Prefect Cloud, in the environment or in your profile."
        ) from error
    if error:
        raise WhystarsError(
            f"No Prefect server answers at {url}. Start it, or let whystars start one: unset PREFECT_API_URL, in the "
            "environment and in your Prefect profile."
        ) from error


def _greet() -> Exception | None:
    """What goes wrong with a request, if anything. The health check will not do: it asks for no credentials."""
    from prefect.client.orchestration import get_client

    with get_client(sync_client=True) as client:
        if error := client.api_healthcheck():
            return error
        try:
            client.hello()
        except Exception as refusal:  # As in the health check: the client raises its own errors and its transport's.
            return refusal
    return None
