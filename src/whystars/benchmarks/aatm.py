"""Coherence, classification and clustering on Web Snippets and News (Tian and Fang, 2019)."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import pandas as pd
from gensim.corpora import Dictionary
from gensim.models import CoherenceModel, Phrases
from sklearn.metrics import normalized_mutual_info_score

from whystars.aspects.centroids import find_centroids
from whystars.aspects.taxonomy import Taxonomy
from whystars.aspects.topic_settings import TopicSettings
from whystars.benchmarks import corpora, metrics
from whystars.benchmarks.methods import Topics, fit_autoencoder, fit_lda
from whystars.benchmarks.runs import Figures, Run, Runs
from whystars.benchmarks.topic_names import compare_names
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


@dataclass(frozen=True)
class Corpus:
    """Tokenized documents, with their classes and their word vectors."""

    documents: Documents
    labels: list[str]
    vectors: Vocabulary


def run(runs: Runs, epochs: int, sizes: Sequence[int], encoder: str, with_clustering: bool) -> pd.DataFrame:
    """Fit each method with each number of topics and, for clustering, with one topic for each class."""
    taxonomy = Taxonomy.open()
    if not taxonomy:
        logger.warning("WordNet is not at hand, so the topics' names are not compared.")

    @cache
    def load(dataset: str) -> Corpus:
        labelled = READERS[dataset]()
        documents = tokenize(labelled.texts)
        return Corpus(documents, labelled.labels, train_vectors(documents, load_encoder(encoder)))

    centroids = cache(lambda dataset, size, seed: find_centroids(load(dataset).vectors.matrix, size, seed))

    def fit(run: Run, size: int) -> Topics:
        documents, vectors = load(run.dataset).documents, load(run.dataset).vectors
        if run.method == "lda":
            return fit_lda(documents, documents, vectors, size, run.seed)
        # ABAE too makes AATM's full passes, so that only the models differ.
        one_pass = TopicSettings(method="aatm", schedule="published").steps(sum(map(bool, vectors.rows(documents))))
        settings = TopicSettings.model_validate({"method": run.method, "epochs": epochs, "steps_per_epoch": one_pass})
        start = centroids(run.dataset, size, run.seed)
        return fit_autoencoder(documents, documents, vectors, start, settings, run.seed)

    def classify(size: int, run: Run) -> Figures:
        corpus, topics = load(run.dataset), fit(run, size)
        figures = {
            "classification accuracy": metrics.classification_accuracy(corpus.labels, topics.scores, run.seed),
            "C_v": _coherence(topics, corpus.documents, "c_v"),
            "NPMI": _coherence(topics, corpus.documents, "c_npmi"),
        }
        if taxonomy and run.method != "lda":
            figures |= compare_names(topics, corpus.documents, corpus.labels, corpus.vectors, taxonomy)
        return {f"{measure}, K={size}": value for measure, value in figures.items()}

    def cluster(run: Run) -> Figures:
        labels = load(run.dataset).labels
        clusters = fit(run, len(set(labels))).scores.argmax(1)
        return {
            "clustering accuracy": metrics.clustering_accuracy(labels, clusters),
            "clustering NMI": normalized_mutual_info_score(labels, clusters),
        }

    settings = {"epochs": epochs, "encoder": encoder, "wordnet": bool(taxonomy)}
    tables = [runs.collect(__name__, settings | {"topics": size}, partial(classify, size)) for size in sizes]
    return pd.concat([*tables, *([runs.collect(__name__, settings, cluster)] if with_clustering else [])])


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


def _coherence(topics: Topics, documents: Documents, measure: str) -> float:
    best = [words[:COHERENCE_WORDS] for words in topics.words]
    model = CoherenceModel(topics=best, texts=documents, dictionary=Dictionary(best), coherence=measure, processes=1)
    return float(model.get_coherence())
