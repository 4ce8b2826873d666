"""Where the table starts among the first rows of a sheet or a delimited file, and what its columns are called."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import regex

from whystars.languages import english_files as english
from whystars.reading import names
from whystars.reading.word_counts import SENTENCE_ENDS, UNSPACED_WORD

TOP_ROWS = 30
# So many rows that are like those below them are reviews, and no title.
FEWEST_REVIEWS_ABOVE = 3
_NUMBER_OR_DATE = re.compile(r"[-+]?\d[\d\s.,:/TZ+-]*(?: ?[AP]M)?")
Row = Sequence[str]


@dataclass(frozen=True)
class Header:
    """Lines above `start` are titles. `rows` are the header's own, and there are none if the file has no header.

    `questions` gives, column by column, the wording of a survey that has short codes as its `names`.
    """

    start: int
    rows: Sequence[Row]
    names: list[str]
    questions: list[str] = field(default_factory=list)


def filled(row: Row) -> list[str]:
    """The row's cells that hold something, trimmed."""
    return [text for cell in row if (text := cell.strip())]


def find_header(rows: Sequence[Row]) -> Header:
    """Take a file's first rows, and return its header. A file without one gets the names `column 1`, `column 2`..."""
    rows = rows[:TOP_ROWS]
    header = _survey_header(rows) or _plain_header(rows)
    end = header.start + len(header.rows)
    below = rows[end : end + 1] if header.rows else []
    return replace(header, rows=[*header.rows, *filter(_holds_units, below)])


def is_total(row: Row) -> bool:
    """Whether a row is the sum that a spreadsheet puts below a table."""
    label, *figures = filled(row) or [""]
    is_foreign_total = "overall" not in label.lower() and names.spoken(label) in ("total", "overall")
    is_named = is_foreign_total or re.fullmatch(english.TOTAL_ROW, label.lower()) is not None
    return bool(figures) and is_named and all(map(_is_value, figures))


def _plain_header(rows: Sequence[Row]) -> Header:
    start = _named_row(rows)
    if start is None:
        start = _first_full_row(rows)
        if _follows_reviews(rows, start) or not _is_header(rows[start], rows[start + 1 :]):
            return _no_header(rows, len(rows[start]))
    # Sorting a sheet can move its header in among the reviews.
    return Header(0 if _follows_reviews(rows, start) else start, [rows[start]], list(rows[start]))


def _holds_units(row: Row) -> bool:
    """Whether a row has only notes on the columns, such as `(1-5)`, or the dashes of a rule."""
    cells = filled(row)
    return len(row) > 2 and bool(cells) and all(re.fullmatch(r"[-=:%$€£]+|[(\[].{1,20}[)\]]", cell) for cell in cells)


def _wide_rows(rows: Sequence[Row]) -> list[int]:
    counts = [len(filled(row)) for row in rows]
    return [index for index, count in enumerate(counts) if count and 2 * count >= max(counts)]


def _first_full_row(rows: Sequence[Row]) -> int:
    counts = [len(filled(row)) for row in rows]
    return next((index for index, count in enumerate(counts) if 2 * count > max(counts)), 0)


def _named_row(rows: Sequence[Row]) -> int | None:
    """The row with the most usual names, such as `review` and `rating`. One alone may be somebody's answer."""

    def merit(index: int) -> tuple[int, int]:
        return sum(map(names.is_usual_header, filled(rows[index]))), len(filled(rows[index]))

    best = max((index for index in _wide_rows(rows) if not _has_values(rows[index])), key=merit, default=None)
    if best is None:
        return None
    usual, width = merit(best)
    if not usual or (usual == 1 and _follows_reviews(rows, best)):
        return None
    return best if width > 1 or best + 1 >= _first_full_row(rows) else None


def _follows_reviews(rows: Sequence[Row], start: int) -> bool:
    """Whether the rows above `start` are of a kind with those below it."""
    below = {_shape(row) for row in rows[start + 1 :] if filled(row)} or {_shape(rows[start])}
    return sum(_shape(row) in below for row in rows[:start]) >= FEWEST_REVIEWS_ABOVE


def _shape(row: Row) -> tuple[str, ...]:
    return tuple("value" if _is_value(cell) else "words" if cell.strip() else "" for cell in row)


