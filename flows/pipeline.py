"""The graph of dvc.yaml as Prefect tasks. DVC still decides what is stale; Prefect logs, retries and shows."""

import logging
from pathlib import Path
from typing import Any

from prefect import flow, get_run_logger, task
from prefect.cache_policies import NO_CACHE
from prefect.states import State
from whystars.flows.news import publish_summary

from whystars.core.errors import InputError, WhystarsError
from whystars.runner.messages import DISK_FULL
from whystars.runner.pipeline import dvc, one_run, stage_graph
from whystars.workspace.folder import Workspace
from whystars.workspace.update import Outcome, conclude


def _drop_traceback(record: logging.LogRecord) -> bool:
    """Prefect logs one with every failure. Ours have a message that is enough."""
    if record.exc_info and isinstance(record.exc_info[1], WhystarsError):
        record.exc_info = None
    return True


logging.getLogger("prefect.flow_runs").addFilter(_drop_traceback)
logging.getLogger("prefect.task_runs").addFilter(_drop_traceback)


def is_worth_retrying(_task: Any, _task_run: Any, state: State) -> bool:
    """A download or a killed process may do better next time. Bad input and a full disk will not."""
    error = state.data
    return not isinstance(error, InputError) and str(error) != DISK_FULL


@task(retries=2, retry_delay_seconds=[2, 20], retry_condition_fn=is_worth_retrying, cache_policy=NO_CACHE)
def reproduce(root: Path, stage: str) -> None:
    """Let DVC run one stage, if it is stale."""
    dvc(root, "repro", "--single-item", stage, log=get_run_logger())


def build_in_tasks(workspace: Workspace) -> Outcome:
    """Call inside a flow. Stages run one after another, because they share DVC's lock and the processor."""
    states: dict[str, State] = {}
    with one_run(workspace.root):
        for stage, needs in stage_graph(workspace.root).items():
            states[stage] = reproduce.with_options(name=stage, task_run_name=stage)(
                workspace.root, stage, wait_for=[states[name] for name in needs], return_state=True
            )
            states[stage].result()
    return conclude(workspace)


@flow(name="whystars-run", persist_result=False)
def run_stages(root: Path) -> Outcome:
    """Run the stages of a locked workspace, commit the version and publish its summary."""
    outcome = build_in_tasks(Workspace(root))
    publish_summary(outcome)
    return outcome
