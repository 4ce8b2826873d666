import numpy as np
import pytest
from safetensors.numpy import load_file

from whystars import BertPair, InputError
from whystars.benchmarks.bert_pair import semeval_figures, sentihood_figures
from whystars.supervised import training
from whystars.supervised.bert_pair import auxiliary
from whystars.supervised.settings import BertPairSettings

ASPECTS = ["food", "service"]


def new_model(encoder, variant="one-pass", epochs=12):
    settings = BertPairSettings(variant=variant, epochs=epochs, rate=0.005, batch_size=16, train_embeddings=True)
    return BertPair(ASPECTS, ["positive", "negative"], settings, encoder)


@pytest.mark.parametrize(
    ("variant", "target", "sentence"),
    [
        ("qa-m", None, "what do you think of the price of it ?"),
        ("qa-m", "location - 1", "what do you think of the price of location - 1 ?"),
        ("nli-m", None, "price"),
        ("nli-m", "location - 1", "location - 1 - price"),
        ("qa-b", None, "the polarity of the aspect price is none ."),
        ("nli-b", "location - 1", "none - location - 1 - price"),
    ],
)
def test_auxiliary_sentences(variant, target, sentence):
    assert auxiliary(variant, "price", "none", target) == sentence


@pytest.mark.parametrize("variant", ["one-pass", "qa-m", "nli-m", "qa-b", "nli-b", "single"])
def test_every_variant_learns_and_answers_the_same_after_reloading(encoder, opinions, variant, tmp_path):
    texts, said = opinions
    model = new_model(encoder, variant).fit(texts, said)
    assert model.predict(texts[:4]).to_dict("records") == [dict.fromkeys(ASPECTS, "none") | one for one in said[:4]]
    model.save(tmp_path)
    assert np.array_equal(BertPair.load(tmp_path).predict_proba(texts), model.predict_proba(texts))


@pytest.mark.parametrize("variant", ["one-pass", "nli-m", "single"])
def test_two_targets_of_one_text_get_their_own_answers(encoder, variant):
    texts, targets = ["here great and there awful"] * 48, ["here", "there"] * 24
    model = new_model(encoder, variant).fit(texts, [{"food": "positive"}, {"food": "negative"}] * 24, targets)
    assert model.predict(texts[:2], targets[:2])["food"].tolist() == ["positive", "negative"]


def test_frozen_word_pieces_are_not_stored_again(encoder, opinions, tmp_path):
    model = BertPair(ASPECTS, ["positive", "negative"], BertPairSettings(epochs=1), encoder)
    model.fit(*opinions, checkpoints=tmp_path / "checkpoints", validation=0).save(tmp_path)
    stored = [name for path in tmp_path.rglob("*.safetensors") for name in load_file(path)]
    assert any("position_embeddings" in name for name in stored)
    assert not any("word_embeddings" in name for name in stored)
    assert np.array_equal(BertPair.load(tmp_path).predict_proba(opinions[0]), model.predict_proba(opinions[0]))


def test_an_interrupted_training_resumes_to_the_same_model(encoder, opinions, tmp_path, monkeypatch):
    undisturbed, batches, epochs = new_model(encoder, epochs=3).fit(*opinions), training.batches_by_length, []

    def counted(*arguments):
        epochs.append(1)
        if len(epochs) == 3:
            raise KeyboardInterrupt
        return batches(*arguments)

    monkeypatch.setattr(training, "batches_by_length", counted)
    with pytest.raises(KeyboardInterrupt):
        new_model(encoder, epochs=3).fit(*opinions, checkpoints=tmp_path)
    resumed = new_model(encoder, epochs=3).fit(*opinions, checkpoints=tmp_path)
    assert len(epochs) == 4
    assert np.array_equal(resumed.predict_proba(opinions[0]), undisturbed.predict_proba(opinions[0]))


def test_batches_hold_every_row_once_and_rows_of_like_length():
    lengths = np.random.default_rng(0).integers(1, 100, 500)
    batches = training.batches_by_length(lengths, 10, np.random.default_rng(1))
    assert sorted(np.concatenate(batches)) == list(range(500))
    assert np.mean([np.ptp(lengths[batch]) for batch in batches]) < 10


def test_an_unknown_label_is_named(encoder):
    with pytest.raises(InputError, match="Opinion 1 is `food: tasty`"):
        new_model(encoder).fit(["soup", "soup"], [{}, {"food": "tasty"}])


def test_the_papers_measures_worked_by_hand():
    gold = np.array([[1, 0], [2, 1], [0, 2], [0, 0]])
    found = np.array([[1, 1], [1, 1], [0, 0], [2, 0]])
    figures = semeval_figures(gold, np.eye(5)[found] + np.array([0, 0.1, 0.2, 0, 0]))
    assert (figures["detection F1"], figures["4-way accuracy"]) == (6 / 8, 3 / 4)
    figures = sentihood_figures(gold, np.eye(3)[found] + np.array([0, 0.1, 0.2]))
    assert (figures["strict accuracy"], figures["sentiment accuracy"]) == (0, 3 / 4)
    assert figures["macro-F1"] == pytest.approx(2 * (1 / 2) * (2 / 3) / (1 / 2 + 2 / 3))
