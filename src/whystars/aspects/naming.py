"""Naming an aspect, after AATM (Tian and Fang, 2019), and keeping names by meaning when the models are relearned."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from whystars.aspects.lexicon import as_term
from whystars.aspects.listing import Seeds
from whystars.aspects.taxonomy import Taxonomy
from whystars.core.vectors import unit
from whystars.text.vectors import WordVectors

CANDIDATES = 20
# A name has at least this share of the heaviest word's weight, which keeps out `entity` and its like.
LIGHTEST_NAME = 0.15
COVER_WEIGHT = 0.7
SAME_MEANING = 0.6


def choose_name(words: Sequence[str], weights: np.ndarray, centrality: np.ndarray, taxonomy: Taxonomy) -> int:
    """The position of the word that is most used and most central, counting the words that are kinds of it.

    AATM counts those words alone. Weighing them, and the word itself, keeps the name one that reviewers use.
    """
    top = np.argsort(-weights, kind="stable")[:CANDIDATES]

    def score(at: int) -> float:
        cover = sum(weights[other] for other in top if other != at and taxonomy.is_kind_of(words[other], words[at]))
        return float(centrality[at] * (weights[at] + COVER_WEIGHT * cover))

    return int(max(top[weights[top] >= LIGHTEST_NAME * weights[top[0]]], key=score))


def keep_names(found: Seeds, known: Seeds, vectors: WordVectors) -> dict[str, str]:
    """Map each found aspect's name to that of the known aspect with the same meaning, or else to itself."""

    def centres(aspects: Seeds) -> np.ndarray:
        rows = vectors.rows([[as_term(word, vectors.language) for word in words] for words in aspects.values()])
        return unit(np.array([np.sqrt(vectors.counts[own]) @ vectors.matrix[own] for own in rows]))

    names = {name: name for name in found}
    if not found or not known:
        return names
    cosines = centres(found) @ centres(known).T
    for row, column in zip(*linear_sum_assignment(cosines, maximize=True), strict=True):
        new, old = list(found)[row], list(known)[column]
        # A name that was found again stays with the aspect that bears it now.
        if cosines[row, column] >= SAME_MEANING and new not in known and old not in found:
            names[new] = old
    return names
