"""A vocabulary as the papers have it, with none of the product's judgements about words."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

Documents = Sequence[Sequence[str]]
# Stands for every number, and is never listed among a topic's words.
NUMBER = "<num>"


@dataclass(frozen=True)
class Vocabulary:
    """Words with their counts, and a row each in `matrix` (V x d)."""

    words: list[str]
    counts: np.ndarray
    matrix: np.ndarray

    def rows(self, documents: Documents) -> list[list[int]]:
        """The rows of each document's known words."""
        known = {word: row for row, word in enumerate(self.words)}
        return [[known[word] for word in document if word in known] for document in documents]

    def best_words(self, scores: np.ndarray, top: int) -> list[list[str]]:
        """The highest-scoring words of each topic, from scores (K x V)."""
        best = np.argsort(-scores, axis=1, kind="stable")
        return [[self.words[row] for row in rows if self.words[row] != NUMBER][:top] for rows in best]
