"""Versions compared in their order, by the same search as periods."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from whystars.summary.accounts import company, figures, move
from whystars.summary.changes import Shift, find_shifts
from whystars.summary.events import find_events
from whystars.summary.series import ISSUE_RATE, Panel, Said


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


def _row(panel: Panel, shift: Shift, column: str, values: pd.Categorical) -> dict[str, Any]:
    inside = shift.scope(panel.sums(shift.series))[0].sum(0) > 0

    def ends(first: int, end: int) -> tuple[str, str]:
        """Groups may number their versions apart, so only those that this shift's reviews have are named."""
        steps = first + np.flatnonzero(inside[first:end])
        lasts = np.r_[panel.firsts[1:], len(panel.values)] - 1
        return values.categories[panel.values[panel.firsts[steps[0]]]], values.categories[panel.values[lasts[steps[-1]]]]

    (oldest, previous), (value, newest) = ends(shift.first, shift.start), ends(shift.start, shift.end)
    when = f"In {column} {value}" + ("" if value == newest else f" to {newest}")
    baseline = f"in {previous}" if oldest == previous else f"in {oldest} to {previous}"
    text = f"{when}{move(panel, shift, baseline)}{', and then went back' if shift.ended else ''}."
    return figures(panel, shift) | {"column": column, "value": value, "previous": previous, "description": text}
