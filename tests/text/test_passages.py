import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whystars.languages.english import ENGLISH
from whystars.text.markup import mask_markup, plain
from whystars.text.passages import split_passages
from whystars.text.scan import sentiment_words
from whystars.text.settings import TokenizeSettings


def cut(text):
    return split_passages([text], ENGLISH).cut()


def split_words(text):
    return sentiment_words([text], ENGLISH).lists().to_pylist()[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The seat was wide, but the tray broke.", ["The seat was wide", "but the tray broke."]),
        ("Lovely view, noisy street.", ["Lovely view", "noisy street."]),
        ("The zip broke and the colour faded.", ["The zip broke", "and the colour faded."]),
        ("The bread, soup and salad were fresh.", ["The bread, soup and salad were fresh."]),
        ("I ordered the stew. It was cold.", ["I ordered the stew. It was cold."]),
        ("Dr. Smith was kind.The wait was long", ["Dr. Smith was kind.", "The wait was long"]),
        ("Clean room<br/>Tiny bed\r\nNice pool", ["Clean room", "Tiny bed", "Nice pool"]),
        ("We liked the\nfriendly staff.", ["We liked the\nfriendly staff."]),
        ("The cake is rich… Read more", ["The cake is rich"]),
        ("👍 !!! <p></p>", []),
    ],
)
def test_a_passage_is_one_statement(text, expected):
    assert cut(text) == expected


def test_text_without_punctuation_is_read_to_its_end_in_short_passages():
    text = "we walked around town for a while " * 200 + "the shower was filthy"
    assert max(len(passage.split()) for passage in cut(text)) <= TokenizeSettings.longest_passage
    assert cut(text)[-1].endswith("the shower was filthy")


PIECES = ["the", "food", "was", "Good", "but", "and", "it", "wasn’t", "café", "cafe\u0301", "😍", "&amp;", "<br>", "İ"]
PIECES += [".", ",", "...", "!", "\n", "-", ";", " ", " ", " ", " ", "www.example.com", "(", "'", "ß", "½"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=150).map("".join))
def test_passages_are_in_order_and_hold_every_word_once(text):
    passages = split_passages([text], ENGLISH)
    words = passages.words
    edges = [edge for span in zip(passages.start, passages.end, strict=True) for edge in span]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)
    assert list(zip(words.map(str, object), words.start, words.end, strict=True)) == ENGLISH.find_words(
        mask_markup(text)
    )
    assert all((passages.start[words.row] <= words.start) & (words.end <= passages.end[words.row]))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.lists(st.sampled_from([*PIECES, "not"]), max_size=20).map("".join), max_size=5))
def test_a_text_is_read_the_same_alone_and_among_others(texts):
    assert split_passages(texts, ENGLISH).cut() == [passage for text in texts for passage in cut(text)]
    assert sentiment_words(texts, ENGLISH).lists().to_pylist() == list(map(split_words, texts))


@pytest.mark.parametrize("text", ["It was not clean.", "It wasn’t clean.", "IT WASNT CLEAN", "It wasn&#39;t clean"])
def test_a_negation_is_seen_however_it_is_typed(text):
    assert split_words(text) == ["it", "was", "not", "not_clean"]


def test_a_negation_ends_at_a_pause_or_a_contrast_and_is_a_whole_word():
    assert split_words("Not hot, tasty") == ["not", "not_hot", "tasty"]
    assert split_words("not hot but tasty") == ["not", "not_hot", "but", "tasty"]
    assert split_words("Another great meal 😍") == ["another", "great", "meal", "😍"]


def test_accents_and_markup_make_no_difference_to_the_models():
    composed = "Café <b>Wi-Fi</b> &amp; lift"
    decomposed = unicodedata.normalize("NFD", composed)
    assert split_words(composed) == split_words(decomposed) == ["cafe", "wi-fi", "lift"]
    assert plain(composed) == plain(decomposed) == "Café Wi-Fi & lift"
