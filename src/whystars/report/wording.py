"""How numbers, dates and names are written. These are the templates' filters."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

import pandas as pd

from whystars.languages.names import direction_of, language_name

LONGEST_NAME = 70
# A longer run of letters is no word: it is an address, or a script without spaces, and may be cut anywhere.
LONGEST_WORD = 40


def number(value: float) -> str:
    """A whole number, with commas between its thousands."""
    return f"{value:,.0f}"


def counted(value: float, noun: str = "review") -> str:
    """A number and its noun, as in "1 review" and "2 reviews"."""
    return f"{number(value)} {noun}{'' if value == 1 else 's'}"


def percent(part: float, whole: float = 1) -> str:
    """A share as a percentage, which never rounds some to none, or nearly all to all."""
    if not whole or pd.isna(part):
        return "–"
    share = part / whole
    if 0 < share < 0.0095:
        return "<0.1%" if share < 0.001 else f"{share:.1%}"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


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
    """A date as in "23 Jun 2025", in any locale."""
    return f"{date.day} {date.month_name()[:3]} {date.year}"


def period_label(start: pd.Timestamp, unit: str) -> str:
    """The name of the period that begins at `start`. A week goes by its first day."""
    longer = {"month": day(start).partition(" ")[2], "quarter": f"Q{start.quarter} {start.year}", "year": start.year}
    return str(longer.get(unit, day(start)))


def width(text: str) -> int:
    """The room that a text takes, in Latin letters. A Chinese, Japanese or Korean letter takes that of two."""
    return len(text) if text.isascii() else sum(map(_letter_width, text))


def _letter_width(letter: str) -> int:
    return 1 + (letter.isalpha() and unicodedata.east_asian_width(letter) in "WF")


def first_words(text: str, length: int) -> str:
    """The start of the text, at most `length` in `width`, ending between two words."""
    if (fitting := _fitting(text, length)) == len(text):
        return text
    # A vowel sign or an accent stays with its letter.
    while fitting and unicodedata.category(text[fitting]).startswith("M"):
        fitting -= 1
    return _up_to_a_space(text, fitting)


def last_words(text: str, length: int) -> str:
    """The end of the text, at most `length` in `width`, beginning between two words."""
    backwards = text[::-1]
    if (fitting := _fitting(backwards, length)) == len(text):
        return text
    while fitting and unicodedata.category(backwards[fitting - 1]).startswith("M"):
        fitting -= 1
    return _up_to_a_space(backwards, fitting)[::-1]


def _fitting(text: str, length: int) -> int:
    return bisect_right(list(accumulate(map(_letter_width, text[: length + 1]))), length)


def _up_to_a_space(text: str, most: int) -> str:
    broken = re.search(r"\s(\S*)\Z", text[: most + 1])
    return text[: broken.start() if broken and width(broken[1]) <= LONGEST_WORD else most].rstrip()


def short(text: str, length: int = LONGEST_NAME) -> str:
    """The text on one line. If it is wider than `length`, it ends with a whole word and an ellipsis."""
    text = " ".join(text.split())
    return text if _fitting(text, length) == len(text) else first_words(text, length - 1).rstrip(",;:，、") + "…"


FILTERS = {
    function.__name__: function
    for function in (number, counted, percent, points, day, period_label, short, language_name, direction_of)
}
