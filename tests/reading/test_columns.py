import pandas as pd
import pytest

from whystars.core.errors import InputError
from whystars.reading.api import inspect_file
from whystars.reading.settings import FileOptions

ROWS = range(120)
TEXTS = [f"On visit {row} the soup was hot and the waiter was kind" for row in ROWS]
REPLIES = [f"Thank you for review {row}, we are so glad and hope to welcome you again very soon" for row in ROWS]
STARS = [row % 5 + 1 for row in ROWS]
VOTES = [row * row % 5 + 1 for row in ROWS]
DAYS = [f"2024-03-{row % 28 + 1:02}" for row in ROWS]
LATER = [f"2024-06-{row % 28 + 1:02}" for row in ROWS]
NAMES = [f"user{row}" for row in ROWS]
ITEMS = [1000 + row % 12 for row in ROWS]


def chosen(table, **options):
    columns = inspect_file(pd.DataFrame(table), FileOptions(**options)).columns
    return {role: header for role, header in columns.items() if header}


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            {"replyContent": REPLIES, "repliedAt": LATER, "thumbsUpCount": VOTES, "userName": NAMES}
            | {"content": TEXTS, "score": STARS, "at": DAYS, "reviewId": NAMES},
            {"text": "content", "rating": "score", "date": "at", "id": "reviewId"},
        ),
        (
            {"": ROWS, "Garment ID": ITEMS, "Positive Feedback Count": VOTES, "REVIEWTEXT": TEXTS, "Stars": STARS},
            {"text": "REVIEWTEXT", "rating": "Stars", "group": "Garment ID"},
        ),
        ({"id": ITEMS, "reviewerID": NAMES, "body": TEXTS, "helpful": VOTES}, {"text": "body"}),
        ({"item number": ITEMS, "review": TEXTS}, {"text": "review", "group": "item number"}),
        (
            {"comment": TEXTS, "food_rating": VOTES, "overall_rating": STARS, "date_visit": LATER, "date": DAYS},
            {"text": "comment", "rating": "overall_rating", "date": "date"},
        ),
        (
            {"owner_response": REPLIES, "response_date": LATER, "What did you think?": TEXTS, "when": DAYS},
            {"text": "What did you think?", "date": "when"},
        ),
        ({"Response": TEXTS, "Response ID": NAMES}, {"text": "Response", "id": "Response ID"}),
        ({"a": TEXTS, "b": STARS, "c": DAYS}, {"text": "a", "rating": "b", "date": "c"}),
        (
            {"feedback": ["Positive", "Negative"] * 60, "words": TEXTS, "nights": VOTES},
            {"text": "words", "rating": "feedback"},
        ),
        ({"text": TEXTS, "verdict": [f"{stars} stars" for stars in STARS]}, {"text": "text", "rating": "verdict"}),
        ({"review": TEXTS, "title": ["Dune", "Emma"] * 60}, {"text": "review", "group": "title"}),
    ],
)
def test_columns_are_detected(table, expected):
    assert chosen(table) == expected


@pytest.mark.parametrize(
    ("table", "flag"),
    [
        ({"text": TEXTS, "score": STARS, "rating": VOTES}, "--rating"),
        ({"text": TEXTS, "start date": DAYS, "end date": LATER}, "--date"),
        ({"price": VOTES, "size": STARS}, "--text"),
    ],
)
def test_a_tie_names_the_flag_that_settles_it(table, flag):
    with pytest.raises(InputError, match=flag):
        chosen(table)


def test_flags_ignore_case_and_may_say_none():
    table = {"Pros": TEXTS, "Cons": TEXTS[::-1], "Stars": STARS}
    assert chosen(table, text=" cons", rating="none") == {"text": "Cons"}


def test_a_misspelt_flag_gets_the_real_names():
    with pytest.raises(InputError, match=r'"Review", "Stars". Did you mean "Review"'):
        chosen({"Review": TEXTS, "Stars": STARS}, text="Reveiw")


def test_a_column_that_repeats_is_refused_as_the_id():
    with pytest.raises(InputError, match="120 different reviews share 12 values"):
        chosen({"text": TEXTS, "item": ITEMS}, id="item")


def test_a_title_is_joined_to_its_body(read):
    frame = pd.DataFrame({"Title": ["Too small", None, "Lovely", "Cold"], "Review": ["Size up. ", "Good", "", "N/A"]})
    assert read(frame).text.tolist() == ["Too small\nSize up. ", "Good", "Lovely", "Cold\nN/A"]
    assert read(frame, title="none").text.tolist() == ["Size up. ", "Good"]


def test_groups_differ_only_by_what_can_be_seen(read):
    frame = pd.DataFrame({"text": "Good", "store": ["Café Sud", "Cafe\u0301\u00a0Sud ", "café sud"]})
    assert read(frame).group.tolist() == ["Café Sud", "Café Sud", "café sud"]
    assert "are two groups" in inspect_file(frame).describe()
