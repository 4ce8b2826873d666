import numpy as np
import pandas as pd
import pytest

from whystars.summary.intervals import q_values, wilson
from whystars.summary.periods import choose_unit, period_name


def months(numbers):
    return pd.to_datetime({"year": 2024, "month": numbers, "day": 15})


@pytest.mark.parametrize(("days", "unit"), [(20, "day"), (120, "week"), (700, "month"), (3000, "quarter")])
def test_the_unit_follows_the_span_and_ignores_a_stray_date(days, unit):
    dates = pd.Series([*pd.date_range("2020-01-01", periods=500, freq=pd.Timedelta(days=days) / 500), "1970-01-01"])
    assert choose_unit(pd.to_datetime(dates)) == unit


def test_formulas_by_hand():
    low, high = wilson(pd.Series([0, 5]), pd.Series([10, 10]))
    np.testing.assert_allclose([low, high], [[0, 0.2366], [0.2775, 0.7634]], atol=1e-4)
    np.testing.assert_allclose(q_values(np.array([0.04, 0.01, 0.03, 0.5])), [0.16 / 3, 0.04, 0.16 / 3, 0.5])


def test_a_month_without_reviews_is_a_gap(planted, summarized):
    reviews, mentions = planted(300)
    reviews = reviews.assign(date=months(np.resize([1, 2, 3, 4], 300)), group=np.resize(["A", "C", "A"], 300))
    reviews = reviews[(reviews.group != "C") | (reviews.date.dt.month != 3)]
    cells = summarized(reviews, mentions, period="month").tables["group_periods"]
    assert sorted(set(cells.label[cells.group == "C"])) == ["2024-01", "2024-02", "2024-04"]
    assert cells.label[cells.group == "A"].nunique() == 4


def test_a_well_rated_group_entering_is_no_rise(planted, summarized):
    reviews, mentions = planted(1800, praise=np.repeat([0.3, 0.95], [1200, 600])[:, None])
    reviews["group"] = np.repeat(["old", "new"], [1200, 600])
    reviews["date"] = months(np.r_[np.resize(range(1, 7), 1200), np.resize(range(4, 7), 600)])
    summary = summarized(reviews, mentions, period="month")
    trend = summary.tables["period_totals"]
    assert trend.rating[3:].mean() - trend.rating[:3].mean() > 0.3
    assert abs(trend.rating_within[3:].mean() - trend.rating_within[:3].mean()) < 0.1
    assert summary.tables["changes"].empty
    assert any("different dates" in notice for notice in summary.notices)


def test_periods_are_named_by_their_dates():
    names = [period_name(pd.Timestamp("2025-06-23"), unit) for unit in ("day", "week", "month", "quarter", "year")]
    assert names == ["23 June 2025", "the week of 23 June 2025", "June 2025", "Q2 2025", "2025"]
