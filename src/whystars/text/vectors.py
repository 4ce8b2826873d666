"""A vocabulary with a vector for each word."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd

from whystars.core.storage import load_model, save_model
from whystars.core.tables import write_table
from whystars.languages import DEFAULT_LANGUAGE, get_language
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

    def rows(self, documents: Iterable[Iterable[str]]) -> list[list[int]]:
        """The rows of each document's known words."""
        index = self.index
        return [[index[word] for word in words if word in index] for words in documents]

    def save(self, folder: Path) -> None:
        """Write the vectors, and the vocabulary as words.parquet."""
        config = {"subjects": self.subjects, "language": self.language.code}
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
            language=get_language(config.get("language", DEFAULT_LANGUAGE)),
        )
