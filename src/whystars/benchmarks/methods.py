"""The topic models that the benchmarks compare, with one form of result."""

from dataclasses import dataclass

import numpy as np
from sklearn.decomposition import LatentDirichletAllocation
from sklearn.feature_extraction.text import CountVectorizer

from whystars.aspects.autoencoder import AspectAutoencoder
from whystars.aspects.topic_settings import TopicSettings
from whystars.benchmarks.vocabulary import Documents, Vocabulary
from whystars.text.vectors import unit

TOP_WORDS = 50
LDA_PASSES = 5
LDA_DOCUMENT_PRIOR = 0.05
LDA_WORD_PRIOR = 0.1


@dataclass(frozen=True)
class Topics:
    """Each topic's words, best first, and how much each test document is about each topic (documents x K)."""

    words: list[list[str]]
    scores: np.ndarray


def fit_autoencoder(
    train: Documents, test: Documents, vectors: Vocabulary, centroids: np.ndarray, settings: TopicSettings, seed: int
) -> Topics:
    model = AspectAutoencoder(settings, seed).fit(vectors.rows(train), vectors.matrix, vectors.counts, centroids)
    closeness = unit(model.topics_) @ unit(model.embeddings_).T
    return Topics(vectors.best_words(closeness, TOP_WORDS), model.predict_proba(vectors.rows(test)))


def nearest_centroids(test: Documents, vectors: Vocabulary, centroids: np.ndarray) -> Topics:
    """The autoencoder's start, untrained: the cosine of each centroid with a document's mean word vector."""
    closeness = unit(centroids) @ unit(vectors.matrix).T
    return Topics(vectors.best_words(closeness, TOP_WORDS), _count(test, vectors) @ closeness.T)


def fit_lda(train: Documents, test: Documents, vectors: Vocabulary, topics: int, seed: int) -> Topics:
    """Online variational LDA. Of the vectors it uses the vocabulary alone."""
    model = LatentDirichletAllocation(
        topics,
        doc_topic_prior=LDA_DOCUMENT_PRIOR,
        topic_word_prior=LDA_WORD_PRIOR,
        learning_method="online",
        batch_size=1000,
        max_iter=LDA_PASSES,
        random_state=seed,
    ).fit(_count(train, vectors))
    return Topics(vectors.best_words(model.components_, TOP_WORDS), model.transform(_count(test, vectors)))


def _count(documents: Documents, vectors: Vocabulary) -> np.ndarray:
    return CountVectorizer(analyzer=list, vocabulary=vectors.words).transform(documents)
