import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest

from whystars.core.tables import REMARKS
from whystars.summary.changes import find_shifts
from whystars.summary.events import find_events
from whystars.summary.news import find_news
from whystars.summary.series import Panel, Said
from whystars.summary.view import View
from whystars.summary.voices import Voices

BRANCHES = ["north", "south", "east", "west"]


def a_year(count):
    """The month, date and branch of reviews that are spread evenly over both."""
    month = np.arange(count) % 12 + 1
    dates = pd.to_datetime({"year": 2025, "month": month, "day": np.arange(count) % 28 + 1})
    return month, dates, np.repeat(BRANCHES, count // 4)


def test_a_branch_that_falls_by_a_star_is_one_finding_with_its_month_and_its_cause(planted, summarized, voicing):
    month, dates, group = a_year(960)
    is_hit, random = (group == "north") & (month >= 9), np.random.default_rng(1)
    praise = np.full((960, 3), 0.8)
    praise[is_hit, :2] = 0.05
    reviews, mentions = planted(960, praise=praise)
    issues = {"long wait": random.random(960) < np.where(is_hit, 0.4, 0.03), "noise": random.random(960) < 0.1}
    summary = summarized(reviews.assign(group=group, date=dates), mentions, passages=voicing(reviews, issues))
    [found] = summary.tables["changes"].itertuples()
    assert (found.group, found.measure, found.label, list(found.issues)) == (
        "north",
        "rating",
        "2025-09",
        ["long wait"],
    )
    assert found.after == pytest.approx(reviews.rating[is_hit].mean())
    assert found.before == pytest.approx(reviews.rating[(group == "north") & ~is_hit].mean())
    assert (found.since, found.end) == (pd.Timestamp("2025-01-01"), pd.Timestamp("2026-01-01"))
    assert (found.cases_before, found.cases_after, found.volume_jump) == (160, 80, False)
    assert found.description.startswith("From September 2025 for north the average rating fell to")
    assert "“long wait”" in found.description


def test_a_fall_in_every_branch_is_one_finding_and_a_flood_of_reviews_is_told(planted, summarized):
    month, dates, group = a_year(2400)
    reviews, mentions = planted(2400, praise=np.where(month >= 7, 0.2, 0.8)[:, None])
    reviews = reviews.assign(group=group, date=dates)[(month >= 7) | (np.arange(2400) // 12 % 3 == 0)]
    [found] = summarized(reviews, mentions).tables["changes"].itertuples()
    assert pd.isna(found.group)
    assert (found.measure, found.label, found.volume_jump) == ("rating", "2025-07", True)
    assert found.volume_ratio == pytest.approx(3, abs=0.1)
    assert "other people who write" in found.description


def test_an_aspect_that_sours_without_moving_the_stars_is_found(planted, summarized):
    month, dates, group = a_year(1440)
    praise = np.full((1440, 3), 0.8)
    praise[(group == "north") & (month >= 4), 2] = 0.2
    reviews, mentions = planted(1440, praise=praise)
    [found] = summarized(reviews.assign(group=group, date=dates), mentions).tables["changes"].itertuples()
    assert (found.group, found.aspect, found.label, found.measure) == ("north", "parking", "2025-04", "negative_share")


@pytest.mark.parametrize(("silent", "found"), [(["service", "food", "parking"], []), (["parking"], ["parking"])])
def test_a_share_changes_only_if_it_is_not_that_all_are_mentioned_more(planted, summarized, silent, found):
    month, dates, _ = a_year(1200)
    reviews, mentions = planted(1200)
    terse = reviews.review_id[(month < 7) & (np.arange(1200) // 12 % 2 == 0)]
    mentions = mentions[~(mentions.review_id.isin(terse) & mentions.aspect.isin(silent))]
    assert summarized(reviews.assign(date=dates), mentions).tables["changes"].aspect.tolist() == found


def test_a_bad_month_is_one_finding_that_ended_and_no_emerging_theme(planted, summarized, voicing):
    month, dates, _ = a_year(1200)
    reviews, mentions = planted(1200)
    outage = np.random.default_rng(1).random(1200) < np.where(month == 10, 0.4, 0.02)
    tables = summarized(reviews.assign(date=dates), mentions, passages=voicing(reviews, {"outage": outage})).tables
    [found] = tables["changes"].itertuples()
    assert (found.issue, found.label, found.until) == ("outage", "2025-10", pd.Timestamp("2025-11-01"))
    assert found.cases_after == outage[month == 10].sum()
    assert found.description.startswith("In October 2025 the share of reviews with “outage” rose")
    assert tables["themes"].empty


def test_with_the_dates_shuffled_at_most_one_run_in_twenty_claims_a_change():
    random, count = np.random.default_rng(0), 1200
    month, dates, group = a_year(count)
    unhappy = random.random(count) < 0.1 + 0.4 * (group == "north") + 0.3 * (month > 8)
    rows = pd.DataFrame({"review_id": np.arange(count).astype(str), "rating": 5.0 - 4 * unhappy, "date": dates})
    view = View.whole(rows.assign(group=group, has_text=True), (1, 5))
    review, aspect = np.nonzero(random.random((count, 3)) < [0.02, 0.2, 0.7])
    opinions = pd.DataFrame({"review": review, "aspect": aspect, "negative": unhappy[review]})
    review, issue = np.nonzero(unhappy[:, None] & (random.random((count, 3)) < [0.02, 0.05, 0.3]))
    passages = pd.DataFrame({"review_id": review.astype(str), "issue": issue.astype(str)})
    known = pd.DataFrame({"issue": list("012"), "aspect": None, "kind": "fault"})
    voices = Voices.collect(view, known, [(passages, REMARKS.empty_table().to_pandas())])
    said = Said(view, list("abc"), opinions, voices)

    def claims(months):
        panel = Panel(said, months.astype(float))
        return bool(find_events(panel, find_shifts(panel, said.series, 0.05), 0.05))

    assert claims(month)
    assert sum(claims(random.permutation(month)) for _ in range(60)) <= 3


def test_an_issue_emerges_by_the_dates_in_one_file_and_is_told_once(planted, summarized, voicing, tmp_path):
    month, dates, _ = a_year(600)
    reviews, mentions = planted(600)
    issues = {"cannot log in": (month >= 11) & (np.arange(600) // 12 % 2 == 0), "noise": np.arange(600) // 12 % 5 == 0}
    tables = summarized(reviews.assign(date=dates), mentions, passages=voicing(reviews, issues)).tables
    [theme] = tables["themes"].itertuples()
    assert (theme.issue, theme.since) == ("cannot log in", pd.Timestamp("2025-11-01"))
    assert (theme.reviews, theme.total, theme.reviews_before, theme.total_before) == (50, 100, 0, 500)
    assert set(theme.review_ids) == set(reviews.review_id[issues["cannot log in"]])
    for name in ("themes", "changes"):
        tables[name].to_parquet(tmp_path / f"{name}.parquet")
    assert [event for event, _ in find_news(tmp_path).values()] == ["theme.emerged"]


@pytest.mark.parametrize(("first_day", "emerges"), [("2025-03-01", True), ("2024-03-01", False), (None, True)])
def test_a_problem_in_a_later_file_emerges_unless_its_reviews_are_older(planted, summarized, first_day, emerges):
    reviews, mentions = planted(200)
    later = np.arange(200) >= 140
    if first_day:
        reviews["date"] = pd.to_datetime(np.where(later, first_day, "2025-01-01")) + pd.to_timedelta(
            reviews.index % 28, "D"
        )
    loose = pd.concat([reviews[180:].assign(text="cannot log in"), reviews[::10].assign(text="too loud")])
    themes = summarized(reviews, mentions, loose=loose.assign(kind="fault"), later=later).tables["themes"]
    assert themes[["theme", "reviews", "total"]].to_numpy().tolist() == [["cannot log in", 20, 60]] * emerges


def test_a_change_is_not_told_again_when_more_reviews_move_its_start(tmp_path):
    def news(label, told=()):
        row = {"measure": "rating", "aspect": None, "group": "north", "label": label, "description": "It fell."}
        pd.DataFrame([row]).to_parquet(tmp_path / "changes.parquet")
        return set(find_news(tmp_path, told))

    told = news("2025-09")
    assert news("2025-08", told) == told
    assert news("2025-02", told).isdisjoint(told)


@pytest.mark.slow
def test_the_demo_reports_the_fall_of_station_road_and_its_month(demo_workspace):
    changes = pq.read_table(demo_workspace / "results/changes.parquet").to_pylist()
    [fall] = [row for row in changes if row["group"] == "Station Road"]
    assert (fall["measure"], fall["label"]) == ("rating", "2025-09")
    assert fall["before"] - fall["after"] > 1
    assert fall["description"].startswith("From September 2025 for Station Road the average rating fell")
