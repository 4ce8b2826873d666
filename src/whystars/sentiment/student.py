"""The student: a linear model on n-grams and word vectors that imitates the teacher, hundreds of times faster."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import expit

from whystars.core.escalation import text_keys
from whystars.core.linear import Features, fit_logistic, logits
from whystars.languages.language import Language
from whystars.text.scan import sentiment_words
from whystars.text.vectors import WordVectors

MOST_GRAMS = 80_000
PENALTY, STARS_PENALTY = 0.3, 0.7


@dataclass(frozen=True)
class Grams:
    """The words and word pairs that the student knows."""

    names: list[str]
    language: Language

    @classmethod
    def learn(cls, texts: Sequence[str], language: Language) -> "Grams":
        lists = sentiment_words(texts, language).lists().to_pylist()
        counts = Counter(gram for words in lists for gram in {*words, *map(" ".join, pairwise(words))})
        kept = [gram for gram, count in counts.items() if count >= 2 or " " not in gram]
        return cls(sorted(kept, key=lambda gram: (-counts[gram], gram))[:MOST_GRAMS], language)

    @cached_property
    def index(self) -> dict[str, int]:
        return {gram: column for column, gram in enumerate(self.names)}

    @cached_property
    def _pairs(self) -> pd.Series:
        """The columns of the pairs, by their first word's column × all columns + their second's."""
        index, size = self.index, len(self.names)
        pairs = ((column, *gram.split(" ")) for gram, column in index.items() if " " in gram)
        return pd.Series({index[a] * size + index[b]: at for at, a, b in pairs if a in index and b in index}, dtype=int)

    def matrix(self, texts: Iterable[str]) -> sparse.csr_array:
        """Texts x grams, each row at unit length."""
        words = sentiment_words(texts, self.language)
        single = words.map(lambda word: self.index.get(word, -1), int)
        pair = self._pairs.index.get_indexer(single[:-1] * len(self.names) + single[1:])
        paired = np.flatnonzero((pair >= 0) & (single[1:] >= 0) & (words.row[:-1] == words.row[1:]))
        rows = np.r_[words.row[single >= 0], words.row[paired]]
        columns = np.r_[single[single >= 0], self._pairs.to_numpy()[pair[paired]]]
        found = sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), (words.rows, len(self.names)))
        lengths = np.diff(found.indptr)
        found.data[:] = np.repeat(np.maximum(lengths, 1) ** -0.5, lengths)
        return found

    def meanings(self, vectors: WordVectors) -> np.ndarray:
        """What is known of each word beforehand: its vector and its polarity, both turned round by a negation."""
        table = np.zeros((len(self.names), vectors.matrix.shape[1] + 3), np.float32)
        for column, gram in enumerate(self.names):
            if " " not in gram:
                word = gram.removeprefix("not_")
                sign = 1 if word == gram else -0.5
                if (row := vectors.index.get(self.language.lemma(word))) is not None:
                    table[column, 3:] = sign * vectors.matrix[row]
                polarity = sign * self.language.polarities().get(word, 0)
                table[column, :3] = 3 * max(polarity, 0), 3 * min(polarity, 0), self.language.is_adjective(word)
        return table


def learn_stars(counts: sparse.csr_array, texts: Sequence[str], stars: np.ndarray) -> np.ndarray:
    """Weights (grams + 1, 2) that predict a passage's stars, given from 0 to 1 or as NaN.

    Passages fall into two halves by their hash, and column h learns from the other half. So no passage is judged
    by weights that saw its own stars, which would inflate the effects estimated from it.
    """
    halves = text_keys(texts) % 2
    weights = np.zeros((counts.shape[1] + 1, 2), np.float32)
    for half in (0, 1):
        rows = np.flatnonzero((halves != half) & ~np.isnan(stars))
        if len(rows):
            weights[:-1, half] = fit_logistic([counts[rows]], stars[rows, None], STARS_PENALTY)[:-1, 0]
    return weights


@dataclass(frozen=True)
class Student:
    """Predicts a teacher's log-odds, such as that a passage voices an opinion and that the opinion is positive."""

    grams: Grams
    vectors: WordVectors
    star_weights: np.ndarray
    weights: np.ndarray

    def taught(self, texts: Iterable[str], odds: np.ndarray) -> "Student":
        """A student with the same words and new weights. Each text's log-odds are flattened to one row."""
        counts, *stars = self._features(texts)
        features = [counts, counts @ self.grams.meanings(self.vectors), *stars]
        targets = expit(odds).reshape(len(odds), math.prod(odds.shape[1:]))
        return replace(self, weights=fit_logistic(features, targets, PENALTY))

    def predict(self, texts: Iterable[str]) -> np.ndarray:
        return logits(self._features(texts), self._folded).astype(np.float32)

    @cached_property
    def _folded(self) -> np.ndarray:
        """The weights with the meanings' share moved onto the grams, which spares a wide dense product."""
        meanings = self.grams.meanings(self.vectors)
        own, shared, rest = np.split(self.weights, np.cumsum(meanings.shape))
        return np.vstack([own + meanings @ shared, rest])

    def _features(self, texts: Iterable[str]) -> list[Features]:
        counts = self.grams.matrix(texts)
        stars = np.take_along_axis(logits([counts], self.star_weights), text_keys(texts)[:, None] % 2, axis=1)
        return [counts, stars, np.abs(stars)]
