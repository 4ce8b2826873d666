"""The stars that a review loses by voicing an issue, within its group and with its other issues held equal.

One regression has a term for each issue. Terms are shrunk toward the usual cost of their kind, by a spread that is
integrated out, so a rare issue cannot top the list by luck.
"""

import numpy as np
import pandas as pd
from scipy import linalg, sparse
from scipy.special import softmax

from whystars.summary.intervals import Z95
from whystars.summary.settings import EFFECTS
from whystars.summary.strata import Strata
from whystars.summary.view import View
from whystars.summary.voices import Voices

EFFECT, GAIN = ([name + end for end in ("", "_low", "_high")] for name in ("effect", "gain"))
# The spreads between issues that are averaged over, in residual standard deviations.
SPREADS = np.geomspace(0.05, 3, 10)


def estimate_issue_effects(view: View, voices: Voices) -> pd.DataFrame:
    """EFFECT, GAIN and `likely_gain` for each known issue. The first two are NaN for praise and for rare issues.

    Effects rest on all groups. Gains are for the view's own rows, and only where the interval lies above zero.
    `likely_gain` is the best guess even where it does not, to order the issues by.
    """
    outcome, known = view.rows["outcome"].to_numpy(), voices.known
    rated = ~np.isnan(outcome) & view.rows["has_text"].to_numpy()
    voiced = voices.of(rated)
    voiced = voiced[(known["kind"] != "praise").to_numpy()[voiced["issue"]]]
    unknown = pd.DataFrame(np.nan, known.index, [*EFFECT, *GAIN, "likely_gain"])
    if view.outcome.scale is None or rated.sum() < EFFECTS.fewest_reviews or voiced.empty:
        return unknown
    strata = Strata.of(view.rows["group"].cat.codes.to_numpy()[rated])
    lost = -strata.centre(outcome[rated])
    if np.allclose(lost, 0):
        return unknown

    cells = (np.cumsum(rated) - 1)[voiced["review"]], voiced["issue"].to_numpy()
    design = sparse.csr_array((np.ones(len(voiced)), cells), shape=(len(lost), len(known)))
    effect, error = _regress(lost, design, strata, (known["kind"] == "request").to_numpy())
    low, high = view.outcome.scale
    effects = pd.DataFrame(np.c_[effect, effect - Z95 * error, effect + Z95 * error], columns=EFFECT)
    effects = effects.clip(low - high, high - low)

    own = voices.of(rated & view.own)
    stars = pd.Series(outcome[own["review"]]).groupby(own["issue"].to_numpy())
    room, share = high - stars.mean(), stars.size() / np.isfinite(outcome[view.own]).sum()
    gains = effects.loc[share.index].clip(upper=room, axis=0).mul(share, axis=0)
    gains = gains.set_axis(GAIN, axis=1).reindex(known.index)
    effects = effects[design.sum(0) >= EFFECTS.fewest_of_an_issue].reindex(known.index)
    return effects.join(gains[effects["effect_low"] > 0]).assign(likely_gain=gains["gain"])


def _regress(
    lost: np.ndarray, design: sparse.csr_array, strata: Strata, is_request: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each issue's effect and its standard error. `design` is reviews × issues, and `lost` is centred."""
    sums = strata.members @ design
    gram = (design.T @ design - sums.T @ sparse.diags_array(1 / strata.sizes) @ sums).toarray()
    moments, identity = design.T @ lost, np.eye(len(gram))
    same_kind = is_request[:, None] == is_request

    effects, variances, evidence = [], [], []
    for spread in SPREADS:
        prior = spread**2 * identity + EFFECTS.effect_spread**2 * same_kind
        factor = linalg.lu_factor(prior @ gram + identity)
        covariance = linalg.lu_solve(factor, prior)
        effects.append(covariance @ moments)
        variances.append(covariance.diagonal())
        loss = max(lost @ lost - moments @ effects[-1], 1e-12)
        complexity = np.log(np.abs(np.diag(factor[0]))).sum()
        half_cauchy = np.log(spread / (1 + spread**2))
        evidence.append(half_cauchy - (strata.freedom * np.log(loss) + complexity) / 2)
    chances = softmax(evidence)
    effect = chances @ effects

    # Those who complain differ more in their stars than the rest do.
    squares = (lost - strata.centre(design @ effect)) ** 2 * len(lost) / max(strata.freedom, 1)
    noise = np.maximum(squares.mean(), design.T @ squares / design.sum(0).clip(1))
    return effect, np.sqrt(noise * (chances @ variances) + chances @ (effects - effect) ** 2)
