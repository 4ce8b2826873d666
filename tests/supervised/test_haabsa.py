from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from whystars import Haabsa, InputError
from whystars.benchmarks.haabsa import accuracies
from whystars.languages.english import ENGLISH
from whystars.supervised.induction import induce
from whystars.supervised.ontology import Ontology
from whystars.supervised.piece_vectors import PieceVectors
from whystars.supervised.settings import HaabsaSettings

RULES = Ontology.model_validate(
    {
        "generic": {"positive": ["great"], "negative": ["awful"]},
        "concepts": {
            "food": {"aspects": ["food"], "negative": ["bland"]},
            "soup": {"is_a": "food"},
            "beer": {"aspects": ["drinks"]},
        },
        "contextual": {"cold": {"food": "negative", "beer": "positive"}},
    }
)


@pytest.mark.parametrize(
    ("text", "aspect", "answer"),
    [
        ("soup was great", "food", ("positive", "great: generic")),
        ("soup was not great", "food", ("negative", "not great: generic")),
        ("soup was bland", "food", ("negative", "bland: for food")),
        ("room was bland", "ambience", None),
        ("soup was cold", "food", ("negative", "cold: with food")),
        ("beer was cold", "drinks", ("positive", "cold: with beer")),
        ("soup was great and awful", "food", None),
    ],
)
def test_the_three_types_of_word_and_negation(text, aspect, answer):
    assert RULES.judge(text, (0, 4), aspect) == answer


def test_an_ontology_reads_back_and_a_bad_one_is_explained(tmp_path):
    Ontology.read().write(tmp_path / "rules.yaml")
    assert Ontology.read(tmp_path / "rules.yaml").model_dump() == Ontology.read().model_dump()
    (tmp_path / "rules.yaml").write_text("concepts: {soup: {is_a: fod}}")
    with pytest.raises(InputError, match="`fod` is not among the concepts"):
        Ontology.read(tmp_path / "rules.yaml")


def test_induction_recovers_planted_words_of_each_type():
    planted = {
        "wall": {"thin": "negative", "great": "positive", "dirty": "negative"},
        "laptop": {"thin": "positive", "great": "positive"},
    }
    rows = [
        (f"the {aspect} {number} is {word}", aspect, side)
        for aspect, words in planted.items()
        for word, side in words.items()
        for number in range(30)
    ]
    found = induce(
        {name: [name] for name in planted}, pd.DataFrame(rows, columns=["text", "aspect", "sentiment"]), ENGLISH
    )
    assert found.generic.positive == ["great"]
    assert found.concepts["wall"].negative == ["dirty"]
    assert found.contextual == {"thin": {"wall": "negative", "laptop": "positive"}}


def new_model(encoder, ontology=None, **settings):
    return Haabsa(
        ontology, HaabsaSettings(units=12, epochs=12, rate=0.02, batch_size=16, dropout=0, **settings), encoder
    )


@pytest.mark.parametrize(
    "settings", [*({"attention": method} for method in range(5)), {"embeddings": "static"}], ids=str
)
def test_every_network_tells_two_targets_of_a_text_apart(encoder, targets, settings):
    answers = new_model(encoder, **settings).fit(targets, targets["sentiment"]).predict(targets)
    assert answers["sentiment"].tolist() == targets["sentiment"].tolist()


def test_a_text_is_encoded_once_whatever_it_comes_with(encoder, tmp_path, monkeypatch):
    vectors, encoded = PieceVectors(Path(encoder), contextual=True), []
    fresh, encode = vectors.around(["great soup here"], [(6, 10)], tmp_path), vectors._vectors
    monkeypatch.setattr(vectors, "_vectors", lambda texts: encoded.extend(texts) or encode(texts))
    kept = vectors.around(["awful soup", "great soup here"], [(6, 10)] * 2, tmp_path)
    assert encoded == ["awful soup"]
    assert [part.tolist() for part in kept[1]] == [part.tolist() for part in fresh[0]]


def test_the_papers_accuracies_worked_by_hand():
    gold, network = np.array(["positive", "negative", "negative", "neutral"]), np.array(["negative"] * 4)
    assert accuracies(gold, network, {"written": np.array(["positive", "", "", "negative"])}) == {
        "network alone": 50,
        "rules' coverage": 50,
        "rules where they answer": 50,
        "rules alone": 25,
        "rules, then network": 75,
    }


def test_rules_answer_first_and_say_so_also_after_reloading(encoder, targets, tmp_path):
    model = new_model(encoder, RULES).fit(targets, targets["sentiment"])
    model.save(tmp_path)
    answers = model.predict(targets[:4])
    assert answers["judged_by"].tolist() == ["rule", "rule", "network", "network"]
    assert answers["rule"][0] == "great: generic"
    pd.testing.assert_frame_equal(Haabsa.load(tmp_path).predict(targets[:4]), answers)
