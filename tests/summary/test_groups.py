import numpy as np
import pandas as pd
import pytest

from whystars.summary.groups import compare_cells, pool
from whystars.summary.intervals import Z95
from whystars.summary.profiles import estimate_profiles


def test_pooled_intervals_cover_as_often_as_they_claim_and_beat_raw_means():
    random, covered, errors = np.random.default_rng(0), [], []
    for groups in [3, 10, 50] * 30:
        truth, key = random.normal(3.5, 0.4, groups), np.repeat(np.arange(groups), random.integers(2, 60, groups))
        values = pd.Series(truth[key] + random.normal(0, 1, len(key)))
        pooled = pool(values, pd.Series(key))
        covered += list((pooled["mean"] - truth).abs() <= Z95 * pooled.variance**0.5)
        errors.append([((pooled["mean"] - truth) ** 2).sum(), ((values.groupby(key).mean() - truth) ** 2).sum()])
    assert np.mean(covered) == pytest.approx(0.95, abs=0.02)
    assert np.sum(errors, 0)[0] < 0.8 * np.sum(errors, 0)[1]


def test_a_seldom_mentioned_aspect_borrows_from_the_one_that_goes_with_it():
    random = np.random.default_rng(0)
    truth = random.normal(0, 0.25, (150, 2))[:, [0, 0, 1]]
    group, aspect = np.repeat(np.arange(150), 83), np.tile(np.repeat([0, 1, 2], [3, 40, 40]), 150)
    values = truth[group, aspect] + random.normal(0, 0.7, len(group))
    found = estimate_profiles(values, group, aspect, truth.shape)
    alone = pool(pd.Series(values[aspect == 0]), pd.Series(group[aspect == 0]))["mean"]
    assert np.corrcoef(found.deviations[:, 0], truth[:, 0])[0, 1] > 0.8 > 0.65 > np.corrcoef(alone, truth[:, 0])[0, 1]
    assert np.mean(np.abs(found.typical + found.deviations - truth) <= Z95 * found.variances**0.5) > 0.9


def test_one_bad_review_does_not_rank_a_store_worst(planted, compose, summarized):
    reviews, mentions = planted(900, praise=np.repeat([0.8, 0.4], [800, 100])[:, None])
    reviews["group"] = np.repeat(["A", "C"], [800, 100])
    bad, said = compose([[("service", "awful", -0.98)]])
    tables = summarized(
        pd.concat([reviews, bad.assign(review_id="b", group="B", rating=1.0)], ignore_index=True),
        pd.concat([mentions, said.assign(review_id="b")], ignore_index=True),
    ).tables
    for table in (tables["group_totals"], tables["groups"].query("aspect == 'service'")):
        table = table.set_index("group")
        assert table.rating.idxmin() == "C"
        assert table["rank"].dropna().to_dict() == {"A": 1, "C": 2}
        assert table.rating_low["B"] < table.rating_low["C"]
    assert tables["groups"].query("group == 'B'").aspect.tolist() == ["service"]


def test_groups_with_equal_stars_differ_where_their_reviews_do(planted, summarized):
    reviews, mentions = planted(800, praise=np.repeat([[0.7, 0.15, 0.5], [0.3, 0.85, 0.5]], 400, axis=0))
    groups = summarized(reviews.assign(group=np.repeat(["polite", "tasty"], 400)), mentions).tables["groups"]
    groups = groups.set_index(["aspect", "group"])
    assert groups.rating_low["service", "polite"] > groups.rating_high["service", "tasty"]
    assert groups.rating_low["food", "tasty"] > groups.rating_high["food", "polite"]


def test_a_cell_agrees_with_its_quotes_whatever_the_groups_stars(planted, summarized):
    group = np.repeat(["loved", "usual", "loathed"], 300)
    reviews, mentions = planted(900, praise=np.repeat([[0.9, 0.9, 0.2], [0.5, 0.5, 0.05], [0.1, 0.1, 0.9]], 300, 0))
    stars = (reviews.rating + 2.0 * (group == "loved") - 2.0 * (group == "loathed")).clip(1, 5)
    cells = summarized(reviews.assign(group=group, rating=stars), mentions).tables["groups"]
    parking = cells[cells.aspect == "parking"].set_index("group")
    assert parking.rating["loved"] < 3 < parking.rating["loathed"]
    assert parking["rank"].to_dict() == {"loathed": 1, "loved": 2, "usual": 3}
    assert parking.standing.to_dict() == {"loathed": "strong", "loved": "weak", "usual": "weak"}
    assert parking.index[parking.stands_out].tolist() == ["loved", "usual"]


def test_a_group_with_fewer_complaints_than_the_others_is_not_strong_while_most_complain():
    cells = pd.DataFrame({"group": ["a", "b"], "aspect": 0, "positive": [48, 2], "negative": [169, 300]})
    found = compare_cells(cells, pd.Series({"a": 1000, "b": 1000}), 0.05)
    assert found.standing.fillna("none").tolist() == ["none", "weak"]


def test_weights_show_who_weighs_what(compose, summarized):
    reviews, mentions = compose([[("service", "awful", -0.98)]] * 20 + [[("food", "great", 0.98)]] * 60)
    reviews = reviews.assign(rating=np.repeat([1.0, 5.0], [20, 60]), group=np.resize(["a", "b"], 80))
    weights = summarized(reviews, mentions).tables["weights"].set_index(["by", "segment", "aspect"]).weight
    assert weights["raters"].to_dict() == {("low", "service"): 1, ("high", "food"): 1}
    assert weights["group", "a", "service"] == weights["all", "all", "service"] == pytest.approx(0.25)
