"""One row for each aspect."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from whystars.report.charts.canvas import FAINT, INK, MUTED, NEGATIVE, POSITIVE, add_axes, chart, new_figure
from whystars.report.wording import number, short

ROW_HEIGHT = 35
NAME_LENGTH = 18


@chart
def estimates(rows: pd.DataFrame, axis: str, colour: str) -> Figure:
    """Bars with intervals. `rows` has aspect, note, value, low, high, label, and `solid` for firm evidence."""
    figure, axes = _named_rows(rows, axis, right=52)
    for y, row in enumerate(rows.itertuples()):
        fill, edge = (colour, colour) if row.solid else ("white", FAINT)
        axes.barh(y, row.value, 0.5, color=fill, edgecolor=edge)
        axes.plot([row.low, row.high], [y, y], color=INK if row.solid else MUTED, linewidth=1.2, marker="|")
        style: dict = {"color": INK, "weight": "bold"} if row.solid else {"color": MUTED}
        axes.annotate(row.label, (1, y), (50, -4.5), ("axes fraction", "data"), "offset points", ha="right", **style)
    axes.use_sticky_edges = False
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.grid(axis="x")
    return figure


@chart
def opinions(rows: pd.DataFrame) -> Figure:
    """Negative reviews to the left and positive to the right. `rows` has those counts, aspect, note and thin."""
    figure, axes = _named_rows(rows, "Reviews: negative left, positive right", right=4)
    for counts, sign, colour in ((rows.negative, -1, NEGATIVE), (rows.positive, 1, POSITIVE)):
        fills = ["white" if thin else colour for thin in rows.thin]
        bars = axes.barh(range(len(rows)), sign * counts, 0.5, color=fills, edgecolor=colour)
        axes.bar_label(bars, [number(count) if count else "" for count in counts], padding=4)
    room = 0.3 * max(rows.negative.max() + rows.positive.max(), 1)
    axes.set(xlim=(-rows.negative.max() - room, rows.positive.max() + room), xticks=[])
    return figure


def _named_rows(rows: pd.DataFrame, axis: str, right: float) -> tuple[Figure, Axes]:
    figure = new_figure(ROW_HEIGHT * len(rows) + 46)
    axes = add_axes(figure, 150, right, 2, 44)
    axes.set(ylim=(len(rows) - 0.5, -0.5), yticks=[], xlabel=axis)
    axes.axvline(0, color=MUTED, linewidth=0.8)
    for y, row in enumerate(rows.itertuples()):
        place: dict = {"xy": (0, y), "xycoords": ("figure fraction", "data"), "textcoords": "offset points"}
        axes.annotate(short(row.aspect, NAME_LENGTH), xytext=(0, 2), size=14, weight="bold", **place)
        axes.annotate(row.note, xytext=(0, -12), size=12, color=MUTED, **place)
    return figure, axes
