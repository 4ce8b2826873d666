import pandas as pd
import pytest

from whystars.report import quotes
from whystars.report.quotes import CONTEXT, LONGEST, choose_quotes, excerpt


def about_food(texts, **columns):
    ids = [str(number) for number in range(len(texts))]
    reviews = pd.DataFrame({"review_id": ids, "text": texts, "rating": 2.0, "date": pd.NaT, "group": "A"})
    mentions = reviews[["review_id", "text"]].assign(start=0, end=reviews.text.str.len(), aspect="food")
    return reviews, mentions.assign(sentiment="negative", score=-0.9, confidence=0.9).assign(**columns)


@pytest.fixture
def small_pools(monkeypatch):
    monkeypatch.setattr(quotes, "POOLS", [(cell, sentiments, 12) for cell, sentiments, _ in quotes.POOLS])


def test_offsets_count_code_points():
    text = "  😍😍 Cafe\u0301 was cosy… but the<br>Wi-Fi &amp; lift died."

    assert excerpt(text, 5, 19) == ("  😍😍 ", "Cafe\u0301 was cosy", "… but the<br>Wi-Fi &amp; lift died.")


@pytest.mark.parametrize("text", ["word " * 1000, "x" * 5000])
def test_a_long_review_and_a_long_passage_are_cut(text):
    before, passage, after = excerpt(text, 1000, 3000)

    assert before.startswith("…") and after == "…"
    assert len(before) <= CONTEXT + 1 and 0 < len(passage) <= LONGEST


def test_the_choice_is_bounded_and_the_same_however_the_reviews_are_split(planted, small_pools):
    reviews, mentions = planted
    parts = [reviews[start : start + 57] for start in range(0, len(reviews), 57)]
    pairs = [(part, mentions[mentions.review_id.isin(part.review_id)]) for part in parts]

    whole, streamed = choose_quotes([planted]), choose_quotes([(reviews[:3], mentions[:0]), *pairs[::-1]])

    pd.testing.assert_frame_equal(whole, streamed)
    assert 12 <= len(whole) <= 24
    assert set(whole.passage) <= set(mentions.text)


def test_a_small_group_gets_its_quote(planted, small_pools):
    reviews, mentions = planted
    lone = reviews.group.mask(reviews.review_id == mentions.review_id.iloc[500], "Lone")

    assert "Lone" in set(choose_quotes([(reviews.assign(group=lone), mentions)]).group)


def test_repeats_are_quoted_once_and_doubtful_passages_last():
    texts = ["The soup was stone cold.", "the soup was stone cold", "It may have been the soup"]

    chosen = choose_quotes([about_food(texts, confidence=[0.9, 0.9, 0.55])])

    assert chosen.passage.tolist() == [texts[0], texts[2]]


def test_featured_quotes_are_typical_and_differ_from_each_other():
    cold = [f"Our {dish} arrived stone cold" for dish in ("soup", "steak", "pizza", "curry", "pasta")]
    salty = [f"Far too salty, that {dish}" for dish in ("ramen", "gravy", "risotto")]
    odd = ["A marble turned up inside one dumpling", "Nobody warned us about durian"]
    praise = [f"Simply marvellous, number {number}" for number in range(10)]
    pair = about_food([*odd, *salty, *cold, *praise], sentiment=["negative"] * 10 + ["positive"] * 10)

    first, second, *_ = choose_quotes([pair]).query("sentiment == 'negative'").sort_values("place").passage

    assert first in cold
    assert second in salty
