"""One language's tools and closed classes of words. `mixture.py` makes a `Language` of one or more."""

from abc import ABC, abstractmethod
from functools import cache, cached_property
from itertools import accumulate
from pathlib import Path

import yaml

from whystars.languages.language import Token


@cache
def read_grammars() -> dict[str, dict[str, str]]:
    """grammar.yaml, by language."""
    return yaml.load(Path(__file__).with_name("grammar.yaml").read_bytes(), yaml.BaseLoader)


def with_spans(pieces: list[str]) -> list[Token]:
    """The words among the pieces that a run was cut into."""
    spans = zip(pieces, accumulate(map(len, pieces)), strict=True)
    return [(piece.lower(), end - len(piece), end) for piece, end in spans if piece[0].isalnum()]


class Speech(ABC):
    """Methods take one lower-case word. `scripts` are the Unicode scripts that it alone reads, if it has any."""

    scripts: tuple[str, ...] = ()

    def __init__(self, code: str) -> None:
        self.code, self.grammar = code, read_grammars().get(code, {})

    @abstractmethod
    def split(self, run: str) -> list[Token]:
        """The words of a run of letters, with any marks that their endings stand for."""

    @abstractmethod
    def part(self, word: str) -> int:
        """The traits of its part of speech."""

    def knows(self, word: str) -> bool:
        """Whether it has a dictionary with the word."""
        return False

    def doubts(self, word: str) -> bool:
        """Whether it has a dictionary without the word."""
        return False

    def lemma(self, word: str) -> str:
        """The form that is counted as a token."""
        return word

    def stem(self, word: str) -> str:
        """The dictionary form."""
        return self.lemma(word)

    def cased(self, word: str) -> str:
        """As it is written inside a sentence."""
        return word

    def words(self, kind: str) -> frozenset[str]:
        """One of the classes of grammar.yaml."""
        return frozenset(self.grammar.get(kind, "").split())

    @cached_property
    def stop_words(self) -> frozenset[str]:
        """The stopwordsiso list, if there is one, and the closed classes."""
        from stopwordsiso import stopwords

        kinds = self.grammar.keys() - {"content", "abbreviations", "verb", "adjective", "denial"}
        return frozenset(stopwords(self.code)).union(*map(self.words, kinds)) - self.words("content")
