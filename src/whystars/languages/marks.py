"""The marks between words: where a sentence ends, and where it pauses."""

import re
from functools import cache
from typing import Any

from whystars.languages.language import BREAK, END, END_BEFORE_CAPITAL, ENTITY, PAUSE, Token

# Ends of sentences that Punkt does not see: line breaks, ellipses, and a missing space after the stop.
_HARD_BREAK = re.compile(r"[\r\n•|]+|(?<!\.)\.{2,}|…+|(?<=[a-z]{2})[.!?](?=[A-Z][a-z ])|(?<=[a-z]{4})\.(?=[a-z]{4})")
_PAUSE = re.compile(r"[,;–—]|(?<!\S)-|-(?!\S)|--")


def find_marks(chunk: str, abbreviations: frozenset[str]) -> list[Token]:
    """The marks of sentences and pauses in a run of text without spaces, in no order."""
    if chunk.isalnum():
        return []
    bare = re.sub(ENTITY, lambda entity: "&" * len(entity[0]), chunk)
    marks = [(PAUSE, *match.span()) for match in _PAUSE.finditer(bare)]
    marks += [(BREAK, *match.span()) for match in _HARD_BREAK.finditer(chunk + " ")]
    return marks + (_stops(chunk, abbreviations) if re.search(r"[.!?]", chunk) else [])


def in_order(tokens: list[Token]) -> tuple[Token, ...]:
    """By their spans. Those with one span stay as they are."""
    return tuple(sorted(tokens, key=lambda token: token[1:]))


def _stops(chunk: str, abbreviations: frozenset[str]) -> list[Token]:
    """Where NLTK's Punkt ends a sentence. After a number, that depends on the case of the next word."""
    if re.fullmatch(r"[^\W\d]{2,}[.!?]", chunk) and chunk[:-1].lower() not in abbreviations:
        return [(END, len(chunk), len(chunk))]
    punkt = _punkt(abbreviations)
    capital, lower = ({end for _, end in punkt.span_tokenize(f"{chunk} {word}")} for word in ("The", "the"))
    return [(END if end in lower else END_BEFORE_CAPITAL, end, end) for end in capital if end <= len(chunk)]


@cache
def _punkt(abbreviations: frozenset[str]) -> Any:
    from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

    parameters = PunktParameters()
    parameters.abbrev_types = set(abbreviations)
    return PunktSentenceTokenizer(parameters)
