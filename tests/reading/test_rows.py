import json

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whystars.languages.english import ENGLISH
from whystars.reading.api import inspect_file
from whystars.text.passages import split_passages

LONG = "The room was lovely, but the shower in my son's room leaked all through the night."
FOREIGN = ["Chambre très sale", "房间很脏", "Muy buena comida", "Das Zimmer war schmutzig", "Очень грязный номер"]


def test_every_row_is_used_or_skipped_for_a_reason():
    texts = [None, "", "   ", "👍", "12345", "<br>&nbsp;", "N/A", "No comment.", "Good", "No towels", "ok"]
    found = inspect_file(pd.DataFrame({"text": texts, "rating": [1, 1, 4, 5, 5, 5, 3, 4, 5, 2, 2]}))
    assert (found.rows, found.usable) == (11, 3)
    assert found.skipped == {"empty": 3, "no_letters": 3, "non_answer": 2}
    assert found.skipped_mean_rating == {"empty": 2, "no_letters": 5, "non_answer": 3.5}
    assert json.loads(json.dumps(found.as_json(), allow_nan=False))["columns"]["date"] is None


def test_what_is_skipped_is_logged(read, caplog):
    read(pd.DataFrame({"text": ["Good", "N/A"], "rating": [5, 1]}))
    assert "Skipped 1 with a non-answer" in caplog.text


def test_a_short_opinion_counts_each_time_and_a_long_one_once(read):
    found = read(pd.DataFrame({"text": ["Great value", LONG] * 2 + [LONG], "rating": [5, 2, 5, 2, 3]}))
    assert found.text.tolist() == ["Great value", LONG, "Great value", LONG]
    assert found.review_id.is_unique


@pytest.mark.parametrize(
    ("column", "usable"),
    [
        ({"author": "user1"}, 1),
        ({"author": ["user1", "user2"]}, 2),
        ({"author": "Anonymous"}, 2),
        ({"date": "2024-03-25 10:11:12"}, 1),
        ({"date": "2024-03-25"}, 2),
    ],
)
def test_a_name_or_an_exact_time_shows_that_equal_rows_are_one(column, usable):
    assert inspect_file(pd.DataFrame({"text": ["Great value"] * 2, **column})).usable == usable


def test_ids_stay_strings_and_keep_equal_texts_apart(save, read):
    found = read(save(f'id,text\n007,"{LONG}"\n008,Cold\n009,"{LONG}"\n008,Cold\n,No id here\n'))
    assert found.review_id.tolist()[:3] == ["007", "008", "009"]
    assert found.text.tolist() == [LONG, "Cold", LONG, "No id here"]


def test_made_ids_never_change(read):
    frame = pd.DataFrame({"text": "Good", "rating": [4.5, 4.5], "date": "2024-03-25", "store": "North"})
    assert read(frame).review_id.tolist() == ["0f8eaf799e9ca541-1", "0f8eaf799e9ca541-2"]


@pytest.mark.parametrize("options", [{}, {"id": "id"}])
def test_a_handful_in_other_languages_is_set_aside(options, read, reviews, caplog):
    frame = pd.concat([reviews(115), pd.DataFrame({"text": FOREIGN})]).assign(id=range(120))
    assert read(frame, **options).text.tolist() == reviews(115).text.tolist()
    assert "`--language all` takes them in" in caplog.text
    assert read(frame, language="all", **options).language.tolist() == ["en"] * 115 + ["fr", "zh", "es", "de", "ru"]


def test_named_ids_keep_a_stray_foreign_row(read, reviews):
    frame = pd.concat([reviews(200), pd.DataFrame({"text": FOREIGN[:1]})]).assign(id=range(201))
    assert (len(read(frame)), len(read(frame, id="id"))) == (200, 201)


def test_short_and_mixed_english_is_kept(read):
    texts = [
        *["Super", "Cold pizza served", "Tasty paella", "chicken tikka masala", "Crème brûlée was perfect", "gr8 app"],
        *["Fantastic café, crème brûlée divine", "Superb rösti, spätzle, käsefondue", "Fresh jalapeño piña colada"],
        *["Yummy jalapeño quesadilla", "Soggy crêpes, burnt crème brûlée"],
        *[
            "delivery bahut late thi aur refund bhi nahi mila",
            "very good food, 很好吃 很好吃 很好吃 很好吃 很好吃 很好吃 很好吃 很好吃 很好吃",
        ],
        "(Translated by Google) Dirty room (Original) La habitación estaba muy sucia y el personal fue grosero",
    ]
    assert read(pd.DataFrame({"text": texts})).text.tolist() == texts


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [("La chambre était très sale", "cp1252", "French"), ("방이 너무 더럽고 직원이 불친절했어요", "cp949", "Korean")],
)
def test_a_file_in_another_language_is_read(text, encoding, language, save, read):
    path = save(("score;comment\n5;Very good\n" + f"1;{text}\n" * 30).encode(encoding))
    found = inspect_file(path)
    assert (found.rows, found.columns["text"], found.skipped) == (31, "comment", {})
    assert f"Language: {language} (30), English (1)" in found.describe()
    assert read(path).text.tolist()[-1] == text


PIECES = ["  ", "😍", "Café", "Cafe\u0301", "<br>", "&amp;", "…", ". ", ", but ", "\n", '"', "İ", "lift", "Wi-Fi"]


@pytest.mark.slow
@settings(max_examples=30, deadline=None, derandomize=True, database=None)
@given(pieces=st.lists(st.sampled_from(PIECES), max_size=12))
def test_spans_cut_their_passages_from_the_text_in_the_file(pieces, read, tmp_path_factory):
    written = f"{' '.join(pieces)} the shower was very dirty {''.join(pieces)}"
    path = tmp_path_factory.mktemp("spans") / "reviews.csv"
    pd.DataFrame({"text": [written]}).to_csv(path, index=False)
    [text] = read(path).text
    assert text == written
    passages = split_passages([text], ENGLISH)
    shower = passages.words.take(passages.words.map("shower".__eq__))
    [row], [start], [end] = shower.row, shower.start, shower.end
    assert written[start:end] == "shower"
    assert passages.start[row] <= start < end <= passages.end[row] <= len(written)
