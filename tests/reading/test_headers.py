import csv
import io

import pandas as pd
import pytest

from whystars.reading.api import inspect_file
from whystars.reading.settings import FileOptions

ANSWERS = [f"On visit {row} the soup was hot and the waiter was kind" for row in range(8)]
WHY = "Please tell us why you gave that rating."
BODY = [[f"2024-03-{row + 13} 10:00:0{row}", f"R_{row}x", row % 5 + 1, text] for row, text in enumerate(ANSWERS)]
CODES = ["StartDate", "ResponseId", "Q1", "Q2"]
QUESTIONS = ["Start Date", "Response ID", "Overall, how would you rate us?", WHY]
IMPORTS = [f'{{"ImportId":"{code}"}}' for code in CODES]


def as_csv(rows):
    stream = io.StringIO()
    csv.writer(stream).writerows(rows)
    return stream.getvalue()


def as_workbook(rows):
    buffer = io.BytesIO()
    pd.DataFrame(rows).to_excel(buffer, header=False, index=False)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (as_csv([CODES, QUESTIONS, IMPORTS, *BODY]), "Q2"),
        (as_csv([CODES, QUESTIONS, IMPORTS, *BODY[:4], CODES, QUESTIONS, IMPORTS, *BODY[4:]]), "Q2"),
        (as_workbook([CODES, QUESTIONS, *BODY]), "Q2"),
        (as_csv([["V1", "V2", "Q1", "Q2"], QUESTIONS, *BODY]), "Q2"),
        (as_csv([QUESTIONS, ["", "", "Response", "Open-Ended Response"], *BODY]), WHY),
        (as_csv([["Our survey"], [], QUESTIONS, ["", "", "Response", "Open-Ended Response"], *BODY]), WHY),
        (as_csv([QUESTIONS, *BODY]), WHY),
        (as_csv([CODES, QUESTIONS, ["  "], IMPORTS, *BODY]), "Q2"),
        (as_csv([["Visit", "", "Answers", ""], ["date", "id", "rating", "text"], *BODY]), "text"),
        (as_csv([["```csv"], ["date", "id", "rating", "text"], ["(UTC)", "-", "[1-5]", ""], *BODY, ["```"]]), "text"),
    ],
    ids=[
        "qualtrics",
        "joined",
        "qualtrics workbook",
        "older qualtrics",
        "surveymonkey",
        "titled",
        "one row",
        "gap",
        "groups",
        "units",
    ],
)
def test_a_surveys_header_rows_are_no_reviews(content, text, save):
    found = inspect_file(save(content))
    assert (found.rows, found.texts) == (8, [text])
    assert [(row["text"], row["rating"], row["date"][:10]) for row in found.preview] == [
        (answer, rating, date[:10]) for date, _, rating, answer in BODY
    ]


def test_a_column_can_be_named_by_its_code_or_its_question(save):
    path = save(as_csv([CODES, QUESTIONS, IMPORTS, *BODY]))
    assert inspect_file(path, FileOptions(text=WHY)).texts == inspect_file(path, FileOptions(text="q2")).texts == ["Q2"]


@pytest.mark.parametrize("count", [0, 1])
def test_a_survey_with_no_answer_or_one_is_read(count, save):
    rows = [[*row, "Good"] for row in BODY[:count]]
    found = inspect_file(save(as_csv([[*QUESTIONS, "How was your experience of the bar?"], *rows])))
    assert (found.rows, found.usable, found.texts) == (count, count, [WHY])


def test_options_take_the_question_above_them(save):
    rows = [[100 + row, "Lunch", "", text] for row, text in enumerate(ANSWERS)]
    found = inspect_file(save(as_csv([["Respondent", "Meals", "", "Why?"], ["", "Lunch", "Dinner", ""], *rows])))
    assert (found.rows, found.headers) == (8, ["Respondent", "Meals - Lunch", "Meals - Dinner", "Why?"])


def test_a_first_review_with_gaps_is_no_second_header(save):
    found = inspect_file(save(as_csv([["date", "id", "rating", "text"], ["", "x", "N/A", "Response"], *BODY])))
    assert found.rows == 9


@pytest.mark.parametrize(
    "rows",
    [
        [[text] for text in [*ANSWERS, "Feedback", *ANSWERS]],
        [["Great food"], *([text] for text in ANSWERS)],
        [[text, "North"] for text in [*ANSWERS, "The review", *ANSWERS]],
        [[5, text, "", "", ""] for text in ANSWERS] + [["", text, "a", "b", "c"] for text in ANSWERS],
        [[ANSWERS[0], "N/A"], *([text, 4] for text in ANSWERS[1:])],
    ],
    ids=["usual name", "short answer", "two columns", "sparse start", "no first rating"],
)
def test_no_row_of_a_file_without_a_header_is_lost(rows, save):
    found = inspect_file(save(as_csv(rows)))
    assert found.rows == len(rows) == found.usable + sum(found.skipped.values())


@pytest.mark.parametrize("above", [[], [["sep=", ""]], [["Our reviews", "", "", ""], ["", "", "", ""]]])
def test_titles_and_totals_around_a_table_without_a_header_are_no_rows(above, save):
    found = inspect_file(save(as_csv([*above, *BODY, ["Total", "", 21, ""]])))
    assert (found.rows, found.mean_rating, "last line is a total" in found.describe()) == (8, 21 / 8, True)


def test_rows_above_a_header_are_counted_as_titles_or_kept_as_reviews(save):
    titled = inspect_file(save(as_csv([["Our reviews"], ["Exported", "today"], QUESTIONS, *BODY])))
    assert (titled.rows, '"Our reviews", were taken for titles: 2' in titled.describe()) == (8, True)
    assert inspect_file(save(as_csv([*BODY[:5], ["date", "id", "rating", "text"], *BODY[5:]]))).usable == 8
