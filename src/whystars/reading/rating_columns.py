"""Which column holds each reviewer's own overall rating."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from whystars.languages import english_files as english
from whystars.languages.file_words import glossary, plain
from whystars.reading import names
from whystars.reading.column_profile import NOT_THE_REVIEW, Column, leaders, tie
from whystars.reading.rating_values import IN_WORDS, as_numbers, parse_ratings

# So many reviews must repeat their place's rating before it is taken for the place's own.
FEWEST_REPEATS = 5
MOST_SPELLINGS = 10
_NAMES_A_RATING = english.RATING_WORDS - {"note"}


def find_rating(columns: Sequence[Column], notices: list[str]) -> Column | None:
    """The likeliest column, or None. Those that --rating would take instead are added to `notices`."""
    places = [column for column in columns if _could_name_places(column)]
    ratings = [column for column in columns if _holds_ratings(column) and not _is_average(column, places)]
    best = leaders(ratings, _rank) or [column for column in columns if _is_named_and_empty(column)][:1]
    first, *others = [as_numbers(parse_ratings(column.sample))[0] for column in best] or [np.zeros(0)]
    if best and all(np.array_equal(first, other, equal_nan=True) for other in others):
        return best[0]
    # A survey has many questions of one kind, and is of use without any of them.
    if best and all(column.says_only(english.RATING_WORDS) or not _is_survey_answer(column) for column in best):
        raise tie("rating", best)
    if possible := [column.header for column in best or filter(_is_worth_suggesting, ratings)]:
        notices.append(
            f"No overall rating was found. If it is {names.listed(possible, ' or ')}, say so, as in "
            f"{names.as_flags('rating', possible[0])}."
        )
    else:
        notices += [
            f'"{column.header}" holds no ratings, but values such as "{column.values[0].as_py()[:40]}".'
            for column in columns
            if column.says_only(_NAMES_A_RATING) and len(column.values) and not _holds_ratings(column)
        ]
    return None


def _is_named_and_empty(column: Column) -> bool:
    return not len(column.values) and column.says_only(_NAMES_A_RATING)


def _holds_ratings(column: Column) -> bool:
    if not len(column.values) or column.distinct > 1000 or column.mean_words > 8:
        return False
    values, _ = as_numbers(parse_ratings(column.values))
    return bool(np.mean((values >= -1) & (values <= 100)) >= 0.7)


def _is_in_words(column: Column) -> bool:
    return bool(np.mean(parse_ratings(column.values)[:, 1] == IN_WORDS) > 0.5)


def _is_survey_answer(column: Column) -> bool:
    return _is_in_words(column) or column.is_question or column.asks(english.APPROVAL)


def _is_yes_or_no(column: Column) -> bool:
    counts = column.values.value_counts().to_pylist() if column.distinct <= MOST_SPELLINGS else []
    foreign = sum(row["counts"] for row in counts if _is_foreign_yes_or_no(row["values"]))
    return column.share(rf"{english.YES_OR_NO}|[01](\.0)?") + foreign / max(len(column.values), 1) > 0.7


def _is_foreign_yes_or_no(cell: str) -> bool:
    return plain(cell) not in ("yes", "no") and glossary("ratings").translate(plain(cell)) in ("yes", "no")


def _rank(column: Column) -> float:
    if (column.says(NOT_THE_REVIEW) and not column.is_question and not column.asks(english.APPROVAL)) or (
        "sentiment" in column.words
    ):
        return 0
    if column.says_only(english.RATING_WORDS):
        return 6 if "overall" in column.words else 5
    if _is_yes_or_no(column) and not column.says(_NAMES_A_RATING - {"rate", "rated"}):
        return 1.5 * (column.asks(english.APPROVAL) and not column.says(english.COUNT_WORDS - {"vote", "thumb"}))
    if column.says(_NAMES_A_RATING - {"rate"}) or (column.is_question and "rate" in column.words):
        return 4 if "overall" in column.words else 3
    if column.asks(english.NPS_QUESTION):
        return 3.5
    if column.share(rf".*({english.STARS}|[★⭐]|{english.OUT_OF} ?(5|10)).?") > 0.7:
        return 2
    if _is_in_words(column):
        return _rank_of_words(column)
    if column.asks(english.HOW_WAS_IT) or column.asks(english.APPROVAL):
        return 2 * _could_be_stars(column)
    return 2 if names.is_meaningless(column.wording) and _could_be_stars(column) and not column.share("0") else 0


def _rank_of_words(column: Column) -> float:
    if column.asks(english.HOW_WAS_IT) or column.says_only(english.VERDICT_WORDS) or column.asks(english.APPROVAL):
        return 2
    is_verdict = column.share_with(english.VERDICT_CELL) > 0.5
    return 1 if is_verdict or names.is_meaningless(column.wording) or column.asks("^how ") else 0


def _could_be_stars(column: Column) -> bool:
    if not 2 < column.distinct < len(column.values) or column.share_with("[A-Za-z]{2}") > 0.05:
        return False
    return bool(np.isin(parse_ratings(column.values)[:, 0], np.arange(0, 10.5, 0.5)).mean() > 0.95)


def _is_worth_suggesting(column: Column) -> bool:
    if column.says(english.COUNT_WORDS | english.ID_WORDS | english.NUMBER_WORDS) and not column.is_question:
        return False
    return (_could_be_stars(column) and not column.share("0")) or (_is_in_words(column) and not _is_yes_or_no(column))


def _could_name_places(column: Column) -> bool:
    is_named = column.says(english.GROUP_WORDS | english.MAYBE_GROUP_WORDS | english.NAME_WORDS)
    is_rating = column.says(english.RATING_WORDS)
    return is_named and not is_rating and len(column.values) - column.distinct >= FEWEST_REPEATS


def _is_average(column: Column, places: Sequence[Column]) -> bool:
    """Whether the column rates the place or product as a whole, and so is the same in all of its reviews."""
    if column.is_parent or (column.says(english.AVERAGE_WORDS - {"total"}) and not column.is_question):
        return True
    values = pd.Series(parse_ratings(column.sample)[:, 0])
    has_tenths = bool((values.dropna() % 0.5 != 0).any())
    if not has_tenths and not (column.says(english.GROUP_WORDS) and column.distinct > 1 and not column.is_question):
        return False
    if column.distinct == 1:
        return len(column.values) > FEWEST_REPEATS
    return any(values.groupby(place.sample.to_numpy(False)).nunique().max() == 1 for place in places)
