"""The pupil and the issues' lessons, on passages whose truth is planted."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from fakes import FakeEncoder, FakeTeacher
from llm_mock import Minded, sensible

from whystars.aspects.taxonomy import Taxonomy
from whystars.benchmarks import llm as benchmark
from whystars.benchmarks.in_memory import Pipeline
from whystars.benchmarks.semeval import Labelled
from whystars.issues.classifier import Classifier
from whystars.issues.evidence import Evidence, Group
from whystars.issues.profiles import Profiles, count_words, unit_rows
from whystars.llm.excerpts import Excerpts, is_reserved
from whystars.llm.issue_lessons import teach_issues
from whystars.llm.pupil import JUDGE, Pupil
from whystars.llm.second_opinion import agreement, draw_passages, draw_reviews
from whystars.llm.teacher import LanguageModelTeacher, Verdict
from whystars.llm.teaching import Classroom
from whystars.scoring.label_free import LabelFree

SEEDS = {"food": ["soup"], "service": ["waiter"]}
# No local model knows that `zorp` is a dish, or that `meh` is a complaint.
THINGS = {"soup": "food", "zorp": "food", "waiter": "service", "weather": "other"}
SIDES = {"great": "positive", "awful": "negative", "meh": "negative", "there": "neutral"}


def corpus(numbers):
    said = [(str(n), list(THINGS)[n % 4], list(SIDES)[n // 4 % 4]) for n in numbers]
    reviews = pd.DataFrame([(n, f"The {thing} was {side} on day {n}.") for n, thing, side in said])
    gold = pd.DataFrame([(n, THINGS[thing], SIDES[side]) for n, thing, side in said])
    return Labelled(
        reviews.set_axis(["review_id", "text"], axis=1),
        gold.set_axis(["review_id", "aspect", "sentiment"], axis=1),
        SEEDS,
    )


TRAIN, TEST = corpus(range(320)), corpus(range(320, 400))


@pytest.fixture(scope="module")
def pipeline():
    learned = Pipeline.learn(pd.concat([TRAIN.reviews, TEST.reviews], ignore_index=True), FakeEncoder(), FakeTeacher())
    return replace(learned, taxonomy=Taxonomy(None))


@pytest.fixture(scope="module")
def models(pipeline):
    return LabelFree(pipeline.segmenter(SEEDS), pipeline.opinions[0], {}, pipeline.encoder, pipeline.teacher)


@pytest.fixture(scope="module")
def teach(pipeline, models):
    local = models.read(pipeline.passages)
    room = Classroom.of(local.passages, local.about, models.sentiment.student.grams, pipeline.vectors, pipeline.encoder)

    def with_mind(mind, most=120):
        asker = Minded(mind)
        seeds = SEEDS | {"food": ["soup", "zorp"]}
        return room.teach(LanguageModelTeacher(asker), Excerpts.of(TRAIN.reviews), seeds, most), asker.asked

    return with_mind


def test_a_good_teacher_pays_on_passages_that_it_never_saw(pipeline):
    figures = benchmark.measure(pipeline, TRAIN, TEST, [90], runs=1)
    aspect_before, pair_before, aspect_after, pair_after = figures["value"]
    assert aspect_before < 0.9 < 0.95 < aspect_after
    assert pair_after > pair_before + 0.1


def test_the_pupil_reloads_and_keeps_the_teachers_own_word(teach, models, pipeline, tmp_path):
    lessons, asked = teach(sensible)
    shown = pd.DataFrame({"text": [question.data["passage"] for question in asked]})
    assert lessons.judged == len(shown) == 120
    assert not is_reserved(shown).any()

    lessons.pupil.save(tmp_path)
    mentions = replace(models, pupil=Pupil.load(tmp_path)).read(pipeline.passages).mentions
    pd.testing.assert_frame_equal(mentions, replace(models, pupil=lessons.pupil).read(pipeline.passages).mentions)
    judged = mentions[mentions["judged_by"] == JUDGE]
    assert set(judged["text"]) == {text for text in shown["text"] if "weather" not in text}
    assert (judged["text"].str.contains("awful") == (judged["kind"] == "complaint")).all()
    assert replace(models, pupil=lessons.pupil).read(pipeline.passages[:0]).mentions.empty


def test_a_teacher_that_contradicts_the_clear_cases_or_gives_no_answer_teaches_nothing(teach):
    def contrary(task, data):
        side = "negative" if "great" in data["passage"] else "positive"
        return {"opinions": [{"aspect": name, "sentiment": side} for name in SEEDS], "kind": "none"}

    lessons, asked = teach(contrary, 240)
    assert (lessons.pupil, lessons.contradicts, len(asked)) == (None, True, 80)
    assert teach(lambda *_: {"kind": "nonsense"})[0] == (None, 0, False)


def test_its_answers_move_passages_on_the_edge_of_an_issue(pipeline):
    texts = [f"{words} {day}" for words in ("soup cold", "soup salty", "arrived cold") for day in "abcdefgh"]
    passages = pd.DataFrame({"review_id": texts, "start": 0, "end": list(map(len, texts)), "text": texts})
    words = unit_rows(count_words(texts, pipeline.vectors.language))
    evidence = Evidence(
        passages.assign(kind="complaint", specific=1.0), Profiles(FakeEncoder(256).encode(texts), words)
    )
    group = Group("food is cold", "reviews", np.arange(8), evidence.profiles.centres([np.arange(8)]).scaled(0.5))
    teacher = LanguageModelTeacher(Minded())
    taught, judged = teach_issues([group], evidence, Excerpts.of(passages), teacher, 24)

    def members(groups):
        classifier = Classifier.of(groups, evidence.profiles)
        return (classifier.members(classifier.scores(evidence.profiles))[:, 0] > 0)[~is_reserved(passages)].tolist()

    truth = passages["text"].str.contains("cold")[~is_reserved(passages)].tolist()
    assert members([group]) != truth == members(taught)
    assert judged == len(truth)


def test_the_second_opinion_draws_what_taught_no_model(pipeline):
    ids = pipeline.passages["review_id"]
    drawn, is_outside = draw_reviews(ids, sampled=ids[:200], labelled=ids[200:300], passages=5)
    assert is_outside and len(drawn) == 50 and drawn <= set(ids[300:])
    assert draw_reviews(ids, sampled=ids, labelled=ids[200:], passages=50) == (set(ids[:200]), False)
    assert is_reserved(draw_passages(pipeline.passages, 30, seed=0)).tolist() == [True] * 30


def test_agreement_by_hand():
    passages = pd.DataFrame({"review_id": list("abcd"), "start": 0})
    mentions = passages[:2].assign(aspect="food", sentiment=["positive", "negative"])
    verdicts = [Verdict({"food": "positive"}, "praise"), Verdict({"food": "neutral", "price": "neutral"}, "none")]
    found = agreement(passages, [*verdicts, Verdict({}, "none"), None], mentions, passages[1:2].assign(kind="fault"))
    assert {name: (figure["cases"], figure["value"]) for name, figure in found.items()} == {
        "aspects": (3, 0.6667),
        "sentiment": (2, 0.5),
        "kind": (3, 0.6667),
    }
    assert (found["sentiment"]["low"], found["sentiment"]["high"]) == (0.0945, 0.9055)
