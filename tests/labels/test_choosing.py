import numpy as np
import pytest

from whystars.supervised.choosing import choose_method
from whystars.supervised.revising import network_shares
from whystars.supervised.settings import SupervisedSettings


@pytest.mark.parametrize(
    ("bert_pair", "haabsa", "favourite", "chosen"),
    [
        (0.75, 0.6, "bert-pair", "bert-pair"),
        (0.69, 0.6, "bert-pair", "bert-pair"),
        (0.67, 0.7, "bert-pair", "label-free"),
        (0.72, 0.73, "bert-pair", "bert-pair"),
        (0.72, 0.75, "bert-pair", "haabsa"),
        (0.71, 0.6, "label-free", "label-free"),
    ],
)
def test_a_rival_must_beat_the_favourite_by_a_standard_error(bert_pair, haabsa, favourite, chosen):
    values = {"label-free": 0.7, "bert-pair": bert_pair, "haabsa": haabsa}
    figures = {name: {"value": value, "low": value - 0.04, "high": value + 0.04} for name, value in values.items()}
    assert choose_method(figures, favourite) == chosen


def test_the_networks_share_grows_with_the_labels_from_nothing():
    of_presence, of_opinions = network_shares(np.array([0, 10, 100, 1000]))
    assert 0 == of_presence[0] < of_presence[1] < of_presence[2] < of_presence[3] < 1
    assert 0 < network_shares(np.array([10, 10]))[1] < of_opinions < 1


def test_many_labels_get_fewer_epochs():
    assert [SupervisedSettings().epochs(8, sentences) for sentences in (50, 2000, 50_000)] == [8, 4, 3]
    assert SupervisedSettings().epochs(1, 50_000) == 1
