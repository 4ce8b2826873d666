"""The stars that a review loses by voicing an issue, within its group and with its other issues held equal.

One regression has a term for each issue. A sub-issue's term is what it costs beyond its parent. Terms are shrunk
toward the usual cost of their kind, by a spread that is integrated out, so a rare issue cannot top the list by luck.
"""

import numpy as np
import pandas as pd
from scipy import linalg, sparse
from scipy.special import softmax

from whystars.summary.groups import Z95
from whystars.summary.settings import EFFECTS
from whystars.summary.strata import Strata
from whystars.summary.view import View
from whystars.summary.voices import Voices

COLUMNS = [name + end for name in ("effect", "gain") for end in ("", "_low", "_high")]
# The spreads between issues that are averaged over, in residual standard deviations.
SPREADS = np.geomspace(0.05, 3, 10)


def estimate_issue_effects(view: View, voices: Voices) -> pd.DataFrame:
    """COLUMNS for each known issue, NaN for praise and for issues with too few rated reviews.

    Effects rest on all groups. Gains are for the view's own rows, and only where the interval lies above zero.
    """
    outcome, known = view.rows["outcome"].to_numpy(), voices.known
    rated = ~np.isnan(outcome) & view.rows["has_text"].to_numpy()
    voiced = voices.of(rated)
    voiced = voiced[(known["kind"] != "praise").to_numpy()[voiced["issue"]]]
    able = np.bincount(voiced["issue"], minlength=len(known)) >= EFFECTS.fewest_of_an_issue
    unknown = pd.DataFrame(np.nan, known.index, COLUMNS)
    if view.outcome.scale is None or rated.sum() < EFFECTS.fewest_reviews or not able.any():
        return unknown
    strata = Strata.of(view.rows["group"].cat.codes.to_numpy()[rated])
    lost = -strata.centre(outcome[rated])
    if np.allclose(lost, 0):
        return unknown
    cells = (np.cumsum(rated) - 1)[voiced["review"]], voiced["issue"].to_numpy()
    design = sparse.csr_array((np.ones(len(voiced)), cells), shape=(len(lost), len(known)))
    effect, error = _regress(lost, design, strata, voices)
    low, high = view.outcome.scale
    table = pd.DataFrame({"effect": effect, "effect_low": effect - Z95 * error, "effect_high": effect + Z95 * error})
    table = table[able].clip(low - high, high - low)

    own = voices.of(rated & view.own)
    stars = pd.Series(outcome[own["review"]]).groupby(own["issue"].to_numpy())
    costly = table[(table["effect_low"] > 0) & table.index.isin(own["issue"])]
    room, share = high - stars.mean()[costly.index], stars.size()[costly.index] / np.isfinite(outcome[view.own]).sum()
    gains = costly.clip(upper=room, axis=0).mul(share, axis=0).set_axis(COLUMNS[3:], axis=1)
    return table.join(gains).reindex(known.index)


def _regress(
    lost: np.ndarray, design: sparse.csr_array, strata: Strata, voices: Voices
) -> tuple[np.ndarray, np.ndarray]:
    """Each issue's whole effect and its standard error. `design` is reviews × issues, and `lost` is centred."""
    together, sums = (design.T @ design).toarray(), strata.members @ design
    gram = together - (sums.T @ sparse.diags_array(1 / strata.sizes) @ sums).toarray()
    moments, identity = design.T @ lost, np.eye(len(gram))

    at_top, is_request = voices.parents < 0, (voices.known["kind"] == "request").to_numpy()
    kinds = np.c_[at_top & is_request, at_top & ~is_request].astype(float)
    terms, covariances, evidence = [], [], []
    for spread in SPREADS:
        prior = spread**2 * identity + EFFECTS.effect_spread**2 * kinds @ kinds.T
        factor = linalg.lu_factor(prior @ gram + identity)
        covariances.append(linalg.lu_solve(factor, prior))
        terms.append(covariances[-1] @ moments)
        loss = max(lost @ lost - moments @ terms[-1], 1e-12)
        # The last term is a half-Cauchy prior on the spread.
        complexity = np.log(np.abs(np.diag(factor[0]))).sum()
        evidence.append(-(strata.freedom * np.log(loss) + complexity) / 2 + np.log(spread / (1 + spread**2)))
    chances = softmax(evidence)

    # Those who complain differ more in their stars than the rest do.
    squares = (lost - strata.centre(design @ (chances @ terms))) ** 2 * len(lost) / max(strata.freedom, 1)
    noise = np.maximum(squares.mean(), design.T @ squares / np.diag(together).clip(1))

    # A review of a sub-issue pays the parent's term too, and a parent's reviews pay for its sub-issues in proportion.
    family = np.where(at_top, np.arange(len(gram)), voices.parents)
    is_parent = voices.parents[:, None] == np.arange(len(gram))
    whole = np.where((family[:, None] == family) & (is_parent | is_parent.T | (identity > 0)), together, 0)
    whole /= np.diag(together).clip(1)[:, None]
    effects = np.array(terms) @ whole.T
    effect = chances @ effects
    covariance = np.tensordot(chances, covariances, 1)
    return effect, np.sqrt(noise * ((whole @ covariance) * whole).sum(1) + chances @ (effects - effect) ** 2)
