"""Results on standard output. Names from users' data are printed as text, never as markup."""

import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from rich import box
from rich.console import Console
from rich.table import Table

from whystars.core.progress import logger
from whystars.report.overview import summary_of

if TYPE_CHECKING:
    from whystars.workspace.editing import Turnover
    from whystars.workspace.git import Version
    from whystars.workspace.record import Change, Difference
    from whystars.workspace.update import Outcome

MOST_ASPECTS = 20


def text(content: str) -> None:
    """Print a line."""
    sys.stdout.write(content + "\n")


def outcome(run: "Outcome") -> None:
    """Print a run's findings, its notices, and where its report is."""
    headline, tables = summary_of(run.workspace)
    for headers, rows in tables:
        _table(headers, rows[:MOST_ASPECTS], numbers=range(1, len(headers)))
        if len(rows) > MOST_ASPECTS:
            text(f"{len(rows) - MOST_ASPECTS} more aspects are in the report.")
    for notice in run.notices:
        logger.warning("%s", notice)
    state = f"Saved as {run.version.name}" if run.is_new else f"Nothing has changed since {run.version.name}"
    text(f"{headline} {state}.\nReport: {run.workspace.results / 'report.html'}")


def turnover(names: "Turnover") -> None:
    """Print which names a refit kept, added and retired."""
    for title, listed in {"Kept": names.kept, "Added": names.added, "Retired": names.retired}.items():
        text(f"{title}: {', '.join(listed) or 'none'}")
    if names.unlisted:
        text(f"Newly discovered, and not in your aspects.yaml: {', '.join(names.unlisted)}")


def history(versions: Sequence[tuple["Version", dict[str, Any]]]) -> None:
    """Print a table of the versions, each given with its record, newest first."""
    if not versions:
        logger.info("There is no version yet: no run has finished here.")
        return
    rows = [
        (v.name, f"{v.time.astimezone():%Y-%m-%d %H:%M}", v.commit[:7], f"{record['reviews']:,}", v.title)
        for v, record in reversed(versions)
    ]
    _table(["version", "time", "commit", "reviews", "change"], rows, numbers=[3])


def difference(first: "Version", second: "Version", moved: "Difference") -> None:
    """Print what moved from one version to another, section by section."""
    sections = {
        "Data": [f"reviews: {_arrow(moved.reviews, ',')}"] * (moved.reviews[0] != moved.reviews[1])
        + [_file_line(name, *change) for name, change in moved.files.items()]
        + [f"{name} was edited" for name in moved.edited],
        "Parameters": [f"{key}: {_arrow(change)}" for key, change in moved.params.items()],
        "Software": [f"{name}: {_arrow(change)}" for name, change in moved.software.items()]
        + [f"code of {', '.join(moved.recoded)}"] * bool(moved.recoded),
        "Aspects": [_aspect_line(name, *change) for name, change in moved.aspects.items()],
    }
    text(f"From {first.name} to {second.name}" + ("" if any(sections.values()) else ": nothing moved."))
    for title, lines in sections.items():
        if lines:
            text("\n  ".join([f"\n{title}", *lines]))
    if moved.rescored:
        text("\nThe models differ, so the same review may have other mentions.")


def _file_line(name: str, old: dict[str, int] | None, new: dict[str, int] | None) -> str:
    if old and new:
        return f"{name}: usable reviews {_arrow((old['usable'], new['usable']), ',')}"
    return f"{'added' if new else 'removed'} {name} ({(new or old or {})['usable']:,} usable reviews)"


def _aspect_line(name: str, old: dict[str, Any] | None, new: dict[str, Any] | None) -> str:
    if not (old and new):
        return f"{'added' if new else 'retired'} {name} ({(new or old or {})['reviews']:,} reviews)"
    forms = {"reviews": ",", "positive": ",", "negative": ",", "effect": "+.2f"}
    moves = [f"{key} {_arrow((old[key], new[key]), form)}" for key, form in forms.items() if old[key] != new[key]]
    return f"{name}: {', '.join(moves) or 'small changes'}"


def _arrow(change: "Change", form: str = "") -> str:
    return " -> ".join("none" if value is None else format(value, form) for value in change)


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]], numbers: Iterable[int]) -> None:
    table, right = Table(box=box.SIMPLE_HEAD, pad_edge=False), set(numbers)
    for position, header in enumerate(headers):
        table.add_column(header, justify="right" if position in right else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(_in_its_column, row))
    Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 200).print(table)


def _in_its_column(cell: str) -> str:
    """Terminals would pull the figures that follow an Arabic or Hebrew name into its direction, and swap them."""
    runs_leftward = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in cell)
    return cell + "\N{LEFT-TO-RIGHT MARK}" * runs_leftward
