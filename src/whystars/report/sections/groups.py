"""Groups compared: a ranked table, with a heat map for a few and each aspect's extremes for many."""

from typing import Any

import numpy as np
import pandas as pd

from whystars.report.results import THIN, Results
from whystars.report.standouts import find_standouts
from whystars.summary.intervals import wilson

MOST_IN_HEAT_MAP = 12
MOST_ROWS = 1500
MOST_STANDOUTS = 2
MOST_BURSTS = 10
EXTREMES = 3
# A cell's colour is full this far from its aspect's average, as a share of the scale.
FULL_COLOUR = 0.25


def build(results: Results) -> dict[str, Any] | None:
    totals = results.tables["group_totals"]
    if len(totals) < 2:
        return None
    shown = totals.nlargest(MOST_ROWS, "reviews").sort_values(["rank", "reviews"], ascending=[True, False])
    standouts = find_standouts(results.tables["groups"], totals).groupby("group").head(MOST_STANDOUTS)
    rows = {row["group"]: row | {"standouts": []} for row in shown.to_dict("records")}
    for standout in standouts[standouts.group.isin(shown.group)].to_dict("records"):
        rows[standout["group"]]["standouts"].append(standout)
    few, cells = len(totals) <= MOST_IN_HEAT_MAP, _cells(results)
    return {
        "rows": list(rows.values()),
        "bursts": results.tables["bursts"].nlargest(MOST_BURSTS, "top_ratings").to_dict("records"),
        "rated": results.scale is not None,
        "all_overlap": shown.rating_low.max() <= shown.rating_high.min(),
        "heat_map": _heat_map(cells, results, list(rows)) if few else None,
        "extremes": None if few else _extremes(cells, results),
    }


def _cells(results: Results) -> pd.DataFrame:
    """A `value` for each group and aspect: its rating, or without ratings the positive share of its mentions."""
    cells = results.tables["groups"]
    if results.scale is None:
        low, high = wilson(cells.positive, cells.reviews)
        cells, extent = cells.assign(value=cells.positive / cells.reviews, low=low, high=high), 2.0
    else:
        # An unranked cell holds the typical rating, which says nothing about its group.
        value = cells.rating.where(cells["rank"].notna())
        cells = cells.assign(value=value, low=cells.rating_low, high=cells.rating_high)
        extent = results.scale[1] - results.scale[0] or 1
    sums = pd.DataFrame({"total": cells.value * cells.reviews, "count": cells.reviews.where(cells.value.notna())})
    sums = sums.groupby(cells.aspect).transform("sum")
    usual, thin = sums.total / sums["count"], cells.reviews < THIN
    return cells.assign(
        thin=thin,
        known=cells.value.notna(),
        shade=((cells.value - usual) / (FULL_COLOUR * extent)).clip(-1, 1).fillna(0),
        mark=np.select([cells.low > usual, cells.high < usual], ["above", "below"], ""),
    )


def _heat_map(cells: pd.DataFrame, results: Results, groups: list[str]) -> list[dict]:
    found = {(cell["aspect"], cell["group"]): cell for cell in cells.to_dict("records")}
    return [
        {"aspect": aspect, "cells": [found.get((aspect, group)) for group in groups]}
        for aspect in results.aspects.aspect
    ]


def _extremes(cells: pd.DataFrame, results: Results) -> list[dict]:
    """For each aspect, the groups that are clearly above and below its average, by their cautious bound."""
    rows = []
    for aspect in results.aspects.aspect:
        known = cells[(cells.aspect == aspect) & cells.known]
        above = known[known.mark == "above"].nlargest(EXTREMES, "low").to_dict("records")
        below = known[known.mark == "below"].nsmallest(EXTREMES, "high").to_dict("records")
        if above or below:
            rows.append({"aspect": aspect, "above": above, "below": below})
    return rows
