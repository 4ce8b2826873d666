"""Finding the columns that hold a version, a build or the like, and putting their values in order."""

import re
from collections import Counter

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from whystars.core.tables import REVIEWS
from whystars.reading.dataset import Dataset
from whystars.reading.names import spoken
from whystars.reading.reasons import TEXTLESS, Reason
from whystars.summary.settings import SHIFTS
from whystars.summary.view import View

HEADER = re.compile(r"\b(versi(on|one|e)s?|versao|ver|release|build|firmware|edition|revision|patch)\b|version$")
# What such a header may stand over, and what needs no header: a price or a score has neither a `v` nor two dots.
NUMBERED = re.compile(r"\D{0,20}\d.{0,30}")
EVIDENT = re.compile(r"([vV]\d+(\.\d+){1,3}|\d{1,4}\.\d{1,3}\.\d+)([-+ (].{0,20})?")
# Dates, and thousands set off by dots.
LOOKALIKE = re.compile(
    r"(\d\d?\.\d\d?\.(19|20)\d\d|\d\d(\d\d)?\.\d\d\.\d\d|\d{1,3}(\.\d{3})+)( .*)?|\d+[-/]\d+[-/]\d+.*"
)
# Exports mix in a few values such as `Varies with device`, and often hold one version under two headers.
MOSTLY = 0.8
MOST_COLUMNS, LOOKED_AT = 3, 20_000


class _AsWritten(Dataset):
    """The user's columns as text: as numbers, 5.1 and 5.10 would be one version."""

    @property
    def schema(self) -> pa.Schema:
        return pa.schema([f if f.name in REVIEWS.names else f.with_type(pa.string()) for f in super().schema])


def read_versions(dataset: Dataset, view: View) -> dict[str, pd.Categorical]:
    """For each version column, by its name in `reviews`: the value of each row of the view, as ordered categories."""
    written, found = _AsWritten(dataset.folder), dict[str, pd.Categorical]()
    for name in _candidates(written):
        table = pa.concat_tables(written.tables(["review_id", name], (Reason.USABLE, *TEXTLESS)))
        at = pc.index_in(pa.array(view.rows["review_id"], pa.string()), table["review_id"].combine_chunks())
        values = in_order(table[name].take(at).to_pandas())
        known = ~values.isna()
        repeats = any(
            np.mean(values[known].astype(str) == other[known].astype(str)) >= MOSTLY for other in found.values()
        )
        if known.any() and not repeats and len(found) < MOST_COLUMNS:
            found[name] = values
    return found


def is_version(header: str, counts: Counter[str]) -> bool:
    """Whether a column holds versions, from its header and the number of rows that have each value."""
    words = spoken(header)
    pattern, rows = NUMBERED if HEADER.search(words) else EVIDENT, counts.total()
    fitting = sum(count for value, count in counts.items() if pattern.fullmatch(value))
    lookalikes = sum(count for value, count in counts.items() if LOOKALIKE.fullmatch(value))
    recurs = len(counts) > 1 and rows >= max(2 * SHIFTS.fewest_reviews, 2 * len(counts))
    return recurs and fitting >= MOSTLY * rows and lookalikes < MOSTLY * rows


def in_order(values: pd.Series) -> pd.Categorical:
    """5.9 before 5.10, and 6.0-beta before 6.0. A value without a number is null."""
    values = values.str.strip()
    numbered = [value for value in values.dropna().unique() if NUMBERED.fullmatch(value)]
    order = pd.Index(sorted(numbered, key=_place), dtype="str")
    return pd.Categorical.from_codes(order.get_indexer(values), order, ordered=True)


def _place(value: str) -> tuple[list[int], bool, list[int], str]:
    _, number, rest = re.split(r"(\d+(?:[._]\d+)*)", value, maxsplit=1)
    is_final = not re.match(r"[-. ]?(alpha|beta|rc|dev|pre)", rest, re.IGNORECASE)
    return list(map(int, re.findall(r"\d+", number))), is_final, list(map(int, re.findall(r"\d+", rest))), value


def _candidates(dataset: Dataset) -> list[str]:
    """Judged on rows from all over the dataset, since a later file may bring the column, or its second value."""
    headers = {name: name for name in dataset.schema.names[len(REVIEWS) :]}
    headers["group"] = " ".join(file["columns"].get("group") or "" for file in dataset.summary["files"].values())
    counts = {name: Counter[str]() for name in headers}
    each = max(LOOKED_AT // max(len(dataset.stored_parts), 1), 1)
    for table in dataset.tables(list(headers)):
        sample = table.take(np.arange(0, len(table), len(table) // each + 1))
        for name, counter in counts.items():
            counter.update(value.strip() for value in sample[name].drop_null().to_pylist() if value.strip())
    return [name for name, header in headers.items() if is_version(header, counts[name])]
