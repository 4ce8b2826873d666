import pandas as pd
import pytest

from whystars.summary.coverage import Coverage, measure_coverage, refit_advice


def test_coverage_counts_a_passage_and_a_review_once():
    reviews = pd.DataFrame({"review_id": ["a", "b"], "text": ["x" * 30, "x" * 10]})
    mentions = pd.DataFrame(
        {"review_id": "a", "start": [0, 0, 20], "end": [10, 10, 30], "aspect": ["food", "price", "food"]}
    )
    whole, later, shares = measure_coverage([(False, reviews, mentions)], ["food", "price", "view"])
    assert (whole.of_reviews, whole.of_text, later.reviews) == (0.5, 0.5, 0)
    assert shares.tolist() == [0.5, 0.5, 0]


@pytest.mark.parametrize(
    ("new", "covered", "sample_is_full", "expected"),
    [
        (300, 0.6, False, []),
        (300, 0.3, False, ["cover"]),
        (10, 0, False, []),
        (900, 0.6, False, ["grown"]),
        (900, 0.6, True, []),
    ],
)
def test_a_refit_is_advised_after_drift_or_growth(new, covered, sample_is_full, expected):
    later = Coverage(new, new, 100 * new, int(100 * new * covered))
    whole = Coverage(500 + new, 500 + new, 50_000 + later.characters, 30_000 + later.mentioned_characters)
    advice = refit_advice(whole, later, sample_is_full)
    assert len(advice) == len(expected)
    assert all(word in text for word, text in zip(expected, advice, strict=True))
