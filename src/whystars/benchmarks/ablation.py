"""What each stage adds to the default pipeline: it is run whole, and then with one part left out at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from whystars.aspects.autoencoder import AspectAutoencoder
from whystars.aspects.centroids import topic_starts
from whystars.aspects.discovery import Discovery
from whystars.aspects.headings import Filing
from whystars.aspects.listing import Seeds
from whystars.aspects.settings import DiscoverySettings, SegmentSettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.aspects.topic_settings import KMeansSettings, TopicSettings
from whystars.aspects.topic_words import topical_sentences
from whystars.benchmarks.corpora import read_test_sentences, read_training_sentences
from whystars.benchmarks.in_memory import Pipeline, pretrained_models
from whystars.benchmarks.semeval import Labelled
from whystars.core.progress import logger
from whystars.core.vectors import unit
from whystars.sentiment.settings import SentimentSettings

# A large file full of jargon, in which each aspect is given by its name alone.
BEER_SEEDS = {name: [name] for name in ("look", "smell", "taste", "feel")}


def run(datasets: Sequence[str]) -> pd.DataFrame:
    """Rows of `dataset, method, measure, value`."""
    encoder, teacher = pretrained_models()
    rows = []
    for dataset in datasets:
        corpus = _beer() if dataset == "beer" else Labelled.load(dataset)
        default = Pipeline.learn(corpus.reviews, encoder, teacher)
        for method, measure, value in (_on_beer if dataset == "beer" else _on_semeval)(default, corpus):
            logger.info("%s, %s: %s %.3f", dataset, method, measure, value)
            rows.append((dataset, method, measure, value))
    return pd.DataFrame(rows, columns=["dataset", "method", "measure", "value"])


def _beer() -> Labelled:
    test = read_test_sentences("beer")
    texts = [*test.texts, *read_training_sentences("beer")]
    reviews = pd.DataFrame({"review_id": map(str, range(len(texts))), "text": texts})
    gold = pd.DataFrame({"review_id": reviews["review_id"][: len(test.labels)], "aspect": test.labels})
    return Labelled(reviews, gold.assign(sentiment="neutral"), BEER_SEEDS)


def _on_beer(default: Pipeline, corpus: Labelled) -> Iterator[tuple[str, str, float]]:
    """Only some of its sentences have labels, and none has a sentiment."""
    scored = replace(corpus, gold=corpus.gold[corpus.gold["aspect"].isin(corpus.seeds)])
    for method, pipeline in _variants(default, corpus).items():
        found = _candidates(method, pipeline, corpus.seeds)
        found = found[(found["confidence"] >= 0.5) & found["review_id"].isin(corpus.gold["review_id"])]
        yield method, "aspect F1, one seed", scored.opinion_f1(found.assign(sentiment="neutral"))[0]


def _on_semeval(default: Pipeline, corpus: Labelled) -> Iterator[tuple[str, str, float]]:
    first_seeds = {name: words[:1] for name, words in corpus.seeds.items()}
    for method, pipeline in _variants(default, corpus).items():
        aspect_f1, pair_f1 = corpus.opinion_f1(default.annotate(_candidates(method, pipeline, corpus.seeds)))
        yield method, "aspect F1", aspect_f1
        yield method, "pair F1", pair_f1
        mentions = default.annotate(_candidates(method, pipeline, first_seeds))
        yield method, "aspect F1, one seed", corpus.opinion_f1(mentions)[0]

    student_alone = replace(default, sentiment=SentimentSettings(teacher_budget=0))
    aspect_f1, pair_f1 = corpus.opinion_f1(student_alone.annotate(default.candidates(corpus.seeds)))
    yield "no teacher", "aspect F1", aspect_f1
    yield "no teacher", "pair F1", pair_f1

    for method, seeds in _discovered(default):
        pipeline = replace(default, segment=SegmentSettings(headings="no headings" not in method))
        yield method, "discovery F1", corpus.discovery_f1(default.annotate(pipeline.candidates(seeds)))


def _variants(default: Pipeline, corpus: Labelled) -> dict[str, Pipeline]:
    vectors = default.vectors
    untrained = unit(default.encoder.encode([word.replace("_", " ") for word in vectors.words]) - vectors.origin)
    return {
        "default": default,
        "no headings": replace(default, segment=SegmentSettings(headings=False)),
        "no classifier": default,
        "no phrases": Pipeline.learn(corpus.reviews, default.encoder, default.teacher, with_phrases=False),
        "no word2vec": replace(default, vectors=replace(vectors, matrix=untrained)),
        "no chi-square": replace(default, segment=SegmentSettings(rounds=0)),
        "no WordNet": replace(default, taxonomy=Taxonomy(None)),
    }


def _candidates(method: str, pipeline: Pipeline, seeds: Seeds) -> pd.DataFrame:
    segmenter = pipeline.segmenter(seeds)
    return pipeline.found_by(segmenter.without_classifiers() if method == "no classifier" else segmenter)


def _discovered(default: Pipeline) -> Iterator[tuple[str, Seeds]]:
    """Without headings, the topics show what they would find in a domain that the catalogue does not know."""
    vectors, settings = default.vectors, DiscoverySettings()
    centroids = topic_starts(vectors, KMeansSettings().clusters, 0)
    sentences = topical_sentences(default.passages, vectors)
    topics = AspectAutoencoder(TopicSettings(), 0).fit(sentences, vectors.matrix, vectors.counts, centroids).topics_
    filing = Filing.of(default.passages, settings.passages, vectors, default.encoder)
    whole = Discovery(filing, vectors, default.taxonomy, settings)
    unfiled = replace(whole, filing=replace(filing, chances=np.zeros_like(filing.chances)))
    yield "default", whole.aspects(topics)
    yield "no topics", whole.aspects(topics[:0])
    yield "no headings", unfiled.aspects(topics)
    yield "no headings, no ABAE", unfiled.aspects(centroids)
