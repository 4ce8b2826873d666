"""One function per command: turn flags into a call, and show what it returns."""

import importlib
import json
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whystars.core.errors import InputError
from whystars.core.package import BUNDLE
from whystars.core.progress import logger
from whystars.llm.settings import FLAGS as LLM_FLAGS
from whystars.reading.settings import ReadingFlags, ReadSettings
from whystars.summary.settings import ViewSettings

if TYPE_CHECKING:
    from whystars.workspace.update import Outcome


def stage(given: Namespace) -> None:
    """Run one stage in the current folder."""
    from whystars.runner.stage_process import run_stage
    from whystars.workspace.folder import Workspace

    workspace = Workspace(Path.cwd())
    if workspace.exists() and not workspace.has_installed_pipeline():
        raise InputError("This dvc.yaml is from another version of whystars. Run `whystars run` once, to renew it.")
    run_stage(given.name, Path.cwd())


def run(given: Namespace) -> None:
    """Add files, and bring the results up to date."""
    reading = {f"read.{name}": value for name, value in _reading_flags(given).items()}
    _update(given, reading, files=given.files, aspects=given.aspects, labels=given.labels)


def demo(given: Namespace) -> None:
    """Run on the bundled sample."""
    logger.info("The sample is model-written: its business and its reviews are fictional.")
    _update(given, files=[BUNDLE / "data/raw/sample.csv"])


def remove(given: Namespace) -> None:
    """Take files out, and bring the results up to date."""
    from whystars.workspace.folder import Workspace

    Workspace.open(given.workspace)
    _update(given, remove=given.files)


def refit(given: Namespace) -> None:
    """Learn again from all files, and list what became of the aspects."""
    from whystars.cli import display
    from whystars.workspace.editing import turnover
    from whystars.workspace.folder import Workspace

    Workspace.open(given.workspace)
    display.turnover(turnover(_update(given, refit=True)))


def inspect(given: Namespace) -> None:
    """Show how a file would be read."""
    from whystars.cli import display
    from whystars.reading.api import inspect_file

    found = inspect_file(given.file, ReadSettings(**_reading_flags(given)))
    display.text(json.dumps(found.as_json(), indent=1) if given.json else found.describe())


def score(given: Namespace) -> None:
    """Apply the workspace's models to a file."""
    from whystars.cli import display
    from whystars.workspace.other_reviews import score_file

    rows = score_file(given.file, given.workspace, given.out, _reading_flags(given))
    display.text(f"{rows['mentions']:,} mentions in {rows['reviews']:,} reviews. Tables: {given.out}")


def aspects(given: Namespace) -> None:
    """Hand the discovered aspects over for editing, and list them."""
    from whystars.cli import display
    from whystars.workspace.editing import offer_aspects

    path, listed, copied = offer_aspects(given.workspace)
    display.text("\n".join(f"{name}: {', '.join(words)}" for name, words in listed.items()))
    state = "now holds the discovered aspects" if copied else "holds your list already, and was left as it is"
    logger.info("%s %s. Edit it, then run `whystars run`.", path, state)


def label(given: Namespace) -> None:
    """Write a sheet to label."""
    from whystars.cli import display
    from whystars.workspace.exports import write_sheet

    sheet = write_sheet(given.workspace, given.out, given.count)
    display.text(
        f"{sheet['review_id'].nunique():,} reviews are in {given.out}, a row for each aspect that was found.\n"
        "Correct those rows, copy one for an aspect that it missed, and delete the reviews that you did not check.\n"
        f"Then: whystars run --labels {given.out}"
    )


def export(given: Namespace) -> None:
    """Write the results for a spreadsheet."""
    from whystars.cli import display
    from whystars.workspace import exports

    display.text(f"{given.out}: {', '.join(exports.export(given.workspace, given.out))}")


def history(given: Namespace) -> None:
    """List the versions."""
    from whystars.cli import display
    from whystars.workspace.versions import list_versions

    display.history(list_versions(given.workspace))


def diff(given: Namespace) -> None:
    """Show what moved between two versions."""
    from whystars.cli import display
    from whystars.workspace.versions import compare

    display.difference(*compare(given.workspace, given.first, given.second))


def restore(given: Namespace) -> None:
    """Bring a version back."""
    from whystars.cli import display
    from whystars.workspace import versions

    display.outcome(versions.restore(given.workspace, given.version))


def serve(given: Namespace) -> None:
    """Serve the local app until interrupted."""
    from whystars.app.server import serve

    serve(given.workspace, given.port, not given.no_browser)


def schedule(given: Namespace) -> None:
    """Serve the Prefect deployment until interrupted."""
    serve = importlib.import_module("whystars.flows.schedule").serve
    serve(given.workspace, given.inbox, given.cron, given.timezone, given.port, given.settle)


def benchmark(given: Namespace) -> None:
    """Hand the remaining arguments to the benchmarks."""
    from whystars.benchmarks.command import main

    main(given.arguments)


def _update(given: Namespace, settings: dict[str, Any] | None = None, **change: Any) -> "Outcome":
    from whystars.runner.pipeline import one_run

    with one_run(given.workspace) as processes:
        # They load their libraries while this process loads its own, and reads the files.
        processes.get_ready()
        return _carry_out(given, settings, change)


def _carry_out(given: Namespace, settings: dict[str, Any] | None, change: dict[str, Any]) -> "Outcome":
    from whystars.cli import display
    from whystars.runner.params import parse_assignments
    from whystars.workspace.plan import Request
    from whystars.workspace.update import build, update

    flags = {name: getattr(given, name, None) for name in ViewSettings.model_fields}
    view = {f"view.{name}": value for name, value in flags.items() if value is not None}
    llm = {key: value for name, key in LLM_FLAGS.items() if (value := getattr(given, name, None)) is not None}
    request = Request(settings=(settings or {}) | view | llm | parse_assignments(getattr(given, "set", [])), **change)
    if getattr(given, "prefect", False):
        outcome = update(given.workspace, request, importlib.import_module("whystars.flows.server").build_with_prefect)
    else:
        outcome = update(given.workspace, request, build)
    display.outcome(outcome)
    return outcome


def _reading_flags(given: Namespace) -> dict[str, Any]:
    from pydantic import ValidationError

    from whystars.runner.params import explain

    flags = {name: getattr(given, name) for name in ReadingFlags.model_fields if getattr(given, name) is not None}
    try:
        return ReadSettings(**flags).model_dump(exclude_unset=True)
    except ValidationError as error:
        raise InputError(explain(error)) from error
