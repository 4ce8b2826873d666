"""Readers of the topic benchmarks' corpora."""

import gzip
from dataclasses import dataclass

from whystars.benchmarks.registry import fetch
from whystars.core.errors import InputError


@dataclass(frozen=True)
class Labelled:
    """Texts with one label each."""

    texts: list[str]
    labels: list[str]


def read_training_sentences(dataset: str) -> list[str]:
    """The unlabelled sentences of `citysearch` or `beer`."""
    return _lines(f"{dataset}/train_first40k.txt")


def read_test_sentences(dataset: str) -> Labelled:
    """The test sentences of `citysearch` or `beer`, with their labels."""
    return _aligned(f"{dataset}/test.txt", f"{dataset}/test_label.txt")


def read_snippets() -> Labelled:
    """The search snippets, with their topics."""
    return _aligned("shorttext/SearchSnippets.txt", "shorttext/SearchSnippets_gnd.txt")


def read_news() -> Labelled:
    """Each run of `Q:` lines is followed by its class, on an `A:` line."""
    texts: list[str] = []
    labels: list[str] = []
    with gzip.open(fetch("shorttext/tagmynews.txt.gz"), "rt", encoding="utf-8") as lines:
        for line in lines:
            if line.startswith("Q:"):
                texts.append(line[2:].strip())
            elif line.startswith("A:"):
                labels += [line[2:].strip()] * (len(texts) - len(labels))
    return Labelled(texts, labels)


def _lines(name: str) -> list[str]:
    with fetch(name).open(encoding="utf-8-sig") as lines:
        return [line.strip() for line in lines]


def _aligned(texts_name: str, labels_name: str) -> Labelled:
    texts, labels = _lines(texts_name), _lines(labels_name)
    if len(texts) != len(labels):
        raise InputError(f"{texts_name} has {len(texts)} lines and {labels_name} has {len(labels)}. Fetch both again.")
    return Labelled(texts, labels)
