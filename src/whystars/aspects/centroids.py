"""The k-means start of the topic model (He et al., 2017)."""

import numpy as np
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

from whystars.aspects.topic_settings import KMeansSettings
from whystars.aspects.topic_words import topical_rows
from whystars.text.vectors import WordVectors


def find_centroids(vectors: np.ndarray, clusters: int, seed: int, weights: np.ndarray | None = None) -> np.ndarray:
    """Cluster word vectors (V x d) into centroids (K x d). K is below `clusters` if there are too few words."""
    distinct = len(np.unique(vectors, axis=0))
    clusters = min(clusters, max(distinct // KMeansSettings.words_per_cluster, 2), distinct)
    # Several threads add up in an order that varies, which changes the last digits.
    with threadpool_limits(1):
        model = KMeans(clusters, n_init=KMeansSettings.restarts, random_state=seed)
        model.fit(vectors, sample_weight=weights)
    return model.cluster_centers_.astype(np.float32)


def topic_starts(vectors: WordVectors, clusters: int, seed: int) -> np.ndarray:
    """Centroids of the topical words."""
    rows = topical_rows(vectors)
    # Unweighted, the many rare words take the clusters; by plain counts, a few common words get one each.
    return find_centroids(vectors.matrix[rows], clusters, seed, np.sqrt(vectors.counts[rows]))
