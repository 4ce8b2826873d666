import numpy as np
import pandas as pd
import pytest
from fakes import FakeEncoder

from whystars.aspects.details import describe_aspects
from whystars.aspects.discovery import Discovery
from whystars.aspects.headings import Filing, Heading, read_headings
from whystars.aspects.labelling import join_headings, own_headings, word_odds
from whystars.aspects.naming import choose_name, keep_known
from whystars.aspects.settings import DiscoverySettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.languages.english import ENGLISH
from whystars.pretrained.corpus import read_passages
from whystars.text.vectors import WordVectors

HEADINGS = (
    Heading("food", ["food", "tasty", "meal"], []),
    Heading("portions", ["portion"], [], within="food"),
    Heading("comfort", ["hurt", "comfortable", "sore"], []),
    Heading("rooms", ["room"], []),
)
# Each word with its direction, its passages, their heading, and whether it is judged.
WORDS = {
    "food": (0, 40, "food", True),
    "tasty": (0, 30, "food", False),
    "pizza": (0, 20, "food", True),
    "portion": (1, 2, "portions", True),
    "hurt": (2, 30, "comfort", False),
    "garden": (3, 20, "rooms", False),
    "hinge": (4, 15, None, True),
    "latch": (4, 5, None, True),
    "hotel": (5, 30, None, True),
    "inn": (5, 20, None, True),
    "flight": (6, 30, None, False),
}


@pytest.fixture
def vectors():
    directions, counts, _, judged = map(np.array, zip(*WORDS.values(), strict=True))
    return WordVectors(
        words=list(WORDS),
        counts=counts,
        topical=np.array([word not in ("hotel", "tasty", "hurt") for word in WORDS]),
        matrix=np.eye(32, dtype=np.float32)[directions],
        origin=np.zeros(32),
        subjects=["hotel"],
        spellings=list(WORDS),
        judged=judged * counts / 2,
        language=ENGLISH,
    )


@pytest.fixture
def filing():
    rows = [(word, heading) for word, (_, count, heading, _) in WORDS.items() for _ in range(count)]
    passages = pd.DataFrame({"review_id": range(len(rows)), "tokens": [[word] for word, _ in rows]})
    chances = np.array([[0.99 * (heading.name == filed) for heading in HEADINGS] for _, filed in rows])
    cued = np.array([[word in heading.words for heading in HEADINGS] for word, _ in rows])
    embeddings = np.eye(32)[[WORDS[word][0] for word, _ in rows]]
    return Filing(passages, np.arange(len(rows)), embeddings, HEADINGS, chances, cued, np.full(len(HEADINGS), 0.1))


def discover(filing, vectors, **settings):
    discovery = Discovery(filing, vectors, Taxonomy(None), DiscoverySettings(**settings))
    return discovery.aspects(np.unique(vectors.matrix, axis=0))


def test_headings_that_are_borne_out_and_judged_topics_become_aspects_and_nothing_else_does(filing, vectors):
    assert discover(filing, vectors) == {
        "food": ["food", "tasty", "pizza", "portion"],
        "comfort": ["hurt", "comfortable", "sore"],
        "hinge": ["hinge", "latch"],
    }


def test_the_user_may_set_the_number(filing, vectors):
    assert list(discover(filing, vectors, aspects=2)) == ["food", "comfort"]
    assert list(discover(filing, vectors, aspects=9)) == ["food", "comfort", "hinge", "portions"]


def test_an_aspect_owns_the_heading_of_its_name_those_that_its_words_fill_and_those_within(filing):
    shares = np.array([[0.8, 0.1], [0.1, 0.2], [0.3, 0.1], [0.4, 0.3]])
    assert own_headings(filing, ["eating", "Comfort"], shares).tolist() == [[1, 0], [1, 0], [0, 1], [0, 0]]
    assert own_headings(filing, ["eating", "portions"], shares)[1].tolist() == [0, 1]


def test_headings_find_passages_without_a_seed_and_spare_an_aspect_that_is_narrower_than_they(filing):
    words = np.array([tokens[0] for tokens in filing.passages["tokens"]])
    evidence = np.stack([0.6 * (words == "food") + 0.2 * (words == "tasty"), 0.6 * (words == "pizza")], axis=1)
    odds = join_headings(word_odds(evidence), evidence, filing, ["food", "pizza"])
    assert set(words[odds[:, 0] > 0]) == {"food", "tasty"}
    assert set(words[odds[:, 1] > 0]) == {"pizza"}


def test_the_catalogue_refers_only_to_headings_that_exist():
    headings = read_headings()
    assert {heading.within for heading in headings} <= {None, *(heading.name for heading in headings)}
    assert {example for heading in headings for example in heading.examples[1:]} <= set(read_passages()["heading"])


def test_the_users_own_aspects_get_sub_aspects(vectors):
    details = describe_aspects({"food": ["tasty"], "build": ["hinge"]}, vectors, FakeEncoder(), Taxonomy(None))
    assert details["food"] == {"words": ["tasty"], "is_a": [], "subaspects": {"pizza": ["pizza"]}}
    assert details["build"]["subaspects"] == {"hinge": ["hinge", "latch"]}


class Kinds:
    def is_kind_of(self, word, general):
        return (word, general) in {("wine", "drink"), ("beer", "drink")} or (general == "entity" != word)


def test_a_name_is_the_most_general_word_that_reviewers_really_use():
    words, weights = ["wine", "beer", "drink", "entity"], np.array([10.0, 8, 4, 1])
    assert words[choose_name(words, weights, np.ones(4), Kinds())] == "drink"
    assert words[choose_name(words, weights, np.array([0.5, 0.9, 0.6, 0.9]), Taxonomy(None))] == "beer"


KNOWN = {"doors": ["hinge"], "cooking": ["pizza"], "grounds": ["garden"]}
FOUND = {"food": ["food", "tasty"], "comfort": ["hurt"], "hinge": ["hinge"]}


def test_known_names_follow_the_meaning_and_not_the_order(vectors):
    kept = keep_known(FOUND, KNOWN, vectors, DiscoverySettings())
    assert kept == {"cooking": ["food", "tasty"], "comfort": ["hurt"], "doors": ["hinge"]}


def test_all_known_aspects_can_stay_while_new_ones_fill_the_room_that_is_left(vectors):
    assert keep_known(FOUND, KNOWN, vectors, DiscoverySettings(known="all")) == KNOWN | {"comfort": ["hurt"]}
    assert keep_known(FOUND, KNOWN, vectors, DiscoverySettings(known="all", most_aspects=2)) == KNOWN
