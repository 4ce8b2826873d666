"""What the words of other languages mean, learned from the encoder's vectors of the passages that have them.

A multilingual encoder aligns sentences well, and single words badly: alone, `Bett` is read as a bet. So each word's
share of its passages' vectors is found by regression, and compared with English words' shares in the corpus.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from whystars.core.escalation import text_keys
from whystars.core.linear import fit_ridge
from whystars.core.vectors import unit
from whystars.languages import get_language
from whystars.languages.language import Language
from whystars.pretrained.corpus import ENGLISH, corpus_languages, read_passages, read_problems, read_translations
from whystars.pretrained.corpus.vectors import known_vectors, passage_vectors, problem_vectors
from whystars.pretrained.corpus.words import english_words
from whystars.pretrained.protocols import Encoder
from whystars.text.markup import plain
from whystars.text.scan import masked, scan
from whystars.text.settings import GlossarySettings

# Texts, and row for row their vectors.
Source = tuple[list[str], np.ndarray]


@dataclass(frozen=True)
class Meanings:
    """For each word: its `uses` in the texts, its vector `alone`, and its vector `in_use`. Both are centred."""

    words: list[str]
    uses: np.ndarray
    alone: np.ndarray
    in_use: np.ndarray

    @classmethod
    def fit(
        cls, words: list[str], counts: list[sparse.csr_array], sources: list[Source], alone: np.ndarray
    ) -> "Meanings":
        """`counts` are each source's texts × words. A word that they seldom have stays near its vector alone."""
        settings, features = GlossarySettings, sparse.csr_array(sparse.vstack(counts))
        alone = unit(alone - alone.mean(0))
        scaled = sparse.csr_array(sparse.diags_array(features.sum(1).clip(1) ** -0.5) @ features)
        # What all texts of a source share is its subject, and no word's meaning.
        targets = np.vstack([vectors - vectors.mean(0) for _, vectors in sources])
        start = settings.prior * alone
        in_use = start + fit_ridge(scaled, targets - scaled @ start, settings.penalty, settings.steps)
        return cls(words, features.sum(0), alone, unit(in_use))


@dataclass(frozen=True)
class Glossary:
    """`glosses` map a lemma to an English stem. `vectors` has a row for each of the words that were asked about."""

    glosses: dict[str, str]
    vectors: np.ndarray


def learn_glossary(texts: pd.Series, words: list[str], encoder: Encoder, language: Language) -> Glossary:
    """The glosses of the words, and of those in the corpus of their languages, from a sample of the passages."""
    # The aspects are taught on the same sample, so the encoder reads it once.
    rows = np.unique(text_keys(texts), return_index=True)[1][: GlossarySettings.passages]
    drawn = [plain(text) for text in texts.iloc[rows]]
    sources = [(drawn, encoder.encode(drawn)), *(_corpus(code, encoder) for code in corpus_languages(language.codes))]
    lemmas, counts = _count([texts for texts, _ in sources], language, words)
    own = Meanings.fit(lemmas, counts, sources, encoder.encode(list(map(language.spelled, lemmas))))
    english = _english(encoder)
    return _match(own, english, len(words), language)


def _english(encoder: Encoder) -> Meanings:
    words, counts = english_words()
    return Meanings.fit(words, [counts], [_corpus(ENGLISH, encoder)], known_vectors(encoder, words))


def _match(own: Meanings, english: Meanings, asked: int, language: Language) -> Glossary:
    settings, translated = GlossarySettings, _translated_headings(language)
    trust = (own.uses / (own.uses + settings.even_uses))[:, None].astype(np.float32)
    likeness = trust * (own.in_use @ english.in_use.T) + (1 - trust) * (own.alone @ english.alone.T)
    # Of near synonyms the commoner is taken, so that languages agree on one.
    best = (likeness + settings.commonness * np.log(english.uses).astype(np.float32)).argmax(1)
    strength = likeness[np.arange(len(best)), best]
    column = {word: column for column, word in enumerate(english.words)}
    for row, word in enumerate(own.words):
        if (name := translated.get(word)) in column:
            best[row], strength[row] = column[name], 1
    is_glossed = (strength >= settings.least_likeness) & ~np.array(list(map(language.is_in_english, own.words)))
    glosses = {own.words[row]: english.words[best[row]] for row in np.flatnonzero(is_glossed)}
    vectors = trust * own.in_use + (1 - trust) * own.alone
    vectors = unit(unit(vectors) + settings.gloss_weight * is_glossed[:, None] * english.alone[best])
    return Glossary(glosses, vectors[:asked])


def _translated_headings(language: Language) -> dict[str, str]:
    """The English stem of each heading's name that is one word in both languages."""
    stem, codes = get_language().stem, language.codes
    names = [(own, name) for code in codes for name, (own, *_) in read_translations(code, "headings").items()]
    found = ((language.find_words(own), name) for own, name in names if " " not in name)
    return {language.lemma(words[0][0]): stem(name) for words, name in found if len(words) == 1}


def _corpus(code: str, encoder: Encoder) -> Source:
    texts = [*read_passages(code)["text"], *read_problems(code)["text"]]
    return texts, np.vstack([passage_vectors(encoder, code), problem_vectors(encoder, code)])


def _count(
    sources: Sequence[list[str]], language: Language, first: list[str]
) -> tuple[list[str], list[sparse.csr_array]]:
    """The `first` words followed by the other lemmas that recur, and whether each text of each source has each."""
    scans = [scan(masked(texts), language.words_and_marks) for texts in sources]
    forms = [words.map(language.lemma, object) if len(words.name) else np.zeros(0, object) for words in scans]
    uses = pd.Series(np.concatenate(forms), dtype="str").value_counts().sort_index()
    index = pd.Index(dict.fromkeys([*first, *(word for word in uses.index[uses > 1] if word[0].isalpha())]).keys())
    counts = []
    for words, own in zip(scans, forms, strict=True):
        column = index.get_indexer(own)
        places = words.row[column >= 0], column[column >= 0]
        counts.append(sparse.csr_array((np.ones(len(places[0]), np.float32), places), (words.rows, len(index))).sign())
    return index.tolist(), counts
