"""The Prefect server to use: the one that PREFECT_API_URL names, or one of the workspace's own."""

import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from whystars.core.environment import silence_libraries
from whystars.core.errors import InputError, WhystarsError
from whystars.core.processes import bound_process
from whystars.core.progress import logger
from whystars.workspace.folder import Workspace
from whystars.workspace.update import Outcome

HOST = "127.0.0.1"
SECONDS_TO_START = 300
SECONDS_TO_STOP = 15


def build_with_prefect(workspace: Workspace) -> Outcome:
    with prefect_server(workspace):
        from whystars.flows.pipeline import run_stages

        return run_stages(workspace.root)


@contextmanager
def prefect_server(workspace: Workspace, port: int = 0) -> Iterator[None]:
    """Point Prefect, here and in child processes, at a server that answers. Port 0 is any free one."""
    silence_libraries()
    if url := os.environ.get("PREFECT_API_URL"):
        with _pointed_at(url):
            if not _answers():
                raise WhystarsError(
                    f"No Prefect server answers at {url}. Start it, or unset PREFECT_API_URL to let whystars start one."
                )
            yield
        return
    port = free_port(port)
    logger.info("Starting a Prefect server. Its UI will be at http://%s:%d", HOST, port)
    with _started(workspace, port) as server, _pointed_at(f"http://{HOST}:{port}/api"):
        deadline = time.monotonic() + SECONDS_TO_START
        while not _answers():
            if server.poll() is not None or time.monotonic() > deadline:
                raise WhystarsError(f"The Prefect server did not start. See {workspace.prefect / 'server.log'}.")
            time.sleep(0.5)
        yield


def free_port(port: int) -> int:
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
    environment = os.environ | {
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


def _answers() -> bool:
    from prefect.client.orchestration import get_client

    with get_client(sync_client=True) as client:
        return client.api_healthcheck() is None
