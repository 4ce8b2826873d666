"""Filing passages by their meaning under general headings, which need no noun to name them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from scipy.special import softmax

from whystars.aspects.lexicon import as_term
from whystars.aspects.settings import HeadingSettings
from whystars.core.escalation import text_keys
from whystars.core.vectors import unit
from whystars.languages.language import Language
from whystars.pretrained.corpus import read_passages
from whystars.pretrained.corpus.vectors import passage_vectors
from whystars.pretrained.protocols import Encoder
from whystars.text.markup import plain
from whystars.text.terms import count_terms

CATALOGUE = Path(__file__).with_name("headings.yaml")
ROWS_AT_A_TIME = 1000


@dataclass(frozen=True)
class Heading:
    """`words` are its cues, `examples` the corpus' headings that teach it, and `within` a wider heading or None."""

    name: str
    words: list[str]
    examples: list[str]
    within: str | None = None


@cache
def read_headings() -> tuple[Heading, ...]:
    """The model-written catalogue."""
    entries = yaml.safe_load(CATALOGUE.read_bytes())
    return tuple(
        Heading(name, _items(entry["words"]), [name, *_items(entry.get("examples", ""))], entry.get("within"))
        for name, entry in entries.items()
    )


@dataclass(frozen=True)
class Filing:
    """Distinct passages with their `keys` and `embeddings`.

    `chances` (passages × headings) sum to under 1: the rest is the chance of a verdict or a story, which is under no
    heading. `cued` says which headings' words each passage has.
    """

    passages: pd.DataFrame
    keys: np.ndarray
    embeddings: np.ndarray
    headings: tuple[Heading, ...]
    chances: np.ndarray
    cued: np.ndarray

    @classmethod
    def of(cls, passages: pd.DataFrame, most: int, encoder: Encoder, language: Language) -> "Filing":
        """File at most `most` of the passages, which have `text` and `tokens`."""
        # Ordering by hash draws a random sample that barely changes when reviews are added.
        keys, rows = np.unique(text_keys(passages["text"]), return_index=True)
        drawn, headings = passages.iloc[rows[:most]], read_headings()
        embeddings = encoder.encode([plain(text) for text in drawn["text"]])
        cued = _find_cues(drawn["tokens"], headings, language)
        chances = _chances(embeddings, cued, headings, encoder) if len(drawn) else np.zeros(cued.shape)
        return cls(drawn, keys[:most], embeddings, headings, chances, cued)

    @property
    def names(self) -> list[str]:
        """The headings' names, in the order of the columns."""
        return [heading.name for heading in self.headings]

    def wider(self, column: int) -> list[int]:
        """The columns of the headings that this one is within, the nearest first."""
        within = self.headings[column].within
        if within is None:
            return []
        parent = self.names.index(within)
        return [parent, *self.wider(parent)]


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _find_cues(tokens: pd.Series, headings: tuple[Heading, ...], language: Language) -> np.ndarray:
    cues = [(as_term(word, language), column) for column, heading in enumerate(headings) for word in heading.words]
    index = {term: row for row, term in enumerate(dict.fromkeys(term for term, _ in cues))}
    owners = np.zeros((len(index), len(headings)), np.float32)
    for term, column in cues:
        owners[index[term], column] = 1
    return count_terms(tokens, index) @ owners > 0


def _chances(embeddings: np.ndarray, cued: np.ndarray, headings: tuple[Heading, ...], encoder: Encoder) -> np.ndarray:
    settings, count = HeadingSettings, len(headings)
    examples, classes = _examples(headings, encoder)
    centre = settings.centring * embeddings.mean(0) + (1 - settings.centring) * examples.mean(0)
    odds = settings.prototype_weight * unit(embeddings - centre) @ _prototypes(examples, classes, headings, encoder).T
    odds += settings.neighbour_weight * np.log(_neighbours(embeddings, examples, classes) + settings.neighbour_floor)
    odds[:, :count] += settings.cue_weight * cued
    odds[:, count:] += settings.unfiled_odds
    chances = softmax(odds, axis=1)
    for _ in range(settings.prior_rounds):
        chances = softmax(odds + settings.prior_weight * np.log(chances.mean(0) + 1e-4), axis=1)
    return chances[:, :count]


def _examples(headings: tuple[Heading, ...], encoder: Encoder) -> tuple[np.ndarray, np.ndarray]:
    """The corpus' vectors, and their classes one-hot: the headings, then no heading, for each sentiment apart."""
    corpus = read_passages()
    columns = {example: column for column, heading in enumerate(headings) for example in heading.examples}
    columns |= {heading.name: column for column, heading in enumerate(headings)}
    unfiled = len(headings) + pd.factorize(corpus["sentiment"].replace("mixed", "neutral"), sort=True)[0]
    classes = corpus["heading"].map(columns).where(corpus["heading"] != "", unfiled).dropna().astype(int)
    return passage_vectors(encoder)[classes.index], np.eye(unfiled.max() + 1, dtype=np.float32)[classes]


def _prototypes(
    examples: np.ndarray, classes: np.ndarray, headings: tuple[Heading, ...], encoder: Encoder
) -> np.ndarray:
    settings = HeadingSettings
    prototypes = classes.T @ unit(examples - examples.mean(0)) / (classes.sum(0)[:, None] + settings.example_shrinkage)
    cues = encoder.encode([word for heading in headings for word in heading.words])
    ends = np.cumsum([len(heading.words) for heading in headings])
    for column, own in enumerate(np.split(unit(cues - cues.mean(0)), ends[:-1])):
        prototypes[column] += settings.cue_share * (own.mean(0) - prototypes[column])
    return unit(prototypes)


def _neighbours(embeddings: np.ndarray, examples: np.ndarray, classes: np.ndarray) -> np.ndarray:
    """Each class's share of the examples that are nearest to each passage."""
    blocks = np.array_split(embeddings, len(embeddings) // ROWS_AT_A_TIME + 1)
    temperature = HeadingSettings.neighbour_temperature
    return np.concatenate([softmax(block @ examples.T / temperature, axis=1) @ classes for block in blocks])
