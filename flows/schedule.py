"""A Prefect deployment that takes in an inbox's new files on a schedule."""

import hashlib
import os
import re
from functools import partial
from pathlib import Path
from typing import cast
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import prefect
from prefect.client.schemas.objects import ConcurrencyLimitConfig, ConcurrencyLimitStrategy
from prefect.deployments.runner import RunnerDeployment
from prefect.schedules import Cron, Schedule
from prefect.types.entrypoint import EntrypointType
from tzlocal import get_localzone_name
from whystars.flows.news import tell
from whystars.flows.pipeline import build_in_tasks
from whystars.flows.server import free_port, named_server, prefect_server

from whystars.core.errors import InputError
from whystars.core.processes import die_with
from whystars.core.progress import logger
from whystars.workspace.folder import Workspace
from whystars.workspace.inbox import check_inbox, take_in

SERVING_PROCESS = "WHYSTARS_SERVING_PROCESS"


@prefect.flow(name="whystars-inbox", persist_result=False)
def take_in_inbox(workspace: str, inbox: str, settle: float = 30) -> None:
    """Add the inbox's new files to the workspace, and publish what is new in the results."""
    if SERVING_PROCESS in os.environ:
        die_with(int(os.environ[SERVING_PROCESS]))
    root = Path(workspace)
    if not take_in(root, Path(inbox), settle, build_in_tasks, partial(tell, Workspace(root))).outcome:
        prefect.get_run_logger().info("Nothing new.")


def serve(root: Path, inbox: Path, cron: str, timezone: str | None, port: int, settle: float) -> None:
    """Serve the deployment until interrupted."""
    workspace, schedule = Workspace(root), _schedule(cron, timezone)
    check_inbox(inbox, workspace)
    if settle < 0:
        raise InputError(f"--settle cannot be {settle:g}. Give a number of seconds from 0 up.")
    if not named_server():
        free_port(port)
    workspace.create()
    deployment = take_in_inbox.to_deployment(
        name=_deployment_name(workspace),
        schedule=schedule,
        paused=False,
        parameters={"workspace": str(workspace.root), "inbox": str(inbox.absolute()), "settle": settle},
        concurrency_limit=ConcurrencyLimitConfig(limit=1, collision_strategy=ConcurrencyLimitStrategy.CANCEL_NEW),
        entrypoint_type=EntrypointType.MODULE_PATH,
    )
    os.environ[SERVING_PROCESS] = str(os.getpid())
    with prefect_server(workspace, port):
        logger.info("Taking in %s at `%s`, %s time. Ctrl-C stops.", inbox, cron, schedule.timezone)
        prefect.serve(cast(RunnerDeployment, deployment), print_starting_message=False)


def _schedule(cron: str, timezone: str | None) -> Schedule:
    try:
        zone = ZoneInfo(timezone or get_localzone_name() or "UTC").key
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise InputError(f"Unknown time zone `{timezone}`. Give --timezone a name such as Europe/Paris.") from error
    try:
        return Cron(cron, timezone=zone, active=True)
    except ValueError as error:
        raise InputError(
            f'`{cron}` is not a cron schedule. Write minute, hour, day, month and weekday in quotes: "0 6 * * 1".'
        ) from error


def _deployment_name(workspace: Workspace) -> str:
    """Two workspaces of the same name may share a server."""
    name = re.sub(r"[^\w-]+", "-", workspace.root.name)
    return f"{name}-{hashlib.sha256(bytes(workspace.root.resolve())).hexdigest()[:6]}"
