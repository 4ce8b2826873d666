from math import log

import pytest

from whystars.aspects.coherence import npmi, umass

DOCUMENTS = [["soup", "bread", "soup"], ["soup", "bread"], ["soup"], ["waiter"]]


def test_umass_divides_by_the_documents_of_the_earlier_word():
    scores = umass([["soup", "bread", "waiter"], ["bread", "soup"]], DOCUMENTS)
    assert scores == pytest.approx([log(3 / 3) + log(1 / 3) + log(1 / 2), log(3 / 2)])


def test_npmi_is_the_mean_over_pairs():
    together = log(0.5 / (0.75 * 0.5)) / -log(0.5)
    scores = npmi([["soup", "bread"], ["soup", "bread", "waiter"]], iter(DOCUMENTS))
    assert scores == pytest.approx([together, (together - 2) / 3])


def test_npmi_is_finite_at_the_edges():
    assert npmi([["soup", "unseen"], ["soup"], []], DOCUMENTS) == [-1, 0, 0]
    assert npmi([["a", "b"]], [["a", "b"]]) == [1]
    assert npmi([["a", "b"]], []) == [-1]
    assert npmi([], DOCUMENTS) == []
