import numpy as np
import pytest

from whystars.app.check.precision import estimate, tally


def test_a_small_sample_of_many_has_wilsons_interval():
    found = estimate(8, 2, 10**7)
    assert found.precision == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert found.count[0] == 8 * 10**6
    assert estimate(0, 0, 10) is None


@pytest.mark.parametrize(("yes", "no"), [(18, 3), (1, 0), (0, 4)])
def test_with_every_review_judged_the_count_is_exact(yes, no):
    assert estimate(yes, no, yes + no).count == (yes, yes, yes)


@pytest.mark.parametrize(("right", "reviews"), [(40, 60), (270, 300), (2500, 5000)])
def test_the_interval_holds_the_true_count_about_as_often_as_it_says(right, reviews):
    draws = np.random.default_rng(0).hypergeometric(right, reviews - right, 36, 1000)
    counts = [estimate(yes, 36 - yes, reviews).count for yes in draws]
    assert np.mean([low <= right <= high for _, low, high in counts]) > 0.92


def test_only_answers_from_the_start_of_the_sample_count():
    assert tally("abcd", {"a": "yes", "b": "no", "d": "yes"}) == {"yes": 1, "no": 1}


def test_answers_outlast_the_server_and_give_the_corrected_count(app, planted, start_app):
    members = len(planted.having(issue="cold food"))
    reviews = app.ask("sample", issue="cold food")["reviews"]
    for review, answer in zip(reviews, ["yes", "yes", "unsure", "no", "yes"], strict=False):
        app.tell("answers", issue="cold food", review_id=review["review_id"], answer=answer)
    again = start_app(planted.workspace.root).ask("sample", issue="cold food")
    assert [review["answer"] for review in again["reviews"][3:6]] == ["no", "yes", None]
    assert again["figures"]["estimate"]["count"][0] == round(0.75 * members)
    assert "no review" in app.ask("sample", 400, issue="other")


def test_reviews_to_label_leave_out_the_labelled_and_keep_a_third_to_measure_on(app):
    first = app.ask("to-label")
    assert [review["use"] for review in first].count("measure") == len(first) // 3 == 10
    app.tell(
        "edits",
        edits=[{"action": "label review", "review_id": first[0]["review_id"], "sentiments": {}, "use": "learn"}],
    )
    assert first[0]["review_id"] not in [review["review_id"] for review in app.ask("to-label")]
