import json

import pytest

from whystars.core.errors import InputError
from whystars.reading import limits
from whystars.reading.api import inspect_file

TEXTS = [f"On visit {row} the soup was hot and the waiter was kind" for row in range(12)]
ROWS = [{"text": text, "rating": row % 5 + 1} for row, text in enumerate(TEXTS)]
NORTH, SOUTH = ROWS[:11], ROWS[11:]
GROUPS = ["North"] * 11 + ["South"]
PLACES = [
    {"name": "North", "rating": 4.3, "description": "A small cafe by the river", "reviews": NORTH},
    {"name": "Closed", "rating": 3.1, "reviews": []},
    {"name": "South", "rating": 3.9, "reviews": SOUTH},
]
REPLIES = [{"text": "Thank you so much for all of these kind words, and we do hope to see you here again very soon"}]


def keyed(rows, start=0):
    return {f"r{number}": row for number, row in enumerate(rows, start)}


@pytest.mark.parametrize(
    ("document", "groups"),
    [
        ({"North": NORTH, "South": SOUTH}, GROUPS),
        ({"meta": {"by": "us"}, "apps": {"North": {"reviews": NORTH}, "South": {"reviews": SOUTH}}}, GROUPS),
        ({"North": keyed(NORTH), "South": keyed(SOUTH, 11)}, GROUPS),
        ({"com.a.North": NORTH, "com.a.South": SOUTH}, [f"com.a.{name}" for name in GROUPS]),
        (PLACES, GROUPS),
        ({"results": PLACES}, GROUPS),
        ({"page1": NORTH, "page2": SOUTH}, None),
        ([{"page": 1, "data": NORTH}, {"page": 2, "data": SOUTH}], None),
        ([NORTH, SOUTH], None),
        ([PLACES[1]] * 60 + PLACES, GROUPS),
        ([row | {"earlier_reviews": [{"text": "Good soup"}]} for row in ROWS], None),
        ({"result": PLACES[0] | {"reviews": ROWS}}, None),
        (keyed(ROWS), None),
        ({"count": 12, "reviews": keyed(ROWS), "users": keyed([{"name": "Pat"}, {"name": "Sam"}])}, None),
        ([row | {"comments": REPLIES, "replies": REPLIES} for row in ROWS], None),
        ({"data": {"reviews": {"edges": [{"node": row} for row in ROWS]}}}, None),
    ],
)
def test_lists_of_one_shape_are_one_table(document, groups, save):
    preview = inspect_file(save(json.dumps(document))).preview
    assert [{"text": row["text"], "rating": row["rating"]} for row in preview] == ROWS
    assert [row["group"] for row in preview] == (groups or [None] * 12)


def test_lines_may_hold_places(save):
    assert [row["group"] for row in inspect_file(save("\n".join(map(json.dumps, PLACES)))).preview] == GROUPS


def test_keys_are_ids_or_dates(save, read):
    assert read(save(json.dumps(keyed(ROWS)))).review_id.tolist() == list(keyed(ROWS))
    by_day = read(save(json.dumps({"2024-03-25": NORTH, "2024-03-26": SOUTH})))
    assert (by_day.date.dt.day.tolist(), by_day.group.isna().all()) == ([25] * 11 + [26], True)


def test_each_shops_texts_are_rows_of_their_own(save, read):
    found = read(save(json.dumps({"North": TEXTS[:11], "South": TEXTS[11:]})))
    assert (found.text.tolist(), found.group.tolist()) == (TEXTS, GROUPS)


def test_a_feed_keeps_its_titles_and_ids(save, read):
    entries = [
        {"id": {"label": f"7{row}"}, "title": {"label": "Hot soup"}, "content": {"label": text, "attributes": {}}}
        for row, text in enumerate(TEXTS)
    ]
    found = read(save(json.dumps({"feed": {"title": {"label": "Reviews"}, "entry": entries}})))
    assert (found.review_id[0], found.text[0]) == ("70", f"Hot soup\n{TEXTS[0]}")


def test_a_forms_list_of_answers_is_one_row(save):
    def answers(row):
        rating = {"field": {"title": "How would you rate us?"}, "type": "number", "number": row["rating"]}
        return {"answers": [rating, {"field": {"title": "Why?"}, "type": "text", "text": row["text"]}]}

    preview = inspect_file(save(json.dumps({"items": list(map(answers, ROWS))}))).preview
    assert [{"text": row["text"], "rating": row["rating"]} for row in preview] == ROWS


def test_pros_and_cons_may_be_lists(save, read):
    document = [{"pros": ["Long battery life", "Very light"], "cons": []}, {"pros": [], "cons": ["It is too loud"]}]
    assert read(save(json.dumps(document))).text.tolist() == ["Long battery life\nVery light", "It is too loud"]


@pytest.mark.parametrize(
    ("updated", "created"), [("updated_at", "created_at"), ("lastModifiedDate", "added"), ("updateTime", "createTime")]
)
def test_a_creation_date_beats_an_update_date(updated, created, save):
    document = [{"text": text, updated: "2024-06-25", created: "2024-03-25"} for text in TEXTS]
    assert inspect_file(save(json.dumps(document))).columns["date"] == created


def test_only_a_single_list_may_pass_the_limit_on_size(save, monkeypatch):
    monkeypatch.setattr(limits, "JSON_BYTES", 100)
    assert inspect_file(save(json.dumps({"reviews": ROWS}))).usable == 12
    with pytest.raises(InputError, match="not in one list, and it is larger than the limit"):
        inspect_file(save(json.dumps({"North": NORTH, "South": SOUTH})))
