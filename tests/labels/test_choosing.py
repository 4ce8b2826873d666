import pytest

from whystars.supervised.choosing import choose_method


@pytest.mark.parametrize(
    ("bert_pair", "haabsa", "chosen"),
    [(0.75, 0.6, "bert-pair"), (0.69, 0.6, "bert-pair"), (0.67, 0.7, "label-free"), (0.72, 0.74, "haabsa")],
)
def test_the_label_free_model_must_beat_bert_pair_by_a_standard_error(bert_pair, haabsa, chosen):
    values = {"label-free": 0.7, "bert-pair": bert_pair, "haabsa": haabsa}
    figures = {name: {"value": value, "low": value - 0.04, "high": value + 0.04} for name, value in values.items()}
    assert choose_method(figures) == chosen
