"""What the student sees of a text: its words and word pairs, and what is known of each word beforehand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy import sparse

from whystars.languages.language import Language
from whystars.sentiment.settings import StudentSettings
from whystars.text.scan import sentiment_words
from whystars.text.vectors import WordVectors


@dataclass(frozen=True)
class Grams:
    """The words and word pairs that the student knows."""

    names: list[str]
    language: Language

    @classmethod
    def learn(cls, texts: Sequence[str], language: Language) -> "Grams":
        """All words of the texts and the pairs that recur, commonest first."""
        lists = sentiment_words(texts, language).lists().to_pylist()
        counts = Counter(gram for words in lists for gram in {*words, *map(" ".join, pairwise(words))})
        kept = [gram for gram, count in counts.items() if count >= 2 or " " not in gram]
        return cls(sorted(kept, key=lambda gram: (-counts[gram], gram))[: StudentSettings.most_grams], language)

    @cached_property
    def index(self) -> dict[str, int]:
        """Each gram's column."""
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
