"""The topic models that the benchmarks compare, with one form of result."""

from dataclasses import dataclass

import numpy as np

from whystars.aspects.autoencoder import AspectAutoencoder
from whystars.aspects.topic_settings import TopicSettings
from whystars.benchmarks import lda
from whystars.benchmarks.vocabulary import Documents, Vocabulary
from whystars.core.vectors import unit

TOP_WORDS = 50


@dataclass(frozen=True)
class Topics:
    """Each topic's words, best first, and how much each test document is about each topic (documents x K).

    An autoencoder also has each word's `closeness` to each topic, a cosine (K x V), and its lowest training `loss`.
    """

    words: list[list[str]]
    scores: np.ndarray
    closeness: np.ndarray | None = None
    loss: float | None = None


def fit_autoencoder(
    train: Documents, test: Documents, vectors: Vocabulary, centroids: np.ndarray, settings: TopicSettings, seed: int
) -> Topics:
    """Train ABAE or AATM from these centroids, and return its topics and its answers on `test`."""
    model = AspectAutoencoder(settings, seed).fit(vectors.rows(train), vectors.matrix, vectors.counts, centroids)
    closeness = unit(model.topics_) @ unit(model.embeddings_).T
    scores = model.predict_proba(vectors.rows(test))
    return Topics(vectors.best_words(closeness, TOP_WORDS), scores, closeness, min(model.losses_))


def nearest_centroids(test: Documents, vectors: Vocabulary, centroids: np.ndarray) -> Topics:
    """The autoencoder's start, untrained: a document goes to the centroid nearest to its mean word vector."""
    closeness = unit(centroids) @ unit(vectors.matrix).T
    scores = np.array([closeness[:, rows].sum(1) for rows in vectors.rows(test)])
    return Topics(vectors.best_words(closeness, TOP_WORDS), scores)


def fit_lda(train: Documents, test: Documents, vectors: Vocabulary, topics: int, seed: int) -> Topics:
    """Of the vectors it uses the vocabulary alone."""
    word_shares = lda.fit_word_shares(vectors.rows(train), len(vectors.words), topics, seed)
    return Topics(vectors.best_words(word_shares, TOP_WORDS), lda.fold_in(vectors.rows(test), word_shares))
