import numpy as np
import pandas as pd
import pytest

from whystars.labels.measuring import hold_out, measure
from whystars.labels.sheet import choose_sheet


def table(*rows):
    found = pd.DataFrame([row.split(",") for row in rows], columns=["review_id", "aspect", "sentiment"])
    return found.assign(score=0.9, confidence=0.9, use="")


def test_the_figures_worked_by_hand():
    labels = table("a,food,positive", "a,price,negative", "b,food,conflict", "c,,", "d,food,negative")
    found = table("a,food,positive", "b,food,positive", "c,price,neutral", "d,food,positive", "z,food,positive")
    figures = {name: figure["value"] for name, figure in measure(found, labels).items()}
    assert figures == pytest.approx({"aspect_f1": 6 / 8, "pair_f1": 2 / 6, "sentiment_accuracy": 1 / 2}, abs=1e-4)


def test_the_interval_holds_the_true_accuracy_about_as_often_as_it_claims():
    random, labels, covered = np.random.default_rng(0), table(*(f"{n},food,positive" for n in range(100))), []
    for _ in range(60):
        found = labels.assign(sentiment=np.where(random.random(100) < 0.7, "positive", "negative"))
        figure = measure(found, labels)["sentiment_accuracy"]
        covered.append(figure["low"] <= 0.7 <= figure["high"])
    assert np.mean(covered) >= 0.88


def test_a_review_stays_on_its_side_when_more_are_labelled():
    labels = table(*(f"{n},food,positive" for n in range(1000)))
    held = hold_out(labels, 0.25, 400)
    assert held.mean() == pytest.approx(0.25, abs=0.04)
    assert held[:100].equals(hold_out(labels[:100], 0.25, 400))
    assert hold_out(labels.assign(use="measure"), 0.25, 400).all()
    assert not hold_out(labels.assign(use="learn"), 0.25, 400).any()


def test_beyond_the_most_held_out_all_labels_teach_but_those_marked_to_measure():
    labels = table(*(f"{n},{aspect},positive" for n in range(1000) for aspect in ("food", "price")))
    held = hold_out(labels, 0.25, 50)
    assert held.sum() == 2 * 50
    assert not (held[:600] & ~hold_out(labels[:600], 0.25, 50)).any()
    assert hold_out(labels.assign(use="measure"), 0.25, 50).all()


def test_the_sheet_takes_doubtful_reviews_and_a_random_share_that_ignores_the_model():
    reviews = pd.DataFrame({"review_id": list(map(str, range(300)))}).assign(text=lambda t: "Soup " + t.review_id)
    mentions = table(*(f"{n},food,positive" for n in range(300)))
    sheets = [
        choose_sheet(reviews, mentions.assign(score=np.where(np.arange(300) % 5 == rest, 0.1, 0.99)), 30)
        for rest in (0, 1)
    ]
    drawn = [sheet.review_id[sheet.use == "measure"].tolist() for sheet in sheets]
    assert drawn[0] == drawn[1]
    assert len(drawn[0]) == 10
    assert (sheets[1].review_id[sheets[1].use == "learn"].astype(int) % 5).tolist() == [1] * 20
    assert set(sheets[0].use[:4]) == {"measure", "learn"}
