"""Naming a group of words, after AATM (Tian and Fang, 2019), and keeping names when the models are relearned."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from whystars.aspects.lexicon import as_term
from whystars.aspects.listing import Seeds
from whystars.aspects.settings import DiscoverySettings, NamingSettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.core.vectors import unit
from whystars.text.vectors import WordVectors


def choose_name(words: Sequence[str], weights: np.ndarray, centrality: np.ndarray, taxonomy: Taxonomy) -> int:
    """The position of the word that is most used and most central, counting the words that are kinds of it.

    AATM counts those words alone. Weighing them, and the word itself, keeps the name one that reviewers use.
    """
    settings = NamingSettings
    top = np.argsort(-weights, kind="stable")[: settings.candidates]

    def score(at: int) -> float:
        cover = sum(weights[other] for other in top if other != at and taxonomy.is_kind_of(words[other], words[at]))
        return float(centrality[at] * (weights[at] + settings.cover_weight * cover))

    return int(max(top[weights[top] >= settings.lightest_name * weights[top[0]]], key=score))


def name_words(rows: list[int], vectors: WordVectors, taxonomy: Taxonomy) -> int:
    """The one among these rows of the word vectors that names them all."""
    weights, matrix = vectors.counts[rows].astype(float), vectors.matrix[rows]
    centrality = matrix @ unit(weights @ matrix)
    return rows[choose_name([vectors.words[row] for row in rows], weights, centrality, taxonomy)]


def keep_known(found: Seeds, known: Seeds, vectors: WordVectors, settings: DiscoverySettings) -> Seeds:
    """The aspects that were found, under the names of the known ones with the same meaning.

    Unless `settings.known` is `names`, the known aspects all stay as they are, and new ones follow while there is room.
    """
    names = match_names(found, known, vectors)
    renamed = {names[name]: words for name, words in found.items()}
    if settings.known == "names" or not known:
        return renamed
    taken = {word.casefold() for name, words in known.items() for word in (name, *words)}
    new = [(name, words) for name, words in renamed.items() if taken.isdisjoint([name, words[0]])]
    room = (settings.aspects or settings.most_aspects) - len(known)
    return known | dict(new[: max(room, 0)])


def match_names(found: Seeds, known: Seeds, vectors: WordVectors) -> dict[str, str]:
    """Map each found aspect's name to that of the known aspect with the same meaning, or else to itself."""

    def centres(aspects: Seeds, names: list[str]) -> np.ndarray:
        rows = vectors.rows([[as_term(word, vectors.language) for word in aspects[name]] for name in names])
        return unit(np.array([np.sqrt(vectors.counts[own]) @ vectors.matrix[own] for own in rows]))

    names = {name: name for name in found}
    # A name that was found again stays with the aspect that bears it now.
    new, old = [name for name in found if name not in known], [name for name in known if name not in found]
    if new and old:
        cosines = centres(found, new) @ centres(known, old).T
        for row, column in zip(*linear_sum_assignment(cosines, maximize=True), strict=True):
            if cosines[row, column] >= DiscoverySettings.same_meaning:
                names[new[row]] = old[column]
    return names
