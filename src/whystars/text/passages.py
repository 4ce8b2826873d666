"""Cutting reviews into clauses, each short enough to hold one opinion."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import pyarrow.compute as pc

from whystars.languages.language import (
    ADJECTIVE,
    ARTICLE,
    CONTRAST,
    DETERMINER,
    FINITE,
    JOINER,
    LOOSE,
    NOUN,
    PARTICIPLE,
    POINTER,
    SOLID,
    SUBJECT,
    THING,
    UNTAGGED,
    VERB,
    Language,
)
from whystars.text.scan import Scan, masked
from whystars.text.sentences import Sentences, split_sentences
from whystars.text.settings import TokenizeSettings

_EDGE = " \t\r\n\u00a0,;:-–—•|、，；،؛\u3000"


@dataclass(frozen=True)
class Passages:
    """Spans of `texts[review]`, with the number of their sentence among all. A row of `words` is a passage."""

    texts: list[str]
    review: np.ndarray
    sentence: np.ndarray
    start: np.ndarray
    end: np.ndarray
    words: Scan
    language: Language

    def cut(self) -> list[str]:
        """Each passage as it is written."""
        spans = zip(self.review.tolist(), self.start.tolist(), self.end.tolist(), strict=True)
        return [self.texts[review][start:end] for review, start, end in spans]

    def wordings(self) -> list[str]:
        """Each passage as its normalized words."""
        return pc.binary_join(self.words.lists(), " ").to_pylist()


def split_passages(texts: Iterable[str], language: Language, edges: Sequence[Sequence[int]] = ()) -> Passages:
    """Every word of each text, but for markup, is in exactly one passage.

    `edges` may give, for each text, the rising offsets that no passage crosses, such as that between pros and cons.
    """
    texts = list(texts)
    if not any(edges):
        return _split(texts, language)
    pieces = [
        (review, start, text[start:end])
        for review, (text, own) in enumerate(zip(texts, edges, strict=True))
        for start, end in pairwise([0, *own, len(text)])
        if text[start:end].strip()
    ]
    split = _split([piece for *_, piece in pieces], language)
    reviews, shifts = np.array([piece[:2] for piece in pieces], int).reshape(-1, 2)[split.review].T
    words, word_shifts = split.words, shifts[split.words.row]
    words = replace(words, start=words.start + word_shifts, end=words.end + word_shifts)
    return replace(split, texts=texts, review=reviews, start=split.start + shifts, end=split.end + shifts, words=words)


def _split(texts: list[str], language: Language) -> Passages:
    blanked = masked(texts)
    sentences = split_sentences(blanked, language)
    words = sentences.words
    if not len(words.name):
        return Passages(texts, words.row, words.row, words.start, words.end, replace(words, rows=0), language)
    traits = words.map(language.traits, int)
    is_inside = (traits & LOOSE > 0) & (np.roll(traits, 1) & (FINITE | SUBJECT) > 0) & ~sentences.after_pause
    traits = traits & ~(CONTRAST * is_inside) | CONTRAST * sentences.after_turn
    # A word after an article is a noun even if it is more often a verb, as in `the wait`.
    traits[1:] |= THING * ((traits[:-1] & ARTICLE > 0) & (traits[1:] & VERB > 0) & ~sentences.opens[1:])
    clauses = _shortened(_clauses(sentences, traits), traits, words.start)
    first = _with_afterthoughts(clauses, traits, words.row)

    last, following = np.r_[first[1:], len(traits)] - 1, np.r_[first[1:], 0]
    left = np.where(sentences.opens[first], sentences.start[first], words.start[first])
    right = np.where(sentences.opens[following], sentences.end[last], words.start[following])
    plain, review = blanked.to_pylist(), words.row[first]
    spans = [plain[row][a:b] for row, a, b in zip(review.tolist(), left.tolist(), right.tolist(), strict=True)]
    start = np.minimum(right - np.array([len(span.lstrip(_EDGE + ".")) for span in spans]), words.start[first])
    end = np.maximum(left + np.array([len(span.rstrip(_EDGE)) for span in spans]), words.end[last])
    passage = np.repeat(np.arange(len(first)), last - first + 1)
    numbers = np.cumsum(sentences.opens)[first]
    return Passages(texts, review, numbers, start, end, replace(words, row=passage, rows=len(first)), language)


def _clauses(sentences: Sentences, traits: np.ndarray) -> np.ndarray:
    """First words. Cut at a contrast, and at a pause or an `and` that has a whole statement on each side."""
    link = traits & (CONTRAST | JOINER) > 0
    cuts = sentences.opens | ((link | sentences.after_pause) & ~np.roll(link, 1))
    first = np.flatnonzero(cuts)
    last = np.r_[first[1:], len(traits)] - 1
    holds = _held(traits, first)
    # The last word is a plural if it can be (`veg puffs`), and a verb if it is a participle (`the dye faded`).
    verbal = np.where(np.r_[cuts[1:], True], traits & PARTICIPLE, traits & FINITE)
    has_verb, sizes = np.bitwise_or.reduceat(verbal, first) > 0, last - first + 1
    opening = traits[np.minimum(first + (traits[first] & JOINER > 0), last)]
    opens_with_verb = opening & (FINITE | ADJECTIVE) == FINITE
    # What the clause so far must have for this piece to stand apart from it. No clause has -1.
    needs = np.select(
        [sizes < 2, traits[first] & CONTRAST > 0, (opening & POINTER > 0) | (holds & THING == 0), has_verb],
        [-1, 0, -1, np.where(opens_with_verb, -1, THING | FINITE)],
        # Without verbs, as in `great soup, rude waiter`, each side needs its own adjective.
        np.where(holds & ADJECTIVE, THING | ADJECTIVE, -1),
    )
    ends_with = holds & ~FINITE | FINITE * has_verb
    pieces = zip(*(a.tolist() for a in (first, sentences.opens[first], needs, holds, ends_with)), strict=True)
    starts, earlier, has = [0], 0, 0
    for at, opens, needed, held, at_end in pieces:
        size = at - starts[-1]
        if at and (opens or size >= TokenizeSettings.longest_passage or (size >= 2 and has & needed == needed)):
            starts.append(at)
            earlier = 0
        has, earlier = earlier | at_end, earlier | held
    return np.array(starts)


def _held(traits: np.ndarray, first: np.ndarray) -> np.ndarray:
    """The traits in each piece. Of two words that no tool can tell apart, one is taken to describe the other."""
    return np.bitwise_or.reduceat(traits, first) | ADJECTIVE * (np.add.reduceat(traits & UNTAGGED, first) > UNTAGGED)


def _shortened(first: np.ndarray, traits: np.ndarray, starts: np.ndarray) -> np.ndarray:
    stops = np.r_[first[1:], len(traits)]
    long = stops - first > TokenizeSettings.longest_passage
    runs = zip(first[long], stops[long], strict=True)
    return np.sort(np.r_[first, [a + at for a, b in runs for at in _cuts(traits[a:b].tolist(), starts[a:b])]]).astype(
        int
    )


def _cuts(traits: list[int], starts: np.ndarray) -> Iterator[int]:
    """Cut a run with no punctuation where a new subject seems to begin, or else at the longest length allowed."""
    first = 0
    for at in range(1, len(traits)):
        subject = at + 2 < len(traits) and (
            traits[at] & SUBJECT or (traits[at] & DETERMINER and traits[at + 1] & NOUN and traits[at + 2] & FINITE)
        )
        if (at - first >= TokenizeSettings.longest_passage or (subject and at - first >= 4)) and starts[at] != starts[
            at - 1
        ]:
            yield (first := at)


def _with_afterthoughts(first: np.ndarray, traits: np.ndarray, review: np.ndarray) -> np.ndarray:
    """Join a verdict with no subject of its own to a subject with no verdict before it: `I had soup. It was cold.`"""
    holds, sizes = _held(traits, first), np.diff(np.r_[first, len(traits)])
    is_idiom = (holds & (NOUN | SOLID | FINITE) == NOUN) & (sizes <= TokenizeSettings.longest_idiom)
    short = (
        (sizes <= TokenizeSettings.longest_afterthought)
        & ((holds & THING == 0) | is_idiom)
        & (np.diff(review[first], prepend=-1) == 0)
    )
    retort = (traits[first] & CONTRAST > 0) & (sizes < 4)
    kept = np.ones(len(first), bool)
    for at in np.flatnonzero(short).tolist():
        before = holds[at - 1]
        if sizes[at - 1] + sizes[at] <= TokenizeSettings.longest_passage and not (
            before & ADJECTIVE or (retort[at] and before & FINITE)
        ):
            kept[at], holds[at], sizes[at] = False, before | holds[at], sizes[at - 1] + sizes[at]
    return first[kept]
