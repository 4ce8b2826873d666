"""Which rows are the same review. Rows are compared by 64-bit hashes, so millions fit in memory."""

from collections.abc import Iterable
from hashlib import blake2b

import numpy as np
import pandas as pd

from whystars.reading.reasons import Reason


def hashes(texts: Iterable[str]) -> np.ndarray:
    """The same on every machine and in every release, since review ids are made of them."""
    return np.frombuffer(b"".join([blake2b(text.encode(), digest_size=8).digest() for text in texts]), "<u8")


def made_ids(content: np.ndarray, occurrence: np.ndarray) -> list[str]:
    """Ids for rows that have none: the hash of text, rating, date and group, and which such row of its file it is."""
    return [f"{key:016x}-{number}" for key, number in zip(content.tolist(), occurrence.tolist(), strict=True)]


def occurrences(keys: np.ndarray) -> np.ndarray:
    """1 for the first row with each key, 2 for the second, and so on."""
    return pd.Series(keys).groupby(keys, sort=False).cumcount().to_numpy(np.int32) + 1


def previous_rows(ids: np.ndarray) -> np.ndarray:
    """For each row, the nearest earlier one with its id, or -1."""
    order = np.argsort(ids, kind="stable")
    follows = np.flatnonzero(ids[order[1:]] == ids[order[:-1]])
    previous = np.full(len(ids), -1)
    previous[order[follows + 1]] = order[follows]
    return previous


def supersede(ids: np.ndarray, content: np.ndarray) -> np.ndarray:
    """Each row's Reason: a row equal to the last with its id is a repeat, and one that differs replaces it."""
    previous = previous_rows(ids)
    reasons = np.zeros(len(ids), np.int8)
    reasons[(previous >= 0) & (content == content[previous])] = Reason.REPEAT
    versions = np.flatnonzero(reasons == Reason.USABLE)
    older = previous_rows(ids[versions])
    reasons[versions[older[older >= 0]]] = Reason.REPLACED
    return reasons