def _no_header(rows: Sequence[Row], width: int) -> Header:
    # A title line lacks the table's separators, or has only words where the table has its first numbers.
    may_be_padded = 0 in _value_columns([row for row in rows if filled(row[1:])], width)
    is_title = [len(row) == 1 or row[0] == "sep=" or (may_be_padded and not filled(row[1:])) for row in rows]
    start = is_title.index(False) if width > 1 and not all(is_title) else 0
    if start >= FEWEST_REVIEWS_ABOVE and _follows_reviews(rows, start):
        start = 0
    width = max(width, len(rows[start]))
    return Header(start, [], [f"column {number + 1}" for number in range(width)])


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row names the columns, though perhaps with none of the usual names."""
    cells = filled(row)
    if any(map(names.is_usual_header, cells)) and len(cells) > 1:
        return True
    if any(map(_is_value, cells)):
        return False
    if any(_is_word(row[column]) for column in _value_columns(below, len(row))):
        return True
    is_repeated = any(cell == other.strip() for later in below for cell, other in zip(row, later, strict=False) if cell)
    return not any(map(_is_answer, cells)) and not (is_repeated and list(row) not in map(list, below))


def _has_values(row: Row) -> bool:
    return any(_is_value(cell) or (_is_sentence(cell) and not names.is_question(cell)) for cell in filled(row))


def _is_value(cell: str) -> bool:
    return _NUMBER_OR_DATE.fullmatch(cell.strip()) is not None


def _is_word(cell: str) -> bool:
    return not _is_value(cell) and not re.fullmatch(english.BLANK_CELL, cell.strip().lower())


def _is_sentence(cell: str) -> bool:
    return cell.endswith(tuple(SENTENCE_ENDS)) and _length(cell) > 3


def _length(cell: str) -> int:
    """In words, with spaces between them or without."""
    return max(cell.count(" ") + 1, len(regex.findall(UNSPACED_WORD, cell[:300])))


def _is_answer(cell: str) -> bool:
    """A survey's headers are long too, but they are questions."""
    if len(cell) > 300:
        return True
    if cell.endswith(("?", ":", "：")) or names.is_question(cell):
        return False
    if _is_sentence(cell) or _length(cell) > 7:
        return True
    # A name for a column has no comma of Chinese or Japanese.
    if re.search("[，、].", cell) and _length(cell) > 3:
        return True
    return not names.has_known_word(cell) and not english.MARKERS.isdisjoint(names.spoken(cell).split())


def _value_columns(rows: Sequence[Row], width: int) -> list[int]:
    """The columns that hold numbers or dates."""
    columns = [filled([row[column] for row in rows if column < len(row)]) for column in range(width)]
    return [column for column, cells in enumerate(columns) if sum(map(_is_value, cells)) > 0.8 * len(cells)]


def _survey_header(rows: Sequence[Row]) -> Header | None:
    """A header of two or three rows: questions above options as in SurveyMonkey, or below codes as in Qualtrics."""
    numbered = [(index, row) for index, row in enumerate(rows) if filled(row)]
    for place, (start, first) in enumerate(numbered[:-1][: TOP_ROWS // 3]):
        second, *below = (row for _, row in numbered[place + 1 :])
        if len(filled(first)) < 2 or len(second) > len(first) or any(map(_is_value, first)):
            continue
        if _is_import_row(second):
            return Header(start, [first, second], list(first))
        if below and _is_import_row(below[0]):
            return Header(start, [first, second, below[0]], list(first), list(second))
        if _holds_options(first, second, below):
            return Header(start, [first, second], _with_options(first, second))
        if _holds_questions(first, second, below):
            return Header(start, [first, second], list(first), list(second))
    return None


def _is_import_row(row: Row) -> bool:
    return any(cell.strip().startswith(english.IMPORT_HEADER) for cell in row)


def _holds_options(first: Row, second: Row, below: Sequence[Row]) -> bool:
    pairs = [(above.strip(), cell.strip()) for above, cell in zip(first, second, strict=False)]
    plain = [cell.lower() for above, cell in pairs if above and cell.lower() in english.PLAIN_ANSWER_HEADERS]
    if len(filled(first)) > 1 and (len(plain) > 1 or english.PLAIN_ANSWER_HEADERS[1] in plain):
        return True
    if sum(map(names.is_usual_header, second)) > 1:
        return False
    # An id or a time, which every answer has, is blank beside options that run on under one question.
    always = [column for column in _value_columns(below, len(pairs)) if all(row[column:][:1] != [""] for row in below)]
    runs_on = any(cell and not above for above, cell in pairs[1:])
    is_bare = 0 < len(plain) == len(filled(second))
    is_review = bool(always) and _is_value(pairs[always[0]][1])
    return (
        (runs_on or is_bare) and not is_review and any(pairs[column][0] and not pairs[column][1] for column in always)
    )


def _holds_questions(first: Row, second: Row, below: Sequence[Row]) -> bool:
    values = _value_columns(below, len(second))
    if not values or len(filled(first)) < len(filled(second)) or not all(_is_word(second[column]) for column in values):
        return False
    pairs = [(names.spoken(above), names.spoken(cell)) for above, cell in zip(first, second, strict=False)]
    restated = any(above and above.replace(" ", "") == cell.replace(" ", "") for above, cell in pairs)
    coded = any(re.fullmatch(r"[qv] ?\d[\d ]*", above) and " " in cell for above, cell in pairs)
    return list(first) != list(second) and (restated or coded)


def _with_options(questions: Row, options: Row) -> list[str]:
    """A question stands above its first column only."""
    joined, question = [], ""
    for above, option in zip(questions, [*options, *[""] * len(questions)], strict=False):
        question = above.strip() or question
        is_plain = option.strip().lower() in ("", *english.PLAIN_ANSWER_HEADERS)
        joined.append(above if is_plain else f"{question}{names.OPTION_SIGN}{option.strip()}")
    return joined
