"""Cutting a review into clauses, each short enough to hold one opinion."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

from whystars.text import english
from whystars.text.words import ENTITY, find_words, mask_markup

LONGEST_PASSAGE = 40
LONGEST_AFTERTHOUGHT = 8

# Ends of sentences that Punkt does not see: line breaks, ellipses, and a missing space after the stop.
_HARD_BREAK = re.compile(r"[\r\n•|]+|(?<!\.)\.{2,}|…+|(?<=[a-z]{2})[.!?](?=[A-Z][a-z ])|(?<=[a-z]{4})\.(?=[a-z]{4})")
_PAUSE = re.compile(r"[,;–—]|\s-|-\s|--")
_EDGE = " \t\r\n\u00a0,;:-–—•|"

_parameters = PunktParameters()
_parameters.abbrev_types = set(english.ABBREVIATIONS)
_PUNKT = PunktSentenceTokenizer(_parameters)

Word = tuple[str, int, int]


@dataclass
class Passage:
    """A span of the review, its normalized words with their spans, and the number of its sentence."""

    start: int
    end: int
    sentence: int
    words: list[Word]


def split_passages(text: str) -> list[Passage]:
    """Every word of the text, but for markup, is in exactly one passage."""
    text = mask_markup(text)
    passages: list[Passage] = []
    for number, (start, end) in enumerate(sentence_spans(text)):
        words = [(word, start + a, start + b) for word, a, b in find_words(text[start:end])]
        if not words:
            continue
        clauses = [piece for clause in _clauses(text, words) for piece in _shorten(clause)]
        edges = [start, *(clause[0][1] for clause in clauses[1:]), end]
        for clause, (left, right) in zip(clauses, pairwise(edges), strict=True):
            left = right - len(text[left:right].lstrip(_EDGE + "."))
            right = max(left + len(text[left:right].rstrip(_EDGE)), clause[-1][2])
            if passages and _completes(clause, passages[-1].words):
                passages[-1].end = right
                passages[-1].words += clause
            else:
                passages.append(Passage(left, right, number, clause))
    return passages


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    breaks = (match for match in _HARD_BREAK.finditer(text) if not _is_wrapped(text, match))
    edges = [0, *(match.end() for match in breaks), len(text)]
    for left, right in pairwise(edges):
        for start, end in _PUNKT.span_tokenize(text[left:right]):
            yield left + start, left + end


def _is_wrapped(text: str, gap: re.Match[str]) -> bool:
    """Whether a break follows a word that cannot end a sentence, as in hard-wrapped text."""
    before = text[max(gap.start() - 12, 0) : gap.start()].lower().split()
    return bool(before) and before[-1] in english.UNFINISHED


def _has(words: list[Word], test: Callable[[str], bool]) -> bool:
    return any(test(word) for word, _, _ in words)


def _names_something(words: list[Word]) -> bool:
    """A word after an article is a noun even if it is more often a verb, as in `the wait`."""
    return _has(words, english.is_noun) or any(
        first[0] in english.ARTICLES and english.tag(second[0]).startswith("VB") for first, second in pairwise(words)
    )


def _has_verb(words: list[Word]) -> bool:
    """The last word is a plural if it can be (`veg puffs`), and a verb if it is a participle (`the dye faded`)."""
    last = words[-1][0]
    return _has(words[:-1], english.is_finite_verb) or english.tag(last) in ("VBD", "VBN")


def _completes(clause: list[Word], before: list[Word]) -> bool:
    """Whether a verdict with no subject of its own follows a subject with no verdict: `I had soup. It was cold.`"""
    return (
        len(clause) <= LONGEST_AFTERTHOUGHT
        and len(before) + len(clause) <= LONGEST_PASSAGE
        and not _names_something(clause)
        and not _has(before, english.is_adjective)
        and not (clause[0][0] in english.CONTRASTS and _has(before, english.is_finite_verb) and len(clause) < 4)
    )


def _clauses(text: str, words: list[Word]) -> list[list[Word]]:
    """Cut at a contrast, and at a pause or an `and` that has a whole statement on each side."""
    pieces = [[words[0]]]
    for before, word in pairwise(words):
        link = word[0] in english.CONTRASTS or word[0] in english.JOINERS
        pause = _PAUSE.search(re.sub(ENTITY, "", text[before[2] : word[1]]))
        if (link or pause) and not (len(pieces[-1]) == 1 and before[0] in english.CONTRASTS | english.JOINERS):
            pieces.append([])
        pieces[-1].append(word)
    clauses = [pieces[0]]
    for piece in pieces[1:]:
        if len(clauses[-1]) >= LONGEST_PASSAGE or _stands_apart(clauses[-1], piece):
            clauses.append(piece)
        else:
            clauses[-1] += piece
    return clauses


def _stands_apart(left: list[Word], right: list[Word]) -> bool:
    if len(left) < 2 or len(right) < 2:
        return False
    if right[0][0] in english.CONTRASTS:
        return True
    opening = right[1] if right[0][0] in english.JOINERS else right[0]
    if opening[0] in english.BACK_REFERENCES or not (_names_something(left) and _names_something(right)):
        return False
    if _has_verb(right):
        return _has_verb(left) and not english.is_finite_verb(opening[0])
    # Without verbs, as in `great soup, rude waiter`, each side needs its own adjective.
    return _has(left, english.is_adjective) and _has(right, english.is_adjective)


def _shorten(clause: list[Word]) -> Iterator[list[Word]]:
    """Cut a run with no punctuation where a new subject seems to begin, or else at the longest length allowed."""
    if len(clause) <= LONGEST_PASSAGE:
        yield clause
        return
    start = 0
    for at in range(1, len(clause)):
        word, following = clause[at][0], clause[at + 1 : at + 4]
        subject = word in english.SUBJECTS or (
            word in english.DETERMINERS and _has(following[:1], english.is_noun)
            and _has(following[1:2], english.is_finite_verb)
        )  # fmt: skip
        new_word = clause[at][1] != clause[at - 1][1]
        if new_word and (at - start >= LONGEST_PASSAGE or (subject and at - start >= 4 and len(following) >= 2)):
            yield clause[start:at]
            start = at
    yield clause[start:]
