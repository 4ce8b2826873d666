"""The rating, and each aspect and issue, as sums by group and step. A step is a period, a version or some files."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import erfc, xlogy

from whystars.summary.settings import SHIFTS
from whystars.summary.view import View
from whystars.summary.voices import Voices

NONE = -1
RATING, SHARE, NEGATIVE_SHARE, ISSUE_RATE = "rating", "share", "negative_share", "issue_rate"


class Series(NamedTuple):
    """A measure, and the position of the aspect or issue that it is of."""

    measure: str
    subject: int = NONE


@dataclass(frozen=True)
class Said:
    """What the view's reviews say: `opinions` as `collect_opinions` gives them, of the `aspects`, and the issues."""

    view: View
    aspects: list[str]
    opinions: pd.DataFrame
    voices: Voices

    @property
    def series(self) -> list[Series]:
        """All that can change."""
        of_aspects = [Series(m, aspect) for m in (SHARE, NEGATIVE_SHARE) for aspect in range(len(self.aspects))]
        return [Series(RATING), *of_aspects, *(Series(ISSUE_RATE, issue) for issue in range(len(self.voices.known)))]

    def names(self, series: Series) -> tuple[str | None, str | None]:
        """The series' aspect and issue, each of which may be None."""
        if series.measure != ISSUE_RATE:
            return None if series.measure == RATING else self.aspects[series.subject], None
        aspect, issue = (self.voices.known[column][series.subject] for column in ("aspect", "issue"))
        return aspect if pd.notna(aspect) else None, issue

    def tone(self, series: Series) -> int:
        """1 if a rise is good news, -1 if it is bad, and 0 if it is neither."""
        if series.measure == ISSUE_RATE:
            return 1 if self.voices.known["kind"][series.subject] == "praise" else -1
        return {RATING: 1, SHARE: 0, NEGATIVE_SHARE: -1}[series.measure]

    def reviews(self, series: Series) -> np.ndarray:
        """The positions of the reviews that mention the aspect, are negative on it, or voice the issue."""
        return self._reviews[series.measure].get(series.subject, np.zeros(0, int))

    @cached_property
    def _reviews(self) -> dict[str, dict[int, np.ndarray]]:
        mentions = self.opinions[["review", "aspect"]]
        tables = {SHARE: mentions, NEGATIVE_SHARE: mentions[self.opinions["negative"]], ISSUE_RATE: self.voices.voiced}
        return {
            measure: {subject: rows.to_numpy() for subject, rows in table["review"].groupby(table.iloc[:, 1])}
            for measure, table in tables.items()
        }


class Panel:
    """The view's own rows by stratum and step. `steps` has an integer for each row, in order, and NaN for none.

    `values` are the distinct steps, and `firsts` the position among them at which each column of the panel begins.
    `groups` has the group code of each stratum. The first, NONE, holds the rows with no group or one too small to test.
    """

    def __init__(self, said: Said, steps: np.ndarray, by_group: bool = True) -> None:
        rows, self.said = said.view.rows, said
        self.counted = said.view.own & ~np.isnan(steps)
        self.values, place = np.unique(steps[self.counted].astype(int), return_inverse=True)
        self.width = min(len(self.values), SHIFTS.most_steps)
        columns = np.arange(len(self.values)) * self.width // max(len(self.values), 1)
        self.firsts = np.searchsorted(columns, np.arange(self.width))

        codes = rows["group"].cat.codes.to_numpy(int)[self.counted] if by_group else np.full(len(place), NONE)
        sizes = np.bincount(codes[codes != NONE], minlength=1)
        large = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes >= SHIFTS.fewest_reviews)]
        self.groups = np.r_[NONE, np.sort(large[: SHIFTS.most_groups])]
        self.untested = max(len(large) - SHIFTS.most_groups, 0)
        self.has_groups = len(np.unique(codes)) > 1
        stratum = pd.Index(self.groups).get_indexer(codes).clip(0)
        self.cells = np.full(len(rows), NONE)
        self.cells[self.counted] = stratum * self.width + columns[place]
        self.texts = self.tally(np.flatnonzero(rows["has_text"]))

    def tally(self, reviews: np.ndarray, weights: np.ndarray | None = None) -> np.ndarray:
        """Strata × steps: the number of these reviews, or the sum of their weights."""
        sums = np.bincount(self.cells[reviews] + 1, weights, len(self.groups) * self.width + 1)
        return sums[1:].reshape(len(self.groups), self.width).astype(float)

    def sums(self, series: Series) -> np.ndarray:
        """3 × strata × steps: the count, total and squares of a value from 0 to 1 that each review has."""
        if series.measure == RATING:
            (low, high), ratings = self.said.view.scale, self.said.view.rows["rating"].to_numpy()
            rated = np.flatnonzero(~np.isnan(ratings))
            values = (ratings[rated] - low) / (high - low or 1)
            return np.array([self.tally(rated, values**power) for power in range(3)])
        cases, base = self.tally(self.said.reviews(series)), self.texts
        if series.measure == NEGATIVE_SHARE:
            base = self.tally(self.said.reviews(Series(SHARE, series.subject)))
        return np.array([base, cases, cases])


