"""What each stage adds to the default pipeline: it is run whole, and then with one part left out at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import pandas as pd

from whystars.aspects.autoencoder import AspectAutoencoder
from whystars.aspects.centroids import topic_starts
from whystars.aspects.discovery import Discovery, word_weights
from whystars.aspects.listing import Seeds
from whystars.aspects.settings import DiscoverySettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.aspects.topic_settings import KMeansSettings, TopicSettings
from whystars.aspects.topic_words import topical_sentences
from whystars.benchmarks.in_memory import Pipeline, pretrained_models
from whystars.benchmarks.semeval import Labelled
from whystars.core.progress import logger
from whystars.core.vectors import unit
from whystars.sentiment.settings import SentimentSettings

# The student alone is taught on so few mentions that most of those it is scored on are new to it.
STUDENT_ALONE = SentimentSettings(teacher_budget=0)


def run(datasets: Sequence[str]) -> pd.DataFrame:
    """Rows of `dataset, method, measure, value`."""
    encoder, teacher = pretrained_models()
    rows = []
    for dataset in datasets:
        corpus = Labelled.load(dataset)
        default = Pipeline.learn(corpus.reviews, encoder, teacher, with_phrases=True)
        for method, mentions in _from_seeds(default, corpus):
            logger.info("Measured %s, %s", dataset, method)
            aspect_f1, pair_f1 = corpus.opinion_f1(mentions)
            rows += [(dataset, method, "aspect F1", aspect_f1), (dataset, method, "pair F1", pair_f1)]
        for method, seeds in _discovered(default, teacher.part_odds):
            logger.info("Discovered %s, %s", dataset, method)
            rows.append((dataset, method, "discovery F1", corpus.discovery_f1(default.candidates(seeds))))
    return pd.DataFrame(rows, columns=["dataset", "method", "measure", "value"])


def _from_seeds(default: Pipeline, corpus: Labelled) -> Iterator[tuple[str, pd.DataFrame]]:
    seeds, vectors = corpus.seeds, default.vectors
    candidates = default.candidates(seeds)
    yield "default", default.annotate(candidates)

    no_phrases = Pipeline.learn(corpus.reviews, default.encoder, default.teacher, with_phrases=False)
    yield "no phrases", no_phrases.annotate(no_phrases.candidates(seeds))

    start = unit(default.encoder.encode([word.replace("_", " ") for word in vectors.words]) - vectors.origin)
    untrained = replace(default, vectors=replace(vectors, matrix=start))
    yield "no word2vec", untrained.annotate(untrained.candidates(seeds))

    yield "no chi-square", default.annotate(default.candidates(seeds, rounds=0))

    words_alone = default.segmenter(seeds).without_classifiers()
    yield "no classifier", default.annotate(default.found_by(words_alone))

    yield "student alone", default.annotate(candidates, STUDENT_ALONE)


def _discovered(default: Pipeline, part_odds: Callable[[str, str], float]) -> Iterator[tuple[str, Seeds]]:
    vectors = default.vectors
    centroids = topic_starts(vectors, KMeansSettings().clusters, 0)
    sentences = topical_sentences(default.passages, vectors)
    topics = AspectAutoencoder(TopicSettings(), 0).fit(sentences, vectors.matrix, vectors.counts, centroids).topics_
    discovery = Discovery(vectors, word_weights(vectors, default.passages), Taxonomy.open(), part_odds)
    for method, variant, found in (
        ("default", discovery, topics),
        ("no ABAE", discovery, centroids),
        ("no WordNet", replace(discovery, taxonomy=Taxonomy(None)), topics),
    ):
        yield method, {aspect.name: aspect.words for aspect in variant.aspects(found, DiscoverySettings())}
