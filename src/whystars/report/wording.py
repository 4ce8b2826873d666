"""How numbers, dates and names are written. These are the templates' filters."""

from collections.abc import Sequence

import pandas as pd

LONGEST_NAME = 60


def number(value: float) -> str:
    return f"{value:,.0f}"


def counted(value: float, noun: str = "review") -> str:
    return f"{number(value)} {noun}{'' if value == 1 else 's'}"


def percent(part: float, whole: float = 1) -> str:
    """Never rounds some to none, or nearly all to all."""
    if not whole or pd.isna(part):
        return "–"
    share = part / whole
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def points(share: float) -> str:
    """A difference of shares, in percentage points."""
    return f"{100 * share:+z.1f}".replace("-", "−")


def on_scale(value: float | None, scale: Sequence[float] | None, sign: str = "") -> str:
    """A rating or a difference of ratings, with as many decimals as the scale calls for."""
    if value is None or pd.isna(value):
        return "–"
    decimals = 1 if scale and scale[1] - scale[0] > 10 else 2
    return f"{value:{sign}z.{decimals}f}".replace("-", "−")


def day(date: pd.Timestamp) -> str:
    return f"{date.day} {date.month_name()[:3]} {date.year}"


def short(name: str, length: int = LONGEST_NAME) -> str:
    """A name on one line, cut with an ellipsis."""
    name = " ".join(name.split())
    return name if len(name) <= length else name[: length - 1].rstrip() + "…"


FILTERS = {function.__name__: function for function in (number, counted, percent, points, day, short)}
