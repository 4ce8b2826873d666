"""How often a topic's words occur together: one figure per topic, and higher is better."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from scipy import sparse

Documents = Iterable[Iterable[str]]


def umass(topics: Sequence[Sequence[str]], documents: Documents) -> list[float]:
    """The coherence that He et al. (2017) report, for words in rank order.

    The sum over pairs of log((D(later, earlier) + 1) / D(earlier)), where D counts documents. It grows with the
    number of words, so compare only equal lengths on one corpus. An earlier word in no document adds nothing.
    """
    scores = []
    for together, _ in _count_together(topics, documents):
        earlier, later = np.triu_indices(len(together), 1)
        alone = np.maximum(together.diagonal(), 1)
        scores.append(float(np.log((together[earlier, later] + 1) / alone[earlier]).sum()))
    return scores


def npmi(topics: Sequence[Sequence[str]], documents: Documents) -> list[float]:
    """The mean over pairs of log(P(u, v) / (P(u) P(v))) / -log P(u, v), where P is a share of the documents.

    A pair runs from -1 (never together) to 1 (never apart). A topic with no pair scores 0.
    """
    scores = []
    for together, total in _count_together(topics, documents):
        first, second = np.triu_indices(len(together), 1)
        shares = together / max(total, 1)
        joint, chance = shares[first, second], shares[first, first] * shares[second, second]
        pairs = np.where(joint == 1, 1.0, -1.0)
        some = (joint > 0) & (joint < 1)
        pairs[some] = np.log(joint[some] / chance[some]) / -np.log(joint[some])
        scores.append(float(pairs.mean()) if len(pairs) else 0.0)
    return scores


def _count_together(topics: Sequence[Sequence[str]], documents: Documents) -> Iterator[tuple[np.ndarray, int]]:
    """For each topic, the documents that hold each pair of its words (N x N), and the number of documents."""
    index = {word: column for column, word in enumerate({word for words in topics for word in words})}
    columns: list[int] = []
    ends = [0]
    for document in documents:
        columns += {index[word] for word in document if word in index}
        ends.append(len(columns))
    holds = sparse.csr_array((np.ones(len(columns)), columns, ends), shape=(len(ends) - 1, len(index))).tocsc()
    for words in topics:
        chosen = holds[:, [index[word] for word in words]]
        yield (chosen.T @ chosen).toarray(), holds.shape[0]
