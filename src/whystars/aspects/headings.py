"""Filing passages by their meaning under general headings, which need no noun to name them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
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
from whystars.pretrained.corpus import ENGLISH, corpus_languages, read_passages, read_translations
from whystars.pretrained.corpus.vectors import passage_vectors
from whystars.pretrained.protocols import Encoder
from whystars.text.markup import plain
from whystars.text.terms import count_terms
from whystars.text.vectors import WordVectors

CATALOGUE = Path(__file__).with_name("headings.yaml")
ROWS_AT_A_TIME = 1000


@dataclass(frozen=True)
class Heading:
    """`words` are its cues, `examples` the corpus' headings that teach it, and `within` a wider heading or None.

    `name` is in English. `titles` are its names in the languages in force, the main one first.
    """

    name: str
    words: list[str]
    examples: list[str]
    within: str | None = None
    titles: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        """The name that it is shown under."""
        return next(iter(self.titles), self.name)


@cache
def read_headings() -> tuple[Heading, ...]:
    """The model-written catalogue."""
    entries = yaml.safe_load(CATALOGUE.read_bytes())
    return tuple(
        Heading(name, _items(entry["words"]), [name, *_items(entry.get("examples", ""))], entry.get("within"))
        for name, entry in entries.items()
    )


@dataclass(frozen=True)
class Examples:
    """The corpus' `vectors`, with one-hot `domains` and `classes`: the headings, then no heading for each sentiment."""

    vectors: np.ndarray
    classes: np.ndarray
    domains: np.ndarray

    @classmethod
    def of(cls, headings: tuple[Heading, ...], encoder: Encoder) -> "Examples":
        """The passages that teach these headings, and those under none."""
        corpus = read_passages()
        columns = {example: column for column, heading in enumerate(headings) for example in heading.examples}
        columns |= {heading.name: column for column, heading in enumerate(headings)}
        unfiled = len(headings) + pd.factorize(corpus["sentiment"].replace("mixed", "neutral"), sort=True)[0]
        classes = corpus["heading"].map(columns).where(corpus["heading"] != "", unfiled).dropna().astype(int)
        domains = pd.get_dummies(corpus["domain"]).to_numpy(np.float32)
        one_hot = np.eye(unfiled.max() + 1, dtype=np.float32)[classes]
        return cls(passage_vectors(encoder)[classes.index], one_hot, domains[classes.index])

    def compare(self, embeddings: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each class's share of the examples nearest to each passage, and of the domains that those come from."""
        labels, temperature = np.c_[self.classes, self.domains], HeadingSettings.neighbour_temperature
        blocks = np.array_split(embeddings, len(embeddings) // ROWS_AT_A_TIME + 1)
        shares = np.concatenate([softmax(block @ self.vectors.T / temperature, axis=1) @ labels for block in blocks])
        neighbours, domains = np.split(shares, [self.classes.shape[1]], axis=1)
        resemblance = domains.mean(0) ** HeadingSettings.domain_power
        in_domain = self.domains.T @ self.classes / self.domains.sum(0).clip(1)[:, None]
        return neighbours, resemblance @ in_domain / resemblance.sum()

    def likeness(self, embeddings: np.ndarray, headings: tuple[Heading, ...], encoder: Encoder) -> np.ndarray:
        """The cosine of each passage to each class's prototype, which is made of its examples and its cues."""
        settings, mean = HeadingSettings, self.vectors.mean(0)
        sizes = self.classes.sum(0)[:, None] + settings.example_shrinkage
        prototypes = self.classes.T @ unit(self.vectors - mean) / sizes
        cues = encoder.encode([word for heading in headings for word in heading.words])
        ends = np.cumsum([len(heading.words) for heading in headings])
        for column, own in enumerate(np.split(unit(cues - cues.mean(0)), ends[:-1])):
            prototypes[column] += settings.cue_share * (own.mean(0) - prototypes[column])
        centre = mean + settings.centring * (embeddings.mean(0) - mean)
        return unit(embeddings - centre) @ unit(prototypes).T


@dataclass(frozen=True)
class Filing:
    """Distinct passages with their `keys` and `embeddings`.

    `chances` (passages × headings) sum to under 1: the rest is the chance of a verdict or a story, which is under no
    heading. `cued` says which headings' words each passage has, and `usual` is each heading's share in those of the
    corpus' domains that the passages resemble.
    """

    passages: pd.DataFrame
    keys: np.ndarray
    embeddings: np.ndarray
    headings: tuple[Heading, ...]
    chances: np.ndarray
    cued: np.ndarray
    usual: np.ndarray

    @classmethod
    def of(cls, passages: pd.DataFrame, most: int, vectors: WordVectors, encoder: Encoder) -> "Filing":
        """File at most `most` of at least one passage. They have `text` and `tokens`."""
        # Ordering by hash draws a random sample that barely changes when reviews are added.
        keys, rows = np.unique(text_keys(passages["text"]), return_index=True)
        drawn = passages.iloc[rows[:most]]
        embeddings = encoder.encode([plain(text) for text in drawn["text"]])
        headings = tuple(_without_subjects(heading, vectors) for heading in _in_languages(vectors))
        cued = _find_cues(drawn["tokens"], headings, vectors.language)
        examples = Examples.of(headings, encoder)
        neighbours, usual = examples.compare(embeddings)
        # An encoder knows single words best in English.
        in_english = tuple(_without_subjects(heading, vectors) for heading in read_headings())
        chances = _chances(examples.likeness(embeddings, in_english, encoder), neighbours, cued)
        return cls(drawn, keys[:most], embeddings, headings, chances, cued, usual[: len(headings)])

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


def _in_languages(vectors: WordVectors) -> Iterator[Heading]:
    """The headings with the cues of each language: the corpus' translations, and else the words that the cues gloss."""
    language = vectors.language
    translations = {code: read_translations(code, "headings") for code in corpus_languages(language.codes)}
    for heading in read_headings():
        own = {code: entries[heading.name] for code, entries in translations.items()} | {ENGLISH: [heading.name]}
        terms = [as_term(word, language) for word in (heading.name, *heading.words)]
        glossed = [word for term in terms for word in vectors.kin(term) if language.language_of(word) not in own]
        for word in filter(language.is_noun, glossed):
            own.setdefault(language.language_of(word), [language.spelled(word)])
        words = {code: entry[1:] or entry for code, entry in own.items()} | {ENGLISH: heading.words}
        codes = [code for code in dict.fromkeys([*language.codes, ENGLISH]) if code in own]
        cues = [*(word for code in codes for word in words[code]), *map(language.spelled, glossed)]
        yield replace(heading, words=list(dict.fromkeys(cues)), titles=tuple(own[code][0] for code in codes))


def _without_subjects(heading: Heading, vectors: WordVectors) -> Heading:
    """The thing reviewed is no cue: in reviews of an app, `app` says nothing of software."""
    subjects = {*vectors.subjects, *map(vectors.language.glosses.get, vectors.subjects)}
    words = [word for word in heading.words if as_term(word, vectors.language) not in subjects]
    return replace(heading, words=words or heading.words)


def _find_cues(tokens: pd.Series, headings: tuple[Heading, ...], language: Language) -> np.ndarray:
    cues = [(as_term(word, language), column) for column, heading in enumerate(headings) for word in heading.words]
    index = {term: row for row, term in enumerate(dict.fromkeys(term for term, _ in cues))}
    owners = np.zeros((len(index), len(headings)), np.float32)
    for term, column in cues:
        owners[index[term], column] = 1
    return count_terms(tokens, index) @ owners > 0


def _chances(likeness: np.ndarray, neighbours: np.ndarray, cued: np.ndarray) -> np.ndarray:
    settings, count = HeadingSettings, cued.shape[1]
    odds = settings.prototype_weight * likeness
    odds += settings.neighbour_weight * np.log(neighbours + settings.neighbour_floor)
    odds[:, :count] += settings.cue_weight * cued
    odds[:, count:] += settings.unfiled_odds
    chances = softmax(odds, axis=1)
    for _ in range(settings.prior_rounds):
        chances = softmax(odds + settings.prior_weight * np.log(chances.mean(0) + 1e-4), axis=1)
    return chances[:, :count]
