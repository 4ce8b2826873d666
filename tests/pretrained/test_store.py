import numpy as np
import pytest

from whystars.pretrained import store as module
from whystars.pretrained.store import NO_STORE, AnswerStore


class Thirds:
    def __init__(self):
        self.asked = []

    def __call__(self, texts):
        self.asked += texts
        return np.array([[len(text) / 3, 1] for text in texts])


@pytest.fixture
def store(tmp_path):
    return AnswerStore(tmp_path / "odd {name}?#/answers.sqlite")


def test_no_answer_is_computed_twice_and_a_stored_one_equals_a_fresh_one(store):
    compute = Thirds()
    store.recall("model", ["a", "bb", "a"], compute)
    stored = store.recall("model", ["bb", "cccc", "a"], compute)

    assert compute.asked == ["a", "bb", "cccc"]
    assert np.array_equal(stored, NO_STORE.recall("model", ["bb", "cccc", "a"], Thirds()))


def test_another_model_does_not_get_the_answer(store):
    compute = Thirds()
    for model in ("one", "another"):
        store.recall(model, ["a"], compute)
    assert compute.asked == ["a", "a"]


def test_the_store_holds_no_text(store):
    store.recall("model", ["a rather private remark"], Thirds())
    assert b"private" not in store.path.read_bytes()


@pytest.mark.parametrize("kept", [0, 50, 5000])
def test_a_store_that_was_cut_off_is_rebuilt(store, kept):
    texts = [str(number) for number in range(500)]
    whole = store.recall("model", texts, Thirds())
    store.path.write_bytes(store.path.read_bytes()[:kept])

    assert np.array_equal(store.recall("model", texts, Thirds()), whole)
    store.recall("model", texts, compute := Thirds())
    assert compute.asked == []


def test_the_oldest_answers_go_first(store, monkeypatch):
    monkeypatch.setattr(module, "MOST_ANSWERS", 2)
    store.recall("model", ["a", "b", "c"], Thirds())
    store.recall("model", ["a", "b", "c"], compute := Thirds())
    assert compute.asked == ["a"]


def test_a_reader_leaves_nothing_behind(store):
    store.recall("model", ["a"], Thirds())
    before = store.path.read_bytes()
    AnswerStore(store.path, is_read_only=True).recall("model", ["a", "new"], compute := Thirds())
    assert (compute.asked, store.path.read_bytes()) == (["new"], before)
