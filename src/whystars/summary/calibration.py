"""How many stars each aspect is worth, although the mentions that tell of it are partly wrong.

A regression on labels that are sometimes wrong finds effects that are too small. This one is on each opinion's
expected true sign (regression calibration), which needs no gold labels:

- The surer half of an aspect's opinions is the anchor. Its reliability lies between what its scores state and 1.
- How far the doubtful ones count, against those, is learned from the stars: one curve for all aspects, and a
  correction for each.
- Opinions go together, so where an aspect is doubtful or not found, the review's other opinions fill in for it.
  Otherwise a harmless aspect would take the credit for the missed mentions of an important one.

The interval adds up sampling error, the doubt about that curve and filling in, and what stars cannot tell: the
anchor, and sure mentions that are filed under the wrong aspect.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Self

import numpy as np
import pandas as pd
from scipy.special import softmax

from whystars.summary.settings import EFFECTS
from whystars.summary.strata import Strata

# A fit with less of the posterior than this changes no interval.
NEGLIGIBLE = 1e-3


@dataclass(frozen=True)
class Evidence:
    """Reviews × aspects. `score` and `confidence` are 0 where an aspect is not mentioned.

    `apart` is the score of the passages that are about this aspect alone, or NaN. `polar` marks the opinions
    that are positive or negative.
    """

    score: np.ndarray
    confidence: np.ndarray
    apart: np.ndarray
    polar: np.ndarray

    @cached_property
    def mentioned(self) -> np.ndarray:
        """Where a review mentions an aspect."""
        return self.confidence > 0

    @cached_property
    def surest(self) -> np.ndarray:
        """The surer half of each aspect's positive and negative opinions."""
        stated = np.abs(self.score) * self.confidence
        return self.polar & (stated >= np.nanmedian(np.where(self.polar, stated, np.nan), axis=0))

    @cached_property
    def mood(self) -> np.ndarray:
        """What a review's other opinions suggest for each aspect, if all pairs of aspects are equally correlated.

        Shared passages are left out: they make two aspects seem to go together.
        """
        signs = pd.DataFrame(self.apart)
        pairs = signs.corr(min_periods=EFFECTS.fewest_pairs).to_numpy()[np.triu_indices(signs.shape[1], 1)]
        known = pairs[~np.isnan(pairs)]
        correlation = np.median(known).clip(0, 0.9) if len(known) else 0.0
        centred = ((signs - signs.mean()) / signs.std()).fillna(0).to_numpy()
        seen = ~np.isnan(self.apart)
        others = seen.sum(1, keepdims=True) - seen
        return correlation * (centred.sum(1, keepdims=True) - centred) / (1 + (others - 1) * correlation)

    def of_surest(self, values: np.ndarray) -> np.ndarray:
        """Each aspect's mean of `values` over its surest opinions."""
        return values.mean(0, where=self.surest)

    def reliability(self, score_power: float, confidence_power: float) -> np.ndarray:
        """How much each mention counts, where its aspect's surest ones count 1."""
        curve = np.abs(self.score) ** score_power * self.confidence**confidence_power
        return np.where(self.surest, 1, np.minimum(1, curve / self.of_surest(curve)))


def estimate_effects(
    stars: np.ndarray, evidence: Evidence, controls: np.ndarray, strata: Strata
) -> tuple[np.ndarray, np.ndarray]:
    """Each aspect's effect within the strata, and its standard error. `controls` are further columns to hold equal."""
    stars, fixed = strata.centre(stars), strata.centre(np.c_[evidence.mentioned, controls].astype(float))
    fits, sign = [], np.sign(evidence.score)
    for powers in product(EFFECTS.score_powers, EFFECTS.confidence_powers):
        reliability = evidence.reliability(*powers)
        signs = sign * reliability
        terms = strata.centre(np.c_[(1 - reliability) * evidence.mood, signs, signs * ~evidence.surest] / 2)
        fits += _Fit.for_each_fill(stars, np.c_[terms, fixed], sign.shape[1], strata)
        # Each fit holds on to its columns, so the hopeless ones go at once.
        best = max(fit.log_likelihood for fit in fits)
        fits = [fit for fit in fits if fit.log_likelihood >= best + np.log(NEGLIGIBLE)]
    chances = softmax([fit.log_likelihood for fit in fits])
    effects = np.array([fit.effects for fit in fits])
    mean = chances @ effects
    variance = fits[chances.argmax()].variances(stars, strata) + chances @ (effects - mean) ** 2

    stated = evidence.of_surest(np.abs(evidence.score))
    anchor = np.minimum((1 + stated) / 2, EFFECTS.best_reliability)
    effect = mean / anchor
    anchor_variance = ((1 - stated) ** 2 / 12 + EFFECTS.anchor_error**2) * effect**2
    largest_other = np.abs(effect * (1 - np.eye(len(effect)))).max(1)
    return effect, np.sqrt((variance + anchor_variance) / anchor**2 + (EFFECTS.cross_talk * largest_other) ** 2)


@dataclass(frozen=True)
class _Fit:
    """A ridge regression on `columns @ mixing`, whose first `aspects` weights are the effects."""

    columns: np.ndarray
    mixing: np.ndarray
    aspects: int
    penalty: np.ndarray
    inverse: np.ndarray
    weights: np.ndarray
    loss: float
    log_likelihood: float

    @classmethod
    def for_each_fill(cls, stars: np.ndarray, columns: np.ndarray, k: int, strata: Strata) -> list[Self]:
        """`columns` has k each of what would be filled in, of signs and of corrections, and then the fixed ones."""
        gram, moments, fits = columns.T @ columns, stars @ columns, []
        spreads = [EFFECTS.effect_spread**-2, EFFECTS.correction_spread**-2, 1e-6]
        penalty = np.repeat(spreads, [k, k, len(gram) - 3 * k])
        for fill in EFFECTS.fills:
            mixing = np.r_[fill * np.eye(k, len(penalty)), np.eye(len(penalty))]
            inverse = np.linalg.inv(mixing.T @ gram @ mixing + np.diag(penalty))
            weights = inverse @ (moments @ mixing)
            loss = max(stars @ stars - moments @ mixing @ weights, 1e-12)
            fits.append(cls(columns, mixing, k, penalty, inverse, weights, loss, -strata.freedom / 2 * np.log(loss)))
        return fits

    @property
    def effects(self) -> np.ndarray:
        return self.weights[: self.aspects]

    def variances(self, stars: np.ndarray, strata: Strata) -> np.ndarray:
        """HC3, since stars vary less near the ends of a scale.

        They include the priors' share, so two aspects that always agree get wide intervals, not half the effect each.
        """
        design, k = self.columns @ self.mixing, self.aspects
        influence = design @ self.inverse
        left_out = (stars - design @ self.weights) / (1 - np.einsum("ij,ij->i", influence, design)).clip(0.05)
        # A stratum's own mean takes up a part of each residual.
        sizes = strata.sizes[strata.codes]
        sampling = (left_out**2 * sizes / (sizes - 1).clip(1)) @ influence[:, :k] ** 2
        return sampling + self.loss / max(strata.freedom, 1) * self.inverse[:k] ** 2 @ self.penalty
