"""A row's title and open answers as one text, each on its own line, with the spans that count (see fields.py)."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from whystars.languages import english_files as english
from whystars.languages.file_words import any_phrase
from whystars.reading import cells
from whystars.reading.reasons import Reason
from whystars.reading.screening import is_listed, screen_words

_TRANSLATION = f"[(（](?:{english.TRANSLATION_FOLLOWS}|{any_phrase('translation_follows')})[)）]"
_ORIGINAL = f"[(（](?:{english.ORIGINAL_FOLLOWS}|{any_phrase('original_follows')})[)）]"
_TRANSLATED_PART = re.compile(rf"(?is){_TRANSLATION}\s*(.*?)(?:{_ORIGINAL}|{_TRANSLATION}|$)")


@dataclass(frozen=True)
class Field:
    """A column that is read. Mentions give its `name`, and its `leaning` is 1 for pros, -1 for cons and else 0."""

    header: str
    name: str
    leaning: int = 0


@dataclass(frozen=True)
class Answers:
    """For each row: its `text` and `fields`, its Reason, and the `words` that show its language.

    `identity` is the text with its columns in an order that does not depend on the export's.
    """

    text: pa.Array
    fields: pa.Array
    identity: pa.Array
    reasons: np.ndarray
    words: pa.Array


class _Cells:
    """One field's cells, with the span of each that counts."""

    def __init__(self, field: Field, table: pa.Table) -> None:
        self.field = field
        self.text = table[field.header].combine_chunks().fill_null("")
        self.length = pc.utf8_length(self.text).to_numpy().astype(np.int64)
        self.start, self.end = np.zeros_like(self.length), self.length.copy()
        self.leaning = np.full(len(table), field.leaning)
        self.is_shown = cells.flags(cells.trimmed(self.text).is_valid())
        self.reasons, self.words = screen_words(self._translations())
        if field.leaning:
            names_nothing = cells.matches(self.words, english.NOTHING_TO_NAME) | is_listed(
                self.words, "nothing_to_name"
            )
            self.reasons[names_nothing] = Reason.NON_ANSWER
            self._pass_over_denials()

    def _translations(self) -> pa.Array:
        """The cells without their originals, where Google has put those beside a translation."""
        is_translated = cells.contains(self.text, f"(?i){_TRANSLATION}")
        parts = []
        for row, text in zip(np.flatnonzero(is_translated), self.text.filter(is_translated).to_pylist(), strict=True):
            found = _TRANSLATED_PART.search(text)
            if found and found[1].strip():
                self.start[row], self.end[row] = found.span(1)
            parts.append(text[self.start[row] : self.end[row]])
        return pc.replace_with_mask(self.text, pa.array(is_translated), cells.strings(parts)) if parts else self.text

    def _pass_over_denials(self) -> None:
        opens = cells.contains(self.text, english.OPENING_DENIAL) & (self.start == 0)
        rests = pc.replace_substring_regex(self.text.filter(opens), english.OPENING_DENIAL, "", max_replacements=1)
        self.start[opens] = self.length[opens] - pc.utf8_length(rests).to_numpy()
        self.leaning[opens & ~cells.contains(self.text, english.EXCEPTION)] = 0

    def shown(self) -> pa.Array:
        """The cells that are part of the text, and null for the others."""
        return pc.if_else(self.is_shown, self.text, None)


def read_answers(table: pa.Table, title: Field | None, texts: Sequence[Field]) -> Answers:
    """Join and screen the rows of a table. Of several `texts`, non-answers such as `No Negative` are left out."""
    bodies = [_Cells(field, table) for field in texts]
    titles = [_Cells(title, table)] if title else []
    reasons = reduce(_better_reason, (field.reasons for field in bodies + titles))
    if len(bodies) > 1:
        for field in titles + bodies:
            field.is_shown &= (field.reasons != Reason.NON_ANSWER) | (reasons != Reason.USABLE)
    identity = text = pc.coalesce(_joined([field.shown() for field in titles + bodies], "\n"), bodies[0].text)
    if len(bodies) > 1:
        in_order = sorted(bodies, key=lambda body: body.field.header.casefold())
        identity = _joined([field.shown() for field in titles + in_order], "\n").fill_null("")
    words = pc.coalesce(_usable_words(bodies), _usable_words(titles or bodies)).fill_null("")
    return Answers(text, _spans(titles + bodies), identity, reasons, words)


def _better_reason(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return np.where((one == Reason.EMPTY) | (other == Reason.USABLE), other, one)


def _usable_words(fields: Sequence[_Cells]) -> pa.Array:
    return _joined([pc.if_else(field.reasons == Reason.USABLE, field.words, None) for field in fields], " ")


def _joined(columns: Sequence[pa.Array], separator: str) -> pa.Array:
    """Each row's cells that are not null, in turn, or null if all are."""
    return reduce(
        lambda one, other: pc.coalesce(pc.binary_join_element_wise(one, other, separator), one, other), columns
    )


def _spans(fields: Sequence[_Cells]) -> pa.Array:
    first = fields[0]
    is_plain = len(fields) == 1 and not first.field.leaning
    is_whole = (first.start == 0) & (first.end == first.length)
    if is_plain and is_whole.all():
        return pa.nulls(len(is_whole), pa.string())
    spans, offset = [], np.zeros_like(first.length)
    for field in fields:
        start, end, leaning = (
            pa.array(numbers).cast(pa.string()) for numbers in (offset + field.start, offset + field.end, field.leaning)
        )
        name = json.dumps(None if is_plain else field.field.name, ensure_ascii=False)
        span = pc.binary_join_element_wise("[", start, ",", end, f",{name},", leaning, "]", "")
        spans.append(pc.if_else(field.is_shown & (field.reasons != Reason.NON_ANSWER), span, None))
        offset = offset + field.is_shown * (field.length + 1)
    listed = pc.binary_join_element_wise("[", _joined(spans, ","), "]", "")
    return pc.if_else(is_whole, None, listed) if is_plain else listed
