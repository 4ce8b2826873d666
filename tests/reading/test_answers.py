import json

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whystars.reading import names
from whystars.reading.api import inspect_file, read_reviews
from whystars.reading.fields import field_spans
from whystars.reading.settings import FileOptions

THINGS = ["soup", "bed", "view", "lift", "pool", "bar", "desk", "bread", "coffee", "garden", "shower", "car park"]
GOOD = [f"The {thing} was really lovely." for thing in THINGS]
BAD = [f"We found our {thing} rather dirty." for thing in THINGS[::-1]]
MORE = [f"Please do something about that {thing} soon" for thing in THINGS]
STARS = [row % 5 + 1 for row in range(12)]
OPTIONS = ["Taste of the food", "Price of a meal", "Speed of service", "Choice of drinks"]
TICKED = [[option for bit, option in enumerate(OPTIONS) if (row + 3) >> bit & 1] for row in range(12)]


def pieces(table, **options):
    """Each counted span as (field, leaning, what it cuts from the text)."""
    reviews = pd.concat(read_reviews(pd.DataFrame(table), FileOptions(**options), with_fields=True))
    spans = field_spans(reviews).merge(reviews).fillna({"field": ""})
    return [(span.field, span.leaning, span.text[span.start : span.end]) for span in spans.itertuples()]


@pytest.mark.parametrize(
    "texts",
    [
        ["pros", "cons"],
        ["review_liked", "review_disliked", "advice_to_management"],
        ["Positive_Review", "Negative_Review"],
        ["What do you like best?", "What do you dislike?", "Recommendations to others considering the product"],
        ["Q4", "Q5", "Q9"],
        ["Answer 1", "Answer 2"],
        ["Food comments", "Service comments"],
        ["How was the stay?", "Is there anything the manager should know?"],
        ["review", "advantages", "disadvantages"],
    ],
)
def test_every_open_answer_is_read(texts):
    table = dict(zip(texts, [GOOD, BAD, MORE], strict=False))
    found = inspect_file(pd.DataFrame(table | {"rating": STARS}))
    assert (found.texts, found.columns["text"], found.rows) == (texts, texts[0], 12)
    assert found.preview[0]["text"] == "\n".join(answers[0] for answers in table.values())


@pytest.mark.parametrize(
    ("header", "cells", "is_named"),
    [
        ("Which of these matter to you?", [", ".join(ticked) for ticked in TICKED], False),
        ("What did you like most?", [";".join(ticked) for ticked in TICKED], False),
        ("pros", [", ".join(ticked) for ticked in TICKED], False),
        ("What is the reason for your visit?", ["A meal with friends", "A business lunch", "Just a drink"] * 4, False),
        ("Remarks", ["checked"] * 12, False),
        ("What is your name?", [f"Pat van der {thing.title()}" for thing in THINGS], None),
        ("Hotel_Address", [f"{row} Mill Lane, Old Town, Alderby" for row in range(12)], False),
        ("product_title", [f"Alder Deluxe {thing.title()} Cleaner For The Home" for thing in THINGS], False),
        ("Tags", [f"[' Leisure trip ', ' Stayed {row} nights ']" for row in range(12)], False),
        ("description", [f"A family hotel with its own {thing}." for thing in THINGS], True),
        ("owner_response", [f"We will look at the {thing} at once." for thing in THINGS], True),
        ("hotel_comment", [f"Dear guest, we will look at the {thing}." for thing in THINGS], True),
        ("text2", [text.lower().rstrip(".") for text in GOOD], True),
        ("textTranslated", [f"Our {thing} made us happy." for thing in THINGS], True),
        ("How did you hear about us? - Other (please specify)", [f"on a poster by a {t}" for t in THINGS], True),
    ],
)
def test_what_is_no_open_answer_is_not_read_and_prose_is_named(header, cells, is_named):
    found = inspect_file(pd.DataFrame({"review": GOOD, header: cells}))
    assert found.texts == ["review"]
    assert is_named in (None, any(f'not read: "{header}"' in notice for notice in found.notices))


def test_a_checkbox_list_is_not_the_text_even_if_it_is_all_there_is():
    frame = pd.DataFrame({"stars": STARS, "What matters to you?": [", ".join(ticked) for ticked in TICKED]})
    with pytest.raises(Exception, match="No column looks like the reviews") as refusal:
        inspect_file(frame)
    assert refusal.value.headers == list(frame)


