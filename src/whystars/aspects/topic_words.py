"""The words that topics are made of."""

import numpy as np
import pandas as pd

from whystars.core.vectors import unit
from whystars.text.vectors import WordVectors, join_tokens


def topical_rows(vectors: WordVectors) -> np.ndarray:
    """The rows of the topical words; all rows if there is none, so that a user's own aspects can still be scored."""
    return np.flatnonzero(vectors.topical) if vectors.topical.any() else np.arange(len(vectors.words))


def topical_sentences(passages: pd.DataFrame, vectors: WordVectors) -> list[list[int]]:
    """Each sentence as the rows of its topical words, which may be none."""
    topical = set(topical_rows(vectors).tolist())
    return [[row for row in rows if row in topical] for rows in vectors.rows(join_tokens(passages, "sentence"))]


def rank_words(topics: np.ndarray, words: list[str], matrix: np.ndarray, top: int) -> pd.DataFrame:
    """Each topic's nearest words by cosine: `topic` (from 0), `rank` (from 1), `word`, `similarity`."""
    similarity = unit(topics) @ unit(matrix).T
    nearest = np.argsort(-similarity, axis=1, kind="stable")[:, :top]
    rows = [
        (topic, rank, words[row], float(similarity[topic, row]))
        for topic in range(len(topics))
        for rank, row in enumerate(nearest[topic], 1)
    ]
    return pd.DataFrame(rows, columns=["topic", "rank", "word", "similarity"])
