"""What a run tells Prefect: an artifact for people, and events for automations."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from prefect import get_run_logger
from prefect.artifacts import create_markdown_artifact
from prefect.events import emit_event

from whystars.report.overview import summary_of
from whystars.workspace.folder import Workspace
from whystars.workspace.inbox import Delivery
from whystars.workspace.update import Outcome


def publish_summary(outcome: Outcome, news: Sequence[str] = ()) -> None:
    """Make the artifact that sums up a run, with the sentences of `news` first."""
    headline, tables = summary_of(outcome.workspace)
    lines = [
        f"# {_plain(outcome.workspace.root.name)}, {outcome.version.name}",
        f"{_plain(headline)} {_plain(outcome.version.title)}.",
        _section("What is new", news),
        "## Aspects",
        *("\n".join([_row(headers), "|" + " --- |" * len(headers), *map(_row, rows)]) for headers, rows in tables),
        _section("Notices", outcome.notices),
        f"Report: {_plain(str(outcome.workspace.results / 'report.html'))}",
    ]
    create_markdown_artifact("\n\n".join(filter(None, lines)), key="whystars-summary")


def tell(workspace: Workspace, delivery: Delivery) -> None:
    """Turn one look at the inbox into log lines, artifacts and events."""
    log = get_run_logger()
    for name in delivery.unfinished:
        log.info("%s is still being written, and is left for the next run.", name)
    for name, problem in delivery.rejected.items():
        log.warning("%s was not taken in. %s", name, problem)
        _emit(workspace, "file.rejected", f"{name} was not taken in. {problem}", {"file": name})
    if delivery.rejected:
        problems = [f"{name}: {problem}" for name, problem in delivery.rejected.items()]
        create_markdown_artifact(_section("Files not taken in", problems), key="whystars-rejected")
    if outcome := delivery.outcome:
        before, now = outcome.difference.reviews if outcome.difference else (0, outcome.record["reviews"])
        headline = f"{now - before:+,} reviews, {now:,} in all, from {', '.join(delivery.taken) or 'an earlier run'}."
        flagged = [item["description"] for _, item in delivery.news]
        publish_summary(outcome, [headline, *(flagged or ["No new change was flagged."])])
        facts = {"version": outcome.version.name, "files": delivery.taken, "reviews": now, "notices": outcome.notices}
        _emit(workspace, "results.updated", headline, facts)
        for event, item in delivery.news:
            _emit(workspace, event, item["description"], item | {"version": outcome.version.name})
        log.info("%s Saved as %s.", headline, outcome.version.name)


def _emit(workspace: Workspace, event: str, description: str, facts: Mapping[str, Any]) -> None:
    emit_event(
        f"whystars.{event}",
        resource={
            "prefect.resource.id": f"whystars.workspace.{workspace.root.name}",
            "prefect.resource.name": workspace.root.name,
        },
        payload=json.loads(json.dumps({**facts, "description": description}, default=str)),
    )


def _section(title: str, items: Sequence[str]) -> str:
    return f"## {title}\n\n" + "\n".join(f"- {_plain(item)}" for item in items) if items else ""


def _row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(map(_plain, cells))} |"


def _plain(text: str) -> str:
    """Names of files, groups and aspects come from users, and must not turn into links, images or HTML."""
    return re.sub(r"[\\`*_\[\]<>|&~]", lambda match: f"&#{ord(match[0])};", " ".join(text.split()))
