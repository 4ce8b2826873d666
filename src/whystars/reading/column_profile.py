"""What a column's header and a sample of its cells show."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

import pyarrow as pa
import pyarrow.compute as pc

from whystars.core.errors import InputError
from whystars.languages import english_files as english
from whystars.reading import cells, names
from whystars.reading.word_counts import count_words

# With fewer rows, it means nothing that a column repeats or does not.
ENOUGH_ROWS = 50
NOT_THE_REVIEW = english.REPLY_WORDS | english.COUNT_WORDS | english.DERIVED_WORDS


class ColumnError(InputError):
    """The user has to name a column. `headers` are those to choose from."""

    def __init__(self, message: str, headers: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.headers = list(headers)


class Column:
    """A header and a sample of the cells under it. Its `wording` is a survey's `question`, or else the header."""

    def __init__(self, header: str, sample: pa.Array, question: str | None = None) -> None:
        self.header = header
        self.is_parent = header.startswith(names.PARENT)
        self.wording = question or names.unwrapped(header)
        self.words = names.words_of(self.wording.removeprefix(names.PARENT))
        self.is_question = names.is_question(self.wording) or (len(self.words) > 4 and " " in self.wording)
        self.sample = sample
        self.values = sample.filter(sample.is_valid()).filter(~cells.matches(sample.drop_null(), english.BLANK_CELL))
        self.distinct = len(self.values.unique())

    def says(self, words: frozenset[str]) -> bool:
        """Whether the header has any of the words."""
        return bool(self.words & words)

    def says_only(self, words: frozenset[str]) -> bool:
        """Whether the header has some of the words, and nothing else of meaning."""
        return self.says(words) and self.words <= words | english.FILLER_WORDS

    def asks(self, pattern: str) -> bool:
        """Whether the pattern is found in the header's words."""
        return re.search(pattern, names.spoken(self.wording)) is not None

    def share(self, pattern: str) -> float:
        """The share of the filled cells that the pattern matches whole."""
        return float(cells.matches(self.values, pattern).mean()) if len(self.values) else 0.0

    def share_with(self, pattern: str) -> float:
        """The share of the filled cells in which the pattern is found."""
        return float(cells.contains(self.values, pattern).mean()) if len(self.values) else 0.0

    @cached_property
    def mean_words(self) -> float:
        """Words per cell."""
        if not self.share_with("[^ -@]"):
            return 0.0
        return pc.mean(count_words(pc.utf8_slice_codeunits(self.values, 0, 400))).as_py() or 0.0

    def per_review(self, text: "Column") -> float:
        """Distinct values for each distinct text beside them, so that repeated rows do not count."""
        both = pa.table({"value": self.sample, "text": text.sample}).drop_null()
        return len(both["value"].unique()) / max(len(both["text"].unique()), 1)


def leaders(columns: Sequence[Column], rank: Callable[[Column], float]) -> list[Column]:
    """The columns of the highest rank. Rank 0 is out of the question."""
    ranks = [rank(column) for column in columns]
    best = max(ranks, default=0)
    return [column for column, its in zip(columns, ranks, strict=True) if its == best > 0]


def tie(role: str, columns: Sequence[Column]) -> ColumnError:
    """The error for columns that are equally likely."""
    headers = [column.header for column in columns]
    return ColumnError(
        f"The {role} could be {names.listed(headers, ' or ')}. Choose one, as in {names.as_flags(role, headers[0])}."
    )
