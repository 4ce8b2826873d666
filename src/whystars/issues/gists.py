"""The gists of passages: single words and pairs of neighbours, once all that carries no meaning is left out.

`It runs a bit small` has the gists `run`, `small` and `run small`. A negated word keeps its `not_`.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pandas as pd

from whystars.issues.english import PLEAS
from whystars.languages import english
from whystars.languages.english import find_words
from whystars.text.scan import NEGATED, Tokens, sentiment_words

EXCESS = "too"
SOMETHING_ELSE = "something_else"
_SKIPPED = (
    (english.STOP_WORDS - {EXCESS})
    | PLEAS
    | {"bit", "little", "way", "slightly", "tad", "kind", "lot", "pretty", "real", "now"}
)
_EMPTY = english.GENERIC | english.FILLER | english.VAGUE | {EXCESS}


@lru_cache(maxsize=200_000)
def reduce_word(word: str) -> str:
    """A word as it stands in a gist, or nothing. Comparatives stay: `smaller` is said of other things than `small`."""
    bare = word.removeprefix(NEGATED)
    if (
        bare in _SKIPPED
        or len(bare) < 2
        or not bare[0].isalpha()
        or (bare.endswith("ly") and english.tag(bare) == "RB")
    ):
        return ""
    if english.is_noun(bare):
        return english.lemma(bare)
    return word.removesuffix(bare) + (bare if english.is_descriptive(bare) else english.stem(bare))


def general_words(names: Iterable[str]) -> frozenset[str]:
    """The words in the names of the thing reviewed and of its aspects, and their stems: `park` for `parking`."""
    words = [word for name in names for word, _, _ in find_words(name.replace("_", " "))]
    return frozenset([*map(reduce_word, words), *map(english.stem, words)]) - {""}


def is_thing(word: str) -> bool:
    return not word.startswith(NEGATED) and english.is_noun(word)


def is_topic(gist: str) -> bool:
    """Whether a gist names something, such as `refund`, and says nothing of it."""
    words = gist.split()
    if len(words) > 1:
        return all(map(is_thing, words))
    return gist != SOMETHING_ELSE and not gist.startswith(NEGATED) and not english.is_descriptive(gist)


def is_empty(word: str) -> bool:
    """Whether a word says only how good or bad a thing is, or nothing at all."""
    return not _EMPTY.isdisjoint((bare := word.removeprefix(NEGATED), english.stem(bare)))


def is_specific(gist: str, general: frozenset[str]) -> bool:
    """Whether a gist says more than a plain verdict on the subject or on an aspect."""
    words = [word for word in gist.split() if not is_empty(word) and word not in general]
    if is_topic(gist):
        return words == [gist] and english.tag(gist).startswith(("NN", "VB"))
    return gist == SOMETHING_ELSE or any(
        not is_thing(word) and english.is_known(word.removeprefix(NEGATED)) for word in words
    )


def find_gists(passages: pd.DataFrame) -> pd.DataFrame:
    """`row` and `gist` for every gist of the passages. A pair is in alphabetical order."""
    words = sentiment_words(passages["text"], english.ENGLISH)
    code, names = pd.factorize(np.array(list(map(reduce_word, words.names)), object), sort=True)
    kept = (names != "")[code][words.name]
    return _with_pairs(Tokens(names.tolist(), code[words.name][kept], words.row[kept], words.rows), passages)


def _with_pairs(words: Tokens, passages: pd.DataFrame) -> pd.DataFrame:
    first = np.flatnonzero((words.row[:-1] == words.row[1:]) & (words.name[:-1] != words.name[1:]))
    low, high = np.sort([words.name[first], words.name[first + 1]], axis=0)
    pair, distinct = pd.factorize(low * len(words.names) + high)
    names = pd.array(words.names, "str")
    pairs = names.take(distinct // max(len(names), 1)) + " " + names.take(distinct % max(len(names), 1))
    swapped = np.flatnonzero(passages["something_else"])
    codes = np.r_[words.name, len(names) + pair, np.full(len(swapped), len(names) + len(pairs))].astype(int)
    labels = pd.Index(names).append([pd.Index(pairs), pd.Index([SOMETHING_ELSE])])
    gists = pd.Categorical.from_codes(codes, labels, validate=False)
    return pd.DataFrame({"row": np.r_[words.row, words.row[first], swapped].astype(int), "gist": gists})
