"""The k-means start of the topic model (He et al., 2017)."""

import numpy as np
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

from whystars.aspects.topic_words import topical_rows
from whystars.text.vectors import WordVectors

WORDS_PER_CLUSTER = 4
RESTARTS = 3


def find_centroids(vectors: np.ndarray, clusters: int, seed: int, weights: np.ndarray | None = None) -> np.ndarray:
    """Cluster word vectors (V x d) into centroids (K x d). K is below `clusters` if there are too few words."""
    distinct = len(np.unique(vectors, axis=0))
    clusters = min(clusters, max(distinct // WORDS_PER_CLUSTER, 2), distinct)
    # Several threads add up in an order that varies, which changes the last digits.
    with threadpool_limits(1):
        model = KMeans(clusters, n_init=RESTARTS, random_state=seed).fit(vectors, sample_weight=weights)
    return model.cluster_centers_.astype(np.float32)


def topic_starts(vectors: WordVectors, clusters: int, seed: int) -> np.ndarray:
    """Centroids of the topical words."""
    rows = topical_rows(vectors)
    # Unweighted, the many rare words take the clusters; by plain counts, a few common words get one each.
    return find_centroids(vectors.matrix[rows], clusters, seed, np.sqrt(vectors.counts[rows]))
