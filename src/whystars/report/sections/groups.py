"""Groups compared: a ranked table, with a heat map for a few and each aspect's extremes for many."""

from typing import Any

import pandas as pd

from whystars.report.fix_first import FEWEST_FOR_A_FINDING, Row
from whystars.report.results import THIN, Results
from whystars.summary.periods import wilson

MOST_IN_HEAT_MAP = 12
MOST_ROWS = 1500
MOST_STANDOUTS = 2
MOST_BURSTS = 10
EXTREMES = 3


def build(results: Results) -> dict[str, Any] | None:
    """The variables of groups.html, or None with fewer than two groups."""
    totals = results.tables["group_totals"]
    if len(totals) < 2:
        return None
    shown = totals.nlargest(MOST_ROWS, "reviews").sort_values(["rank", "reviews"], ascending=[True, False])
    standouts = find_standouts(results).groupby("group").head(MOST_STANDOUTS)
    rows = {row["group"]: row | {"standouts": [], "commonest": None} for row in shown.to_dict("records")}
    for standout in standouts[standouts.group.isin(shown.group)].to_dict("records"):
        rows[standout["group"]]["standouts"].append(standout)
    for problem in _commonest(results, shown.group):
        rows[problem["group"]]["commonest"] = problem
    few, cells = len(totals) <= MOST_IN_HEAT_MAP, _cells(results)
    return {
        "rows": list(rows.values()),
        "bursts": results.tables["bursts"].nlargest(MOST_BURSTS, "top_ratings").to_dict("records"),
        "rated": results.scale is not None,
        "all_overlap": shown.rating_low.max() <= shown.rating_high.min(),
        "any_standing": cells.standing.notna().any(),
        "heat_map": _heat_map(cells, results, list(rows)) if few else None,
        "extremes": None if few else _extremes(cells, results),
    }


def find_standouts(results: Results) -> pd.DataFrame:
    """What a `group` hears more often than the others: each `issue`, and then each `aspect`, the largest excess first.

    It is in `reviews` of the group's `total`, and in the share `other_rate` of the others'.
    """
    issues, aspects = (table[table.stands_out] for table in (_problems_by_group(results), results.tables["groups"]))
    total = results.tables["group_totals"].set_index("group").reviews.loc[aspects.group].to_numpy()
    aspects = aspects.assign(reviews=aspects.negative, total=total, other_rate=aspects.other_negative_rate)
    aspects["excess"] = aspects.reviews - aspects.total * aspects.other_rate
    ranked = [table.sort_values("excess", ascending=False, kind="stable") for table in (issues, aspects)]
    return pd.concat(ranked)[["group", "issue", "aspect", "reviews", "total", "other_rate"]]


def _commonest(results: Results, groups: pd.Series) -> list[Row]:
    """Each group's commonest problem, as its row of `issue_groups`."""
    table = _problems_by_group(results)
    table = table[table.group.isin(groups) & (table.reviews >= FEWEST_FOR_A_FINDING)]
    return table.sort_values("reviews", ascending=False, kind="stable").drop_duplicates("group").to_dict("records")


def _problems_by_group(results: Results) -> pd.DataFrame:
    table = results.tables["issue_groups"]
    return table[table.issue.isin([problem["issue"] for problem in results.issues.problems])]


def _cells(results: Results) -> pd.DataFrame:
    """A `value` for each group and aspect: its rating, or without ratings the positive share of its mentions."""
    cells = results.tables["groups"]
    if results.scale is None:
        low, high = wilson(cells.positive, cells.reviews)
        cells = cells.assign(value=cells.positive / cells.reviews, low=low, high=high)
    else:
        # An unranked cell holds the typical rating, which says nothing about its group.
        value = cells.rating.where(cells["rank"].notna())
        cells = cells.assign(value=value, low=cells.rating_low, high=cells.rating_high)
    return cells.assign(thin=cells.reviews < THIN, known=cells.value.notna())


def _heat_map(cells: pd.DataFrame, results: Results, groups: list[str]) -> list[dict]:
    found = {(cell["aspect"], cell["group"]): cell for cell in cells.to_dict("records")}
    return [
        {"aspect": aspect, "cells": [found.get((aspect, group)) for group in groups]}
        for aspect in results.aspects.aspect
    ]


def _extremes(cells: pd.DataFrame, results: Results) -> list[dict]:
    """For each aspect, the groups that are clearly strong and weak on it, by their cautious bound."""
    rows = {aspect: {"aspect": aspect, "strong": [], "weak": []} for aspect in results.aspects.aspect}
    marked = cells[cells.known & cells.standing.notna()]
    surest = marked.assign(doubt=marked.high.where(marked.standing == "weak", -marked.low)).sort_values("doubt")
    for cell in surest.groupby(["aspect", "standing"]).head(EXTREMES).to_dict("records"):
        rows[cell["aspect"]][cell["standing"]].append(cell)
    return [row for row in rows.values() if row["strong"] or row["weak"]]
