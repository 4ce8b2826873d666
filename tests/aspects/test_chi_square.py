import numpy as np
import pytest
from scipy import sparse

from whystars.aspects.chi_square import assign, chi_square, grow_keywords


def test_a_passage_goes_to_the_aspects_with_most_hits_or_to_none():
    counts = sparse.csr_array([[2, 1, 0], [1, 1, 0], [0, 0, 3]])
    keywords = np.array([[True, False], [False, True], [False, False]])
    assert assign(counts, keywords).tolist() == [[True, False], [True, True], [False, False]]


def test_the_statistic_worked_by_hand():
    counts = sparse.csr_array([[2, 0], [1, 0], [0, 1], [1, 1], [0, 1]])
    inside = np.array([[True], [True], [True], [False], [False]])
    # Word 0: C1 = 3, C2 = 1, C3 = 1, C4 = 1 and C = 7. Word 1 avoids the aspect.
    assert chi_square(counts, inside).ravel() == pytest.approx([7 * (3 - 1) ** 2 / (4 * 2 * 4 * 2), 0])


def test_keywords_grow_by_steps_and_only_where_allowed():
    # Words: bed, mattress, spring, great, waiter. `spring` never meets `bed`, and `great` goes with everything soft.
    counts = sparse.csr_array([[1, 1, 0, 1, 0]] * 40 + [[0, 1, 1, 1, 0]] * 40 + [[0, 0, 0, 0, 1]] * 200)
    seeds = np.array([[True], [False], [False], [False], [False]])
    guard = np.array([[True], [True], [True], [False], [True]])

    def grown(allowed, rounds):
        return np.flatnonzero(grow_keywords(counts, seeds, allowed, rounds, 5)).tolist()

    assert grown(guard, 1) == [0, 1]
    assert grown(guard, 10) == [0, 1, 2]
    assert grown(np.ones_like(guard), 10) == [0, 1, 2, 3]
