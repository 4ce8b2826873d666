from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from fakes import FakeTeacher

from whystars.languages import get_language
from whystars.languages.english import ENGLISH
from whystars.sentiment import teaching
from whystars.sentiment.mentions import annotate
from whystars.sentiment.model import POLARITY, SentimentModel
from whystars.sentiment.odds import chances
from whystars.sentiment.settings import SentimentSettings
from whystars.text.tokenizer import Tokenizer, as_reviews
from whystars.text.vectors import WordVectors

VERDICTS = {"crisp": "praise", "soggy": "complaint", "not crisp": "complaint", "broken": "fault", "listed": None}
VECTORS = WordVectors(
    ["dish"], np.ones(1), np.ones(1, bool), np.ones((1, 2), "f"), np.ones(2), [], [""], np.ones(1), ENGLISH
)


@pytest.fixture(autouse=True)
def small_corpus(monkeypatch):
    corpus = teaching.read_examples()
    monkeypatch.setattr(teaching, "read_examples", lambda _: corpus.iloc[::20])


def passages_of(texts, stars=np.nan):
    passages = Tokenizer(ENGLISH).passages(as_reviews(texts))
    return passages.assign(stars=np.broadcast_to(stars, len(texts))[passages["review_id"].astype(int)])


def dishes(count):
    return passages_of([f"dish{number} was {list(VERDICTS)[number % 5]}" for number in range(count)])


def teach(passages, teacher, budget, growth=1.0):
    return teaching.teach(passages, VECTORS, teacher, SentimentSettings(teacher_budget=budget), growth)


def test_chances_by_hand():
    assert chances(np.log([[3, 1 / 4]]))[0] == pytest.approx([0.75 * 0.8, 0.25, 0.75 * 0.2])


def test_the_student_learns_from_a_few_answers_and_reads_the_rest_alike_after_reloading(tmp_path):
    passages, teacher = dishes(1000), FakeTeacher()
    model = teach(passages, teacher, 400)
    model.save(tmp_path)
    read = model.read(passages, teacher)

    assert read["kind"].fillna("").tolist() == [kind or "" for kind in VERDICTS.values()] * 200
    assert model.agreement == 1
    pd.testing.assert_frame_equal(read, SentimentModel.load(tmp_path, ENGLISH).read(passages, teacher))


@pytest.mark.parametrize(("count", "budget"), [(1, 0), (1, 5), (60, 0), (60, 1), (60, 25), (60, 60), (60, 500)])
def test_the_budget_holds_however_small_the_sample(count, budget):
    passages, teacher = dishes(count), FakeTeacher()
    teach(passages, teacher, budget).read(passages, teacher)
    assert min(budget, count) * 0.7 - 1 <= len(teacher.asked) <= min(budget, count)


def test_a_passage_is_read_alike_whatever_is_read_beside_it():
    teacher = FakeTeacher()
    model, later = teach(dishes(200), teacher, 100), dishes(260)
    pd.testing.assert_frame_equal(model.read(later, teacher).iloc[230:], model.read(later.iloc[230:], teacher))


def test_outside_english_the_rest_of_a_review_settles_a_close_call_and_no_clear_one():
    class Doubting(FakeTeacher):
        def read(self, texts):
            odds = super().read(texts)
            odds[["zorp" in text for text in texts], POLARITY] = 0
            return odds

    seconds = ("The zorp was crisp.", "The tray was soggy.")
    texts = [f"The dish was {first}. {second}" for first in ("crisp", "soggy") for second in seconds]
    passages, teacher = passages_of(texts), Doubting()
    model = teaching.teach(passages, replace(VECTORS, language=get_language("es")), teacher, SentimentSettings())
    alone, beside = (
        model.read(rows, teacher)["polarity_odds"] for rows in (passages.drop(columns="review_id"), passages)
    )
    assert (beside - alone)[[1, 5]].tolist() == pytest.approx((0.3 * alone[[0, 4]]).tolist(), rel=0.1)
    assert (beside[[3, 7]] < 0).all()


def test_no_passage_of_a_review_is_judged_by_that_reviews_stars():
    texts = [f"The zorp{number} is here today. The waiter saw our zorp{number}." for number in range(40)]
    stars = np.arange(40) % 2.0

    def star_features(stars):
        passages = passages_of(texts, stars)
        return teach(passages, FakeTeacher(), 0).student.see(passages).stars[passages["review_id"] == "0"]

    assert len(star_features(stars)) == 2
    assert star_features(stars) == pytest.approx(star_features(np.r_[1, stars[1:]]), abs=0.002)
    assert star_features(stars) != pytest.approx(star_features(np.r_[0, np.ones(39)]), abs=0.02)


def test_a_field_gives_its_side_to_a_passage_without_one():
    teacher = FakeTeacher()
    passages = passages_of(["The prices", "The prices", "The prices", "The staff are lovely"])
    read = teach(passages, teacher, 10).read(passages.assign(leaning=[-1, 0, 1, -1]), teacher)
    assert read["sentiment"].tolist() == ["negative", "neutral", "positive", "positive"]


def test_a_request_is_never_praise():
    teacher, passages = FakeTeacher(), passages_of(["A lovely dark theme please"])
    read = teach(passages, teacher, 10).read(passages, teacher)
    assert read[["sentiment", "kind"]].to_numpy().tolist() == [["negative", "request"]]


def test_a_passage_that_takes_both_sides_gives_each_aspect_its_own():
    teacher = FakeTeacher()
    passages = pd.DataFrame({"review_id": ["a"], "sentence": 0, "start": 10, "end": 33, "fold": 0, "stars": np.nan})
    passages["text"] = "soup lovely, staff rude"
    candidates = pd.concat([passages.drop(columns=["fold", "stars"])] * 2, ignore_index=True).assign(
        aspect=["food", "service"], confidence=0.9, subaspect=None, target_start=[10, 23], target_end=[14, 28]
    )
    model = teach(passages, teacher, 10)
    mentions = annotate(candidates, model.read(passages, teacher), model, teacher)
    assert mentions["sentiment"].tolist() == ["positive", "negative"]
    assert mentions["kind"].tolist() == ["praise", "complaint"]
