import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from whystars.core.escalation import Escalation, doubt_threshold, text_keys
from whystars.core.linear import fit_logistic, logits
from whystars.languages.english import ENGLISH
from whystars.sentiment.model import SentimentModel
from whystars.sentiment.settings import SentimentSettings
from whystars.sentiment.student import Grams, learn_stars
from whystars.text.vectors import WordVectors

VERDICTS = {"crisp": [4, 4], "soggy": [4, -4], "not crisp": [4, -4], "listed": [-4, 0]}


def test_logistic_regression_recovers_planted_weights_from_soft_targets():
    features = np.random.default_rng(0).normal(size=(500, 3)).astype(np.float32)
    planted = np.array([[1.0, 0], [-2, 0.5], [0, 1], [0.3, -1]])
    targets = expit(logits([features], planted))
    assert fit_logistic([features[:, :1], features[:, 1:]], targets, 0) == pytest.approx(planted, abs=0.03)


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


def test_a_passage_is_never_judged_by_its_own_stars():
    texts = [f"dish{number} was {'crisp' if number % 2 else 'soggy'}" for number in range(200)]
    counts = Grams.learn(texts, ENGLISH).matrix(texts)
    stars = np.arange(200) % 2.0
    half = text_keys(texts)[0] % 2

    before, after = learn_stars(counts, texts, stars), learn_stars(counts, texts, np.r_[1, stars[1:]])

    assert np.array_equal(before[:, half], after[:, half])
    assert not np.array_equal(before[:, 1 - half], after[:, 1 - half])
    assert logits([counts], before)[1::2].mean() > logits([counts], before)[::2].mean() + 1


def test_the_student_learns_from_a_bounded_sample_and_judges_the_rest_alike_after_reloading(tmp_path):
    verdicts = list(VERDICTS) * 150
    texts = [f"dish{number} was {verdict}" for number, verdict in enumerate(verdicts)]
    candidates = pd.DataFrame({"review_id": texts, "sentence": range(600), "text": texts}).assign(
        start=0, end=9, aspect="food", thing="food", confidence=0.99, subaspect=None, target_start=0, target_end=4
    )
    vectors = WordVectors(
        ["dish"], np.ones(1), np.ones(1, bool), np.ones((1, 2), "f"), np.ones(2), [], [""], np.ones(1)
    )
    asked = []

    def judge(texts, _):
        asked.extend(texts)
        return np.array([VERDICTS[text.partition(" was ")[2]] for text in texts], float)

    settings = SentimentSettings(training_mentions=200, teacher_budget=0)
    model = SentimentModel.fit(candidates, candidates.assign(stars=np.nan), vectors, judge, settings)
    model.save(tmp_path)
    mentions = model.annotate(candidates, judge)

    assert mentions["sentiment"].tolist() == ["positive", "negative", "negative", "neutral"] * 150
    assert model.cascade.agreement == 1
    pd.testing.assert_frame_equal(mentions, SentimentModel.load(tmp_path, vectors).annotate(candidates, judge))
    assert len(asked) == 200
