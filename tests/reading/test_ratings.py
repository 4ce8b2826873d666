import re
import shlex

import pandas as pd
import pytest

from whystars.core.errors import InputError
from whystars.reading.api import inspect_file
from whystars.reading.settings import FileOptions

TEXTS = [f"On visit {row} the soup was hot and the waiter was kind" for row in range(12)]
STARS = [row % 5 + 1 for row in range(12)]
OTHER_STARS = [row * row % 5 + 1 for row in range(12)]
HOTELS = {"name": ["Alder Inn", "Birch Lodge"] * 6}
NPS = "How likely is it that you would recommend us to a friend or colleague?"


def inspected(table, **options):
    return inspect_file(
        pd.DataFrame({"text": TEXTS[: len(next(iter(table.values())))]} | table), FileOptions(**options)
    )


@pytest.mark.parametrize(
    ("header", "answers", "lowest"),
    [
        ("How satisfied are you?", "Very dissatisfied|Dissatisfied|Neutral|Satisfied|Very satisfied", 1),
        (
            "How happy are you with us?",
            "Extremely unhappy|Moderately unhappy|Slightly unhappy|Neither happy nor unhappy|Slightly happy|"
            "Moderately happy|Extremely happy",
            1,
        ),
        (NPS, "Not at all likely|Not so likely|Somewhat likely|Very likely|Extremely likely", 1),
        ("Overall, I am satisfied", "Strongly disagree|Disagree|Neither agree nor disagree|Agree|Strongly agree", 1),
        ("rating", "Terrible|Poor|Average|Very good|Excellent", 1),
        ("How was your stay?", "Poor|Fair|Good|Very Good|Excellent", 1),
        ("Satisfaction", "Very dissatisfied (1)|2|3 - Neutral|4|Very satisfied - 5", 1),
        ("feedback", "Negative|Neutral|Positive", 1),
        ("Satisfaction Score", "bad|good", 0),
        ("result", "Not Recommended|Recommended", 0),
        ("voted_up", "False|True", 0),
        ("Would you recommend us?", "No|Yes", 0),
        (NPS, "Not at all likely|1|2|3|4|5|6|7|8|9|Extremely likely", 0),
    ],
)
def test_answers_in_words_are_ratings(header, answers, lowest):
    found = inspected({header: answers.split("|")})
    expected = list(range(lowest, lowest + len(found.preview)))
    assert ([row["rating"] for row in found.preview], found.scale) == (expected, [lowest, expected[-1]])


def test_words_keep_their_points_when_some_are_never_chosen():
    assert inspected({"rating": ["Very satisfied", "Somewhat dissatisfied"]}).mean_rating == (5 + 2) / 2
    assert inspected({"rating": ["Satisfied", "Neutral"]}, scale="1-5").mean_rating == (4 + 3) / 2


@pytest.mark.parametrize(
    ("table", "rating"),
    [
        ({"recommend": ["Yes", "No"] * 6, "stars": STARS}, "stars"),
        ({"Please rate the speed of our service": STARS, NPS: [2 * stars for stars in OTHER_STARS]}, NPS),
        ({"verified": ["Yes", "No"] * 6, "condition": ["Good", "Fair", "Poor"] * 4}, None),
        ({"How likely are you to recommend us? - Sentiment Score": STARS}, None),
        (HOTELS | {"rating": [4.3, 3.9] * 6, "review_rating": STARS}, "review_rating"),
        (HOTELS | {"totalScore": [4.3, 3.9] * 6, "hotel_stars": [4, 3] * 6, "Average_Rating": STARS}, None),
        (HOTELS | {"score": [7.9, 8.3, 9.6] * 4}, "score"),
    ],
)
def test_the_reviewers_own_overall_rating_is_chosen(table, rating):
    found = inspected(table)
    assert found.columns["rating"] == rating
    assert not re.search("totalScore|hotel_stars|Average", " ".join(found.notices))


def test_a_question_names_its_scale():
    assert inspected({NPS: [8, 9, 10]}).scale == [0, 10]
    assert inspected({"Rate us on a scale of 1 to 7, please": [2, 3, 5]}).scale == [1, 7]


@pytest.mark.parametrize(
    "table",
    [
        {"nights": STARS},
        {
            f'How was the "{thing}" for $5? {"Think back. " * 20}': cells
            for thing, cells in (("a", STARS), ("b", OTHER_STARS))
        },
        {"Food": ["Good", "Poor", "Excellent"] * 4, "rating": ["A", "B", "C"] * 4},
        {"score": STARS, "rating": OTHER_STARS},
        {"arrival date": ["2024-03-25"] * 12, "leaving date": ["2024-04-25"] * 12},
        {"date": ["24.03.05"] * 12},
    ],
)
def test_a_flag_that_a_message_suggests_is_accepted(table):
    try:
        message = " ".join(inspected(table).notices[:-1])
    except InputError as error:
        message = str(error)
    suggestions = re.findall(r"""--(rating|date|date-order) ("[^"]*"|'[^']*'|[dmy]{3})""", message)
    assert suggestions
    for flag, value in suggestions:
        [value] = shlex.split(value)
        found = inspected(table, **{flag.replace("-", "_"): value})
        assert found.preview[0][flag.removesuffix("-order")] is not None


def test_a_column_that_would_be_refused_is_not_suggested():
    notices = " ".join(inspected({"rating": ["A", "B", "C"]}).notices)
    assert ('"rating" holds no ratings' in notices, "--rating" in notices) == (True, False)
