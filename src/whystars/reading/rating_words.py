"""Ratings in words. "Good" is 1 of 1 beside "Bad" and 3 of 5 beside "Very good", so the whole column decides."""

import re

import numpy as np

from whystars.languages import english_files as english

Scale = tuple[float, float]

_WORST, _BEST = "very bad|extremely bad|terrible|not at all", "very good|extremely good|excellent"
_BAD = "bad|moderately bad|somewhat bad|slightly bad|not very"
_GOOD = "good|moderately good|somewhat good|slightly good"
_LITTLE_BAD, _LITTLE_GOOD = "somewhat bad|slightly bad", "somewhat good|slightly good"
_MIDDLE = "neutral|fair"
# The usual answer scales, simplest first. Each lists its points from worst to best, with the steps that fit there.
_WRITTEN_SCALES = (
    ("bad", "good"),
    ("bad", _MIDDLE, "good"),
    (_WORST, _BAD, _MIDDLE, _GOOD, _BEST),
    (
        "not at all",
        "not very|slightly good",
        "somewhat good|moderately good|good|neutral",
        "very good",
        "extremely good",
    ),
    (_WORST, "bad", _MIDDLE, "very good", "excellent"),
    ("bad", _MIDDLE, "good", "very good", "excellent"),
    (_WORST, "bad", _MIDDLE, "good", "very good", "excellent"),
    (_WORST, "bad|moderately bad", _LITTLE_BAD, _MIDDLE, _LITTLE_GOOD, "good|moderately good", _BEST),
    ("extremely bad|terrible", "very bad", _BAD, _MIDDLE, _GOOD, "very good", "extremely good|excellent"),
)
STEPS = sorted({step for scale in _WRITTEN_SCALES for point in scale for step in point.split("|")})


def _indexes(point: str) -> list[int]:
    return [STEPS.index(step) for step in point.split("|")]


_SCALES = [[_indexes(point) for point in scale] for scale in _WRITTEN_SCALES]


def step_of(text: str) -> int | None:
    """The place in STEPS of an answer in lower case, such as `very satisfied`, or None if it is no rating."""
    text = " ".join(re.sub(r"[-.,!]", " ", text).split())
    for step, phrases in english.RATING_PHRASES.items():
        if re.fullmatch(phrases, text):
            return STEPS.index(step)
    degree, _, word = text.rpartition(" ")
    side = "good" if word in english.GOOD_SIDE else "bad" if word in english.BAD_SIDE else None
    if side == "good" and degree in english.DENIALS:
        return STEPS.index(english.DENIALS[degree])
    if side and (not degree or degree in english.DEGREES):
        return STEPS.index(f"{english.DEGREES[degree]} {side}" if degree else side)
    return None


def number_steps(steps: np.ndarray, numbers: np.ndarray, stated: Scale | None) -> tuple[np.ndarray, Scale | None]:
    """Return the value of each of a column's `steps`, or NaN, and their scale. `numbers` are its other ratings."""
    values = np.full(len(STEPS), np.nan)
    if (numbers > 1).any() and 4 * len(numbers) >= len(steps):
        # A form may label just the ends of its scale. Any other word among numbers, such as `no`, is no rating.
        top = 10.0 if numbers.max() > 6 else 7.0 if numbers.max() > 5 else 5.0
        if numbers.max() <= 10:
            values[_indexes(_WORST)], values[_indexes(_BEST)] = stated or (float(top < 10), top)
        return values[steps], None
    counts = np.bincount(steps, minlength=len(STEPS))

    def fit(scale: list[list[int]]) -> tuple[int, bool]:
        """The answers that get a point of their own."""
        is_as_stated = stated is not None and len(scale) == stated[1] - stated[0] + 1
        return sum(counts[point].max() for point in scale), is_as_stated

    scale = max(_SCALES, key=fit)
    low, high = stated or ((0.0, 1.0) if len(scale) == 2 else (1.0, float(len(scale))))
    for point, value in zip(scale, np.linspace(low, high, len(scale)), strict=True):
        values[point] = value
    return values[steps], (low, high)
