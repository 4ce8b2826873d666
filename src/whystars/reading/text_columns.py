"""Which columns hold what people wrote: every open answer, and no closed one, reply or description."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from whystars.languages import english_files as english
from whystars.languages.file_words import any_phrase
from whystars.reading import names
from whystars.reading.column_profile import ENOUGH_ROWS, NOT_THE_REVIEW, Column, leaders
from whystars.reading.rating_values import IN_WORDS, parse_ratings
from whystars.reading.word_counts import SENTENCE_ENDS, UNSPACED_WORD

# A closed question has up to so many options, which make up this share of its answers. The rest is "Other: ...".
MOST_OPTIONS, OPTION_SHARE = 40, 0.75
FEWEST_ANSWERS = 4
# Whole sentences are options only if there are as few as on a rating scale.
MOST_SENTENCE_OPTIONS = 7
# In this share of the rows, a copy of a column has this share of its words in common with it.
COPY_SHARE = 0.7
COMPARED_ROWS = 200
_LIST_OR_OBJECT = r"(?s)\[\s*[{\"'\]].*|\{.*\}"
_OTHER_ROLES = english.DATE_WORDS | english.ID_WORDS | {"name"}


def find_main_text(columns: Sequence[Column]) -> Column | None:
    """The column that is likeliest to be the review, or None."""
    best = leaders(columns, _rank) or [column for column in columns if len(columns) == 1]
    amounts = [column.mean_words * len(column.values) for column in best]
    return next((column for column, amount in zip(best, amounts, strict=True) if 3 * amount >= max(amounts)), None)


def find_title(columns: Sequence[Column], text: Column) -> Column | None:
    """The column of headlines. A "title" that many reviews share is the book's or the shop's."""
    for column in columns:
        is_shared = len(column.values) >= ENOUGH_ROWS and column.per_review(text) < 0.2 and "review" not in column.words
        if column.says_only(english.TITLE_WORDS) and not is_shared and not column.is_parent:
            return column
    return None


def find_further_texts(columns: Sequence[Column], main: Column) -> list[Column]:
    """The other columns of open answers, beside the `main` one."""
    further: list[Column] = []
    for column in columns:
        if _is_open_answer(column, main) and not any(_is_copy(column, other) for other in (main, *further)):
            further.append(column)
    return further


def unread_notices(columns: Sequence[Column], texts: Sequence[Column]) -> list[str]:
    """Name those of `columns` that hold prose, since only `texts` are read."""
    unread = [
        column
        for column in columns
        if _is_open_answer(column, texts[0])
        or (_is_prose(column, 4) and (_has_sentences(column) or not is_closed(column)))
    ]
    if not unread:
        return []
    notice = f"Columns of prose that are not read: {names.listed([column.header for column in unread])}."
    if wanted := [column.header for column in unread if not _is_reply(column, texts[0])]:
        flags = names.as_flags("text", *(column.header for column in texts), wanted[0])
        notice += f" If reviewers wrote them, name all that are to be read, as in {flags}."
    return [notice]


def is_closed(column: Column) -> bool:
    """Whether the answers were picked from a list, one or several at a time."""
    if not names.is_usual_text(column.wording) and _are_rating_words(column):
        return True
    answers = [
        [item.strip() for item in re.split(r"[,;|\n，、；،]", cell)] for cell in column.values[:1000].to_pylist()
    ]
    counts = Counter(item for items in answers for item in set(items) if item)
    options = {item: count for item, count in counts.most_common(MOST_OPTIONS) if count > 1}
    share = _characters(options) / max(_characters(counts), 1)
    if column.asks(english.CLOSED_QUESTION) and not column.asks(english.OPEN_QUESTION):
        return share >= OPTION_SHARE / 2 or (column.asks("that apply") and not column.asks(english.OTHER_OPTION))
    if share < OPTION_SHARE or len(answers) < FEWEST_ANSWERS:
        return False
    if _has_sentences(column):
        return column.distinct <= MOST_SENTENCE_OPTIONS and not _asks_for_opinion(column)
    # Options come in changing company, while the clauses of a repeated review stay together.
    company = Counter(item for items in set(map(tuple, answers)) for item in items)
    is_checklist = np.mean([company[item] > 1 for item in options]) > 0.5
    return bool(is_checklist) or not column.says_only(english.SIDE_WORDS | english.TEXT_WORDS) or _is_mark(column)


def _are_rating_words(column: Column) -> bool:
    return 0 < column.distinct <= MOST_OPTIONS and bool((parse_ratings(column.values)[:, 1] == IN_WORDS).all())


def _is_mark(column: Column) -> bool:
    """A word or two that repeat, such as `checked` under Remarks. Under Cons, `The prices` may well."""
    return column.mean_words < 3 and not column.says(english.SIDE_WORDS)


def _characters(counts: dict[str, int]) -> int:
    return sum(len(item) * count for item, count in counts.items())


def _has_sentences(column: Column) -> bool:
    return column.share_with(rf"[{SENTENCE_ENDS}?？؟][^\pL\d]*$|([^\s,;|]+ ){{8}}|({UNSPACED_WORD}){{8}}") > 0.5


def _is_prose(column: Column, fewest_words: float) -> bool:
    """Names, addresses and the titles of products have several words too, but in capitals."""
    if column.mean_words < fewest_words:
        return False
    return column.share_with(r"\pL\S* +\p{Ll}{2,}\S* +\p{Ll}|^\S+ \p{Ll}{3}|\p{Lo}\pM*\p{Lo}|\pL{3} \pL+[.!?]$") >= 0.4


def _asks_for_opinion(column: Column) -> bool:
    return (
        column.says(english.TEXT_WORDS) or column.asks(english.OPEN_QUESTION) or bool(names.leaning_of(column.wording))
    )


def _is_about_something_else(column: Column) -> bool:
    if column.is_parent or column.share(_LIST_OR_OBJECT) > 0.5:
        return True
    if column.is_question:
        return column.asks(english.PERSONAL_QUESTION) and not column.asks(english.OPEN_QUESTION)
    others = (NOT_THE_REVIEW | _OTHER_ROLES) - {"like"}
    return (column.says(others) and "advice" not in column.words) or names.is_person(column.wording)


def _rank(column: Column) -> int:
    if _is_about_something_else(column):
        return 0
    words = column.mean_words
    is_long = words >= 3 and column.distinct >= min(10, len(column.values) / 10)
    if column.says(english.TITLE_WORDS) and not column.is_question:
        return int(words > 0)
    if words and is_closed(column):
        return 2 if names.is_usual_text(column.wording) else 0
    if column.says(english.TEXT_WORDS | english.SIDE_WORDS) and not column.says(english.ANSWER_WORDS):
        if words >= 3 or (words >= 0.5 and column.distinct > 10):
            return 6 if column.says_only(english.TEXT_WORDS) else 5
        return 2 if words > 0 or not len(column.values) else 0
    if not len(column.values):
        return int(column.asks(english.OPEN_QUESTION) and not column.says(english.ANSWER_WORDS))
    if _asks_for_opinion(column) and words >= 1 and not column.says(english.ANSWER_WORDS | english.GROUP_WORDS):
        return 5 if is_long else 2
    if column.says(english.GROUP_WORDS | {"address"}) and not column.is_question:
        return 0
    if column.says(english.MAYBE_TEXT_WORDS):
        return 4 if is_long else int(words > 0)
    return (4 if words >= 6 else 3) if is_long else 0


def _is_open_answer(column: Column, main: Column) -> bool:
    if column.mean_words < 1 or _is_about_something_else(column) or _is_reply(column, main) or is_closed(column):
        return False
    if not column.is_question and column.says(english.COPY_WORDS | english.BACKGROUND_WORDS):
        return False
    if _asks_for_opinion(column):
        is_named = names.is_usual_text(column.wording) and column.distinct >= FEWEST_ANSWERS
        is_asked = column.is_question or is_named or bool(names.leaning_of(column.wording))
        return is_asked or _is_prose(column, 2.5)
    if column.asks(english.OTHER_OPTION):
        return False
    if not column.is_question and column.says(english.GROUP_WORDS | english.PERSON_WORDS | {"title", "subject"}):
        return False
    # What many reviews share was written about their product, and not by them.
    return _is_prose(column, 2.5) and (column.per_review(main) >= 0.5 or column.is_question or _is_numbered(column))


def _is_numbered(column: Column) -> bool:
    return column.asks(r"^(q|question|answer) ?\d")


def _is_reply(column: Column, main: Column) -> bool:
    if column.share_with(f"{english.REPLY_CELL}|^.{{0,40}}({any_phrase('reply_openings')})") > 0.5:
        return True
    if column.is_question or "advice" in column.words:
        return False
    is_response = column.says(english.ANSWER_WORDS) and not main.says(english.ANSWER_WORDS) and not _is_numbered(column)
    return is_response or column.says(english.REPLY_WORDS)


def _is_copy(one: Column, other: Column) -> bool:
    """Whether one is the other, cut short, cleaned up or with its title before it."""
    both = np.flatnonzero(one.sample.is_valid().to_numpy(False) & other.sample.is_valid().to_numpy(False))
    texts = (column.sample.take(both[:COMPARED_ROWS]).to_pylist() for column in (one, other))
    overlaps = []
    for pair in zip(*texts, strict=True):
        first, second = (set(re.findall(r"\w+", text.lower())) for text in pair)
        if len(first) > 2 and len(second) > 2:
            overlaps.append(len(first & second) / min(len(first), len(second)))
    return one.sample.equals(other.sample) or bool(overlaps and np.mean(np.array(overlaps) >= 0.9) >= COPY_SHARE)
