"""Figures over time. Tables are indexed by every period in turn, so one without reviews is a gap."""

import math

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from whystars.report.charts.canvas import FAINT, INK, NEGATIVE, POSITIVE, add_axes, chart, new_figure
from whystars.report.results import THIN

SMALL_WIDTH = 340


@chart
def ratings(periods: pd.DataFrame, labels: list[str], within_groups: bool) -> Figure:
    figure = new_figure(200)
    axes = add_axes(figure, 48, 30, 8, 24)
    _series(axes, periods, "rating", periods.rated, INK)
    if within_groups:
        axes.plot(periods.rating_within.to_numpy(), color=POSITIVE, linestyle="--", linewidth=1.6)
    _time_axis(axes, labels, 4)
    return figure


@chart
def volume(periods: pd.DataFrame, labels: list[str]) -> Figure:
    figure = new_figure(200)
    axes = add_axes(figure, 60, 30, 8, 24)
    axes.bar(range(len(periods)), periods.reviews.fillna(0), color=FAINT)
    axes.yaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.grid(axis="y")
    _time_axis(axes, labels, 4)
    return figure


@chart
def aspect_trend(periods: pd.DataFrame, labels: list[str]) -> Figure:
    """The share of reviews that mention the aspect, above the share of those that are negative."""
    figure = new_figure(208, SMALL_WIDTH)
    upper, lower = add_axes(figure, 44, 24, 24, 134), add_axes(figure, 44, 24, 108, 24)
    _series(upper, periods, "share", periods.total, INK)
    _series(lower, periods, "negative_share", periods.reviews, NEGATIVE)
    upper.set(ylim=(0, None), xlim=(-0.5, len(labels) - 0.5), xticks=[])
    upper.yaxis.set_major_locator(MaxNLocator(2, steps=[1, 2, 5, 10]))
    lower.set(ylim=(0, 1), yticks=[0, 0.5, 1])
    for axes, title, colour in ((upper, "Reviews that mention it", INK), (lower, "Negative among them", NEGATIVE)):
        axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
        axes.annotate(title, (0, 1), (0, 7), "axes fraction", "offset points", color=colour, size=12)
    _time_axis(lower, labels, 3)
    return figure


def _series(axes: Axes, periods: pd.DataFrame, column: str, base: pd.Series, colour: str) -> None:
    """A line in its interval. Points that rest on few reviews are hollow, and the line to them is faint."""
    x, values, firm = np.arange(len(periods)), periods[column].to_numpy(float), (base >= THIN).to_numpy()
    low, high = periods[f"{column}_low"].to_numpy(float), periods[f"{column}_high"].to_numpy(float)
    # Two points for each period give even a lone one a visible interval.
    edges = np.column_stack([x - 0.12, x + 0.12]).ravel()
    axes.fill_between(edges, low.repeat(2), high.repeat(2), color=colour, alpha=0.11, linewidth=0)
    dots: dict = {"marker": "o", "markersize": 4 if len(x) <= 24 else 3, "clip_on": False}
    axes.plot(x, values, color=colour, linewidth=0.8, alpha=0.45)
    axes.plot(x[~firm], values[~firm], color=colour, linewidth=0, markerfacecolor="white", markeredgewidth=0.8, **dots)
    axes.plot(x, np.where(firm, values, np.nan), color=colour, linewidth=1.6, **dots)
    axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.grid(axis="y")


def _time_axis(axes: Axes, labels: list[str], most: int) -> None:
    """Ticks count back from the latest period, so that it always has one."""
    ticks = range(len(labels) - 1, -1, -math.ceil(len(labels) / most))
    axes.set_xticks(ticks, [labels[tick] for tick in ticks])
    axes.set_xlim(-0.5, len(labels) - 0.5)
