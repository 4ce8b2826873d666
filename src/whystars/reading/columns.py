"""Which column is which. Headers propose, contents confirm, and a tie that matters is the user's to settle."""

import difflib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa

from whystars.languages import english_files as english
from whystars.reading import cells, names, text_columns
from whystars.reading.answers import Field
from whystars.reading.column_profile import ENOUGH_ROWS, NOT_THE_REVIEW, Column, ColumnError, leaders, tie
from whystars.reading.date_values import is_relative, parse_dates, possible_orders
from whystars.reading.rating_columns import find_rating
from whystars.reading.settings import NO_COLUMN, FileOptions

SINGLE_ROLES = ("title", "rating", "date", "id", "group")
# Below this many distinct ids for each distinct review, the column numbers something else.
LEAST_ID_SHARE = 0.8
# Reading month names is slow, so a column's first few cells must look like dates before more are tried.
TRIAL_DATES, COMPARED_DATES = 20, 500


@dataclass
class Columns:
    """The `texts` and `title` that are read, the header `chosen` for every role, and what the user should know."""

    texts: list[Field] = field(default_factory=list)
    title: Field | None = None
    chosen: dict[str, str | None] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)


def choose_columns(sample: Mapping[str, pa.Array], options: FileOptions, questions: Mapping[str, str]) -> Columns:
    """Take a sample of cells and a survey's `questions`, by header. Raise ColumnError if the user must say."""
    try:
        return _choose([Column(header, values, questions.get(header)) for header, values in sample.items()], options)
    except ColumnError as error:
        error.headers = list(sample)
        raise


def _choose(every: list[Column], options: FileOptions) -> Columns:
    texts = list(dict.fromkeys(filter(None, (_named("text", wanted, every) for wanted in options.texts))))
    given = {role: wanted for role in SINGLE_ROLES if (wanted := getattr(options, role)) is not None}
    roles = {role: _named(role, wanted, every) for role, wanted in given.items()}
    notices: list[str] = []

    def free() -> list[Column]:
        taken = [*texts, *roles.values()]
        return [column for column in every if column not in taken and not names.is_index(column.header)]

    main = texts[0] if texts else _main_text(free(), every)
    texts = texts or [main]
    finders: dict[str, Callable[[list[Column]], Column | None]] = {
        "title": lambda rest: text_columns.find_title(rest, main),
        "rating": lambda rest: find_rating(rest, notices),
        "date": lambda rest: _find_date(rest, notices),
        "id": lambda rest: _find_id(rest, main),
        "group": lambda rest: _find_group(rest, main),
    }
    for role, find in finders.items():
        if role not in roles:
            roles[role] = find(free())
    if not options.texts:
        candidates = [column for column in free() if "title" not in given or not column.says_only(english.TITLE_WORDS)]
        texts = sorted([main, *text_columns.find_further_texts(candidates, main)], key=every.index)
    notices += text_columns.unread_notices(
        [column for column in every if column not in (*texts, *roles.values())], texts
    )
    if group := roles["group"]:
        notices += _near_twins(group)
    title = roles["title"] = None if roles["title"] in texts else roles["title"]
    return Columns(
        [Field(column.header, column.wording, names.leaning_of(column.wording)) for column in texts],
        Field(title.header, title.wording) if title else None,
        {"text": texts[0].header} | {role: column.header if column else None for role, column in roles.items()},
        notices,
    )


def _main_text(free: Sequence[Column], every: Sequence[Column]) -> Column:
    if main := text_columns.find_main_text(free):
        return main
    headers = names.listed([column.header for column in every])
    raise ColumnError(f"No column looks like the reviews. Name it with --text; its columns are {headers}.")


def _near_twins(group: Column) -> list[str]:
    """Groups are not merged, since codes may differ by letter case alone."""
    seen: dict[str, str] = {}
    for name in cells.tidied(group.values).unique().to_pylist():
        if (twin := seen.setdefault(name.casefold().rstrip("."), name)) != name:
            return [f'"{twin}" and "{name}" in "{group.header}" are two groups. If they are one, spell them alike.']
    return []


def _named(role: str, wanted: str, columns: Sequence[Column]) -> Column | None:
    """The column with that header or, in a survey, with that question."""
    by_name = {names.folded(column.header.partition(names.OPTION_SIGN)[0]): column for column in reversed(columns)}
    by_name |= {names.folded(column.wording): column for column in reversed(columns)}
    by_name |= {names.folded(column.header): column for column in columns}
    if names.folded(wanted) in by_name:
        return by_name[names.folded(wanted)]
    if names.folded(wanted) == NO_COLUMN and role != "text":
        return None
    close = difflib.get_close_matches(names.folded(wanted), by_name, n=1)
    hint = f' Did you mean "{by_name[close[0]].header}"?' if close else ""
    headers = names.listed([column.header for column in columns])
    raise ColumnError(f'--{role} names "{wanted}", but its columns are {headers}.{hint}')


