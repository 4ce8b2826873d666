"""Ratings as people write them, and the scale that they are on."""

import math
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd
import pyarrow as pa

from whystars.core.errors import InputError
from whystars.languages import english_files as english
from whystars.languages.file_words import glossary, plain
from whystars.reading import names
from whystars.reading.rating_words import Scale, number_steps, step_of

_NUMBER = r"\d{1,3}(?:[.,]\d+)?"
# A number, perhaps with a label before it, its maximum after it, and then a unit or the name of that answer.
_RATING = re.compile(
    rf"(?:(?:[^\W\d]+[:,]? ){{1,5}}(?:[-–=] |\()?)?"
    rf"(-?{_NUMBER})(?: ?{english.STARS})?(?: ?{english.OUT_OF} ?({_NUMBER}))?(?:[^\d]{{0,30}})"
)
_STAR_SIGNS = re.compile(r"([★⭐*]+)(\.5)?(☆*)")
# Stands in for the maximum of an answer in words, whose value is its place in rating_words.STEPS.
IN_WORDS = -1.0
LONGEST_ANSWER = 40
STRAY_SHARE = 0.005
# A file with this many ratings would have shown the top of its scale.
ENOUGH_TO_TELL = 30


@dataclass(frozen=True)
class Ratings:
    """A file's ratings, NaN where there is none. The scale is `certain` if it was stated or many ratings show it.

    `unread` marks the cells that gave no number at all.
    """

    values: np.ndarray
    scale: tuple[float, float] | None
    certain: bool
    notices: list[str]
    unread: np.ndarray


@lru_cache(maxsize=10_000)
def parse_rating(cell: str) -> tuple[float, float]:
    """Return the rating and the maximum that the cell names, as in `4/5`. Each is NaN if it is not there."""
    text = unicodedata.normalize("NFKC", cell[:100].replace("½", ".5").replace("\ufe0f", "").replace("_", " "))
    text = " ".join(text.lower().split()).lstrip("'").replace(" .5", ".5")
    if re.fullmatch(r"\d(\.\d+)?e[-+]?\d\d?", text):
        return float(text), math.nan
    if signs := _STAR_SIGNS.fullmatch(text.replace(" ", "")):
        return len(signs[1]) + float(signs[2] or 0), math.nan
    text = _in_english(text) if len(text) <= LONGEST_ANSWER else text
    if (step := step_of(text)) is not None:
        return step, IN_WORDS
    first, _, rest = text.partition(" ")
    if first in english.NUMBER_NAMES and re.fullmatch(f"({english.STARS})?", rest):
        return english.NUMBER_NAMES[first], math.nan
    if found := _RATING.fullmatch(re.sub(r"(?<=\d) 1/2$", ".5", text)):
        value, top = (float(number.replace(",", ".")) if number else math.nan for number in found.groups())
        return value, top or math.nan
    return math.nan, math.nan


def _in_english(text: str) -> str:
    """`sehr gut` gives `very good`, and `5つ星のうち4.0`, which has the maximum first, `4.0 of 5`."""
    bare = re.sub(r"(?<=[^\W\d])[-/](?=[^\W\d])", " ", plain(text))
    if (translated := glossary("ratings").translate(bare)) == bare:
        return text
    if found := re.fullmatch(rf"\D*({_NUMBER})\D* holds \D*({_NUMBER})\D*", translated):
        return f"{found[2]} of {found[1]}"
    return re.sub(r" ?, of ", " of ", translated)


def parse_ratings(column: pa.Array) -> np.ndarray:
    """`parse_rating` of every cell: shape (rows, 2)."""
    encoded = column.fill_null("").dictionary_encode()
    parsed = np.array([parse_rating(cell) for cell in encoded.dictionary.to_pylist()], float).reshape(-1, 2)
    return parsed[encoded.indices.to_numpy()]


def parse_scale(text: str) -> tuple[float, float]:
    """The lowest and highest rating in `1-5` or `0 to 10`."""
    found = re.fullmatch(r"\s*(-?\d+(?:\.\d+)?)\s*(?:-|–|to|\.\.|,)\s*(\d+(?:\.\d+)?)\s*", text)
    if not found or float(found[1]) >= float(found[2]):
        raise InputError(f"--scale {text} is not a scale. Give the lowest and highest rating, as in --scale 1-5.")
    return float(found[1]), float(found[2])


def as_numbers(parsed: np.ndarray, stated: Scale | None = None) -> tuple[np.ndarray, Scale | None]:
    """Take `parse_ratings` of a column. Return its values with words as numbers, and the scale that the words show."""
    values, in_words = parsed[:, 0].copy(), parsed[:, 1] == IN_WORDS
    if not in_words.any():
        return values, None
    numbers = values[~in_words & ~np.isnan(values)]
    values[in_words], scale = number_steps(values[in_words].astype(int), numbers, stated)
    return values, scale


