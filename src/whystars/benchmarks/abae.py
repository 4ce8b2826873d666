"""Aspect identification and coherence on Citysearch and BeerAdvocate (He, Lee, Ng and Dahlmeier, 2017)."""

import re
from collections.abc import Sequence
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
from whystars.benchmarks.runs import Figures, Run, Runs
from whystars.benchmarks.vocabulary import NUMBER, Documents, Vocabulary
from whystars.core.errors import InputError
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
    "published": {
        ("citysearch", "Food F1"): 0.828,
        ("citysearch", "Staff F1"): 0.757,
        ("citysearch", "Ambience F1"): 0.740,
        ("citysearch", "weighted F1"): 0.796,
        ("beer", "feel F1"): 0.816,
        ("beer", "look F1"): 0.905,
        ("beer", "taste+smell F1"): 0.866,
        ("beer", "overall F1"): 0.725,
    }
}


def run(runs: Runs, epochs: int, vector_passes: int, sentences: int) -> pd.DataFrame:
    """Fit each method on the first `sentences` of the training text. All runs share its word vectors."""

    @cache
    def load(dataset: str) -> tuple[Documents, Documents, list[str]]:
        protocol, labelled = PROTOCOLS[dataset], corpora.read_test_sentences(dataset)
        train = [tokenize(text) for text in corpora.read_training_sentences(dataset)[:sentences]]
        kept = [row for row, label in enumerate(labelled.labels) if label in protocol.scored + protocol.distractors]
        return train, [tokenize(labelled.texts[row]) for row in kept], [labelled.labels[row] for row in kept]

    vectors_for = cache(lambda dataset, window: train_vectors(load(dataset)[0], window, vector_passes))

    def measure(run: Run) -> Figures:
        train, test, gold = load(run.dataset)
        vectors = vectors_for(run.dataset, 10 if run.method == "abae-paper" else 5)
        if run.method == "lda":
            topics = fit_lda(train, test, vectors, TOPICS, run.seed)
        elif run.method == "k-means":
            topics = nearest_centroids(test, vectors, find_centroids(vectors.matrix, TOPICS, run.seed))
        else:
            settings = TopicSettings.model_validate({"method": run.method, "schedule": "published", "epochs": epochs})
            start = find_centroids(vectors.matrix, TOPICS, run.seed)
            topics = fit_autoencoder(train, test, vectors, start, settings, run.seed)
        figures = identification(topics, test, gold, PROTOCOLS[run.dataset], vectors)
        for top in (10, 50):
            figures[f"coherence, top {top}"] = float(np.mean(umass([words[:top] for words in topics.words], train)))
        return figures | ({} if topics.loss is None else {"training loss": topics.loss})

    return runs.collect(__name__, {"epochs": epochs, "passes": vector_passes, "sentences": sentences}, measure)


def tokenize(text: str) -> list[str]:
    """Stop words need no list: the training files hold none, so they fall outside the vocabulary."""
    return [NUMBER if word.isdigit() else get_language().lemma(word) for word in re.findall(r"\w\w+", text.lower())]


def train_vectors(sentences: Documents, window: int, passes: int) -> Vocabulary:
    """Train word2vec at the paper's size, and return the words with their vectors."""
    model = Word2Vec(vector_size=200, window=window, min_count=10, workers=1, seed=0)
    model.build_vocab(sentences)
    if len(model.wv) < TOPICS:
        raise InputError(f"{len(sentences)} sentences hold too few words for {TOPICS} topics. Raise --sentences.")
    model.train(sentences, total_examples=len(sentences), epochs=passes)
    words = model.wv.index_to_key[:VOCABULARY]
    return Vocabulary(words, np.array([model.wv.get_vecattr(word, "count") for word in words]), model.wv[words])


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
