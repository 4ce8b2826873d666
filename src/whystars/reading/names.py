"""What a column's header says about it."""

import re
import unicodedata
from collections.abc import Sequence

from whystars.languages import english_files as english

_PLURALS = frozenset().union(
    english.TEXT_WORDS, english.MAYBE_TEXT_WORDS, english.RATING_WORDS, english.COUNT_WORDS, english.GROUP_WORDS
)
_CORE_WORDS = english.TEXT_WORDS | english.TITLE_WORDS | english.RATING_WORDS | english.DATE_WORDS | english.ID_WORDS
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


def words_of(header: str) -> frozenset[str]:
    """`reviewText`, `REVIEWTEXT` and `Reviews_text` all give review and text."""
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", header) if not unicodedata.combining(letter))
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain[:200]).lower()
    return frozenset(word for run in re.findall(r"[^\W\d_]+", spaced) for word in _split(run) or [run])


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
    return bool(words & _CORE_WORDS) and words <= _CORE_WORDS | english.FILLER_WORDS


def is_index(header: str) -> bool:
    return re.fullmatch(english.INDEX_HEADER, folded(header)) is not None


def is_meaningless(header: str) -> bool:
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
