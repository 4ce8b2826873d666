"""Reviews and their mentions as the documents of the rating regression."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from whystars.languages.language import Language
from whystars.ratings.lrr import Documents
from whystars.text.scan import Tokens, sentiment_words

SMALLEST_COUNT = 5


@dataclass(frozen=True)
class Passages:
    """One entry per mention, and one for what a review says outside its mentions, whose aspect is the last."""

    shape: tuple[int, int]
    review: np.ndarray
    aspect: np.ndarray
    words: Tokens
    score: np.ndarray
    confidence: np.ndarray

    @classmethod
    def collect(
        cls, reviews: pd.DataFrame, mentions: pd.DataFrame, aspects: Sequence[str], language: Language
    ) -> "Passages":
        """From reviews and their mentions. Those of other reviews or aspects are left out."""
        review = pd.Index(reviews.review_id).get_indexer(mentions.review_id)
        aspect = pd.Index(aspects).get_indexer(mentions.aspect)
        known = (review >= 0) & (aspect >= 0)
        mentions, review, aspect = mentions[known], review[known], aspect[known]
        texts = reviews.text.tolist()
        spans: dict[int, list[tuple[int, int]]] = {}
        for number, start, end in zip(review.tolist(), mentions.start.tolist(), mentions.end.tolist(), strict=True):
            spans.setdefault(number, []).append((start, end))
        outside = {number: _outside(texts[number], cut) for number, cut in spans.items()}
        rests = {number: text for number, text in outside.items() if any(map(str.isalnum, text))}
        return cls(
            (len(reviews), len(aspects) + 1),
            np.r_[review, np.fromiter(rests, int)],
            np.r_[aspect, np.full(len(rests), len(aspects))],
            sentiment_words([*mentions.text.tolist(), *rests.values()], language),
            np.r_[mentions.score.to_numpy(float), np.zeros(len(rests))],
            np.r_[mentions.confidence.to_numpy(float).clip(1e-3), np.ones(len(rests))],
        )

    def vocabulary(self, size: int) -> list[str]:
        """The `size` most frequent words, but no rare one."""
        counts = np.bincount(self.words.name)
        return [
            self.words.names[at] for at in np.argsort(-counts, kind="stable")[:size] if counts[at] >= SMALLEST_COUNT
        ]

    def documents(self, vocabulary: Sequence[str], with_sentiment: bool) -> Documents:
        """Word frequencies as in the paper or, with sentiment, counts of unit length and the mean score as a cue."""
        sizes, lengths = np.bincount(self.words.row, minlength=self.words.rows), np.zeros(self.shape)
        np.add.at(lengths, (self.review, self.aspect), self.confidence * (sizes + 1))
        cell = (np.cumsum(lengths > 0) - 1)[self.review * self.shape[1] + self.aspect]
        cells = np.count_nonzero(lengths)
        index = {word: column for column, word in enumerate(vocabulary)}
        columns = self.words.map(lambda word: index.get(word, -1), int)
        rows = np.repeat(cell, sizes)[columns >= 0]
        counts = sparse.csr_array((np.ones(len(rows)), (rows, columns[columns >= 0])), shape=(cells, len(index)))
        if not with_sentiment:
            return Documents(lengths, scale_rows(counts, counts.sum(1)), np.ones((cells, 1)))
        score = np.bincount(cell, self.score * self.confidence, cells) / np.bincount(cell, self.confidence, cells)
        cues = np.c_[np.ones(cells), score, np.nonzero(lengths)[1] == self.shape[1] - 1]
        return Documents(lengths, scale_rows(counts, np.sqrt(counts.power(2).sum(1))), cues)


def scale_rows(counts: sparse.csr_array, lengths: np.ndarray) -> sparse.csr_array:
    """Divide each row by its length."""
    data = counts.data / np.repeat(lengths, np.diff(counts.indptr))
    return sparse.csr_array((data, counts.indices, counts.indptr), shape=counts.shape)


def _outside(text: str, spans: list[tuple[int, int]]) -> str:
    pieces, reached = [], 0
    for start, end in sorted(spans):
        pieces.append(text[reached:start])
        reached = max(reached, end)
    return ". ".join([*pieces, text[reached:]])
