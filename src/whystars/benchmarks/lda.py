"""LDA by zero-order collapsed variational inference (CVB0).

It is the deterministic counterpart of collapsed Gibbs sampling. The online inference in scikit-learn does so much
worse on short texts that it would flatter the other methods.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

DOCUMENT_PRIOR = 0.05
WORD_PRIOR = 0.1
ROUNDS = 200
FOLD_IN_ROUNDS = 20


def fit_word_shares(documents: Sequence[Sequence[int]], words: int, topics: int, seed: int) -> np.ndarray:
    """P(word | topic), K x V."""
    word, owner = _tokens(documents)
    by_word, by_document = _adder(word, words), _adder(owner, len(documents))
    shares = np.random.default_rng(seed).dirichlet(np.ones(topics), len(word)).astype(np.float32)
    for _ in range(ROUNDS):
        counts = by_word @ shares + WORD_PRIOR
        # Each token is judged by all the others: its own share is left out of the three counts.
        updated = counts[word] - shares
        updated *= (by_document @ shares + DOCUMENT_PRIOR)[owner] - shares
        updated /= counts.sum(0) - shares
        shares = updated / updated.sum(1, keepdims=True)
    counts = by_word @ shares + WORD_PRIOR
    return (counts / counts.sum(0)).T


def fold_in(documents: Sequence[Sequence[int]], word_shares: np.ndarray) -> np.ndarray:
    """P(topic | document), documents x K, with the topics held fixed."""
    word, owner = _tokens(documents)
    by_document, likelihood = _adder(owner, len(documents)), word_shares.T[word]
    shares = likelihood / likelihood.sum(1, keepdims=True)
    for _ in range(FOLD_IN_ROUNDS):
        updated = likelihood * ((by_document @ shares + DOCUMENT_PRIOR)[owner] - shares)
        shares = updated / updated.sum(1, keepdims=True)
    counts = by_document @ shares + DOCUMENT_PRIOR
    return counts / counts.sum(1, keepdims=True)


def _tokens(documents: Sequence[Sequence[int]]) -> tuple[np.ndarray, np.ndarray]:
    """Each token's word and document."""
    word = np.array([row for rows in documents for row in rows], int)
    return word, np.repeat(np.arange(len(documents)), [len(rows) for rows in documents])


def _adder(groups: np.ndarray, size: int) -> sparse.csc_array:
    """The matrix that sums the tokens of each group."""
    tokens = len(groups)
    return sparse.csc_array((np.ones(tokens, np.float32), (groups, np.arange(tokens))), shape=(size, tokens))
