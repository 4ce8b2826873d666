import numpy as np
import pandas as pd
import pytest

from whystars.summary.changes import find_changes, q_values
from whystars.summary.periods import Timeline, choose_unit, wilson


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


def test_a_real_step_is_flagged_once_in_its_group_and_month(planted, summarized):
    month, group = np.resize(range(1, 7), 2400), np.repeat(["north", "south", "east"], 800)
    praise = np.full((2400, 3), 0.8)
    praise[(group == "north") & (month >= 4), 2] = 0.2
    reviews, mentions = planted(2400, praise=praise)
    summary = summarized(reviews.assign(group=group, date=months(month)), mentions, period="month")
    found = summary.tables["changes"].dropna(subset="group")
    assert found[["group", "aspect", "label", "measure"]].to_numpy().tolist() == [
        ["north", "parking", "2024-04", "negative_share"]
    ]
    assert found.description.item().startswith("In 2024-04 for north the negative share of reviews on parking rose")
    assert not any("different dates" in notice for notice in summary.notices)


def test_files_where_nothing_changes_are_rarely_flagged():
    random, flagged, count = np.random.default_rng(0), 0, 4000
    for _ in range(30):
        group = random.integers(12, size=count)
        reviews = pd.DataFrame({"group": pd.Categorical(group), "date": months(random.integers(1, 13, count))})
        reviews = reviews.assign(rating=np.where(random.random(count) < 0.03 + group / 40, 1.0, 5.0), has_text=True)
        review, aspect = np.nonzero(random.random((count, 3)) < [0.02, 0.2, 0.7])
        negative = random.random(len(review)) < 0.05 + group[review] / 20
        opinions = pd.DataFrame({"review": review, "aspect": aspect, "negative": negative, "positive": ~negative})
        timeline = Timeline.build(reviews, opinions.assign(neutral=False), 3, "month")
        flagged += not find_changes(timeline, list("abc"), list("ABCDEFGHIJKL"), (1, 5), 0.05).empty
    assert flagged <= 3