def _date_rank(column: Column) -> float:
    others = NOT_THE_REVIEW | english.OTHER_DATE_WORDS | english.ID_WORDS
    if column.says(others) or column.is_parent or column.share_with(r"\p{Nd}") < 0.5:
        return 0
    is_named = column.says(english.DATE_WORDS | english.CREATION_WORDS | english.UPDATE_WORDS)
    # Only a header can tell a date from another number.
    if not is_named and (column.share(r"[\d.,]+") > 0.5 and column.share(r"\d\d?\.\d\d?\.(\d\d){1,2}") < 0.5):
        return 0
    for count, most_unread in ((TRIAL_DATES, 0.95), (COMPARED_DATES, 0.5)):
        spread = np.linspace(0, len(column.values) - 1, min(count, len(column.values))).astype(int)
        if np.isnat(parse_dates(column.values.take(spread))).all(axis=1).mean() > most_unread:
            return 0
    if column.says(english.ANSWER_WORDS):
        return 1
    if column.says(english.UPDATE_WORDS):
        return 1.5
    if column.says_only(english.DATE_WORDS):
        return 4
    return 3.5 if column.says(english.CREATION_WORDS) else 3 if is_named else 2


def _find_date(columns: list[Column], notices: list[str]) -> Column | None:
    has_replies = any(column.says(english.ANSWER_WORDS) and column.mean_words >= 3 for column in columns)
    columns = [column for column in columns if not (has_replies and column.says(english.ANSWER_WORDS))]
    best = leaders(columns, _date_rank)
    if not best:
        for column in columns:
            if column.says_only(english.DATE_WORDS) and len(column.values):
                kind = "relative dates" if is_relative(column.values).any() else "no dates that can be read"
                notices.append(
                    f'"{column.header}" holds {kind}, such as "{column.values[0].as_py()[:40]}", so the reviews have '
                    "no dates and there are no trends. Export calendar dates to get them."
                )
        return None
    if len(best) == 1:
        return best[0]
    readings = [parse_dates(column.sample) for column in best]
    if not all(_same_days(readings[0], other) for other in readings[1:]):
        if len(created := [column for column in best if column.says(english.CREATION_WORDS)]) != 1:
            raise tie("date", best)
        return created[0]
    clear = [column for column, dates in zip(best, readings, strict=True) if len(possible_orders(dates)) == 1]
    return (clear or best)[0]


def _same_days(one: np.ndarray, other: np.ndarray) -> bool:
    apart = np.abs(one[:, :, None] - other[:, None, :])
    close = (apart <= np.timedelta64(1, "D")).any(axis=(1, 2))
    return bool(close.sum() >= 0.9 * (~np.isnat(apart)).any(axis=(1, 2)).sum())


def _find_id(columns: list[Column], text: Column) -> Column | None:
    def rank(column: Column) -> int:
        of_record = column.says(english.RECORD_WORDS)
        marks = english.ID_WORDS | english.NUMBER_WORDS if of_record else english.ID_WORDS
        if not column.says(marks) or not column.words <= marks | english.RECORD_WORDS or not len(column.values):
            return 0
        if column.is_parent:
            return 0
        pairs = pa.table({"id": column.sample, "text": text.sample.fill_null("")}).drop_null()
        if len(pairs["id"].unique()) < LEAST_ID_SHARE * len(pairs.group_by(["id", "text"]).aggregate([])):
            return 0
        return 3 if "review" in column.words else 2 if not of_record else 1

    return next(iter(leaders(columns, rank)), None)


def _find_group(columns: list[Column], text: Column) -> Column | None:
    """Several columns are often fair groups, and none is a misreading: the leftmost of the likeliest is taken."""

    def rank(column: Column) -> int:
        if column.header.startswith(names.LIST_KEY):
            # Lists by day or by page are no groups.
            return 5 * (column.share(r"(?i:page|batch|part|p)?[\d\W_T]*") < 0.5)
        if column.is_parent and column.words in ({"title"}, {"name"}):
            return 5
        subject = column.words - english.NAME_WORDS - english.NUMBER_WORDS
        if not len(column.values) or column.says(english.PERSON_WORDS | english.RECORD_WORDS | NOT_THE_REVIEW):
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

    return next(iter(leaders(columns, rank)), None)
