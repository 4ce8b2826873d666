"""Naming a group by the short phrase of its own passages that says best what they all say."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from whystars.issues.catalogue import KnownTexts
from whystars.issues.profiles import Profiler, Profiles, count_words
from whystars.issues.readers import Readers
from whystars.issues.settings import TUNING
from whystars.languages.language import Language
from whystars.text.markup import plain

# No name reaches across these. A hyphen or an apostrophe within a word is none of them.
_BREAK = re.compile(r"[^\w\s'&/%-]+|\s-+|-+\s")


@dataclass(frozen=True)
class Namer:
    """`side` is the direction, among the encoder's vectors, of the sort of remark that names should be."""

    profiler: Profiler
    readers: Readers
    side: np.ndarray
    is_praise: bool

    @classmethod
    def of(cls, profiler: Profiler, readers: Readers, corpus: KnownTexts, is_praise: bool = False) -> "Namer":
        """A namer of problems, or of praise. Along its `side` the corpus' remarks of that sort lie 1 above the rest."""
        wanted = (corpus.table["kind"] == "praise").to_numpy() if is_praise else corpus.is_problem
        targets = np.where(wanted & corpus.table["specific"], 1, 0)
        vectors = corpus.vectors
        side = np.linalg.solve(vectors.T @ vectors + np.eye(vectors.shape[1]), vectors.T @ targets)
        return cls(profiler, readers, side.astype(np.float32), is_praise)

    def names(self, wordings: Sequence[Sequence[str]], centres: Profiles) -> list[str]:
        """A name for each group, from its typical `wordings` and its centre; empty if they hold only verdicts."""
        shortlists = [self._shortlist(texts, centres[np.array([at])]) for at, texts in enumerate(wordings)]
        phrases = [phrase for shortlist in shortlists for phrase in shortlist]
        vectors = self.readers.encode(phrases)
        profiles = self.profiler.read(count_words(phrases, self.readers.language), vectors)
        merits = profiles.likeness(centres) + TUNING.name_side_weight * (vectors @ self.side).clip(max=1)[:, None]
        names, first = [], 0
        for group, shortlist in enumerate(shortlists):
            own = merits[first : first + len(shortlist), group] + list(shortlist.values())
            names.append(list(shortlist)[own.argmax()] if shortlist else "")
            first += len(shortlist)
        return names

    def are_sided(self, names: Sequence[str]) -> np.ndarray:
        """Whether the teacher reads each name as a remark of the wanted sort, and not as a mere topic."""
        odds = self.readers.read(names)
        sided = odds["polarity"] if self.is_praise else -odds["polarity"]
        return ((odds["opinion"] >= 0) & (sided >= 0)).to_numpy()

    def _shortlist(self, texts: Sequence[str], centre: Profiles) -> dict[str, float]:
        """The phrases that the student finds nearest to the centre, each with the bonus for its form."""
        bonuses: dict[str, float] = {}
        for text in texts:
            for phrase, bonus in _phrases(text, self.readers.language):
                bonuses[phrase] = max(bonus, bonuses.get(phrase, bonus))
        phrases = list(bonuses)
        likeness = self.profiler.glance(count_words(phrases, self.readers.language)).likeness(centre)[:, 0]
        best = np.argsort(-likeness - list(bonuses.values()), kind="stable")[: TUNING.names_read]
        return {phrases[at]: bonuses[phrases[at]] for at in best}


def _phrases(text: str, language: Language) -> Iterator[tuple[str, float]]:
    """The runs of words that could stand alone. One that is a whole clause is likelier to, and a short one is better."""
    for written in clauses(text):
        words = [[word for word, _, _ in language.find_words(chunk)] for chunk in written]
        negations = [at for at, parts in enumerate(words) if not language.negators.isdisjoint(parts)]
        solid = [at for at, parts in enumerate(words) if not language.stop_words.issuperset(parts)]
        naming = {at for at in solid if names_something(written[at], language)}
        starts = sorted({*solid, *negations})
        for start in starts:
            # Without the negation before it, a phrase would say the opposite.
            if any(0 < start - at <= TUNING.negation_reach for at in negations):
                continue
            for end in (end for end in solid if 0 < end - start < TUNING.longest_name):
                if not naming.isdisjoint(range(start, end + 1)):
                    whole = (start == starts[0]) + (end == solid[-1])
                    bonus = TUNING.whole_clause_bonus * whole - TUNING.name_word_cost * (end - start)
                    yield " ".join(written[start : end + 1]), bonus


def clauses(text: str) -> list[list[str]]:
    """The text's words as they are written, in lower case, between its marks of punctuation."""
    return [clause.split() for clause in _BREAK.split(plain(text).lower())]


@lru_cache(maxsize=50_000)
def names_something(written: str, language: Language) -> bool:
    """Whether a word is more than grammar, a number, a plain verdict or a noun that fits anything."""
    empty = (language.stop_words, language.generic, language.filler, language.vague)
    return any(
        not word[0].isdigit() and all({word, language.stem(word)}.isdisjoint(words) for words in empty)
        for word, _, _ in language.find_words(written)
    )


def is_vague(name: str, language: Language) -> bool:
    """Whether a name only passes a verdict on one thing, as `the food is bad` does. The aspects tell of those."""
    written = name.split()
    naming = [word for word in written if names_something(word, language)]
    has_verdict = any(not language.generic.isdisjoint({word, language.stem(word)}) for word in written)
    return len(naming) <= has_verdict and not any(map(language.is_adjective, naming))
