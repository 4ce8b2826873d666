"""Aspect identification and coherence on Citysearch and BeerAdvocate (He, Lee, Ng and Dahlmeier, 2017)."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
import pandas as pd
from gensim.models import Word2Vec

from whystars.aspects.centroids import find_centroids
from whystars.aspects.coherence import umass
from whystars.aspects.topic_settings import TopicSettings
from whystars.benchmarks import corpora, metrics
from whystars.benchmarks.methods import Topics, fit_autoencoder, fit_lda, nearest_centroids
from whystars.benchmarks.vocabulary import NUMBER, Documents, Vocabulary
from whystars.core.progress import logger
from whystars.languages import get_language

TOPICS = 14
VOCABULARY = 9000
MAPPING_WORDS = 10


@dataclass(frozen=True)
class Protocol:
    """How one dataset is scored. `cues` stand in for the person who read each topic and chose its label."""

    cues: dict[str, str]
    scored: list[str]
    # Test sentences with one of these labels count too, as wrong answers to be avoided.
    distractors: list[str] = field(default_factory=list)
    merged: dict[str, str] = field(default_factory=dict)

    def merge(self, labels: Sequence[str]) -> list[str]:
        """The labels, with those that the paper scores as one under their common name."""
        return [self.merged.get(label, label) for label in labels]


PROTOCOLS = {
    "citysearch": Protocol(
        cues={
            "Food": "food dish sauce dessert",
            "Staff": "staff service waiter manager",
            "Ambience": "ambience atmosphere decor music",
            "Price": "price cheap expensive bill",
            "Anecdotes": "friend birthday went night",
            "Miscellaneous": "restaurant place recommend city",
        },
        scored=["Food", "Staff", "Ambience"],
    ),
    "beer": Protocol(
        cues={
            "feel": "mouthfeel body carbonation smooth",
            "look": "color head pour lacing",
            "smell": "smell aroma nose scent",
            "taste": "taste flavor finish bitterness",
            "overall": "overall drinkable recommend beer",
            "None": "bottle bought review store",
        },
        scored=["feel", "look", "smell", "taste", "overall"],
        distractors=["None"],
        merged={"smell": "taste+smell", "taste": "taste+smell"},
    ),
}

PUBLISHED = {
    ("citysearch", "Food F1"): 0.828,
    ("citysearch", "Staff F1"): 0.757,
    ("citysearch", "Ambience F1"): 0.740,
    ("citysearch", "weighted F1"): 0.796,
    ("beer", "feel F1"): 0.816,
    ("beer", "look F1"): 0.905,
    ("beer", "taste+smell F1"): 0.866,
    ("beer", "overall F1"): 0.725,
}


def run(datasets: Sequence[str], methods: Sequence[str], runs: int, epochs: int, vector_passes: int) -> pd.DataFrame:
    """One row per figure: `dataset, method, seed, measure, value`."""
    rows = [(dataset, *row) for dataset in datasets for row in _measure(dataset, methods, runs, epochs, vector_passes)]
    return pd.DataFrame(rows, columns=["dataset", "method", "seed", "measure", "value"])


def tokenize(text: str) -> list[str]:
    """Stop words need no list: the training files hold none, so they fall outside the vocabulary."""
    return [NUMBER if word.isdigit() else get_language().lemma(word) for word in re.findall(r"\w\w+", text.lower())]


def train_vectors(sentences: Documents, window: int, passes: int) -> Vocabulary:
    """Train word2vec at the paper's size, and return the words with their vectors."""
    model = Word2Vec(sentences, vector_size=200, window=window, min_count=10, epochs=passes, workers=1, seed=0)
    words = model.wv.index_to_key[:VOCABULARY]
    return Vocabulary(words, np.array([model.wv.get_vecattr(word, "count") for word in words]), model.wv[words])


def _measure(
    dataset: str, methods: Sequence[str], runs: int, epochs: int, vector_passes: int
) -> Iterator[tuple[str, int, str, float]]:
    protocol = PROTOCOLS[dataset]
    train = [tokenize(text) for text in corpora.read_training_sentences(dataset)]
    labelled = corpora.read_test_sentences(dataset)
    kept = [row for row, label in enumerate(labelled.labels) if label in protocol.scored + protocol.distractors]
    test, gold = [tokenize(labelled.texts[row]) for row in kept], [labelled.labels[row] for row in kept]
    vectors_for = cache(lambda window: train_vectors(train, window, vector_passes))
    centroids_for = cache(lambda window, seed: find_centroids(vectors_for(window).matrix, TOPICS, seed))
    for seed in range(runs):
        for method in methods:
            logger.info("%s: %s, run %d of %d", dataset, method, seed + 1, runs)
            window = 10 if method == "abae-paper" else 5
            vectors = vectors_for(window)
            if method == "lda":
                topics = fit_lda(train, test, vectors, TOPICS, seed)
            elif method == "k-means":
                topics = nearest_centroids(test, vectors, centroids_for(window, seed))
            else:
                settings = TopicSettings.model_validate({"method": method, "schedule": "published", "epochs": epochs})
                topics = fit_autoencoder(train, test, vectors, centroids_for(window, seed), settings, seed)
            figures = identification(topics, test, gold, protocol, vectors)
            for top in (10, 50):
                figures[f"coherence, top {top}"] = float(np.mean(umass([w[:top] for w in topics.words], train)))
            yield from ((method, seed, measure, value) for measure, value in figures.items())


def identification(
    topics: Topics, test: Documents, gold: list[str], protocol: Protocol, vectors: Vocabulary
) -> dict[str, float]:
    """Label each test sentence by its strongest topic. One with no known word gets no label."""
    cues = {label: words.split() for label, words in protocol.cues.items()}
    mapping = metrics.map_by_cues([words[:MAPPING_WORDS] for words in topics.words], cues, vectors)
    for label, words in zip(mapping, topics.words, strict=True):
        logger.debug("%s: %s", label, " ".join(words[:MAPPING_WORDS]))
    strongest = np.where([bool(rows) for rows in vectors.rows(test)], topics.scores.argmax(1), -1)

    def predict(labels: list[str]) -> list[str]:
        return [labels[topic] if topic >= 0 else "" for topic in strongest]

    main_gold, main_labels = protocol.merge(gold), list(dict.fromkeys(protocol.merge(protocol.scored)))
    main = metrics.label_scores(main_gold, protocol.merge(predict(mapping)), main_labels)
    apart = metrics.label_scores(gold, predict(mapping), protocol.scored).loc[list(protocol.merged)]
    fitted = metrics.map_by_gold(protocol.merge(mapping), strongest, main_gold, main_labels)
    bound = metrics.label_scores(main_gold, predict(fitted), main_labels)
    per_label = pd.concat([main, apart]).drop(columns="support").stack()
    return {
        **{f"{label} {measure}": value for (label, measure), value in per_label.items()},
        "weighted F1": metrics.weighted_f1(main),
        "weighted F1, upper bound": metrics.weighted_f1(bound),
    }
