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

import numpy as np
import pandas as pd
from scipy.special import softmax, stdtrit

FEWEST_REVIEWS = 30
FEWEST_OF_A_SIGN = 5
SCORE_POWERS, CONFIDENCE_POWERS, FILLS = (0.5, 1.0, 1.5), (0.0, 0.5, 1.0), (0.0, 0.3, 0.6, 0.9)
# Prior deviations of an effect and of an aspect's own correction, in residual standard deviations.
EFFECT_SPREAD, CORRECTION_SPREAD = 10.0, 1.0
# Even opinions that a classifier is certain of are sometimes wrong.
BEST_RELIABILITY = 0.97
# Standard deviations of what stars cannot tell, as shares of the aspect's own effect and of the largest other one.
ANCHOR_ERROR, CROSS_TALK = 0.04, 0.03
FEWEST_PAIRS = 20
FALSE_CLAIM_RATE = 0.01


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
        pairs = signs.corr(min_periods=FEWEST_PAIRS).to_numpy()[np.triu_indices(signs.shape[1], 1)]
        known = pairs[~np.isnan(pairs)]
        correlation = np.median(known).clip(0, 0.9) if len(known) else 0.0
        centred = ((signs - signs.mean()) / signs.std()).fillna(0).to_numpy()
        seen = ~np.isnan(self.apart)
        others = seen.sum(1, keepdims=True) - seen
        return correlation * (centred.sum(1, keepdims=True) - centred) / (1 + (others - 1) * correlation)

    def of_surest(self, values: np.ndarray) -> np.ndarray:
        return values.mean(0, where=self.surest)

    def reliability(self, score_power: float, confidence_power: float) -> np.ndarray:
        """How much each mention counts, where its aspect's surest ones count 1."""
        curve = np.abs(self.score) ** score_power * self.confidence**confidence_power
        return np.where(self.surest, 1, np.minimum(1, curve / self.of_surest(curve)))


