"""Every word's affinity to every aspect, grown from a few seed words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import pandas as pd

from whystars.aspects.affinity import Anchors, smooth
from whystars.aspects.chi_square import grow_keywords
from whystars.aspects.listing import Seeds
from whystars.aspects.settings import SegmentSettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.core.vectors import unit
from whystars.languages.language import Language
from whystars.pretrained.protocols import Encoder
from whystars.text.scan import Tokens
from whystars.text.terms import count_terms
from whystars.text.vectors import WordVectors


def as_term(phrase: str, language: Language) -> str:
    """A seed word or phrase as the tokenizer would write it."""
    words = [word for word, _, _ in language.find_words(phrase.replace("_", " "))]
    return "_".join(language.lemma(word) for word in words if word not in language.stop_words) or phrase


def embed(terms: Sequence[str], vectors: WordVectors, encoder: Encoder) -> np.ndarray:
    """Smoothed vectors. Terms outside the vocabulary take the pretrained encoder's."""
    rows = np.array([vectors.index.get(term, -1) for term in terms], int)
    found = vectors.matrix[rows]
    if unknown := [term for term, row in zip(terms, rows, strict=True) if row < 0]:
        written = [vectors.language.glosses.get(term) or vectors.language.spelled(term) for term in unknown]
        found[rows < 0] = unit(encoder.encode(written) - vectors.origin)
    return smooth(found, vectors.matrix[vectors.counts >= 2])


def find_anchors(seeds: Seeds, vectors: WordVectors, encoder: Encoder) -> Anchors:
    """The seeds' vectors, and those of the words that are about no aspect."""
    terms, owners = zip(*_owned_terms(seeds, vectors), strict=True)
    return Anchors(embed(terms, vectors, encoder), np.array(owners))


def _owned_terms(seeds: Seeds, vectors: WordVectors) -> list[tuple[str, int]]:
    """Each seed term with the number of its aspect, and then the terms of no aspect with -1."""
    to_term = partial(as_term, language=vectors.language)
    owned = [(term, row) for row, words in enumerate(seeds.values()) for term in dict.fromkeys(map(to_term, words))]
    # A name is a seed too, unless it is a label that no review uses, or another aspect's seed.
    unused = vectors.index.keys() - {term for term, _ in owned}
    owned += [(term, row) for row, term in enumerate(map(to_term, seeds)) if term in unused]
    others = {*vectors.language.background, *vectors.subjects} - {term for term, _ in owned}
    return owned + [(term, -1) for term in sorted(others)]


def _kinds(terms: list[str], is_seed: np.ndarray, allowed: np.ndarray, taxonomy: Taxonomy) -> np.ndarray:
    """Which of the allowed terms are kinds of an aspect's seed, as `bagel` is of `food`."""
    kinds = np.zeros_like(allowed)
    seeds = [[terms[row] for row in np.flatnonzero(own)] for own in is_seed.T]
    for row, column in zip(*np.nonzero(allowed), strict=True):
        kinds[row, column] = any(taxonomy.is_kind_of(terms[row], seed) for seed in seeds[column])
    return kinds


@dataclass(frozen=True)
class Lexicon:
    """`terms` are the vocabulary, then the seeds outside it. `affinity` and `keywords` are terms x aspects."""

    terms: list[str]
    affinity: np.ndarray
    keywords: np.ndarray
    anchors: Anchors

    @classmethod
    def grow(
        cls,
        seeds: Seeds,
        passages: pd.Series,
        vectors: WordVectors,
        encoder: Encoder,
        settings: SegmentSettings,
        taxonomy: Taxonomy,
    ) -> "Lexicon":
        """Learn from the seeds and from `passages`, a column of each passage's tokens."""
        owned = _owned_terms(seeds, vectors)
        terms = list(dict.fromkeys([*vectors.words, *(term for term, _ in owned)]))
        index = {term: row for row, term in enumerate(terms)}
        smoothed = embed(terms, vectors, encoder)
        rows, owners = np.array([(index[term], owner) for term, owner in owned]).T
        anchors = Anchors(smoothed[rows], owners)
        is_seed = np.zeros((len(terms), len(seeds)), bool)
        is_seed[rows[owners >= 0], owners[owners >= 0]] = True

        nearness, rivals = anchors.compare(smoothed)
        allowed = (nearness > settings.keyword_nearness) & (nearness > rivals)
        start = is_seed | _kinds(terms, is_seed, allowed, taxonomy)
        loyalty = np.interp(is_seed.sum(0), settings.few_seeds, (settings.lone_seed_loyalty, settings.keyword_loyalty))
        counts = count_terms(passages, index)
        keywords = grow_keywords(counts, start, allowed, settings.rounds, settings.new_words, loyalty)
        floor = np.where(is_seed, settings.seed_affinity, settings.keyword_affinity * keywords)
        affinity = np.maximum(anchors.affinity(smoothed), floor)
        # A word that is given to one aspect points to no other, however near.
        affinity[is_seed.any(1, keepdims=True) & ~is_seed] = 0
        return cls(terms, affinity.astype(np.float32), keywords, anchors)

    @cached_property
    def index(self) -> dict[str, int]:
        """Each term's row."""
        return {term: row for row, term in enumerate(self.terms)}

    def extended(self, passages: pd.Series, vectors: WordVectors, encoder: Encoder) -> "Lexicon":
        """With the passages' unknown words added."""
        new = sorted(set(Tokens.of_lists(passages).names) - self.index.keys())
        if not new:
            return self
        affinity = np.maximum(self.anchors.affinity(embed(new, vectors, encoder)), 0)
        return Lexicon([*self.terms, *new], np.vstack([self.affinity, affinity]), self.keywords, self.anchors)

    def evidence(self, passages: pd.Series) -> np.ndarray:
        """The highest affinity among each passage's terms (passages x aspects)."""
        counts = count_terms(passages, self.index)
        highest = np.zeros((len(passages), self.affinity.shape[1]), np.float32)
        filled = np.flatnonzero(np.diff(counts.indptr))
        if len(filled):
            highest[filled] = np.maximum.reduceat(self.affinity[counts.indices], counts.indptr[filled])
        return highest
