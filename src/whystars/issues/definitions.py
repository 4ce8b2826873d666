"""Things that the user defines by example phrases: their own issues, and the watch list."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from whystars.aspects.listing import Seeds
from whystars.issues.discovery import Readers
from whystars.languages import english
from whystars.languages.english import find_words
from whystars.text.scan import Tokens, as_arrow

# How many other words may stand among a phrase's own, and how far before them a negation counts.
SLACK, NEGATION_REACH = 3, 3
# A passage without a phrase's words matches at the first cosine if the teacher agrees, and at the second if it does
# not plainly disagree.
RELATED, SURE_ODDS, ALIKE, DOUBTFUL_ODDS = 0.45, 1.5, 0.62, -2.0
# Stop words that change what their neighbours mean.
_PARTICLES = frozenset({"up", "off", "out", "down"})
_MEANINGFUL = _PARTICLES | {"too", "over", "under"}


@dataclass(frozen=True)
class Definitions:
    """One entry for each phrase: its name, its normalized wording, its rarest stem, and its embedding."""

    names: list[str]
    wordings: list[str]
    keys: list[str]
    vectors: np.ndarray

    @classmethod
    def of(cls, phrases: Seeds, uses: Counter[str], readers: Readers) -> "Definitions":
        """`uses` counts the stems of the reviews."""
        worded = [(name, wording_of(phrase)) for name, listed in phrases.items() for phrase in listed]
        names, wordings = ([pair[side] for pair in worded if _stems(pair[1])] for side in (0, 1))
        keys = [min(sorted(_stems(wording)), key=uses.__getitem__) for wording in wordings]
        return cls(names, wordings, keys, readers.encode(wordings))

    def find_literally(self, wordings: pd.Series, words: Tokens) -> tuple[np.ndarray, np.ndarray]:
        """For each passage: the phrase whose words it holds, or -1, and whether it has any phrase's rarest stem."""
        keys = set(self.keys)
        found, near = np.full(len(wordings), -1), words.any(lambda word: bool(keys) and english.stem(word) in keys)
        for row, wording in zip(np.flatnonzero(near).tolist(), wordings[near].tolist(), strict=True):
            own = _stems(wording)
            held = (
                at for at, wanted in enumerate(self._wanted) if wanted <= own and _holds(wording, self.wordings[at])
            )
            found[row] = next(held, -1)
        return found, near

    def find_by_meaning(self, wordings: list[str], vectors: np.ndarray, readers: Readers) -> np.ndarray:
        """For each passage: the phrase that it says in other words, or -1."""
        found = np.full(len(wordings), -1)
        if self.names:
            cosines = vectors @ self.vectors.T
            rows = np.flatnonzero(cosines.max(1) >= RELATED)
            nearest = cosines[rows].argmax(1)
            odds = readers.entails([wordings[row] for row in rows], [self.wordings[at] for at in nearest])
            holds = odds > np.where(cosines[rows, nearest] >= ALIKE, DOUBTFUL_ODDS, SURE_ODDS)
            found[rows[holds]] = nearest[holds]
        return found

    @cached_property
    def _wanted(self) -> list[set[str]]:
        return list(map(_stems, self.wordings))


def wording_of(text: str) -> str:
    return " ".join(word for word, _, _ in find_words(text))


def words_of(wordings: pd.Series) -> Tokens:
    return Tokens.of_lists(pc.split_pattern(as_arrow(wordings, pa.string()), " "))


def _stems(wording: str) -> set[str]:
    return {english.stem(word) for word in wording.split() if word not in english.STOP_WORDS or word in _MEANINGFUL}


def _particles(wording: str) -> list[tuple[str, str]]:
    """Each particle, after the word that it follows."""
    words = [word for word in wording.split() if word not in english.STOP_WORDS or word in _PARTICLES]
    return [pair for pair in pairwise(words) if pair[1] in _PARTICLES]


def _holds(wording: str, phrase: str) -> bool:
    """Whether a phrase's stems stand close together, negated only if the phrase is."""
    words, wanted = wording.split(), _stems(phrase)
    stems, is_denial = list(map(english.stem, words)), not english.NEGATORS.isdisjoint(phrase.split())
    # `Throw it on and dress up` has no `threw up`.
    verbs = {(english.stem(word), particle) for word, particle in _particles(phrase) if not english.is_noun(word)}
    if verbs and not verbs <= {(english.stem(word), particle) for word, particle in _particles(wording)}:
        return False
    for start in (at for at, stem in enumerate(stems) if stem in wanted):
        stop = next(
            (at for at in range(start, start + len(wanted) + SLACK) if wanted <= set(stems[start : at + 1])), None
        )
        if stop is not None and is_denial != english.NEGATORS.isdisjoint(words[max(start - NEGATION_REACH, 0) : stop]):
            return True
    return False
