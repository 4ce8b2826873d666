"""The user's other columns. They are stored as written, and get the type that fits their cells in every file."""

import re
from collections.abc import Iterable

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from whystars.core.tables import REVIEWS
from whystars.reading.fields import LANGUAGE

# Keeps them apart from a part's own columns.
PREFIX = "user:"
# Tells the column of detected languages from one of the user's, whatever they are called.
DETECTED = {b"detected": b"language"}
_WHOLE = r"-?(0|[1-9]\d{0,17})"
# A leading zero or a long run of digits marks a code, which a number would damage.
_PATTERNS = {
    "integer": _WHOLE,
    "number": r"-?(0|[1-9]\d{0,14})(\.\d+([eE][-+]?\d{1,2})?)?",
    "boolean": r"(?i:true|false)",
    "time": r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d{1,6})?)?)?",
}
_TYPES = {"integer": pa.int64(), "number": pa.float64(), "boolean": pa.bool_(), "time": pa.timestamp("us")}
KINDS = tuple(_PATTERNS)


def fitting_kinds(column: pa.Array, kinds: Iterable[str]) -> list[str]:
    """Those of `kinds` that every cell fits."""
    values = _trimmed(column).drop_null()
    return [kind for kind in kinds if _fits(values, kind)]


def _fits(values: pa.Array, kind: str) -> bool:
    if not pc.all(pc.match_substring_regex(values, f"^(?:{_PATTERNS[kind]})$"), min_count=0).as_py():
        return False
    try:
        values.cast(_TYPES[kind])
    except pa.ArrowInvalid:
        return False
    return True


def type_of(kinds: list[str]) -> pa.DataType:
    """Only a column with no cell at all fits every kind."""
    return _TYPES[kinds[0]] if 0 < len(kinds) < len(KINDS) else pa.string()


def typed(column: pa.ChunkedArray, kind: pa.DataType) -> pa.ChunkedArray:
    """A column of strings as `kind`, with null for its empty cells."""
    return pc.if_else(pc.equal(column, ""), None, column) if kind == pa.string() else _trimmed(column).cast(kind)


def as_names(column: pd.Series) -> pd.Series:
    """Values as a person would type them: a column of whole numbers with gaps has 12, not 12.0."""
    return column.convert_dtypes().astype("str").str.strip()


def _trimmed(column: pa.Array | pa.ChunkedArray) -> pa.Array | pa.ChunkedArray:
    column = pc.utf8_trim_whitespace(column)
    return pc.if_else(pc.equal(column, ""), None, column)


def public_names(headers: list[str]) -> list[str]:
    """Names that differ from the five review columns and each other in any letter case, as SQL engines need."""
    taken = {name.casefold() for name in (*REVIEWS.names, *headers)}
    public = []
    for name in headers:
        if name.casefold() in REVIEWS.names:
            while name.casefold() in taken:
                name += "_original"
            taken.add(name.casefold())
        public.append(name)
    return public


def language_column(names: Iterable[str]) -> str | None:
    """Which of a review table's columns holds the detected language, if any."""
    return max((name for name in names if re.fullmatch(f"{LANGUAGE}(_detected)*", name)), key=len, default=None)


def free_language_column(names: Iterable[str]) -> str:
    """The name for that column. A column of the user's that is called `language` keeps its name and its cells."""
    taken = language_column(name.casefold() for name in names)
    return f"{taken}_detected" if taken else LANGUAGE
