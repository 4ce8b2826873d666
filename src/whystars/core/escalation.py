"""Spending a slow model where a fast one is least sure, within a budget."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

# A budget that reaches fewer of the passages moves no figure, and would still load a transformer into every worker.
SMALLEST_SHARE = 0.02


def text_keys(texts: Iterable[str]) -> np.ndarray:
    """A 63-bit hash of each text that is the same in every process."""
    listed = texts.tolist() if hasattr(texts, "tolist") else texts  # A column is slow to iterate.
    digests = b"".join([hashlib.blake2b(text.encode(), digest_size=8).digest() for text in listed])
    return (np.frombuffer(digests, "<u8") >> 1).astype(np.int64)


def doubt_threshold(doubts: np.ndarray, share: float) -> float:
    """The doubt, from 0 to 1, that about `share` of the passages exceed. None exceeds 1."""
    if share >= 1 or not len(doubts):
        return -1.0
    return float(np.quantile(doubts, 1 - share)) if share >= SMALLEST_SHARE else 1.0


@dataclass(frozen=True)
class Escalation:
    """Which passages get the slow model's answer: those that it answered in training, and the doubtful ones.

    The threshold is fixed in training, so a passage's answer never depends on what is scored beside it.
    """

    threshold: float
    keys: np.ndarray
    answers: np.ndarray

    def resolve(
        self, keys: np.ndarray, fast: np.ndarray, doubts: np.ndarray, slow: Callable[[np.ndarray], np.ndarray]
    ) -> np.ndarray:
        """Return `fast` with rows replaced by remembered answers, or by `slow(rows)`. Equal keys are asked once."""
        result = fast.copy()
        known = np.isin(keys, self.keys)
        order = np.argsort(self.keys)
        result[known] = self.answers[order[np.searchsorted(self.keys, keys[known], sorter=order)]]
        rows = np.flatnonzero(~known & (doubts > self.threshold))
        if len(rows):
            _, first, inverse = np.unique(keys[rows], return_index=True, return_inverse=True)
            result[rows] = slow(rows[first])[inverse]
        return result