def test_named_texts_are_read_in_their_order_and_the_rest_is_named():
    frame = pd.DataFrame({"pros": GOOD, "cons": BAD, "advice": MORE})
    found = inspect_file(frame, FileOptions(text=["cons", "PROS"]))
    assert found.preview[0]["text"] == f"{BAD[0]}\n{GOOD[0]}"
    assert '--text "cons" --text "pros" --text "advice"' in found.describe()
    assert FileOptions(text=["cons"]) == FileOptions(text="cons")


@pytest.mark.parametrize(
    ("leaning", "headers"),
    [
        (1, ["Pros", "positiveText", "What did you like best?", "What went well?", "What do we do well", "liked"]),
        (-1, ["Cons", "What didn't you like?", "What did you like least?", "How could we improve?", "dislikes"]),
        (0, ["Review", "Likes and dislikes", "Anything you'd like to add?", "What was your stay like?", "Consultant"]),
    ],
)
def test_a_header_says_which_way_its_answers_lean(leaning, headers):
    assert [names.leaning_of(header) for header in headers] == [leaning] * len(headers)


def test_a_side_with_nothing_to_name_holds_no_opinion(read):
    nothing = ["Nothing", "No Negative", "None so far!", "Can't think of any", "No cons.", "Nothing to complain about"]
    frame = pd.DataFrame({"Pros": GOOD[:6], "Cons": nothing})
    assert read(frame).text.tolist() == GOOD[:6]
    assert read(frame).Cons.tolist() == nothing
    assert inspect_file(frame.assign(Pros="N/A"), FileOptions(text=["Pros", "Cons"])).skipped == {"non_answer": 6}


def test_a_field_is_the_context_of_its_answer():
    cons = ["The prices", "Nothing worked", "Nothing, it was all lovely", "Nothing, except the noise"]
    assert pieces({"Cons": cons}) == [
        ("Cons", -1, "The prices"),
        ("Cons", -1, "Nothing worked"),
        ("Cons", 0, "it was all lovely"),
        ("Cons", -1, "except the noise"),
    ]


CELLS = st.sampled_from(["", " ", "N/A", " Café 😍 was good ", "Cafe\u0301 was good\r\nand cheap", '"Good", they say'])


@pytest.mark.slow
@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(rows=st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=4))
def test_spans_cut_each_answer_whole(rows):
    frame = pd.DataFrame(rows, columns=["title", 'Pros "x"']).assign(Cons="The noise", id=range(len(rows)))
    fields = {"title": 0, 'Pros "x"': 1, "Cons": -1}
    written = [(name, leaning, row[name]) for _, row in frame.iterrows() for name, leaning in fields.items()]
    assert pieces(frame, text=['Pros "x"', "Cons"]) == [span for span in written if len(span[2]) > 3]


def test_the_order_of_an_exports_columns_changes_no_id(read):
    frame = pd.DataFrame({"pros": GOOD, "cons": BAD, "rating": STARS})
    assert read(frame).review_id.tolist() == read(frame[["cons", "rating", "pros"]]).review_id.tolist()


def test_a_translation_counts_once_in_either_order(read):
    original = "La habitación estaba muy sucia y el personal fue grosero. " * 9
    texts = [
        f"(Translated by Google) The room was dirty.\n\n(Original)\n{original}",
        f"{original}\n\n(Translated by Google)\nThe room was dirty.",
        "The crisps (original) were good",
    ]
    assert [text.strip() for *_, text in pieces({"text": texts})] == ["The room was dirty."] * 2
    assert read(pd.DataFrame({"text": texts})).text.tolist() == texts


def test_the_preview_holds_the_first_twenty_usable_rows(reviews):
    frame = reviews(30).assign(date="2024-03-25", store="North")
    frame.loc[0, "text"], frame.loc[1, ["rating", "date"]] = "N/A", None
    preview = json.loads(json.dumps(inspect_file(frame).as_json(), allow_nan=False))["preview"]
    assert [row["text"] for row in preview] == frame.text[1:21].tolist()
    assert preview[0] == {"text": frame.text[1], "rating": None, "date": None, "group": "North"}
    assert (preview[1]["rating"], preview[1]["date"]) == (3, "2024-03-25T00:00:00")
