import numpy as np
import pandas as pd
import pytest

from whystars.aspects.discovery import Discovery, word_weights
from whystars.aspects.naming import choose_name, keep_names
from whystars.aspects.settings import DiscoverySettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.core.vectors import unit
from whystars.languages.english import ENGLISH
from whystars.text.vectors import WordVectors

# Each word with its direction and the opinions voiced on it. Pizza and drinks are both fairly near food.
THEMES = {"food": [1, 0, 0], "pizza": [1, 1.6, 0], "drink": [1, 0, 1.6]}
THEMES |= {name: np.eye(7)[axis] for axis, name in enumerate(["staff", "hotel", "zorblax", "carpet"], 3)}
WORDS = {
    "food": ("food", 100),
    "meal": ("food", 20),
    "pizza": ("pizza", 30),
    "crust": ("pizza", 10),
    "drink": ("drink", 40),
    "staff": ("staff", 60),
    "waiter": ("staff", 20),
    "hotel": ("hotel", 0),
    "inn": ("hotel", 10),
    "zorblax": ("zorblax", 30),
    "carpet": ("carpet", 0),
}


@pytest.fixture
def vectors():
    matrix = np.array([np.pad(THEMES[theme], (0, 7 - len(THEMES[theme]))) for theme, _ in WORDS.values()])
    return WordVectors(
        words=list(WORDS),
        counts=np.full(len(WORDS), 20),
        topical=np.array([word != "hotel" for word in WORDS]),
        matrix=unit(matrix).astype(np.float32),
        origin=np.zeros(7),
        subjects=["hotel"],
        spellings=[word.replace("drink", "drinks") for word in WORDS],
        judged=np.array([judged for _, judged in WORDS.values()]),
        language=ENGLISH,
    )


def discover(vectors, **settings):
    weights = word_weights(vectors, pd.DataFrame({"tokens": [list(WORDS)], "stars": [np.nan]}))
    discovery = Discovery(vectors, weights, Taxonomy(None), lambda *pair: 4 if pair == ("pizza", "food") else -8)
    return discovery.aspects(np.unique(vectors.matrix, axis=0), DiscoverySettings(**settings))


def test_parts_join_their_whole_and_brands_the_subject_and_the_unjudged_are_dropped(vectors):
    aspects = discover(vectors)
    assert [aspect.name for aspect in aspects] == ["food", "staff", "drinks"]
    assert aspects[0].words == ["food", "pizza", "meal", "crust"]
    assert aspects[0].subaspects == {"pizza": ["pizza", "crust"]}


def test_the_user_may_set_the_number(vectors):
    assert [aspect.name for aspect in discover(vectors, aspects=2)] == ["food", "staff"]
    assert [aspect.name for aspect in discover(vectors, aspects=9)] == ["food", "staff", "drinks", "carpet"]


def test_without_wordnet_related_words_for_staff_join_and_other_words_as_near_do_not():
    words = ["staff", "waiter", "carpet"]
    vectors = WordVectors(
        words=words,
        counts=np.full(3, 20),
        topical=np.ones(3, bool),
        matrix=unit(np.array([[1, 0, 0], [1, 3, 0], [1, 0, 3]], np.float32)),
        origin=np.zeros(3),
        subjects=[],
        spellings=words,
        judged=np.array([60, 30, 30]),
        language=ENGLISH,
    )
    discovery = Discovery(vectors, vectors.judged / 120, Taxonomy(None), lambda *pair: -8)
    found = discovery.aspects(vectors.matrix, DiscoverySettings())
    assert [aspect.words for aspect in found] == [["staff", "waiter"], ["carpet"]]


def test_a_word_of_angry_reviews_weighs_more_than_one_as_common_in_all(vectors):
    passages = pd.DataFrame({"tokens": [["carpet", "inn"]] * 10 + [["inn"]] * 10, "stars": [0.0] * 10 + [1.0] * 10})
    weights = dict(zip(WORDS, word_weights(vectors, passages), strict=True))
    # Carpet: 20 uses x 0.05, and 10 lifts of -0.5, halved for being few, x 0.4. Inn: 10 opinions and the same uses.
    assert weights["carpet"] / weights["inn"] == pytest.approx((1 + 1) / (10 + 1))


class Kinds:
    def is_kind_of(self, word, general):
        return (word, general) in {("wine", "drink"), ("beer", "drink")} or (general == "entity" != word)


def test_a_name_is_the_most_general_word_that_reviewers_really_use():
    words, weights = ["wine", "beer", "drink", "entity"], np.array([10.0, 8, 4, 1])
    assert words[choose_name(words, weights, np.ones(4), Kinds())] == "drink"
    assert words[choose_name(words, weights, np.array([0.5, 0.9, 0.6, 0.9]), Taxonomy(None))] == "beer"


def test_known_names_follow_the_meaning_and_not_the_order(vectors):
    known = {"crew": ["waiter"], "cooking": ["meal"], "flooring": ["carpet"]}
    found = {"food": ["food", "meal"], "drinks": ["drinks"], "staff": ["staff"]}
    assert keep_names(found, known, vectors) == {"food": "cooking", "drinks": "drinks", "staff": "crew"}


def test_wordnet_gives_kinds_and_paths():
    from nltk.corpus import wordnet

    try:
        wordnet.ensure_loaded()
    except LookupError:
        pytest.skip("WordNet is not installed")
    taxonomy = Taxonomy(wordnet)
    assert taxonomy.is_kind_of("pizza", "food")
    assert not taxonomy.is_kind_of("price", "quality")
    assert taxonomy.path("mouse", ["keyboard", "screen"])[-2:] == ["electronic device", "mouse"]
