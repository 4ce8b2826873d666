import re

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whystars.report.holding import Reviews
from whystars.report.quotes import CONTEXT, LONGEST, aspect_quotes, excerpt, issue_quotes

WORDS = {"food": [], "portions": ["portion"], "parking": ["car park"]}


def reviews_of(texts, language="en", **columns):
    """Each text is one passage, by default a sure complaint about food."""
    ids = [str(number) for number in range(len(texts))]
    rows = pd.DataFrame({"review_id": ids, "text": texts, "rating": 2.0, "date": pd.NaT, "group": "A"})
    passages = rows[["review_id"]].assign(start=0, end=rows.text.str.len(), aspect="food", issue="cold food")
    passages = passages.assign(sentiment="negative", kind="complaint", score=-0.9, confidence=0.9).assign(**columns)
    return Reviews(
        rows.assign(turn=range(len(rows)), language=language), passages, passages, passages.drop(columns="score")
    )


def test_offsets_count_code_points():
    text = "  😍😍 Cafe\u0301 was cosy… but the<br>Wi-Fi &amp; lift died."

    assert excerpt(text, 5, 19) == ("  😍😍 ", "Cafe\u0301 was cosy", "… but the<br>Wi-Fi &amp; lift died.")


@pytest.mark.parametrize("text", ["word " * 1000, "x" * 5000])
def test_a_long_review_and_a_long_passage_are_cut(text):
    before, passage, after = excerpt(text, 1000, 3000)

    assert before.startswith("…") and passage.endswith("…") and not after
    assert len(before) <= CONTEXT + 1 and len(passage) <= LONGEST + 1


@settings(max_examples=40, derandomize=True, deadline=None)
@given(*[st.lists(st.integers(0, 18), min_size=1, max_size=60)] * 3)
def test_no_quote_is_cut_inside_a_word(before, inside, after):
    before, inside, after = (" ".join(f"A{'b' * size}Z" for size in sizes) for sizes in (before, inside, after))

    quote = "".join(excerpt(f"{before} {inside} {after}", len(before) + 1, len(before) + 1 + len(inside)))

    assert all(re.fullmatch("Ab*Z", word) for word in quote.replace("…", " ").split())


def test_featured_quotes_are_typical_and_differ_from_each_other():
    cold = [f"Our {dish} arrived stone cold at the table" for dish in ("soup", "steak", "pizza", "curry", "pasta")]
    salty = [f"Far too salty for anyone to finish, that {dish}" for dish in ("ramen", "gravy", "risotto")]
    odd = ["A marble turned up inside one small dumpling", "Nobody warned us about durian being on offer"]

    quotes = [quote.passage for quote in aspect_quotes(reviews_of([*odd, *salty, *cold]), WORDS)["food", "negative"]]

    assert {quotes[0] in cold, quotes[1] in cold} == {True, False}
    assert not set(quotes) & set(odd)


def test_a_passage_that_reads_like_another_aspect_is_not_featured():
    portions = [f"The portion of {dish} was really tiny for us" for dish in ("soup", "steak")]
    parking = [f"The car park was really full on {day} night" for day in ("Monday", "Friday", "Sunday")]
    stray = "The car park was really tiny and full that night"
    reviews = reviews_of([stray, *portions, *parking], aspect=["portions"] * 3 + ["parking"] * 3)

    assert {quote.passage for quote in aspect_quotes(reviews, WORDS)["portions", "negative"]} == set(portions)


def test_repeats_are_quoted_once_and_doubtful_passages_last():
    texts = ["It may have been that the soup was a little cold", "The soup was stone cold when it reached us."]
    reviews = reviews_of([*texts, texts[1].lower()], confidence=[0.55, 0.9, 0.9])

    quotes = issue_quotes(reviews, pd.Series({"cold food": "negative"}))["cold food"]

    assert [quote.passage for quote in quotes] == texts[::-1]


def test_a_problems_quote_complains_and_says_what_its_name_says():
    texts = [
        f"The waiter brought us {what}"
        for what in ("some olives with a smile", "the soup very late", "cold food again")
    ]
    reviews = reviews_of(texts, score=[0.4, -0.9, -0.9])

    quotes = issue_quotes(reviews, pd.Series({"cold food": "negative"}))["cold food"]

    assert [quote.passage for quote in quotes] == texts[::-1]


def test_a_quote_without_spaces_is_cut_by_its_width_and_never_off_its_vowel_sign():
    before, passage, after = excerpt("房间很脏" * 200, 100, 700)
    assert (len(before), len(passage), after) == (CONTEXT // 2 + 1, LONGEST // 2 + 1, "")

    before, passage, _ = excerpt("ที่" * 300, 150, 600)
    assert not (before + passage).replace("ที่", "").strip("…")


def test_a_quote_without_spaces_says_what_the_name_says():
    texts = ["服务员给我们端来了一些橄榄和面包", "等了很久才有人过来给我们点菜", "服务员端上来的饭菜太凉了没法吃"]

    quotes = issue_quotes(reviews_of(texts, "zh", issue="饭菜太凉"), pd.Series({"饭菜太凉": "negative"}))["饭菜太凉"]

    assert quotes[0].passage == texts[2]


def test_each_common_language_is_quoted():
    english = [f"They brought us cold food again, this time {dish}" for dish in ("soup", "steak", "pasta", "rice")]
    others = ["Das Essen kam leider völlig kalt an den Tisch", "음식이 다 식어서 나왔어요"]
    reviews = reviews_of(english + others, ["en"] * 4 + ["de", "ko"])

    quotes = issue_quotes(reviews, pd.Series({"cold food": "negative"}))["cold food"]

    assert quotes[0].language == "en" and {quote.passage for quote in quotes[1:]} == set(others)
