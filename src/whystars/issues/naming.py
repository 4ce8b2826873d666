"""Naming a group by the short phrase of its own passages that says best what they all say."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

import numpy as np

from whystars.issues.catalogue import KnownTexts
from whystars.issues.profiles import Profiler, Profiles, count_words
from whystars.issues.readers import Readers
from whystars.issues.settings import TUNING
from whystars.languages.language import UNSPACED, Language, join_words
from whystars.text.markup import plain
from whystars.text.scan import NEGATION_REACH

# Marks that may stand within a word. Any other ends a clause.
_INNER_MARKS = "'&/%-"
# Korean letters outside a syllable draw a face or a laugh, so they count as marks too.
_LONE_LETTERS = re.compile(r"[\u3131-\u318e]+")


@dataclass(frozen=True)
class Namer:
    """`side` is the direction, among the encoder's vectors, of the sort of remark that names should be."""

    profiler: Profiler
    readers: Readers
    side: np.ndarray
    is_praise: bool

    @classmethod
    def of(cls, profiler: Profiler, readers: Readers, corpus: KnownTexts, is_praise: bool = False) -> "Namer":
        """A namer of problems, or of praise. Its `side` is fitted to the corpus' specific remarks of that sort."""
        is_of_sort = (corpus.table["kind"] == "praise").to_numpy() if is_praise else corpus.is_problem
        targets, vectors = (is_of_sort & corpus.table["specific"].to_numpy()).astype(np.float32), corpus.vectors
        side = np.linalg.solve(vectors.T @ vectors + np.eye(vectors.shape[1]), vectors.T @ targets)
        return cls(profiler, readers, side.astype(np.float32), is_praise)

    def are_sided(self, phrases: Sequence[str]) -> np.ndarray:
        """Whether the teacher is sure that each phrase takes the wanted side, and does not merely name a topic."""
        odds = self.readers.read(phrases)
        sided = odds["polarity"] if self.is_praise else -odds["polarity"]
        return np.minimum(odds["opinion"], sided).to_numpy() >= TUNING.name_odds

    def candidates(self, wordings: Sequence[Sequence[str]], centres: Profiles) -> list[list[str]]:
        """For each group, from its typical `wordings` and its centre: the phrases that might name it, the best first.

        The student draws up a shortlist, and the encoder ranks it.
        """
        language = self.readers.language
        bonuses = [_phrases(texts, language) for texts in wordings]
        phrases = np.array([phrase for own in bonuses for phrase in own], object)
        bonus = np.array([value for own in bonuses for value in own.values()])
        owners = np.repeat(np.arange(len(bonuses)), np.array(list(map(len, bonuses)), int))
        counts = count_words(phrases, language)

        def best_first(rows: np.ndarray, merits: np.ndarray) -> list[np.ndarray]:
            rows = rows[np.argsort(-merits, kind="stable")]
            return [rows[owners[rows] == group] for group in range(len(bonuses))]

        rows = np.arange(len(phrases))
        shortlists = best_first(rows, self.profiler.glance(counts).likeness(centres)[rows, owners] + bonus)
        rows = np.concatenate([rows[:0], *(shortlist[: TUNING.names_read] for shortlist in shortlists)])
        vectors = self.readers.encode(phrases[rows])
        merits = self.profiler.read(counts[rows], vectors).likeness(centres)[np.arange(len(rows)), owners[rows]]
        merits += bonus[rows] + TUNING.name_side_weight * (vectors @ self.side).clip(max=1)
        return [phrases[best].tolist() for best in best_first(rows, merits)]


def _phrases(texts: Sequence[str], language: Language) -> dict[str, float]:
    """Whole clauses, and runs of words that several texts have, each with a bonus for its form."""
    whole, uses = set(), Counter[tuple[str, ...]]()
    for text in texts:
        own = [_trimmed(clause, language) for clause in clauses(text, language)]
        whole.update(own)
        uses.update(dict.fromkeys((run for clause in own for run in _runs(clause, language)), 1))
    bonuses = {}
    for run, count in uses.items():
        strange = sum(not _is_known(word, language) for word in run)
        if (run in whole or count > 1) and 2 * strange < len(run):
            cost = TUNING.name_word_cost * len(run) + TUNING.strange_word_cost * strange
            cost += TUNING.foreign_name_cost * _is_foreign(run, language)
            bonuses[join_words(run)] = TUNING.whole_clause_bonus * (run in whole) - cost
    return bonuses