def estimate_effects(stars: np.ndarray, evidence: Evidence, controls: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each aspect's effect and its standard error. `controls` are further columns to hold equal."""
    fixed, fits = np.c_[np.ones(len(stars)), evidence.mentioned, controls], []
    for powers in product(SCORE_POWERS, CONFIDENCE_POWERS):
        reliability = evidence.reliability(*powers)
        signs, doubt = np.sign(evidence.score) * reliability, 1 - reliability
        for fill in FILLS:
            fits.append(_Fit.solve(stars, signs + fill * doubt * evidence.mood, signs * ~evidence.surest, fixed))
    chances = softmax([fit.log_likelihood for fit in fits])
    effects = np.array([fit.effects for fit in fits])
    mean = chances @ effects
    variance = chances @ (np.array([fit.variances for fit in fits]) + (effects - mean) ** 2)

    stated = evidence.of_surest(np.abs(evidence.score))
    anchor = np.minimum((1 + stated) / 2, BEST_RELIABILITY)
    effect = mean / anchor
    anchor_variance = ((1 - stated) ** 2 / 12 + ANCHOR_ERROR**2) * effect**2
    largest_other = np.abs(effect * (1 - np.eye(len(effect)))).max(1)
    return effect, np.sqrt((variance + anchor_variance) / anchor**2 + (CROSS_TALK * largest_other) ** 2)


@dataclass(frozen=True)
class _Fit:
    effects: np.ndarray
    variances: np.ndarray
    log_likelihood: float

    @classmethod
    def solve(cls, stars: np.ndarray, signs: np.ndarray, corrections: np.ndarray, fixed: np.ndarray) -> "_Fit":
        """A ridge regression. Variances are HC3, since stars vary less near the ends of a scale.

        They include the priors' share, so two aspects that always agree get wide intervals, not half the effect each.
        """
        k, design = signs.shape[1], np.c_[signs / 2, corrections / 2, fixed]
        penalty = np.repeat([EFFECT_SPREAD**-2, CORRECTION_SPREAD**-2, 1e-6], [k, k, fixed.shape[1]])
        inverse = np.linalg.inv(design.T @ design + np.diag(penalty))
        influence = design @ inverse
        weights = stars @ influence
        residuals = stars - design @ weights
        left_out = residuals / (1 - np.einsum("ij,ij->i", influence, design)).clip(0.05)
        loss = residuals @ residuals + penalty @ weights**2
        variances = left_out**2 @ influence[:, :k] ** 2 + loss / len(stars) * inverse[:k] ** 2 @ penalty
        return cls(weights[:k], variances, -len(stars) / 2 * np.log(loss))


def estimate_drivers(
    ratings: np.ndarray,
    opinions: pd.DataFrame,
    names: list[str],
    scale: tuple[float, float] | None,
    most: int,
    seed: int,
    own: np.ndarray | bool = True,
) -> tuple[pd.DataFrame, list[str]]:
    """Effects and gains by the aspect's position, and notices. `ratings` has every row, NaN where unrated.

    Gains are for the `own` rows. Effects rest on all rows, since one group seldom has enough.
    """
    if scale is None or np.isnan(ratings).all():
        return pd.DataFrame(), ["Drivers cannot be estimated without ratings. Name their column with --rating."]
    opinions = opinions[~np.isnan(ratings[opinions.review])]
    reviews, notices = opinions.review.unique(), []
    if len(reviews) > most:
        notices.append(
            f"Effects are estimated from a random {most:,} of the {len(reviews):,} rated reviews with a mention."
        )
        reviews = np.sort(np.random.default_rng(seed).choice(reviews, most, replace=False))
    drawn, stars = opinions[opinions.review.isin(reviews)], ratings[reviews]
    able = np.flatnonzero(
        np.minimum(*(np.bincount(drawn.aspect, drawn[side], len(names)) for side in ("positive", "negative")))
        >= FEWEST_OF_A_SIGN
    )
    if cause := _obstacle(stars, len(able)):
        return pd.DataFrame(), [f"Drivers cannot be estimated: {cause}."]
    if unable := [name for number, name in enumerate(names) if number not in able]:
        notices.append(
            f"No effect is given for {', '.join(unable)}: it takes {FEWEST_OF_A_SIGN} positive and "
            f"{FEWEST_OF_A_SIGN} negative rated reviews."
        )

    def spread(values: pd.Series, empty: float) -> np.ndarray:
        matrix = np.full((len(reviews), len(names)), empty)
        matrix[np.searchsorted(reviews, drawn.review), drawn.aspect] = values
        return matrix

    score = spread(drawn.score, 0.0)
    matrices = score, spread(drawn.confidence, 0.0), spread(drawn.apart, np.nan), spread(~drawn.neutral, False)
    effect, error = estimate_effects(stars, Evidence(*(m[:, able] for m in matrices)), np.delete(score, able, 1))
    freedom = len(stars) - 2 * len(able) - 1
    margin, strict = (stdtrit(freedom, 1 - rate / 2) * error for rate in (0.05, FALSE_CLAIM_RATE / len(able)))
    if (np.abs(effect) <= strict).all():
        # Among twenty aspects that do nothing, one ordinary interval would miss zero.
        margin = strict
        notices.append(
            "No aspect moves the stars by more than luck could, so no driver is claimed. The intervals are widened "
            "to hold for all aspects at once."
        )
    span = scale[1] - scale[0]
    table = pd.DataFrame({"effect": effect, "effect_low": effect - margin, "effect_high": effect + margin}, able)
    table = table.clip(-span, span)
    counted = np.where(own, ratings, np.nan)
    complaints = opinions[opinions.negative & ~np.isnan(counted[opinions.review])]
    return table.join(_gains(table, complaints, counted, scale)), notices


def _obstacle(stars: np.ndarray, aspects: int) -> str | None:
    needed = max(FEWEST_REVIEWS, 5 * aspects)
    if len(stars) < needed:
        return f"{len(stars)} rated reviews mention an aspect, and it takes {needed}"
    if np.ptp(stars) == 0:
        return f"every review that mentions an aspect has the rating {stars[0]:g}"
    if not aspects:
        return f"no aspect has {FEWEST_OF_A_SIGN} positive and {FEWEST_OF_A_SIGN} negative rated reviews"
    return None


def _gains(
    effects: pd.DataFrame, negative: pd.DataFrame, ratings: np.ndarray, scale: tuple[float, float]
) -> pd.DataFrame:
    """The effect times the negative share of all rated rows, as far as those reviews have room on the scale."""
    stars = pd.Series(ratings[negative.review]).groupby(negative.aspect.to_numpy())
    mean, share = (v.reindex(effects.index) for v in (stars.mean(), stars.size() / max(np.sum(~np.isnan(ratings)), 1)))
    gains = effects.clip(scale[0] - mean, scale[1] - mean, axis=0).mul(share.fillna(0), axis=0)
    return gains.rename(columns=lambda name: name.replace("effect", "gain"))
