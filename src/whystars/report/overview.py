"""The short tables that end a run: in a terminal, a notebook or Prefect.

A restored version keeps the columns that it was written with, so the newer ones may be missing.
"""

from collections.abc import Callable

import pyarrow.parquet as pq

from whystars.core.layout import Layout
from whystars.core.storage import read_json
from whystars.languages.names import language_name
from whystars.report.fix_first import FEWEST_FOR_A_FINDING, Row, concentration_word, rank_problems

MOST_PROBLEMS, MOST_PARTS, MOST_REQUESTS = 6, 2, 3

Table = tuple[list[str], list[list[str]]]


def summary_of(workspace: Layout) -> tuple[str, list[Table]]:
    """What the figures are about, and the tables of aspects, problems and requests, each as headers and rows."""
    figures = read_json(workspace.summary / "summary.json")
    noun, shown = ("languages", language_name) if figures.get("by_language") else ("groups", str)
    scope = f" {'in' if noun == 'languages' else 'of'} {shown(figures['focus'])}" if figures["focus"] else ""
    scope += f", pooled over {figures['groups']:,} {noun}" if figures["groups"] > 1 else ""
    unit, issues = figures["outcome"]["unit"], _rows(workspace, "issues")
    issues = [row for row in issues if row["reviews"] >= FEWEST_FOR_A_FINDING]
    problems = rank_problems(issues)[:MOST_PROBLEMS]
    requests = [row for row in issues if row["kind"] == "request"][:MOST_REQUESTS]
    places = {} if figures["focus"] else _places(workspace, [*problems, *requests], shown)
    tables = [
        _aspects(_rows(workspace, "aspects"), unit),
        _problems(problems, _rows(workspace, "subissues"), places, unit),
        _asked(requests, places),
    ]
    return f"{figures['reviews']:,} reviews{scope}.", [_without_blank_columns(*table) for table in tables if table[1]]


def _rows(workspace: Layout, table: str) -> list[Row]:
    path = workspace.results / f"{table}.parquet"
    rows = pq.ParquetFile(path).read().to_pylist() if path.exists() else []
    return sorted(rows, key=lambda row: -row["reviews"])


def _places(workspace: Layout, issues: list[Row], shown: Callable[[str], str]) -> dict[str, str]:
    """Where each issue is concentrated, in words."""
    wanted = {(row["issue"], row["main_group"]): row["reviews"] for row in issues if row.get("main_group")}
    if not wanted:
        return {}
    table = pq.ParquetFile(workspace.results / "issue_groups.parquet").read(["issue", "group", "reviews"])
    return {
        issue: f"{concentration_word(reviews, wanted[issue, group])} {shown(group)} ({reviews:,})"
        for issue, group, reviews in zip(*table.to_pydict().values(), strict=True)
        if (issue, group) in wanted
    }


def _aspects(aspects: list[Row], unit: str) -> Table:
    headers = ["aspect", "reviews", "positive", "negative", f"effect in {unit} (95%)", "gain if fixed"]
    rows = []
    for row in aspects:
        shares = [f"{row[side] / row['reviews']:.0%}" if row["reviews"] else "-" for side in ("positive", "negative")]
        rows.append([row["aspect"], f"{row['reviews']:,}", *shares, _effect(row, "+"), _decimal(row["gain"], "+")])
    return headers, rows


def _problems(problems: list[Row], parts: list[Row], places: dict[str, str], unit: str) -> Table:
    rows = []
    for row in problems:
        figures = [f"{row['reviews']:,}", places.get(row["issue"], "-"), _effect(row), _decimal(row["gain"], "+")]
        rows.append([row["issue"], *figures])
        own = [part for part in parts if part["issue"] == row["issue"]][:MOST_PARTS]
        rows += [[f"  - {part['subissue']}", f"{part['reviews']:,}", "", "", ""] for part in own]
    heading = "fix first" if any(row["gain"] for row in problems) else "commonest problems"
    return [heading, "reviews", "where", f"{unit} lost (95%)", "gain if fixed"], rows


def _asked(requests: list[Row], places: dict[str, str]) -> Table:
    rows = [[row["issue"], f"{row['reviews']:,}", places.get(row["issue"], "-")] for row in requests]
    return ["people ask for", "reviews", "where"], rows


def _without_blank_columns(headers: list[str], rows: list[list[str]]) -> Table:
    kept = [at for at in range(len(headers)) if at == 0 or any(row[at] not in ("", "-") for row in rows)]
    return [headers[at] for at in kept], [[row[at] for at in kept] for row in rows]


def _effect(row: Row, sign: str = "") -> str:
    effect, low, high = (_decimal(row.get(name), sign) for name in ("effect", "effect_low", "effect_high"))
    return effect if row.get("effect_low") is None else f"{effect} ({low} to {high})"


def _decimal(value: float | None, sign: str = "") -> str:
    return "-" if value is None else f"{value:{sign}z.2f}"
