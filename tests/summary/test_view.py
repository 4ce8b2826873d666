import numpy as np
import pytest

from whystars.core.errors import InputError
from whystars.reading.api import trial_dataset
from whystars.reading.settings import ReadSettings
from whystars.summary.settings import ViewSettings
from whystars.summary.view import View

HEADER = "id,review,stars,date,Store,Region,Age,Would return,Likely\n"
ROWS = [
    'a{0},The soup was very good on visit {0},5,2025-01-15 18:00,"Oak, Ash",North,30,Yes,10',
    "b{0},The waiter was rude on visit {0},1,2025-02-15 18:00,Elm,South,45,no,3",
    "c{0},It was all fine on visit {0},3,2025-03-15 18:00,Yew,North,,,8",
    "d{0},,4,2025-03-20 18:00,Yew,East,60,yes,9",
]


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    folder = tmp_path_factory.mktemp("view")
    (folder / "a.csv").write_text(HEADER + "\n".join(row.format(number) for number in range(20) for row in ROWS))
    with trial_dataset({"a.csv": folder / "a.csv"}, ReadSettings(group="Store"), folder / "cache") as found:
        yield found


@pytest.mark.parametrize(
    ("settings", "kept"),
    [
        ({}, "abcd"),
        ({"where": ["region=north"]}, "ac"),
        ({"where": ["Region=South", "Region = East"]}, "bd"),
        ({"where": ["Region!=South", "stars>=4"]}, "ad"),
        ({"where": ["Age=30"]}, "a"),
        ({"where": ["Age="]}, "c"),
        ({"where": ["Store=Oak, Ash"]}, "a"),
        ({"since": "2025-02-15", "until": "2025-03-15"}, "bc"),
    ],
)
def test_filters(dataset, settings, kept):
    view = View.of(dataset, ViewSettings(**settings))
    assert "".join(sorted(set(view.rows.review_id.str[0]))) == kept
    assert view.left_out == 80 - len(view.rows)


def test_another_column_groups_the_rows_with_text_and_without(dataset):
    view = View.of(dataset, ViewSettings(by="age", focus="45"))
    assert view.rows.group.value_counts().to_dict() == {"30": 20, "45": 20, "60": 20}
    assert view.own.sum() == 20


def test_peers_are_parted_by_commas_unless_a_name_holds_one(dataset):
    assert View.of(dataset, ViewSettings(focus="elm", against=["oak, ash"])).against == ["Oak, Ash"]
    assert View.of(dataset, ViewSettings(focus="Oak, Ash", against=["Elm, Yew"])).against == ["Elm", "Yew"]


@pytest.mark.parametrize(
    ("settings", "unit", "points"),
    [
        ({"outcome": "would return"}, "percentage points", [100, 0, np.nan, 100]),
        ({"outcome": "Likely", "nps": True}, "NPS points", [100, -100, 0, 100]),
    ],
)
def test_an_outcome_is_in_points(dataset, settings, unit, points):
    view = View.of(dataset, ViewSettings(**settings))
    assert view.outcome.unit == unit
    np.testing.assert_array_equal(view.rows.groupby(view.rows.review_id.str[0]).outcome.mean(), points)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"focus": "Oak"}, "nearest: Oak, Ash"),
        ({"against": ["Elm"]}, "--focus"),
        ({"by": "Area"}, "columns are Region"),
        ({"where": ["Region"]}, "no condition"),
        ({"where": ["Region=Nort"]}, "nearest: North"),
        ({"where": ["Region>3"]}, "needs numbers"),
        ({"since": "2030-01-01"}, "No review is left by since 2030-01-01"),
        ({"outcome": "Region"}, "yes and no"),
        ({"nps": True}, "from 0 to 10"),
    ],
)
def test_a_view_that_does_not_fit_is_explained(dataset, settings, message):
    with pytest.raises(InputError, match=message):
        View.of(dataset, ViewSettings(**settings))


def test_languages_are_the_groups_of_a_mixed_file_that_has_none(tmp_path):
    said = {"ko": "방이 너무 더러웠어요", "en": "The room was very dirty", "ja": "部屋がとても汚かったです"}
    rows = [f"{text} {number}" for text in said.values() for number in range(10)]
    (tmp_path / "a.csv").write_text("\n".join(["review", *rows]), "utf-8")
    with trial_dataset({"a.csv": tmp_path / "a.csv"}, ReadSettings(), tmp_path / "cache") as mixed:
        view = View.of(mixed, ViewSettings(focus="Korean", where=["language!=Japanese"]))
        assert (view.rows.group.tolist(), view.focus, view.by_language) == (["ko"] * 10 + ["en"] * 10, "ko", True)
        assert View.of(mixed, ViewSettings(by="group")).rows.group.isna().all()
