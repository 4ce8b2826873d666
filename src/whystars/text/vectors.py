"""A vocabulary with a vector for each word."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from whystars.core.storage import load_model, save_model
from whystars.core.tables import write_table
from whystars.languages import DEFAULT_LANGUAGE, get_language, glossed
from whystars.languages.language import Language


def join_tokens(passages: pd.DataFrame, by: str) -> list[list[str]]:
    """The tokens of each sentence or review."""
    documents: dict[object, list[str]] = {}
    for key, tokens in zip(passages[by], passages["tokens"], strict=True):
        documents.setdefault(key, []).extend(tokens)
    return list(documents.values())


@dataclass(frozen=True)
class WordVectors:
    """Words, most frequent first, with a row each in `matrix` (V x d). A `topical` word may stand for an aspect.

    `origin` is the mean of the pretrained vectors that training started from; `subjects` name the thing reviewed;
    `spellings` give each word as it is most often written, and `judged` how often an opinion is voiced on it.
    """

    words: list[str]
    counts: np.ndarray
    topical: np.ndarray
    matrix: np.ndarray
    origin: np.ndarray
    subjects: list[str]
    spellings: list[str]
    judged: np.ndarray
    language: Language

    @cached_property
    def index(self) -> dict[str, int]:
        """Each word's row."""
        return {word: row for row, word in enumerate(self.words)}

    def kin(self, term: str) -> list[str]:
        """The words of other languages that mean the same as a term, by their glosses."""
        words = self._by_gloss.get(self.language.stem(term), []) if self.language.glosses else []
        return [word for word in words if word != term]

    @cached_property
    def _by_gloss(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in self.words:
            found.setdefault(self.language.glosses.get(word, word), []).append(word)
        return found

    def rows(self, documents: Iterable[Iterable[str]]) -> list[list[int]]:
        """The rows of each document's known words."""
        index = self.index
        return [[index[word] for word in words if word in index] for words in documents]

    def save(self, folder: Path) -> None:
        """Write the vectors, and the vocabulary as words.parquet."""
        config: dict[str, object] = {"subjects": self.subjects, "language": self.language.code}
        config |= {"glosses": self.language.glosses} if self.language.glosses else {}
        save_model(folder, config, {"matrix": self.matrix, "origin": self.origin})
        table = pd.DataFrame({"word": self.words, "count": self.counts, "topical": self.topical})
        write_table(table.assign(spelling=self.spellings, judged=self.judged), folder / "words.parquet")

    @classmethod
    def load(cls, folder: Path) -> "WordVectors":
        """What `save` wrote."""
        config, arrays = load_model(folder)
        table = pd.read_parquet(folder / "words.parquet")
        return cls(
            words=table["word"].tolist(),
            counts=table["count"].to_numpy(),
            topical=table["topical"].to_numpy(),
            spellings=table["spelling"].tolist(),
            judged=table["judged"].to_numpy(),
            subjects=config["subjects"],
            matrix=arrays["matrix"],
            origin=arrays["origin"],
            language=_language(config),
        )


def load_language(folder: Path) -> Language:
    """The language of the saved vectors, with its glosses."""
    return _language(load_model(folder)[0])


def _language(config: dict) -> Language:
    return glossed(get_language(config.get("language", DEFAULT_LANGUAGE)), config.get("glosses", {}))
