"""AATM's way to name a topic by WordNet (Tian and Fang, 2019), beside ours."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from whystars.aspects.naming import choose_name
from whystars.aspects.taxonomy import Taxonomy
from whystars.benchmarks.methods import Topics
from whystars.benchmarks.vocabulary import Documents, Vocabulary
from whystars.core.progress import logger
from whystars.languages import get_language

CANDIDATES = 20


def most_general(words: Sequence[str], taxonomy: Taxonomy) -> int:
    """The position of the word that most of the others are a kind of. Among equals, the first."""
    covers = [sum(taxonomy.is_ever_below(other, word) for other in set(words) - {word}) for word in words]
    return int(np.argmax(covers))


def compare_names(
    topics: Topics, documents: Documents, labels: Sequence[str], vectors: Vocabulary, taxonomy: Taxonomy
) -> dict[str, float]:
    """Two means over the topics that are some document's strongest, for each way of naming.

    `use` is the share of a topic's documents that hold its name. `fit` is the share of all documents that hold the
    name which are of the topic's commonest class.
    """
    assert topics.closeness is not None
    strongest, classes, held = topics.scores.argmax(1), np.array(labels), [set(words) for words in documents]
    rows = []
    for topic in np.unique(strongest):
        own, words = strongest == topic, topics.words[topic][:CANDIDATES]
        [places], lemmas = vectors.rows([words]), [get_language().lemma(word) for word in words]
        nearness = topics.closeness[topic, places]
        weights = np.sqrt(vectors.counts[places]) * nearness.clip(0.01) ** 2
        names = {
            "published": words[most_general(lemmas, taxonomy)],
            "ours": words[choose_name(lemmas, weights, nearness, taxonomy)],
        }
        logger.debug("%s (published), %s (ours): %s", *names.values(), " ".join(words))
        is_alike = classes == pd.Series(classes[own]).mode()[0]
        row: dict[str, float] = {}
        for way, name in names.items():
            holds = np.array([name in document for document in held])
            row |= {f"name use, {way}": holds[own].mean(), f"name fit, {way}": is_alike[holds].mean()}
        rows.append(row)
    return pd.DataFrame(rows).mean().to_dict()
