"""How numbers, dates and names are written. These are the templates' filters."""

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


def day(date: pd.Timestamp) -> str:
    return f"{date.day} {date.month_name()[:3]} {date.year}"


def short(name: str, length: int = LONGEST_NAME) -> str:
    """A name on one line, cut with an ellipsis."""
    name = " ".join(name.split())
    return name if len(name) <= length else name[: length - 1].rstrip() + "…"


FILTERS = {function.__name__: function for function in (number, counted, percent, day, short)}
