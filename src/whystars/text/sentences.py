"""The words of many texts, with the ends of their sentences and the pauses inside them."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np
import pyarrow as pa

from whystars.text import english
from whystars.text.scan import Scan, Token, scan
from whystars.text.words import ENTITY, find_words

# Ends of sentences that Punkt does not see: line breaks, ellipses, and a missing space after the stop.
_HARD_BREAK = re.compile(r"[\r\n•|]+|(?<!\.)\.{2,}|…+|(?<=[a-z]{2})[.!?](?=[A-Z][a-z ])|(?<=[a-z]{4})\.(?=[a-z]{4})")
_PAUSE = re.compile(r"[,;–—]|(?<!\S)-|-(?!\S)|--")
# No word starts with these.
BREAK, END, END_BEFORE_CAPITAL, PAUSE = "|", ".", ":", ","


@dataclass(frozen=True)
class Sentences:
    """For each of the `words`: whether it `opens` a sentence or follows a pause, and its sentence's span."""

    words: Scan
    opens: np.ndarray
    after_pause: np.ndarray
    start: np.ndarray
    end: np.ndarray


def split_sentences(texts: pa.Array) -> Sentences:
    """`texts` have their markup masked."""
    tokens, plain = scan(texts, _words_and_breaks), texts.to_pylist()
    is_word = tokens.map(lambda name: name not in (BREAK, END, END_BEFORE_CAPITAL, PAUSE))
    # A break after a word that cannot end a sentence comes from hard-wrapped text.
    wrapped = np.roll(tokens.map(english.UNFINISHED.__contains__), 1) & (np.diff(tokens.row, prepend=-1) == 0)
    ends = tokens.map(END.__eq__) | (tokens.map(BREAK.__eq__) & ~wrapped)
    for at in np.flatnonzero(tokens.map(END_BEFORE_CAPITAL.__eq__)).tolist():
        ends[at] = not plain[tokens.row[at]][tokens.end[at] + 1 :][:1].islower()

    words, marks = tokens.take(is_word), tokens.take(ends)
    before = np.cumsum(ends)[is_word]
    row, edge = np.r_[-1, marks.row, -1], np.r_[0, marks.end, 0]
    start = np.where(row[before] == words.row, edge[before], 0)
    end = np.where(row[before + 1] == words.row, edge[before + 1], np.array(list(map(len, plain)), int)[words.row])
    opens = np.diff(before + words.row, prepend=-1) > 0
    return Sentences(words, opens, np.diff(np.cumsum(tokens.map(PAUSE.__eq__))[is_word], prepend=0) > 0, start, end)


@lru_cache(maxsize=200_000)
def _words_and_breaks(chunk: str) -> tuple[Token, ...]:
    tokens = find_words(chunk)
    if not chunk.isalnum():
        bare = re.sub(ENTITY, lambda entity: "&" * len(entity[0]), chunk)
        tokens += [(PAUSE, *match.span()) for match in _PAUSE.finditer(bare)]
        tokens += [(BREAK, *match.span()) for match in _HARD_BREAK.finditer(chunk + " ")]
        tokens += _stops(chunk) if re.search(r"[.!?]", chunk) else []
    return tuple(sorted(tokens, key=lambda token: token[1:]))


def _stops(chunk: str) -> list[Token]:
    """Where NLTK's Punkt ends a sentence. After a number, that depends on the case of the next word."""
    if re.fullmatch(r"[^\W\d]{2,}[.!?]", chunk) and chunk[:-1].lower() not in english.ABBREVIATIONS:
        return [(END, len(chunk), len(chunk))]
    capital, lower = ({end for _, end in _punkt().span_tokenize(f"{chunk} {word}")} for word in ("The", "the"))
    return [(END if end in lower else END_BEFORE_CAPITAL, end, end) for end in capital if end <= len(chunk)]


@cache
def _punkt() -> Any:
    from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

    parameters = PunktParameters()
    parameters.abbrev_types = set(english.ABBREVIATIONS)
    return PunktSentenceTokenizer(parameters)
