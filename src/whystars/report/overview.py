"""The short tables that end a run: in a terminal, a notebook or Prefect."""

from typing import Any

import pyarrow.parquet as pq

from whystars.core.layout import Layout
from whystars.core.storage import read_json

MOST_PROBLEMS = 8

Table = tuple[list[str], list[list[str]]]


def summary_of(workspace: Layout) -> tuple[str, list[Table]]:
    """What the figures are about, and the tables of aspects and of problems, each as headers and rows."""
    figures = read_json(workspace.summary / "summary.json")
    scope = f" of {figures['focus']}" if figures["focus"] else ""
    scope += f", pooled over {figures['groups']:,} groups" if figures["groups"] > 1 else ""
    tables = [_aspects(_rows(workspace, "aspects"), figures["outcome"]["unit"]), _problems(_rows(workspace, "issues"))]
    return f"{figures['reviews']:,} reviews{scope}.", [table for table in tables if table[1]]


def _rows(workspace: Layout, table: str) -> list[dict[str, Any]]:
    path = workspace.results / f"{table}.parquet"
    rows = pq.ParquetFile(path).read().to_pylist() if path.exists() else []
    return sorted(rows, key=lambda row: -row["reviews"])


def _aspects(aspects: list[dict[str, Any]], unit: str) -> Table:
    """Without ratings there are no columns of stars."""
    headers = ["aspect", "reviews", "positive", "negative", f"effect in {unit} (95%)", "gain if fixed"]
    rows = [
        [
            of["aspect"],
            f"{of['reviews']:,}",
            _share(of, "positive"),
            _share(of, "negative"),
            _effect(of),
            _signed(of["gain"]),
        ]
        for of in aspects
    ]
    width = len(headers) if any(figures["effect"] is not None for figures in aspects) else -2
    return headers[:width], [row[:width] for row in rows]


def _problems(issues: list[dict[str, Any]]) -> Table:
    problems = [row for row in issues if row["kind"] != "praise"][:MOST_PROBLEMS]
    rows = [[row["issue"], f"{row['reviews']:,}", row["kind"], row["aspect"] or "-"] for row in problems]
    return ["commonest problems", "reviews", "kind", "aspect"], rows


def _share(figures: dict[str, Any], sentiment: str) -> str:
    return f"{figures[sentiment] / figures['reviews']:.0%}" if figures["reviews"] else "-"


def _effect(figures: dict[str, Any]) -> str:
    effect, low, high = (_signed(figures[name]) for name in ("effect", "effect_low", "effect_high"))
    return effect if figures["effect_low"] is None else f"{effect} ({low} to {high})"


def _signed(value: float | None) -> str:
    return "-" if value is None else f"{value:+z.2f}"