def _trimmed(clause: tuple[str, ...], language: Language) -> tuple[str, ...]:
    """The clause without the words that only tie it to its review, as `but the` and `it is` do."""
    start = next((at for at, word in enumerate(clause) if not is_opener(word, language)), len(clause))
    return clause[start:]


def _runs(clause: tuple[str, ...], language: Language) -> list[tuple[str, ...]]:
    """The clause if it is short, and its runs between words with a meaning that leave no negation behind."""
    negations = [at for at, word in enumerate(clause) if not language.negators.isdisjoint(_words(word, language))]
    solid = [at for at, word in enumerate(clause) if not language.stop_words.issuperset(_words(word, language))]
    starts = [at for at in sorted({*solid, *negations}) if not any(0 < at - no <= NEGATION_REACH for no in negations)]
    late = [at for at, word in enumerate(clause) if not language.late_negators.isdisjoint(_words(word, language))]
    ends = [at for at in sorted({*solid, *late}) if not any(0 < no - at <= NEGATION_REACH for no in late)]
    runs = [clause[start : end + 1] for start in starts for end in ends]
    return [run for run in [clause, *runs] if 1 < len(run) <= TUNING.longest_name]


def clauses(text: str, language: Language) -> list[tuple[str, ...]]:
    """The text's words between its marks of punctuation and its contrasts. Only a German noun keeps its capital."""
    marked = "".join(" . " if _ends_clause(letter) else letter for letter in plain(_LONE_LETTERS.sub(".", text)))
    breaks = {".", "-", *language.contrasts}
    written = [word for chunk in marked.split() for word in _parted(_lowered(chunk, language), language)]
    return [tuple(words) for is_break, words in groupby(written, breaks.__contains__) if not is_break]


def _lowered(written: str, language: Language) -> str:
    lower = written.lower()
    return written if written.istitle() and language.cased(lower) != lower else lower


def _parted(chunk: str, language: Language) -> list[str]:
    """Text without spaces is parted before each word with a meaning, so that a word keeps its endings."""
    if not UNSPACED.search(chunk):
        return [chunk]
    leading = language.negators | language.contrasts
    starts = {at for word, at, _ in language.find_words(chunk) if word in leading or word not in language.stop_words}
    return [chunk[start:end] for start, end in pairwise(sorted({0, *starts, len(chunk)}))]


def is_opener(written: str, language: Language) -> bool:
    """Whether a word only leads into a statement: a conjunction, a determiner, a pronoun or a copula."""
    openers = (language.joiners, language.determiners, language.subjects, language.copulas)
    return all(any(word in words for words in openers) for word in _words(written, language))


def names_something(written: str, language: Language) -> bool:
    """Whether a word is more than grammar, a number, a plain verdict or a noun that fits anything."""
    empty = (language.stop_words, language.generic, language.filler, language.vague)
    return any(
        not word[0].isdigit() and all({word, language.stem(word)}.isdisjoint(words) for words in empty)
        for word in _words(written, language)
    )


def is_vague(name: str, language: Language, common: np.ndarray) -> bool:
    """Whether a name only passes a verdict on one thing, as `the food is bad` does. The aspects tell of those.

    `common` has the columns of words that the reviews use for everything, such as the product's name.
    """
    written = [word for chunk in name.lower().split() for word in _parted(chunk, language)]
    naming = [word for word in written if names_something(word, language)]
    if all(language.generic.isdisjoint({word, language.stem(word)}) for word in _words(name, language)):
        return not naming
    rare = count_words(naming, language)[:, common].sum(axis=1) == 0
    return rare.sum() <= 1 and not any(language.is_adjective(w) for own in naming for w in _words(own, language))


def _ends_clause(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "PS" and letter not in _INNER_MARKS


def _is_foreign(run: Sequence[str], language: Language) -> bool:
    codes = [language.language_of(word) for written in run for word in _words(written, language)]
    return 2 * codes.count(language.codes[0]) <= len(codes)


def _is_known(written: str, language: Language) -> bool:
    return all(word in language.stop_words or language.is_known(word) for word in _words(written, language))


@lru_cache(maxsize=50_000)
def _words(written: str, language: Language) -> tuple[str, ...]:
    return tuple(word for word, _, _ in language.find_words(written))
