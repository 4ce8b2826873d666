"""Soft labels for passages from two views that err differently: their words, and the headings they are filed under."""

import numpy as np
from scipy.special import expit, logit

from whystars.aspects.headings import Filing
from whystars.aspects.settings import SegmentSettings
from whystars.core.vectors import unit

# No view is surer than these log-odds, so that neither overrules the other.
SUREST = 4.5


def word_odds(evidence: np.ndarray, prior: float = 0.0) -> np.ndarray:
    """The log-odds that passages are about aspects, from the highest affinity among their words."""
    return (evidence - SegmentSettings.even_affinity) / SegmentSettings.affinity_scale + prior


def coverage_prior(evidence: np.ndarray) -> float:
    """The more of the talk the listed aspects clearly cover, the likelier a doubtful passage is theirs too."""
    settings = SegmentSettings
    coverage = np.clip((evidence.max(1) > settings.even_affinity).mean(), *settings.coverage_bounds)
    return float(logit(coverage) - logit(settings.usual_coverage))


def label_by_words(evidence: np.ndarray, embeddings: np.ndarray) -> np.ndarray:
    """Log-odds (passages × aspects) from the words' evidence, and from the centred embeddings' likeness."""
    prototypes = unit(expit(word_odds(evidence)).T @ embeddings)
    likeness = embeddings @ prototypes.T - SegmentSettings.prototype_floor
    return word_odds(evidence + SegmentSettings.prototype_weight * likeness)


def join_headings(by_words: np.ndarray, evidence: np.ndarray, filing: Filing, aspects: list[str]) -> np.ndarray:
    """The log-odds by words, with what the filed passages' headings say of each aspect."""
    settings, labels = SegmentSettings, expit(word_odds(evidence))
    sure = filing.chances**2
    shares = sure.T @ labels / (sure.sum(0)[:, None] + 1)
    owned = own_headings(filing, aspects, shares)
    links = np.where(owned.any(1, keepdims=True), owned, shares)
    chances = filing.chances @ links
    # A passage that is surely about one of the aspects goes to the likeliest, however close the others are.
    own = filing.chances @ owned
    chances[np.arange(len(own)), own.argmax(1)] += own.sum(1) - own.max(1)
    by_headings = logit(chances.clip(expit(-SUREST), expit(SUREST)))

    held = (labels**2 * own).sum(0) / ((labels**2).sum(0) + 1e-9)
    trust = np.interp(held, settings.trust_bounds, (0, 1))
    both = settings.view_weight * (by_words + by_headings)
    return trust * both + (1 - trust) * by_words


def own_headings(filing: Filing, aspects: list[str], shares: np.ndarray) -> np.ndarray:
    """Which aspect owns each heading (headings × aspects), given the share of its passages with the aspect's words.

    An aspect owns the heading of its name, those that its words fill, and any unowned one that is within these.
    """
    owned = (shares > SegmentSettings.owning_share) & (shares == shares.max(1, keepdims=True))
    for column, name in enumerate(map(str.casefold, aspects)):
        for row, heading in enumerate(filing.headings):
            if name in map(str.casefold, (heading.name, *heading.titles)):
                owned[row] = np.arange(len(aspects)) == column
    heirs = owned.copy()
    for row in np.flatnonzero(~owned.any(1)).tolist():
        heirs[row] = next((owned[wider] for wider in filing.wider(row) if owned[wider].any()), False)
    return heirs
