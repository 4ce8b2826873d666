"""What each aspect is worth: which effects can be estimated and claimed, and the gains that follow from them."""

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from whystars.summary.calibration import Evidence, estimate_effects
from whystars.summary.settings import EFFECTS
from whystars.summary.strata import Strata, draw_in_runs

BOTH_SIGNS = f"{EFFECTS.fewest_of_a_sign} positive and {EFFECTS.fewest_of_a_sign} negative rated reviews"


def estimate_drivers(
    ratings: np.ndarray,
    opinions: pd.DataFrame,
    names: list[str],
    scale: tuple[float, float] | None,
    most: int,
    seed: int,
    own: np.ndarray | bool = True,
    groups: np.ndarray | None = None,
) -> tuple[pd.DataFrame, list[str]]:
    """Effects and gains by the aspect's position, and notices. `ratings` has every row, NaN where unrated.

    Gains are for the `own` rows. Effects rest on all rows, since one group seldom has enough, and compare reviews
    within their `groups`: a code for each row, or -1.
    """
    if scale is None or np.isnan(ratings).all():
        return pd.DataFrame(), ["Drivers cannot be estimated without ratings. Name their column with --rating."]
    groups = np.full(len(ratings), -1) if groups is None else groups
    reviews, notices = (
        np.flatnonzero((np.bincount(opinions.review, minlength=len(ratings)) > 0) & ~np.isnan(ratings)),
        [],
    )
    if len(reviews) > most:
        notices.append(
            f"Effects are estimated from a random {most:,} of the {len(reviews):,} rated reviews with a mention."
        )
        reviews = reviews[draw_in_runs(groups[reviews], most, seed)]
    drawn, stars = opinions[np.isin(opinions.review, reviews)], ratings[reviews]
    strata = Strata.of(groups[reviews])
    able = np.flatnonzero(
        np.minimum(*(np.bincount(drawn.aspect, drawn[side], len(names)) for side in ("positive", "negative")))
        >= EFFECTS.fewest_of_a_sign
    )
    if cause := _obstacle(stars, len(able), strata):
        return pd.DataFrame(), [f"Drivers cannot be estimated: {cause}."]
    if strata.pooled:
        notices.append(
            f"{strata.pooled:,} of {len(reviews):,} rated reviews are alone in their groups, and are compared with "
            "each other. Effects may include differences between those groups."
        )
    if unable := [name for number, name in enumerate(names) if number not in able]:
        notices.append(f"No effect is given for {', '.join(unable)}: it takes {BOTH_SIGNS}.")

    def spread(values: pd.Series, empty: float) -> np.ndarray:
        matrix = np.full((len(reviews), len(names)), empty)
        matrix[np.searchsorted(reviews, drawn.review), drawn.aspect] = values
        return matrix

    score = spread(drawn.score, 0.0)
    matrices = score, spread(drawn.confidence, 0.0), spread(drawn.apart, np.nan), spread(~drawn.neutral, False)
    evidence = Evidence(*(matrix[:, able] for matrix in matrices))
    effect, error = estimate_effects(stars, evidence, np.delete(score, able, 1), strata)
    freedom = max(strata.freedom - 2 * len(able), 1)
    margin, strict = (stdtrit(freedom, 1 - rate / 2) * error for rate in (0.05, EFFECTS.false_claim_rate / len(able)))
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
    complaints = opinions.loc[opinions.negative & ~np.isnan(counted)[opinions.review], ["review", "aspect"]]
    return table.join(_gains(table, complaints, counted, scale)), notices


def _obstacle(stars: np.ndarray, aspects: int, strata: Strata) -> str | None:
    needed = max(EFFECTS.fewest_reviews, 5 * aspects)
    if len(stars) < needed:
        return f"{len(stars)} rated reviews mention an aspect, and it takes {needed}"
    if np.ptp(stars) == 0:
        return f"every review that mentions an aspect has the rating {stars[0]:g}"
    if np.allclose(strata.centre(stars), 0):
        return "within each group, every review that mentions an aspect has the same rating"
    if not aspects:
        return f"no aspect has {BOTH_SIGNS}"
    return None


def _gains(
    effects: pd.DataFrame, negative: pd.DataFrame, ratings: np.ndarray, scale: tuple[float, float]
) -> pd.DataFrame:
    """The effect times the negative share of all rated rows, as far as those reviews have room on the scale."""
    stars = pd.Series(ratings[negative.review]).groupby(negative.aspect.to_numpy())
    mean, share = (v.reindex(effects.index) for v in (stars.mean(), stars.size() / max(np.sum(~np.isnan(ratings)), 1)))
    gains = effects.clip(scale[0] - mean, scale[1] - mean, axis=0).mul(share.fillna(0), axis=0)
    return gains.rename(columns=lambda name: name.replace("effect", "gain"))
