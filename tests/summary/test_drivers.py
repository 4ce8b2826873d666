import numpy as np
import pandas as pd
import pytest

from whystars.summary.drivers import estimate_drivers

NAMES = ["service", "food", "room", "parking"]
EFFECTS = np.array([1.3, 0.8, 0.4, 0.0])


def simulate(seed, count=1200, effects=EFFECTS, correlation=0.0, boast=1.0):
    """Stars from true signs, and the opinions that a fallible reader finds.

    It misses a quarter, invents some, and gets about a tenth of the signs wrong. `boast` scales its log-odds.
    """
    random, shape = np.random.default_rng(seed), (count, len(effects))
    mood = correlation**0.5 * random.normal(size=(count, 1)) + (1 - correlation) ** 0.5 * random.normal(size=shape)
    talk = np.r_[np.full(len(effects) - 1, 0.5), 0.9]
    signs = np.sign(mood) * (random.random(shape) < talk)
    stars = (3 + signs @ effects / 2 + random.normal(0, 0.4, count)).round().clip(1, 5)
    review, aspect = np.nonzero(random.random(shape) < np.where(signs == 0, 0.08, 0.75))
    sign = signs[review, aspect]
    score = np.tanh(boast * random.normal(1.6 * sign, 1.6**0.5))
    confidence = np.where(sign == 0, random.uniform(0.5, 0.8, len(sign)), random.uniform(0.6, 1, len(sign)))
    opinions = pd.DataFrame({"review": review, "aspect": aspect, "score": score, "apart": score})
    return stars, opinions.assign(confidence=confidence, positive=score > 0, negative=score < 0, neutral=False)


def estimate(stars, opinions, names=NAMES, most=20_000):
    return estimate_drivers(stars, opinions, names, (1, 5), most, 0)


@pytest.mark.slow
@pytest.mark.parametrize(("correlation", "boast"), [(0.0, 1.0), (0.0, 2.0), (0.0, 0.7), (0.5, 1.0)])
def test_intervals_cover_as_often_as_they_claim(correlation, boast):
    tables = [estimate(*simulate(seed, correlation=correlation, boast=boast))[0] for seed in range(25)]
    effect, low, high = np.array(tables)[..., :3].transpose(2, 0, 1)
    assert ((low <= EFFECTS) & (high >= EFFECTS)).mean() >= 0.91
    assert np.abs(effect.mean(0) - EFFECTS).max() < 0.15
    assert (high - low).mean() < 0.45


def test_it_undoes_the_shrinking_that_a_plain_regression_suffers():
    stars, opinions = simulate(0, count=6000)
    labels = np.sign(opinions.pivot(index="review", columns="aspect", values="score")).fillna(0)
    plain = np.linalg.lstsq(np.c_[labels / 2, np.ones(len(labels))], stars[labels.index])[0]
    assert plain[0] < EFFECTS[0] - 0.25
    np.testing.assert_allclose(estimate(stars, opinions)[0].effect, EFFECTS, atol=0.12)


def test_an_aspect_gets_no_credit_for_being_praised_in_the_groups_that_are_rated_higher():
    stars, opinions = simulate(0, count=3000)
    parking = opinions[opinions.aspect == 3].set_index("review").positive.reindex(range(3000), fill_value=False)
    is_high = np.where(np.random.default_rng(1).random(3000) < 0.8, parking, ~parking)
    groups = 2 * (np.arange(3000) % 5) + is_high
    pooled, within = (
        estimate_drivers(stars + is_high, opinions, NAMES, (1, 6), 2000, 0, groups=codes)[0] for codes in (None, groups)
    )
    assert pooled.effect[3] > 0.4
    np.testing.assert_allclose(within.effect, EFFECTS, atol=0.15)
    assert within.effect_low[3] < 0 < within.effect_high[3]


def test_with_a_group_for_each_review_effects_are_still_given_and_it_says_so():
    stars, opinions = simulate(0)
    table, notices = estimate_drivers(stars, opinions, NAMES, (1, 5), 20_000, 0, groups=np.arange(len(stars)))
    pd.testing.assert_frame_equal(table, estimate(stars, opinions)[0])
    assert "alone in their groups" in notices[0]


def test_what_everyone_mentions_and_nobody_minds_ranks_last(planted, summarized):
    aspects = summarized(*planted(1000)).tables["aspects"]
    assert aspects.aspect.tolist() == ["service", "food", "parking"]
    assert aspects.reviews.idxmax() == 2
    assert aspects.effect_low[2] < 0 < aspects.effect_high[2]
    assert aspects.gain[0] == pytest.approx(1.4 * 0.25, abs=0.05)


def test_with_shuffled_stars_no_driver_is_claimed_even_among_many_aspects():
    for seed in range(8):
        stars, opinions = simulate(seed, count=600, effects=np.full(15, 0.4))
        table, notices = estimate(np.random.default_rng(seed).permutation(stars), opinions, list("abcdefghijklmno"))
        assert ((table.effect_low < 0) & (table.effect_high > 0)).all()
        assert "no driver is claimed" in notices[-1]


def test_an_aspect_without_complaints_gets_no_effect_and_is_named():
    stars, opinions = simulate(0)
    table, notices = estimate(stars, opinions[(opinions.aspect != 2) | opinions.positive])
    assert table.index.tolist() == [0, 1, 3]
    assert notices == ["No effect is given for room: it takes 5 positive and 5 negative rated reviews."]


def test_two_aspects_that_always_agree_cannot_be_told_apart():
    stars, opinions = simulate(0)
    twins = pd.concat([opinions, opinions[opinions.aspect == 0].assign(aspect=4)]).sort_values("review")
    table, _ = estimate(stars, twins, [*NAMES, "staff"])
    assert (table.effect_low[[0, 4]] < 0).all()
    assert (table.effect_high[[0, 4]] > EFFECTS[0]).all()
    assert table.effect_low[1] > 0


def test_sampling_is_reported_and_gain_still_counts_every_review():
    stars, opinions = simulate(0, count=3000)
    table, notices = estimate(stars, opinions, most=1000)
    assert "a random 1,000 of" in notices[0]
    assert table.gain[0] == pytest.approx(table.effect[0] * opinions.negative[opinions.aspect == 0].sum() / 3000)


def test_too_few_reviews_are_counted_in_the_notice():
    stars, opinions = simulate(0, count=12)
    table, notices = estimate(stars, opinions)
    assert table.empty
    assert f"{opinions.review.nunique()} rated reviews mention an aspect, and it takes 30" in notices[0]
