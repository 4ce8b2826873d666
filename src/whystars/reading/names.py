"""What a column's header says about it."""

import re
import shlex
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import regex

from whystars.languages import english_files as english
from whystars.languages.file_words import glossary, plain

# Between a question and one of its options.
OPTION_SIGN = " - "
# JSON's own columns: what lies around a list of reviews, the keys that lead to it, and the key of a single review.
PARENT, LIST_KEY, RECORD_KEY = "parent.", "list key", "record key"

_PLURALS = frozenset().union(
    english.TEXT_WORDS, english.MAYBE_TEXT_WORDS, english.RATING_WORDS, english.COUNT_WORDS, english.GROUP_WORDS
)
_CORE_WORDS = english.TEXT_WORDS | english.TITLE_WORDS | english.RATING_WORDS | english.DATE_WORDS | english.ID_WORDS
_OF_A_REVIEW = english.ID_WORDS | english.TITLE_WORDS | english.DATE_WORDS | {"number", "text"}
_KNOWN_WORDS = _CORE_WORDS.union(
    _PLURALS,
    english.MAYBE_GROUP_WORDS,
    english.NAME_WORDS,
    english.FILLER_WORDS,
    english.PERSON_WORDS,
    english.REPLY_WORDS,
    english.DERIVED_WORDS,
    {"up", "sort", "order"},
)


def folded(header: str) -> str:
    """The header without what makes no difference: letter case and stray spaces."""
    return " ".join(unicodedata.normalize("NFC", header).casefold().split())


@lru_cache(maxsize=10_000)
def words_of(header: str) -> frozenset[str]:
    """`reviewText`, `REVIEWTEXT`, `Reviews_text` and `리뷰내용` all give review and text."""
    runs = regex.findall(r"[\p{L}\p{M}]+", spoken(header[:200]))
    words = frozenset(word for run in runs for word in _split(run) or [run])
    # `Bewertung` is a review or its rating, and `Bewertungs-ID` is the id of the review.
    return words - {"rating"} if "review rating" in spoken(header) and words & _OF_A_REVIEW else words


@lru_cache(maxsize=10_000)
def spoken(header: str) -> str:
    """The header as words in lower case: `whatWentWell` and `What went well?` both give `what went well`.

    Words that headers have in other languages are given in English.
    """
    spaced = plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:500]))
    return glossary("headers").translate(" ".join(regex.findall(r"[\p{L}\p{M}\p{N}]+", spaced)))


def _split(run: str, most: int = 3) -> list[str] | None:
    """Cut a run of letters into at most `most` known words."""
    if run in _KNOWN_WORDS:
        return [run]
    if run.endswith("s") and run[:-1] in _PLURALS:
        return [run[:-1]]
    for cut in range(len(run) - 2, 2, -1) if most > 1 else ():
        if run[:cut] in _KNOWN_WORDS and (rest := _split(run[cut:], most - 1)):
            return [run[:cut], *rest]
    return None


def is_usual_header(cell: str) -> bool:
    """Whether the cell is a usual name for a review's text, title, rating, date or id, and nothing more."""
    words = words_of(cell) if len(cell) <= 40 else frozenset()
    usual = _CORE_WORDS | english.SIDE_WORDS - {"positive", "negative", "liked", "disliked"}
    return bool(words & usual) and words <= usual | english.FILLER_WORDS


def has_known_word(cell: str) -> bool:
    """Whether the cell has a word that headers often have."""
    return not words_of(cell).isdisjoint((_KNOWN_WORDS - english.FILLER_WORDS) | _CORE_WORDS | english.SIDE_WORDS)


def is_question(header: str) -> bool:
    """Whether the header asks something, as a survey's do."""
    return header.rstrip(" *").endswith(("?", "？", "؟")) or re.search(english.QUESTION, spoken(header)) is not None


def leaning_of(header: str) -> int:
    """1 if the header asks for what was good, -1 if for what was bad, and 0 if for both or neither."""
    rest, dislikes = re.subn(english.DISLIKING, "", spoken(header))
    likes = re.search(english.LIKING, re.sub(english.NO_LIKING, "", rest))
    return bool(likes) - bool(dislikes)


def listed(headers: Sequence[str], joiner: str = ", ") -> str:
    """Headers for a message, cut short if they are long or many."""
    shown = (header if len(header) <= 200 else f"{header[:200]}…" for header in headers[:60])
    return joiner.join(f'"{header}"' for header in shown) + (" and more" if len(headers) > 60 else "")


def as_flags(role: str, *headers: str) -> str:
    """The flags that name these columns, ready to be pasted into a shell."""
    quoted = [shlex.quote(header) if re.search(r'["$`\\!]', header) else f'"{header}"' for header in headers]
    return " ".join(f"--{role}{'=' if word[1] == '-' else ' '}{word}" for word in quoted)


def unwrapped(header: str) -> str:
    """The header without the wrappers of feeds and forms: `title.label` is `title`, and `answers.Why?` is `Why?`."""
    first, _, rest = header.partition(".")
    return re.sub(r"\.(label|value|\$t)$", "", rest if rest and first.lower() in english.ANSWER_LISTS else header)


@lru_cache(maxsize=10_000)
def is_usual_text(header: str) -> bool:
    """Whether the header is a usual name for a review's text, or for its pros or cons, and nothing more."""
    words, usual = words_of(header), english.TEXT_WORDS | english.SIDE_WORDS
    return bool(words & usual) and words <= usual | english.FILLER_WORDS


def is_index(header: str) -> bool:
    """Whether the header is that of row numbers, or stands for no header at all."""
    return re.fullmatch(english.INDEX_HEADER, folded(header)) is not None


def is_meaningless(header: str) -> bool:
    """Whether the header is one such as `column 2` or `b`."""
    return re.fullmatch(english.MEANINGLESS_HEADER, folded(header)) is not None


def is_person(header: str) -> bool:
    """Whether the column names or identifies the reviewer."""
    words = words_of(header)
    return bool(words) and words != {"id"} and words != {"title"} and words <= english.PERSON_WORDS | english.NAME_WORDS


def distinct(headers: Sequence[str]) -> list[str]:
    """Tidy headers, so that none is empty and no two differ only by case."""
    taken: set[str] = set()
    names = []
    for position, header in enumerate(headers):
        name = base = " ".join(header.replace("\ufeff", "").split()) or f"Unnamed: {position}"
        number = 1
        while folded(name) in taken:
            number += 1
            name = f"{base} {number}"
        taken.add(folded(name))
        names.append(name)
    return names
