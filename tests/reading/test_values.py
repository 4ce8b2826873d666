import numpy as np
import pandas as pd
import pytest

from whystars.core.errors import InputError
from whystars.reading import limits
from whystars.reading.api import inspect_file
from whystars.reading.settings import FileOptions


def table(**columns):
    return pd.DataFrame({"text": "Good", **columns})


def test_ratings_as_people_write_them(read):
    written = ["4", "4,0", " 4.0 ", "4/5", "4 stars", "4.0 out of 5 stars", "Rated 4 out of 5", "★★★★☆", "four", "４"]
    halves = ["4.5", "4,5", "4½", "4 1/2", "★★★★½", "4.5e+00"]
    found = read(table(rating=[*written, *halves, "", "N/A", None])).rating
    np.testing.assert_array_equal(found, [4] * len(written) + [4.5] * len(halves) + [np.nan] * 3)


@pytest.mark.parametrize(
    ("ratings", "scale"),
    [
        ([5, 5, 4], [1, 5]),
        ([0.5, 3, 5], [0.5, 5]),
        ([2, 9], [1, 10]),
        ([0, 7, 10], [0, 10]),
        (["3/10", "4/10"], [1, 10]),
        ([20, 85, 100], [0, 100]),
        ([0, 1, 1], [0, 1]),
    ],
)
def test_the_scale_is_found(ratings, scale):
    assert inspect_file(table(rating=ratings)).scale == scale


def test_stray_ratings_are_blanked_and_counted(read):
    frame = table(rating=[1, 2, 3, 4, 5] * 10 + [99, -1, "Like"])
    assert read(frame).rating.isna().tolist() == [False] * 50 + [True] * 3
    notices = " ".join(inspect_file(frame).notices)
    assert "such as 99, were left blank: 2" in notices
    assert '"Like", were left blank: 1' in notices


def test_a_stated_scale_wins():
    assert inspect_file(table(rating=[0, 2, 4]), FileOptions(scale="1-4")).mean_rating == 3
    with pytest.raises(InputError, match="not a scale"):
        inspect_file(table(rating=[1]), FileOptions(scale="five"))


def test_a_change_of_scale_is_reported_and_a_steady_scale_is_not():
    random = np.random.default_rng(0)
    dates = pd.date_range("2020-01-01", periods=300)
    changed = table(rating=[*random.integers(1, 6, 200), 9, *random.integers(1, 11, 99)], date=dates)
    assert "before 2020-07-19" in inspect_file(changed.sample(frac=1, random_state=0)).describe()
    steady = random.integers(1, 11, 300)
    for ratings in (steady, np.sort(steady), np.sort(steady)[::-1]):
        assert inspect_file(table(rating=ratings)).notices == []


def test_ratings_that_name_their_scales_are_put_on_one(read):
    assert read(table(rating=["4/5", "2/5", "6/10"])).rating.tolist() == [4, 2, 3]


@pytest.mark.parametrize(
    "written",
    [
        *["2024-03-25", "2024/3/25", "20240325", "25/03/2024", "3/25/24", "25.03.2024", "03 25, 2024", "25-Mar-24"],
        *["March 25th, 2024", "Monday, 25 March 2024", "Reviewed in Canada on March 25, 2024", "45376", "1711324800"],
        *["25 mars 2024", "25. März 2024", "25 de marzo de 2024", "lundi 25 mars 2024", "2024년 3월 25일", "25MAR2024"],
    ],
)
def test_days_as_people_write_them(written, read):
    assert read(table(date=[written])).date[0] == pd.Timestamp("2024-03-25")


@pytest.mark.parametrize(
    "written",
    [
        *["2024-03-25T18:00:00.000Z", "2024-03-25 20:00:00+02:00", "3/25/2024 6:00 PM", "Mar 25, 2024 at 6:00\u202fpm"],
        *["Mon Mar 25 13:00:00 -0500 2024", "Mon, 25 Mar 2024 18:00:00 GMT", "45376.75", "1711389600000"],
    ],
)
def test_times_as_people_write_them(written, read):
    assert read(table(date=[written])).date[0] == pd.Timestamp("2024-03-25 18:00")


def test_the_last_row_can_settle_the_order_of_the_first(read, monkeypatch):
    monkeypatch.setattr(limits, "PART_ROWS", 2)
    assert read(table(date=["01/02/2024"] * 6 + ["13/02/2024"])).date[0] == pd.Timestamp("2024-02-01")


def test_an_ambiguous_order_is_asked_for(read):
    frame = table(date=["01/02/2024", "03/04/2024"])
    with pytest.raises(InputError, match=r"1 February 2024 or 2 January 2024.*--date-order"):
        read(frame)
    assert read(frame, date_order="mdy").date.dt.month.tolist() == [1, 3]
    with pytest.raises(InputError, match="day first in row 1 and the month in row 2"):
        read(table(date=["13/01/2024", "01/13/2024"]))


def test_a_year_of_two_digits_may_come_first(read):
    with pytest.raises(InputError, match=r"24 March 2005 or 5 March 2024.*--date-order ymd"):
        read(table(date=["24.03.05"]))
    assert (
        read(table(date=["24.03.05", "24-Mar-05"]), date_order="ymd").date.tolist() == [pd.Timestamp("2024-03-05")] * 2
    )


@pytest.mark.parametrize("layout", ["%y.%m.%d", "%d.%m.%y", "%m/%d/%y"])
def test_the_order_that_does_not_scatter_a_column_over_decades_is_taken(layout, read):
    days = pd.date_range("2023-11-01", periods=40, freq="5D")
    assert read(table(date=days.strftime(layout))).date.tolist() == days.tolist()


@pytest.mark.parametrize("options", [{}, {"date": "date"}])
def test_relative_and_partial_dates_are_never_guessed(options, read):
    frame = table(date=["a month ago", "yesterday", "March 25", "2019"])
    assert read(frame, **options).date.isna().all()
    assert "a month ago" in inspect_file(frame, FileOptions(**options)).describe()
