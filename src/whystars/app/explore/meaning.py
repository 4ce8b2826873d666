"""Search by meaning: the cosine of a search with every passage that the encoder has read so far.

To an encoder `rude staff` and `sweet staff` are much alike. So a search that takes a side leaves out the other side.
"""

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from whystars.app.explore.index import Index
from whystars.app.explore.selection import Found
from whystars.core.vectors import unit
from whystars.languages.language import Language
from whystars.pretrained.protocols import READING, Encoder, Teacher
from whystars.text.markup import plain
from whystars.text.passages import split_passages

# About 150 MB of vectors, and a quarter of the store of answers, which the next run needs too.
MOST_PASSAGES = 100_000
REVIEWS_AT_A_TIME = 64
SECONDS_AT_A_TIME = 2
# Log-odds of 98%. The teacher leans to one side even for a mere subject, such as `parking`, but less than this.
CLEAR_OPINION = 3.9

ON_SIDE = """
WITH sides AS (
    SELECT n, start, stop, (sentiment = 'positive')::INT - (sentiment = 'negative')::INT AS side FROM mentions
    UNION ALL SELECT n, start, stop, if(kind = 'praise', 1, -1) FROM remarks WHERE kind IS NOT NULL
)
SELECT alike.* FROM alike
LEFT JOIN sides ON sides.n = alike.n AND sides.start < alike.stop AND alike.start < sides.stop
GROUP BY ALL HAVING bool_or(side = $side) OR NOT bool_or(side = -$side) OR count(side) = 0
"""


@dataclass(frozen=True)
class _Part:
    spans: np.ndarray  # passages × (n, start, stop)
    vectors: np.ndarray


@dataclass(frozen=True)
class Progress:
    """How many reviews a search by meaning covers by now, and whether that is all that it will."""

    read: int
    is_complete: bool


class Meaning:
    """The vectors of one dataset's passages, read a little at a time so that no request waits long.

    The `sampled` reviews come first, since the store has their vectors. The others follow in a random order.
    """

    def __init__(
        self, index: Index, sampled: Sequence[str], encoder: Encoder, teacher: Teacher, language: Language
    ) -> None:
        self._encoder, self._teacher, self._language = encoder, teacher, language
        self._parts: list[_Part] = []
        self._read = 0
        self._reading = threading.Lock()
        with index.cursor() as cursor:
            cursor.register("sampled", pa.table({"review_id": pa.array(sampled, pa.string())}))
            order = cursor.execute(
                f"""SELECT n FROM reviews ORDER BY review_id NOT IN (FROM sampled), hash(review_id)
                LIMIT {MOST_PASSAGES}"""
            )
            self._order = order.fetchnumpy()["n"]

    @property
    def progress(self) -> Progress:
        """How far the reading has come."""
        is_full = sum(len(part.spans) for part in self._parts) >= MOST_PASSAGES
        return Progress(self._read, is_full or self._read == len(self._order))

    def read_on(self, index: Index) -> Progress:
        """Encode further reviews for a few seconds. The index must hold the same reviews as the first."""
        with self._reading:
            deadline = time.monotonic() + SECONDS_AT_A_TIME
            while not self.progress.is_complete:
                self._read_part(index)
                if time.monotonic() > deadline:
                    break
            return self.progress

    def search(self, index: Index, texts: Sequence[str], least: float) -> Found:
        """The passages whose cosine with the mean of the texts is at least `least`, but for those of the other side."""
        texts = list(map(plain, texts))
        with self._reading:
            side = self._side_of(texts)
            direction = unit(self._encoder.encode(texts).mean(axis=0, keepdims=True))[0]
            spans = np.concatenate([np.empty((0, 3), np.int32), *(part.spans for part in self._parts)])
            likeness = np.concatenate([np.empty(0), *(part.vectors @ direction for part in self._parts)])
            searched = pa.table({"n": self._order[: self._read]})
        is_alike = likeness >= least
        n, start, stop = spans[is_alike].T
        alike = pa.table({"n": n, "start": start, "stop": stop, "likeness": likeness[is_alike]})
        if side:
            with index.cursor() as cursor:
                cursor.register("alike", alike)
                alike = pa.table(cursor.execute(ON_SIDE, {"side": side}).fetchnumpy())
        return Found(searched, alike, side)

    def _side_of(self, texts: Sequence[str]) -> int:
        """1 for praise, -1 for a complaint or a request, and 0 if the texts are not clearly either."""
        odds = dict(zip(READING, self._teacher.read(texts).mean(axis=0), strict=True))
        if odds["request"] > CLEAR_OPINION:
            return -1
        return int(np.sign(odds["polarity"])) if min(odds["opinion"], abs(odds["polarity"])) > CLEAR_OPINION else 0

    def _read_part(self, index: Index) -> None:
        numbers = self._order[self._read : self._read + REVIEWS_AT_A_TIME].tolist()
        texts = index.texts(numbers)
        passages = split_passages(texts, self._language)
        if len(passages.start):
            spans = np.column_stack([np.take(numbers, passages.review), passages.start, passages.end])
            self._parts.append(_Part(spans.astype(np.int32), self._encoder.encode(list(map(plain, passages.cut())))))
        self._read += len(numbers)
