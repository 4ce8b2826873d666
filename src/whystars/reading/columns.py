"""Which column is which. Headers propose, contents confirm, and a tie that matters is the user's to settle."""

import difflib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from whystars.core.errors import InputError
from whystars.languages import english_files as english
from whystars.reading import cells, names
from whystars.reading.date_values import find_order, is_relative, parse_dates
from whystars.reading.rating_values import parse_ratings
from whystars.reading.settings import NO_COLUMN, FileOptions

ROLES = ("text", "title", "rating", "date", "id", "group")
# Below this many distinct ids for each distinct review, the column numbers something else.
LEAST_ID_SHARE = 0.8
# With fewer rows, it means nothing that a column repeats or does not.
ENOUGH_ROWS = 50
_NOT_THE_REVIEW = english.REPLY_WORDS | english.COUNT_WORDS | english.DERIVED_WORDS


@dataclass
class Columns:
    """The header chosen for each of ROLES, or None, and what the user should know about the choice."""

    chosen: dict[str, str | None] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)


class Column:
    """A header and a sample of the cells under it."""

    def __init__(self, header: str, sample: pa.Array) -> None:
        self.header = header
        self.words = names.words_of(header)
        self.sample = sample
        self.values = sample.filter(sample.is_valid()).filter(~cells.matches(sample.drop_null(), english.BLANK_CELL))
        self.distinct = len(self.values.unique())

    def says(self, words: frozenset[str]) -> bool:
        return bool(self.words & words)

    def says_only(self, words: frozenset[str]) -> bool:
        return self.says(words) and self.words <= words | english.FILLER_WORDS

    def share(self, pattern: str) -> float:
        return float(cells.matches(self.values, pattern).mean()) if len(self.values) else 0.0

    def mean_words(self) -> float:
        """Runs of letters per cell. Scripts without spaces get a word for every two characters."""
        word = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{1,2}|\pL[\pL\pM\d'’_./:@=?&%-]*"
        return pc.mean(pc.count_substring_regex(pc.utf8_slice_codeunits(self.values, 0, 400), word)).as_py() or 0.0

    def per_review(self, text: "Column") -> float:
        """Distinct values for each distinct text beside them, so that repeated rows do not count."""
        both = pa.table({"value": self.sample, "text": text.sample}).drop_null()
        return len(both["value"].unique()) / max(len(both["text"].unique()), 1)


def choose_columns(sample: Mapping[str, pa.Array], options: FileOptions) -> Columns:
    columns = Columns()
    for role in ROLES:
        if (wanted := getattr(options, role)) is not None:
            columns.chosen[role] = _named(role, wanted, list(sample))
    every = {header: Column(header, values) for header, values in sample.items()}

    def free() -> list[Column]:
        taken = columns.chosen.values()
        return [column for header, column in every.items() if header not in taken and not names.is_index(header)]

    text = every[columns.chosen.get("text") or _find_text(free(), list(sample))]
    columns.chosen["text"] = text.header
    finders: dict[str, Callable[[list[Column]], str | None]] = {
        "title": lambda rest: _find_title(rest, text),
        "rating": lambda rest: _find_rating(rest, columns.notices),
        "date": lambda rest: _find_date(rest, columns.notices),
        "id": lambda rest: _find_id(rest, text),
        "group": lambda rest: _find_group(rest, text),
    }
    for role, find in finders.items():
        if role not in columns.chosen:
            columns.chosen[role] = find(free())
    if columns.chosen["title"] == text.header:
        columns.chosen["title"] = None
    if group := columns.chosen["group"]:
        columns.notices += _near_twins(every[group])
    return columns


def _near_twins(group: Column) -> list[str]:
    """Groups are not merged, since codes may differ by letter case alone."""
    seen: dict[str, str] = {}
    for name in cells.tidied(group.values).unique().to_pylist():
        if (twin := seen.setdefault(name.casefold().rstrip("."), name)) != name:
            return [f'"{twin}" and "{name}" in "{group.header}" are two groups. If they are one, spell them alike.']
    return []


def _named(role: str, wanted: str, headers: list[str]) -> str | None:
    by_name = {names.folded(header): header for header in headers}
    if names.folded(wanted) in by_name:
        return by_name[names.folded(wanted)]
    if names.folded(wanted) == NO_COLUMN and role != "text":
        return None
    close = difflib.get_close_matches(names.folded(wanted), by_name, n=1)
    hint = f' Did you mean "{by_name[close[0]]}"?' if close else ""
    raise InputError(f'--{role} names "{wanted}", but its columns are {_listed(headers)}.{hint}')


def _listed(headers: list[str], joiner: str = ", ") -> str:
    return joiner.join(f'"{header[:80]}"' for header in headers[:60]) + (" and more" if len(headers) > 60 else "")


def _leaders(columns: list[Column], rank: Callable[[Column], int]) -> list[Column]:
    """The columns of the highest rank. Rank 0 is out of the question."""
    ranks = [rank(column) for column in columns]
    return [column for column, its in zip(columns, ranks, strict=True) if its == max(ranks) > 0]


def _tie(role: str, columns: list[Column]) -> InputError:
    headers = [column.header for column in columns]
    return InputError(f'The {role} could be {_listed(headers, " or ")}. Choose one, as in --{role} "{headers[0]}".')


def _text_rank(column: Column) -> int:
    other_roles = english.DATE_WORDS | english.ID_WORDS | {"name"}
    is_question = len(column.words) > 4
    if not is_question and (column.says(_NOT_THE_REVIEW - {"like"} | other_roles) or names.is_person(column.header)):
        return 0
    words = column.mean_words()
    if column.share(r"(?s)\[\s*[{\"\]].*") > 0.5:
        return 0
    is_prose = words >= 3 and column.distinct >= min(10, len(column.values) / 10)
    if column.says(english.TITLE_WORDS):
        return int(words > 0)
    if column.says(english.TEXT_WORDS) and not column.says(english.ANSWER_WORDS):
        if words >= 3 or (words >= 0.5 and column.distinct > 10):
            return 6 if column.says_only(english.TEXT_WORDS) else 5
        return 2 if words > 0 or not len(column.values) else 0
    if column.says(english.GROUP_WORDS | {"address"}) and not is_question:
        return 0
    if column.says(english.MAYBE_TEXT_WORDS):
        return 4 if is_prose else int(words > 0)
    return (4 if words >= 6 else 3) if is_prose else 0


def _find_text(columns: list[Column], headers: list[str]) -> str:
    leaders = _leaders(columns, _text_rank) or [column for column in columns if len(columns) == 1]
    if not leaders:
        raise InputError(f"No column looks like the reviews. Name it with --text; its columns are {_listed(headers)}.")
    amounts = [column.mean_words() * len(column.values) for column in leaders]
    leaders = [column for column, amount in zip(leaders, amounts, strict=True) if 3 * amount >= max(amounts)]
    if any(not column.sample.equals(leaders[0].sample) for column in leaders):
        raise _tie("text", leaders)
    return leaders[0].header


def _find_title(columns: list[Column], text: Column) -> str | None:
    for column in columns:
        # A "title" that many reviews share is the book's or the shop's.
        is_shared = len(column.values) >= ENOUGH_ROWS and column.per_review(text) < 0.2 and "review" not in column.words
        if column.says_only(english.TITLE_WORDS) and not is_shared:
            return column.header
    return None


def _rating_rank(column: Column) -> int:
    if column.says(_NOT_THE_REVIEW) and len(column.words) <= 4:
        return 0
    if not len(column.values):
        return int(column.says_only(english.RATING_WORDS - {"note"}))
    values = parse_ratings(column.values)[:, 0]
    if np.mean((values >= -1) & (values <= 100)) < 0.7:
        return 0
    if column.says_only(english.RATING_WORDS):
        return 6 if "overall" in column.words else 5
    if column.says(english.RATING_WORDS - {"rate", "note"}) or (len(column.words) > 4 and "rate" in column.words):
        return 4 if "overall" in column.words else 3
    if column.share(rf".*({english.STARS}|[★⭐]|{english.OUT_OF} ?(5|10)).?") > 0.7:
        return 2
    return 2 if names.is_meaningless(column.header) and _could_be_stars(column) else 0


def _could_be_stars(column: Column) -> bool:
    return 2 < column.distinct < len(column.values) and column.share(r"([1-9]|10)([.,][05])?") > 0.95


def _find_rating(columns: list[Column], notices: list[str]) -> str | None:
    leaders = _leaders(columns, _rating_rank)
    if not leaders:
        possible = [
            column.header
            for column in columns
            if column.says_only(english.RATING_WORDS - {"note"})
            or (_could_be_stars(column) and not column.says(english.COUNT_WORDS))
        ]
        if possible:
            notices.append(f"No ratings were found. If they are in {_listed(possible, ' or ')}, say so with --rating.")
        return None
    first, *others = (parse_ratings(column.sample)[:, 0] for column in leaders)
    if any(not np.array_equal(first, other, equal_nan=True) for other in others):
        raise _tie("rating", leaders)
    return leaders[0].header


def _date_rank(column: Column) -> int:
    if column.says(_NOT_THE_REVIEW | english.OTHER_DATE_WORDS | english.ID_WORDS) or not len(column.values):
        return 0
    is_named = column.says(english.DATE_WORDS)
    # Only a header can tell a date from another number.
    if not is_named and column.share(r"[\d.,]+") > 0.5:
        return 0
    if np.isnat(parse_dates(column.values[:500])).all(axis=1).mean() > 0.5:
        return 0
    if column.says(english.ANSWER_WORDS):
        return 1
    return 4 if column.says_only(english.DATE_WORDS) else 3 if is_named else 2


def _find_date(columns: list[Column], notices: list[str]) -> str | None:
    has_replies = any(column.says(english.ANSWER_WORDS) and column.mean_words() >= 3 for column in columns)
    columns = [column for column in columns if not (has_replies and column.says(english.ANSWER_WORDS))]
    leaders = _leaders(columns, _date_rank)
    if not leaders:
        for column in columns:
            if column.says_only(english.DATE_WORDS) and len(column.values):
                kind = "relative dates" if is_relative(column.values).any() else "no dates that can be read"
                notices.append(
                    f'"{column.header}" holds {kind}, such as "{column.values[0].as_py()[:40]}", so the reviews have '
                    "no dates and there are no trends. Export calendar dates to get them."
                )
        return None
    readings = [parse_dates(column.sample) for column in leaders]
    if not all(_same_days(readings[0], other) for other in readings[1:]):
        raise _tie("date", leaders)
    clear = [column for column, dates in zip(leaders, readings, strict=True) if find_order(dates)]
    return (clear or leaders)[0].header


def _same_days(one: np.ndarray, other: np.ndarray) -> bool:
    apart = np.abs(one[:, :, None] - other[:, None, :])
    close = (apart <= np.timedelta64(1, "D")).any(axis=(1, 2))
    return bool(close.sum() >= 0.9 * (~np.isnat(apart)).any(axis=(1, 2)).sum())


def _find_id(columns: list[Column], text: Column) -> str | None:
    def rank(column: Column) -> int:
        of_record = column.says(english.RECORD_WORDS)
        marks = english.ID_WORDS | english.NUMBER_WORDS if of_record else english.ID_WORDS
        if not column.says(marks) or not column.words <= marks | english.RECORD_WORDS or not len(column.values):
            return 0
        pairs = pa.table({"id": column.sample, "text": text.sample.fill_null("")}).drop_null()
        if len(pairs["id"].unique()) < LEAST_ID_SHARE * len(pairs.group_by(["id", "text"]).aggregate([])):
            return 0
        return 3 if "review" in column.words else 2 if not of_record else 1

    return next((column.header for column in _leaders(columns, rank)), None)


def _find_group(columns: list[Column], text: Column) -> str | None:
    """Several columns are often fair groups, and none is a misreading: the leftmost of the likeliest is taken."""

    def rank(column: Column) -> int:
        subject = column.words - english.NAME_WORDS - english.NUMBER_WORDS
        if not len(column.values) or column.says(english.PERSON_WORDS | english.RECORD_WORDS | _NOT_THE_REVIEW):
            return 0
        repeats = column.distinct <= 0.8 * len(column.values)
        if subject == {"group"}:
            return 6
        if not repeats and len(column.values) >= ENOUGH_ROWS:
            return 0
        if subject and subject <= english.GROUP_WORDS:
            return 4 if column.says(english.CODE_WORDS | english.NUMBER_WORDS) else 5
        if repeats and len(subject) == 1 and column.says(english.NAME_WORDS) and subject != {"job"}:
            return 2 if subject <= english.MAYBE_GROUP_WORDS else 3
        if column.words in ({"title"}, {"name"}) and column.per_review(text) < 0.2:
            return 2
        return int(bool(subject) and subject <= english.MAYBE_GROUP_WORDS | english.GROUP_WORDS)

    return next((column.header for column in _leaders(columns, rank)), None)
