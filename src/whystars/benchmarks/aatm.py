"""Coherence, classification and clustering on Web Snippets and News (Tian and Fang, 2019)."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np
import pandas as pd
from gensim.corpora import Dictionary
from gensim.models import CoherenceModel, Phrases
from sklearn.metrics import normalized_mutual_info_score

from whystars.aspects.centroids import find_centroids
from whystars.aspects.topic_settings import TopicSettings
from whystars.benchmarks import corpora, metrics
from whystars.benchmarks.methods import Topics, fit_autoencoder, fit_lda
from whystars.benchmarks.vocabulary import Documents, Vocabulary
from whystars.core.progress import logger
from whystars.languages import get_language
from whystars.pretrained.hub import describe
from whystars.pretrained.models import open_encoder
from whystars.text.settings import Word2VecSettings
from whystars.text.word2vec import train_word2vec

READERS = {"snippets": corpora.read_snippets, "news": corpora.read_news}
MIN_COUNT = 5
COHERENCE_WORDS = 10
# Spelled out, so that the figures stay put when the product's defaults change.
WORD2VEC = Word2VecSettings(window=5, epochs=5, anchor=4.0)

Encode = Callable[[Sequence[str]], np.ndarray]


def run(
    datasets: Sequence[str], methods: Sequence[str], runs: int, epochs: int, topics: Sequence[int], encode: Encode
) -> pd.DataFrame:
    """One row per figure: `dataset, method, seed, measure, value`. `encode` gives words their starting vectors."""
    rows = [(dataset, *row) for dataset in datasets for row in _measure(dataset, methods, runs, epochs, topics, encode)]
    return pd.DataFrame(rows, columns=["dataset", "method", "seed", "measure", "value"])


def load_encoder(name: str) -> Encode:
    """The `encode` of the encoder with this name or folder."""
    return open_encoder(describe(name)).encode


def tokenize(texts: Sequence[str]) -> list[list[str]]:
    """Lower-case words without stop words, with collocations joined as `new_york`."""
    words = [
        [word for word in re.findall(r"[^\W_]{2,}", text.lower()) if word not in get_language().stop_words]
        for text in texts
    ]
    phrases = Phrases(words, min_count=MIN_COUNT, threshold=10).freeze()
    return [phrases[document] for document in words]


def train_vectors(documents: Documents, encode: Encode) -> Vocabulary:
    """Continue from pretrained vectors. A phrase starts as the mean of its parts."""
    counts = Counter(word for document in documents for word in document)
    words = [word for word, count in counts.most_common() if count >= MIN_COUNT]
    parts = sorted({part for word in words for part in word.split("_")})
    encoded = dict(zip(parts, encode(parts), strict=True))
    start = np.array([np.mean([encoded[part] for part in word.split("_")], axis=0) for word in words])
    matrix = train_word2vec(documents, words, start, WORD2VEC, seed=0)
    return Vocabulary(words, np.array([counts[word] for word in words]), matrix)


def _measure(
    dataset: str, methods: Sequence[str], runs: int, epochs: int, sizes: Sequence[int], encode: Encode
) -> Iterator[tuple[str, int, str, float]]:
    corpus = READERS[dataset]()
    documents = tokenize(corpus.texts)
    vectors = train_vectors(documents, encode)
    centroids_for = cache(lambda size, seed: find_centroids(vectors.matrix, size, seed))

    def fit(method: str, size: int, seed: int) -> Topics:
        logger.info("%s: %s with %d topics, run %d of %d", dataset, method, size, seed + 1, runs)
        if method == "lda":
            return fit_lda(documents, documents, vectors, size, seed)
        # ABAE too makes AATM's full passes, so that only the models differ.
        one_pass = TopicSettings(method="aatm", schedule="published").steps(sum(map(bool, vectors.rows(documents))))
        settings = TopicSettings.model_validate({"method": method, "epochs": epochs, "steps_per_epoch": one_pass})
        return fit_autoencoder(documents, documents, vectors, centroids_for(size, seed), settings, seed)

    for seed in range(runs):
        for method in methods:
            for size in sizes:
                topics = fit(method, size, seed)
                accuracy = metrics.classification_accuracy(corpus.labels, topics.scores, seed)
                yield method, seed, f"classification accuracy, K={size}", accuracy
                yield method, seed, f"C_v, K={size}", _coherence(topics, documents, "c_v")
                yield method, seed, f"NPMI, K={size}", _coherence(topics, documents, "c_npmi")
            clusters = fit(method, len(set(corpus.labels)), seed).scores.argmax(1)
            yield method, seed, "clustering accuracy", metrics.clustering_accuracy(corpus.labels, clusters)
            yield method, seed, "clustering NMI", normalized_mutual_info_score(corpus.labels, clusters)


def _coherence(topics: Topics, documents: Documents, measure: str) -> float:
    best = [words[:COHERENCE_WORDS] for words in topics.words]
    model = CoherenceModel(topics=best, texts=documents, dictionary=Dictionary(best), coherence=measure, processes=1)
    return float(model.get_coherence())
