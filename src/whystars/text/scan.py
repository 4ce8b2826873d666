"""The tokens of many texts as flat arrays.

Arrow cuts the texts at spaces, and Python reads each distinct chunk once. All that follows is work on arrays.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from whystars.languages.language import ENTITY, LONGEST_CACHED, Language, Token
from whystars.languages.marks import in_order
from whystars.text.markup import mask_markup, plain

NEGATION_REACH = 4
NEGATED = "not_"
STOP = ","
_SYMBOL = r"[$€£₹?\u2600-\u27bf\U0001f300-\U0001faff]|[:;]-?[()]|\b\d{1,2}(?:\.\d)?/\d{1,2}\b"
_SIGN = re.compile(rf"(?P<symbol>{_SYMBOL})|{ENTITY}|(?P<stop>[,.;:!()。、،।])")
# Arrow finds the few texts that may hold markup far sooner than Python finds the markup.
_MAY_HOLD_MARKUP = r"(?i)<|&lt;|://|www\.|\\|_x000D_|(more|less)[\s\pZ]*$|\((translated|original)"


@dataclass(frozen=True)
class Tokens:
    """Token i is `names[name[i]]`, and lies in row `row[i]` of `rows`. Rows and their tokens are in order."""

    names: list[str]
    name: np.ndarray
    row: np.ndarray
    rows: int

    @classmethod
    def of_lists(cls, lists: Any) -> "Tokens":
        """From a column or a list that holds each row's tokens."""
        column = as_arrow(lists, pa.list_(pa.string()))
        coded = column.flatten().dictionary_encode()
        row = np.repeat(np.arange(len(column)), column.value_lengths().to_numpy())
        return cls(coded.dictionary.to_pylist(), coded.indices.to_numpy(), row, len(column))

    def map(self, function: Callable[[str], Any], dtype: type = bool) -> np.ndarray:
        """A value for each token. The function is called once for each distinct name."""
        return np.array([function(name) for name in self.names], dtype)[self.name]

    def any(self, test: Callable[[str], bool]) -> np.ndarray:
        """Whether each row has a token that passes."""
        return np.bincount(self.row[self.map(test)], minlength=self.rows) > 0

    def lists(self) -> pa.ListArray:
        """Each row's tokens."""
        return as_lists(pa.array(self.names, pa.string()).take(self.name), self.row, self.rows)


@dataclass(frozen=True)
class Scan(Tokens):
    """Tokens with their spans, in code points of their own text."""

    start: np.ndarray
    end: np.ndarray

    def take(self, chosen: np.ndarray) -> "Scan":
        """The tokens at these positions, or where this mask is true."""
        return Scan(self.names, self.name[chosen], self.row[chosen], self.rows, self.start[chosen], self.end[chosen])


def as_arrow(values: Any, kind: pa.DataType) -> pa.Array:
    """A column or a list as one Arrow array."""
    array = pa.array(values, kind)
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array


def as_lists(values: Any, row: np.ndarray, rows: int) -> pa.ListArray:
    """Values, in the order of their `row`, as a list for each of `rows`."""
    return pa.ListArray.from_arrays(np.searchsorted(row, np.arange(rows + 1)).astype(np.int32), values)


def spread(starts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """All the ranges from `starts[i]` of `sizes[i]` numbers, joined."""
    return np.arange(sizes.sum()) + np.repeat(starts - (np.cumsum(sizes) - sizes), sizes)


def masked(texts: Iterable[str]) -> pa.Array:
    """The texts with their markup blanked out."""
    column = as_arrow(texts, pa.large_string())
    marked = pc.match_substring_regex(column, _MAY_HOLD_MARKUP)
    return pc.replace_with_mask(
        column, marked, pa.array(map(mask_markup, column.filter(marked).to_pylist()), column.type)
    )


def scan(texts: pa.Array, read: Callable[[str], tuple[Token, ...]]) -> Scan:
    """`read` gives the tokens of a chunk of text with no space in it."""
    split = pc.split_pattern(texts, " ")
    counts, chunks = split.value_lengths().to_numpy(), split.flatten().dictionary_encode()
    chunk, distinct = chunks.indices.to_numpy(), chunks.dictionary.to_pylist()
    widths = np.fromiter(map(len, distinct), int, len(distinct))[chunk] + 1
    offsets = np.cumsum(widths) - widths
    offsets -= np.repeat(offsets[np.cumsum(counts) - counts], counts)

    found = list(map(read, distinct))
    sizes = np.fromiter(map(len, found), int, len(found))
    table = np.array(list(chain.from_iterable(found)), object).reshape(-1, 3)
    name, names = pd.factorize(table[:, 0])
    at, repeats = spread((np.cumsum(sizes) - sizes)[chunk], sizes[chunk]), sizes[chunk]
    row, offsets = np.repeat(np.repeat(np.arange(len(texts)), counts), repeats), np.repeat(offsets, repeats)
    start, end = (table[:, column].astype(int)[at] + offsets for column in (1, 2))
    return Scan(names.tolist(), name[at], row, len(texts), start, end)


def sentiment_words(texts: Iterable[str], language: Language) -> Tokens:
    """Lower-case words, emoji and scores. Words that a negation reaches are prefixed with `not_`."""
    column = masked(texts)
    unusual = pc.invert(pc.string_is_ascii(column))
    repaired = pa.array(map(plain, column.filter(unusual).to_pylist()), column.type)
    tokens = scan(pc.replace_with_mask(column, unusual, repaired), _symbol_reader(language))
    place = np.arange(len(tokens.name))
    resets = tokens.map(lambda name: not name[0].isalnum() or name in language.contrasts)
    last_reset = np.maximum.accumulate(np.where(resets | (np.diff(tokens.row, prepend=-1) > 0), place, -1))
    last_negator = np.r_[-1, np.maximum.accumulate(np.where(tokens.map(language.negators.__contains__), place, -1))][
        :-1
    ]
    negated = ~resets & (last_negator >= last_reset) & (place - last_negator <= NEGATION_REACH)
    negated[:-1] |= tokens.map(language.late_negators.__contains__)[1:] & ~resets[:-1] & (np.diff(tokens.row) == 0)
    kept = tokens.map(STOP.__ne__)
    name, used = pd.factorize((2 * tokens.name + negated)[kept])
    names = [NEGATED * (code % 2) + tokens.names[code // 2] for code in used.tolist()]
    return Tokens(names, name, tokens.row[kept], tokens.rows)


@lru_cache(maxsize=4)
def _symbol_reader(language: Language) -> Callable[[str], tuple[Token, ...]]:
    def read(chunk: str) -> tuple[Token, ...]:
        signs = [(sign["symbol"] or STOP, *sign.span()) for sign in _SIGN.finditer(chunk) if sign.lastgroup]
        inside = {at for name, start, end in signs if name[0].isdigit() for at in range(start, end)}
        return in_order([word for word in language.find_words(chunk) if word[1] not in inside] + signs)

    remembering = lru_cache(maxsize=200_000)(read)
    return lambda chunk: (remembering if len(chunk) <= LONGEST_CACHED else read)(chunk)
