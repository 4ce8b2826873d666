"""Versions compared in their order, by the same search as periods."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from whystars.summary.accounts import company, figures, move
from whystars.summary.changes import Shift, find_shifts
from whystars.summary.events import find_events
from whystars.summary.series import ISSUE_RATE, NONE, Panel, Said
from whystars.summary.view import View


def compare_versions(said: Said, columns: Mapping[str, pd.Categorical], rate: float) -> pd.DataFrame:
    """The rows of `version_changes`, the latest version first. `columns` has an ordered value for each row in view.

    An event has a row for what leads it, and one for each issue that shifted with it.
    """
    rows = []
    for column, values in columns.items():
        steps = np.where(values.isna(), np.nan, values.codes)
        panel, share = Panel(said, steps, by_group=column != (said.view.by or "group")), rate / len(columns)
        events = find_events(panel, find_shifts(panel, said.series, share), share)
        for event in sorted(events, key=lambda event: (-event.leads.start, event.q_value)):
            issues = [shift for shift in event.along if shift.series.measure == ISSUE_RATE]
            for shift in (event.leads, *issues):
                row = _row(panel, shift, column, values)
                row["description"] += company(panel, event) if shift is event.leads else ""
                rows.append(row | {"q_value": event.q_value * len(columns)})
    return pd.DataFrame(rows)


def count_versions(view: View, columns: Mapping[str, pd.Categorical]) -> pd.DataFrame:
    """The rows of `version_totals`: the reviews and the average rating of each version, in order."""
    tables = [pd.DataFrame()]
    for column, values in columns.items():
        by_value = view.rows.assign(value=values)[view.own].groupby("value")
        table = by_value.agg(reviews=("has_text", "sum"), rated=("rating", "count"), rating=("rating", "mean"))
        tables.append(table.reset_index().astype({"value": "str"}).assign(column=column, order=range(len(table))))
    return pd.concat(tables)


def _row(panel: Panel, shift: Shift, column: str, values: pd.Categorical) -> dict[str, Any]:
    # Groups may number their versions apart, so only those that this shift's reviews have are named.
    inside = panel.counted if shift.stratum == NONE else panel.cells // panel.width == shift.stratum
    codes, steps = values.codes[inside], panel.cells[inside] % panel.width
    older, newer = (
        values.categories[np.unique(codes[(first <= steps) & (steps < end)])].tolist()
        for first, end in ((shift.first, shift.start), (shift.start, shift.end))
    )
    text = f"In {column} {_span(newer)}{move(panel, shift, f'in {_span(older)}')}."
    sides = {"value": newer[0], "previous": older[-1], "values": newer, "previous_values": older}
    return figures(panel, shift) | sides | {"column": column, "description": text}


def _span(versions: list[str]) -> str:
    return versions[0] if len(versions) == 1 else f"{versions[0]} to {versions[-1]}"
