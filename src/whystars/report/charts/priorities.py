"""The map of effect against satisfaction."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from matplotlib.transforms import Bbox

from whystars.report.charts.canvas import FAINT, INK, MUTED, NEGATIVE, POSITIVE, add_axes, chart, new_figure
from whystars.report.wording import short

LETTER_WIDTH, LINE_HEIGHT = 6.8, 14
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


@chart
def priority_map(rows: pd.DataFrame, axis: str) -> Figure:
    """`rows` has aspect, effect, reviews, positive, negative, and `solid` for firm evidence."""
    figure = new_figure(400)
    axes = add_axes(figure, 52, 6, 6, 44)
    liked = rows.positive / (rows.positive + rows.negative)
    usual = rows.positive.sum() / (rows.positive + rows.negative).sum()
    low, high = min(rows.effect.min(), 0), max(rows.effect.max(), 0)
    room = 0.14 * (high - low or 1)
    axes.set(xlim=(-0.05, 1.05), ylim=(low - room, high + room), ylabel=axis)
    axes.set_xlabel("Share of its opinions that are positive")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.yaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))
    axes.grid(axis="y")
    axes.axvline(usual, color=FAINT, linestyle="--", linewidth=1)
    corner: dict = {"transform": axes.transAxes, "size": 11.5, "style": "italic", "va": "top"}
    axes.text(0.01, 0.99, "Matters, and disappoints", color=NEGATIVE, **corner)
    axes.text(0.99, 0.99, "Matters, and pleases", color=POSITIVE, ha="right", **corner)

    radii = 4 + 10 * np.sqrt(rows.reviews / rows.reviews.max())
    colours = np.where(liked < usual, NEGATIVE, POSITIVE)
    fills, edges = np.where(rows.solid, colours, "white"), np.where(rows.solid, "white", MUTED)
    axes.scatter(liked, rows.effect, (2 * radii) ** 2, fills.tolist(), edgecolors=edges.tolist(), zorder=3)
    _label(axes, [short(name, 20) for name in rows.aspect], np.column_stack([liked, rows.effect]), radii.tolist())
    return figure


def _label(axes: Axes, names: list[str], points: np.ndarray, radii: list[float]) -> None:
    """Put each name in the nearest free place, with a line to its point if that is some way off."""
    centres = axes.transData.transform(points)
    taken = [_box(x, y, 2 * radius, 2 * radius) for (x, y), radius in zip(centres, radii, strict=True)]
    for name, point, (x, y), radius in zip(names, points, centres, radii, strict=True):
        width = LETTER_WIDTH * len(name)
        places = []
        for gap in (3, 16, 32):
            for across, up in DIRECTIONS:
                reach = (radius + gap) / np.hypot(across, up)
                middle = x + across * (reach + width / 2), y + up * (reach + LINE_HEIGHT / 2)
                box = _box(*middle, width, LINE_HEIGHT)
                outside = not (axes.bbox.contains(*box.min) and axes.bbox.contains(*box.max))
                places.append((10 * outside + box.count_overlaps(taken), gap, across, up, reach, box))
        _, gap, across, up, reach, box = min(places, key=lambda place: place[0])
        taken.append(box)
        if gap > 3:
            end = axes.transData.inverted().transform((x + across * reach, y + up * reach))
            axes.plot(*zip(point, end, strict=True), color=FAINT, linewidth=0.8)
        offset = across * reach, up * (reach + LINE_HEIGHT / 2) - 4
        align = ("right", "center", "left")[across + 1]
        axes.annotate(name, point, offset, textcoords="offset points", ha=align, size=12.5, color=INK, zorder=4)


def _box(x: float, y: float, width: float, height: float) -> Bbox:
    return Bbox.from_bounds(x - width / 2, y - height / 2, width, height)