def settle_ratings(parsed: np.ndarray, dates: np.ndarray, stated: str | None, question: str = "") -> Ratings:
    """Find the scale of a whole column of `parse_ratings`, and blank what lies outside it.

    `stated` is the user's --scale, and `question` the column's header, which may name the scale too.
    """
    scale = parse_scale(stated) if stated else None
    values, scale_of_words = as_numbers(parsed, scale)
    tops, unread = np.where(parsed[:, 1] == IN_WORDS, np.nan, parsed[:, 1]), np.isnan(values)
    if unread.all():
        return Ratings(values, None, False, [], unread)
    scale = scale or scale_of_words or _scale_asked_for(question, values[~unread])

    notices = []
    named, counts = np.unique(tops[~np.isnan(tops)], return_counts=True)
    top = float(named[counts.argmax()]) if len(named) else None
    if len(named) > 1:
        values = np.where(np.isnan(tops), values, values * top / tops)
        listed = " and ".join(f"{number:g}" for number in named[:5])
        notices.append(f"The rating scale changes: ratings are out of {listed}. All were put on a scale up to {top:g}.")
    certain = bool(scale or top or (~np.isnan(values)).sum() >= ENOUGH_TO_TELL)
    low, high = scale or _likely_scale(values[~np.isnan(values)], top)

    outside = (values < low) | (values > high)
    if outside.any():
        notices.append(
            f"Ratings outside the scale of {low:g} to {high:g}, such as {values[outside][0]:g}, were left blank: "
            f"{outside.sum():,}. If the scale is another, give it with --scale."
        )
        values[outside] = np.nan
    if not scale and (low, high) == (0, 5):
        notices.append("Some ratings are 0. If that means no rating, say --scale 1-5.")
    return Ratings(values, (low, high), certain, notices + _scale_change(values, dates, high), unread)


def _scale_asked_for(question: str, values: np.ndarray) -> Scale | None:
    """The scale that a header names, if the answers keep to it. The NPS question has 0 to 10, when any passes 7."""
    if found := re.search(english.STATED_SCALE, question):
        scale = float(found[1]), float(found[2])
    elif re.search(english.NPS_QUESTION, names.spoken(question)) and values.max() > 7:
        scale = 0.0, 10.0
    else:
        return None
    return scale if scale[0] <= values.min() and values.max() <= scale[1] else None


def _likely_scale(values: np.ndarray, top: float | None) -> tuple[float, float]:
    if top is None:
        top = _likely_top(values)
    lowest = values[values >= 0].min(initial=1)
    if top == 1 and (values < 0).any():
        return -1.0, 1.0
    return (0.0 if top in (1, 100) or lowest < 0.5 else 0.5 if lowest < 1 else 1.0), top


def _likely_top(values: np.ndarray) -> float:
    if values.max() <= 1 and values.min() < 1:
        return 1.0
    # A typing slip, or 99 for no answer, must not stretch the scale.
    strays = STRAY_SHARE * len(values)
    if (values > 10).sum() > max(strays, min(2, len(values) / 10)):
        return 100.0 if values.max() > 50 else float(math.ceil(values.max() / 10) * 10)
    values = values[values <= 10]
    if (values > 5).sum() <= strays:
        return 5.0
    return 7.0 if values.max() == 7 and len(values) >= 100 else 10.0


def _scale_change(values: np.ndarray, dates: np.ndarray, high: float) -> list[str]:
    """Report a long first or last stretch that never passes a smaller scale's top, while the rest often does."""
    if high < 10:
        return []
    smaller = 5 if high == 10 else 10
    rows = np.flatnonzero(~np.isnan(values))
    dated = rows[~np.isnat(dates[rows])]
    by_date = 2 * len(dated) > len(rows)
    rows = dated[np.argsort(dates[dated], kind="stable")] if by_date else rows
    for order, side in ((rows, "before"), (rows[::-1], "after")):
        above = values[order] > smaller
        stretch = int(above.argmax())
        if stretch < ENOUGH_TO_TELL or (np.diff(values[order]) >= 0).all():
            continue
        if (1 - above[stretch:].mean()) ** stretch < 1e-9:
            edge = order[stretch]
            where = f"{pd.Timestamp(dates[edge]):%Y-%m-%d}" if by_date else f"row {edge + 1:,}"
            return [
                f"The rating scale seems to change: none of the {stretch:,} ratings {side} {where} is above {smaller}, "
                f"and the others go up to {high:g}. They are used as they are, which distorts averages, trends and "
                "effects. Put them on one scale, or analyse the two stretches apart."
            ]
    return []
