"""The reviews that the models learn from: a pure function of the seed, the listed files and the labelled ids."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from whystars.languages.names import ENGLISH_CODE
from whystars.reading.dataset import Dataset, Part, common_scale, mark_rows, stack
from whystars.reading.fields import LANGUAGE, REVIEWS_WITH_FIELDS
from whystars.reading.identity import hashes
from whystars.reading.language_choice import major_languages, ranked
from whystars.reading.reasons import Reason
from whystars.reading.settings import SampleSettings

# A review that would take more than this share of the characters is drawn only if there is room after all others.
LARGEST_SHARE = 0.02


@dataclass(frozen=True)
class Sample:
    """`population` counts the usable reviews of the `files` drawn from, and `scale` is theirs too.

    `languages` starts with their main one. It is English alone only if the dataset reads nothing else.
    """

    reviews: pa.Table
    files: list[str]
    population: int
    scale: list[float] | None
    notices: list[str]
    languages: list[str]


def draw_sample(dataset: Dataset, settings: SampleSettings, seed: int, labelled: Collection[str] = ()) -> Sample:
    """Draw at random within the bounds, and add the labelled reviews. If the listed files have none, all count."""
    files = dataset.summary["files"]
    listed = set(settings.files).intersection(files)
    parts = [part for part in dataset.stored_parts if part.file in listed]
    if not (stack(parts, "reason", np.int8) == Reason.USABLE).any():
        listed, parts = set(files), dataset.stored_parts
    # The dataset's own marks would let a file that is not listed repeat or replace these rows.
    usable = np.flatnonzero((stack(parts, "reason", np.int8) == Reason.USABLE) & (mark_rows(parts) == Reason.USABLE))
    keys = stack(parts, "key", np.uint64)[usable]
    wanted = hashes(set(labelled))

    chosen = _draw(keys, stack(parts, "length", np.int32)[usable], settings, seed) | np.isin(keys, wanted)
    tables = _take(parts, usable[chosen])
    if len(elsewhere := wanted[~np.isin(wanted, keys)]):
        for part in dataset.stored_parts:
            found = np.isin(part.column("key"), elsewhere) & (part.reasons() == Reason.USABLE)
            tables += _take([part], np.flatnonzero(found))
    reviews = pa.concat_tables([REVIEWS_WITH_FIELDS.empty_table(), *tables]).combine_chunks()

    notices = []
    if not chosen.all():
        notices.append(
            f"The models learn from a sample of {chosen.sum():,} of {len(usable):,} reviews. All are scored."
        )
    if unknown := sorted(set(labelled).difference(reviews["review_id"].to_pylist())):
        notices.append(f'Labelled ids that match no usable review, such as "{unknown[0]}": {len(unknown):,}.')
    scale = common_scale(files[name]["scale"] for name in listed)
    return Sample(reviews, sorted(listed), len(usable), scale, notices, _languages(dataset, parts, usable))


def _languages(dataset: Dataset, parts: Sequence[Part], usable: np.ndarray) -> list[str]:
    own = ranked(stack(parts, LANGUAGE, object)[usable]) if dataset.has_languages else {}
    languages = major_languages(own) or [ENGLISH_CODE]
    foreign = [code for code in (*own, *dataset.summary.get("languages", ())) if code != ENGLISH_CODE]
    return languages + foreign[:1] if languages == [ENGLISH_CODE] else languages


def _draw(keys: np.ndarray, lengths: np.ndarray, settings: SampleSettings, seed: int) -> np.ndarray:
    """Take reviews in an order that depends on each one's id alone, so that a refit on more data keeps many."""
    order = np.lexsort((_mix(keys ^ hashes([str(seed)])), lengths > LARGEST_SHARE * settings.characters))
    order = order[: settings.reviews]
    fits = np.cumsum(lengths[order], dtype=np.int64) <= settings.characters
    fits[:1] = True
    chosen = np.zeros(len(keys), bool)
    chosen[order[fits]] = True
    return chosen


def _mix(keys: np.ndarray) -> np.ndarray:
    """Let every bit of the seed move the high bits, which decide the order."""
    for _ in range(2):
        keys = (keys ^ (keys >> np.uint64(32))) * np.uint64(0x9E3779B97F4A7C15)
    return keys


def _take(parts: Sequence[Part], rows: np.ndarray) -> list[pa.Table]:
    """The reviews at `rows`, which are counted through all the parts."""
    tables, start = [], 0
    for part in parts:
        own = rows[(rows >= start) & (rows < start + len(part.marks))] - start
        if len(own):
            tables.append(part.reviews().take(own))
        start += len(part.marks)
    return tables
