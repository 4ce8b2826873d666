import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whystars.text.passages import LONGEST_PASSAGE, split_passages
from whystars.text.words import find_words, mask_markup, plain, split_words


def cut(text):
    return [text[passage.start : passage.end] for passage in split_passages(text)]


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
    passages = split_passages(text)
    assert max(len(passage.words) for passage in passages) <= LONGEST_PASSAGE
    assert cut(text)[-1].endswith("the shower was filthy")


PIECES = ["the", "food", "was", "Good", "but", "and", "it", "wasn’t", "café", "cafe\u0301", "😍", "&amp;", "<br>", "İ"]
PIECES += [".", ",", "...", "!", "\n", "-", ";", " ", " ", " ", " ", "www.example.com", "(", "'", "ß", "½"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=150).map("".join))
def test_passages_are_in_order_and_hold_every_word_once(text):
    passages = split_passages(text)
    edges = [edge for passage in passages for edge in (passage.start, passage.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)
    assert [word for passage in passages for word in passage.words] == find_words(mask_markup(text))
    assert all(p.start <= start < end <= p.end for p in passages for _, start, end in p.words)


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
