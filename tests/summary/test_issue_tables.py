import numpy as np
import pandas as pd
import pytest

from whystars.core.tables import REMARKS
from whystars.summary.issue_effects import estimate_issue_effects
from whystars.summary.standouts import against_others
from whystars.summary.view import View
from whystars.summary.voices import Voices

COSTS = {"cold food": 1.5, "long wait": 0.8, "no parking": 0.0, "rude staff": 2.0}


def simulate(seed, count=1000):
    """Two branches a star apart. The lower one has nearly all the complaints about parking, which cost nothing."""
    random, is_low = np.random.default_rng(seed), np.arange(count) % 2
    rates = np.tile([0.04, 0.15, 0.02, 0.015], (count, 1)) + np.outer(is_low, [0, 0, 0.4, 0])
    voiced = random.random(rates.shape) < rates
    stars = 8 - is_low - voiced @ list(COSTS.values()) + random.normal(0, 0.7, count)
    reviews = pd.DataFrame({"review_id": [f"r{number}" for number in range(count)], "rating": stars, "date": pd.NaT})
    return reviews.assign(group=np.where(is_low, "low", "high"), text="Hm."), dict(zip(COSTS, voiced.T, strict=True))


@pytest.mark.slow
def test_an_issues_interval_covers_its_cost_as_often_as_it_claims(voicing):
    known, covered = pd.DataFrame({"issue": list(COSTS), "aspect": None, "kind": "complaint"}), []
    for seed in range(25):
        reviews, issues = simulate(seed)
        view = View.whole(reviews.assign(has_text=True), (0, 10))
        voices = Voices.collect(view, known, [(voicing(reviews, issues), REMARKS.empty_table().to_pandas())])
        found = estimate_issue_effects(view, voices).assign(cost=list(COSTS.values())).dropna(subset="effect")
        covered += list(found.cost.between(found.effect_low, found.effect_high))
        assert (found.effect_high - found.effect_low).max() < 1.3
    assert np.mean(covered) >= 0.9


def test_fix_first_goes_by_the_stars_to_gain_and_leaves_out_requests_and_praise(summarized, voicing, compose):
    reviews, issues = simulate(0)
    issues |= {"dark theme": reviews.index % 3 == 0, "lovely view": reviews.index % 7 == 0, "fly": reviews.index < 2}
    passages, kinds = voicing(reviews, issues), {"dark theme": "request", "lovely view": "praise"}
    tables = summarized(reviews, compose([[]])[1], scale=(0, 10), passages=passages, kinds=kinds).tables
    found = tables["issues"].set_index("issue")
    assert found.priority.dropna().sort_values().index.tolist() == [
        "long wait",
        "cold food",
        "rude staff",
        "no parking",
    ]
    assert found.gain["long wait"] == pytest.approx(found.effect["long wait"] * found.rate["long wait"])
    assert found.gain[["no parking", "dark theme", "lovely view", "fly"]].isna().all()
    assert found.main_group.dropna().to_dict() == {"no parking": "low"}
    [cell] = tables["issue_groups"].query("stands_out").itertuples()
    assert (cell.other_reviews, cell.other_total) == (issues["no parking"][::2].sum(), 500)


def test_without_ratings_the_commonest_problem_comes_first(summarized, voicing, compose):
    reviews, issues = simulate(0, 400)
    tables = summarized(
        reviews.assign(rating=np.nan), compose([[]])[1], scale=None, passages=voicing(reviews, issues)
    ).tables
    assert tables["issues"].priority.tolist() == [1, 2, 3, 4]


def test_a_review_counts_once_for_each_of_its_issues_and_sub_issues(planted, summarized, voicing):
    reviews, mentions = planted(10)
    sync = voicing(reviews, {"sync fails": reviews.index < 4})
    twice = sync[:2].assign(subissue="after the update")
    passages = pd.concat([sync, twice, twice, voicing(reviews, {"crashes": reviews.index < 3})], ignore_index=True)
    tables = summarized(reviews, mentions, passages=passages).tables
    assert tables["issues"].set_index("issue").reviews.to_dict() == {"sync fails": 4, "crashes": 3}
    assert tables["subissues"].iloc[:, :3].to_numpy().tolist() == [["sync fails", "after the update", 2]]


def test_an_issues_trend_has_its_months_without_a_case(planted, summarized, voicing):
    reviews, mentions = planted(30)
    reviews["date"] = pd.to_datetime(np.repeat(["2025-01-05", "2025-02-05", "2025-03-05"], 10))
    passages = voicing(reviews, {"slow": reviews.index.isin([0, 1, 25])})
    trend = summarized(reviews, mentions, passages=passages, period="month").tables["issue_periods"]
    assert dict(zip(trend.label, trend.rate, strict=True)) == {"2025-01": 0.2, "2025-02": 0, "2025-03": 0.1}


def test_among_many_like_groups_one_seldom_stands_out():
    random, claims = np.random.default_rng(0), 0
    sizes = pd.Series(random.integers(3, 400, 60))
    for _ in range(40):
        hits = pd.Series(random.binomial(sizes, 0.05))
        claims += against_others(hits, sizes, pd.Series(hits.sum(), hits.index), sizes.sum(), 60, 0.05).is_more.any()
    assert claims <= 2
