import importlib

import numpy as np
import pandas as pd
import pytest
from fakes import FakeEncoder

from whystars.aspects import need
from whystars.aspects.listing import read_aspects, write_aspects
from whystars.aspects.segmenter import Segmenter
from whystars.aspects.settings import DiscoverySettings
from whystars.core.errors import InputError
from whystars.core.layout import Layout
from whystars.core.storage import read_json, write_json
from whystars.core.tables import write_table
from whystars.languages.english import ENGLISH
from whystars.runner.stage import Stage
from whystars.text.tokenizer import Tokenizer, as_reviews
from whystars.text.vectors import WordVectors

pytestmark = pytest.mark.slow

STAGES = ["word2vec", "kmeans", "topics", "name", "resolve", "segment"]
OWN = {"eating": ["pizza"], "people": ["waiter"]}
TEXTS = [f"The {thing} was {word} {n}." for n in range(12) for thing, word in [("pizza", "tasty"), ("waiter", "rude")]]


@pytest.fixture(scope="module")
def encoder():
    """Its vectors are kept, since every run asks for those of the corpus."""

    class Remembering(FakeEncoder):
        def __init__(self):
            super().__init__(64)
            self.known = {}

        def encode(self, texts):
            self.asked.extend(texts)
            key = tuple(texts)
            if key not in self.known:
                self.known[key] = FakeEncoder(64).encode(texts)
            return self.known[key]

    return Remembering()


@pytest.fixture
def run(tmp_path, monkeypatch, encoder):
    monkeypatch.setattr(Stage, "encoder", lambda stage: encoder)
    monkeypatch.setattr(Stage, "teacher", lambda stage: pytest.fail("Aspects ask the teacher nothing."))
    monkeypatch.setattr(Stage, "pretrained", lambda stage, role: {})
    monkeypatch.setattr(Stage, "language", ENGLISH)

    def run(texts, own=None, known=None, mode="names", effort=1, **segment):
        paths, discovery = Layout(tmp_path), {"known": mode, "wordnet": False}
        params = {"seed": 0, "device": "cpu", "effort": effort, "discovery": discovery, "segment": segment}
        params |= {"word2vec": {}, "kmeans": {}, "topics": {"epochs": 1, "steps_per_epoch": 2}}
        write_aspects(paths.user_aspects, own or {})
        write_aspects(paths.known_aspects, known or {})
        passages = Tokenizer(ENGLISH).passages(as_reviews(texts))
        write_table(passages.assign(field=None), paths.passages / "passages.parquet")
        write_json(paths.passages / "summary.json", {"growth": 1})
        need.note_needs(paths, DiscoverySettings(**discovery))
        for name in STAGES:
            importlib.import_module(f"whystars.stages.{name}").run(Stage(name, paths, params))
        return paths

    return run


def skipped(paths):
    folders = (paths.centroids, paths.topics, paths.discovered)
    return [read_json(folder / "summary.json").get("skipped", False) for folder in folders]


def test_the_users_own_aspects_skip_discovery_and_find_their_passages(run):
    paths = run(TEXTS, OWN)
    assert skipped(paths) == [True] * 3
    mentions = pd.read_parquet(paths.segments / "mentions.parquet").query("confidence > 0.5")
    assert mentions["aspect"].tolist() == ["eating", "people"] * 12


def test_an_edit_asks_the_encoder_only_about_its_new_words(run, encoder):
    run(TEXTS, OWN)
    before = set(encoder.asked)
    run(TEXTS, {"dining": ["pizza"], "people": ["waiter"], "pets": ["ferret"]})
    assert set(encoder.asked) - before == {"ferret"}


def test_known_aspects_can_be_kept_exactly(run):
    paths = run(TEXTS, known=OWN, mode="only")
    assert skipped(paths) == [True] * 3
    assert read_aspects(paths.resolved / "aspects.yaml") == OWN


def test_no_effort_sends_no_passage_beyond_the_training_ones_to_the_encoder(run, encoder):
    paths = run(TEXTS, OWN, effort=0, training_passages=10)
    segmenter = Segmenter.load(paths.segmenter, WordVectors.load(paths.vectors))
    fresh = FakeEncoder(64)
    chances = segmenter.predict_proba(Tokenizer(ENGLISH).passages(as_reviews([*TEXTS, "A new waiter."])), fresh)
    assert fresh.asked == []
    assert chances.argmax(1).tolist() == [0, 1] * 12 + [1]
    assert segmenter.predict_proba(Tokenizer(ENGLISH).passages(as_reviews([])), fresh).shape == (0, 2)


def test_the_encoder_reads_about_its_budget(run):
    texts = [f"{text} Visit{number} was fine." for number, text in enumerate(TEXTS * 5)]
    paths = run(texts, OWN, training_passages=30, encoder_budget=20)
    assert 30 < len(Segmenter.load(paths.segmenter, WordVectors.load(paths.vectors)).escalation.keys) <= 50


@pytest.mark.parametrize("texts", [["The pizza was tasty."], ["The pizza was tasty."] * 60, ["Wow", "", "😍"]])
def test_the_smallest_files_take_the_users_aspects(run, texts):
    mentions = pd.read_parquet(run(texts, OWN).segments / "mentions.parquet")
    assert np.isfinite(mentions["confidence"]).all()
    assert (mentions["aspect"] == "eating").sum() >= sum("pizza" in text for text in texts)


@pytest.mark.parametrize("copies", [1, 60])
def test_one_review_is_enough_to_discover_its_aspect(run, copies):
    paths = run(["The pizza was tasty."] * copies)
    assert list(read_aspects(paths.resolved / "aspects.yaml")) == ["food"]


def test_reviews_about_nothing_are_refused_with_advice(run):
    with pytest.raises(InputError, match="--aspects"):
        run(["Wow", "Loved it"])


def test_a_refit_under_the_users_list_discovers_what_it_lacks(run):
    paths = run(TEXTS, {"eating": ["pizza"]}, known={"eating": ["pizza"]})
    assert set(read_aspects(paths.discovered / "aspects.yaml")) == {"eating", "service"}
    assert list(read_aspects(paths.resolved / "aspects.yaml")) == ["eating"]
