import numpy as np
import pytest

from whystars.core.escalation import Escalation, doubt_threshold, text_keys


def test_the_slow_model_is_asked_once_and_only_about_new_doubtful_passages():
    escalation = Escalation(0.5, text_keys(["z", "seen"]), np.array([[8.0], [9.0]]))
    asked = []

    def slow(rows):
        asked.extend(rows)
        return np.full((len(rows), 1), 5.0)

    keys, doubts = text_keys(["seen", "sure", "unsure", "unsure"]), np.array([0.9, 0.1, 0.9, 0.9])
    assert escalation.resolve(keys, np.zeros((4, 1)), doubts, slow).ravel().tolist() == [9, 0, 5, 5]
    assert asked == [2]


@pytest.mark.parametrize(("share", "passing"), [(0, 0), (0.01, 0), (0.25, 25), (1, 100), (7, 100)])
def test_the_threshold_lets_the_budget_through(share, passing):
    doubts = np.linspace(0, 1, 100)
    assert (doubts > doubt_threshold(doubts, share)).sum() == passing