class Contrast(NamedTuple):
    """Two levels from 0 to 1, the reviews behind them, one review's variance, and the evidence that they differ."""

    before: np.ndarray
    after: np.ndarray
    reviews_before: np.ndarray
    reviews_after: np.ndarray
    variance: np.ndarray
    weight: np.ndarray
    deviance: np.ndarray

    @property
    def change(self) -> np.ndarray:
        """The level after, less that before."""
        return self.after - self.before

    @property
    def p_value(self) -> np.ndarray:
        """Two-sided, for a contrast that was not searched for."""
        return erfc(np.sqrt(self.deviance / 2))


def contrast(before: np.ndarray, after: np.ndarray, pooled: bool) -> Contrast:
    """A quasi-binomial likelihood-ratio test between sums (3 × strata × ...), in each stratum or `pooled` over them.

    Pooled, both sides average the strata with the same Mantel-Haenszel weights, so a group that is on one side only
    counts for nothing. The likelihood ratio keeps its level in the far tails of rare events, where a z-test does not.
    """
    count, total, squares = before + after
    weight = before[0] * after[0] / count.clip(1)
    spread = (squares - total**2 / count.clip(1)) / (count - 1).clip(1)
    shares = [weight / side[0].clip(1) for side in (before, after)]

    def summed(values: np.ndarray) -> np.ndarray:
        return values.sum(0, keepdims=True) if pooled else values

    whole = summed(weight) + 1e-12
    levels = [(summed(s * side[1]) / whole).clip(0, 1) for s, side in zip(shares, (before, after), strict=True)]
    sizes = [whole**2 / (summed(share * weight) + 1e-12) for share in shares]
    mean = (sizes[0] * levels[0] + sizes[1] * levels[1]) / (sizes[0] + sizes[1])
    variance = summed(weight * spread) / whole
    gained = sum(size * (_negentropy(level) - _negentropy(mean)) for size, level in zip(sizes, levels, strict=True))
    deviance = np.where(variance > 1e-9, 2 * gained * mean * (1 - mean) / variance.clip(1e-9), 0).clip(0)
    counts = [summed(side[0] * (weight > 0)) for side in (before, after)]
    return Contrast(levels[0], levels[1], counts[0], counts[1], variance, whole, deviance)


def contrast_at(sums: np.ndarray, first: int, start: int, end: int) -> Contrast:
    """One pooled contrast, of scalars: steps `first` to `start` against `start` to `end`, each without its last."""
    found = contrast(sums[..., first:start].sum(-1), sums[..., start:end].sum(-1), pooled=True)
    return Contrast(*(values[0] for values in found))


def _negentropy(share: np.ndarray) -> np.ndarray:
    return xlogy(share, share) + xlogy(1 - share, (1 - share).clip(0))
