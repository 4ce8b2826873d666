import numpy as np
import pandas as pd
import pytest

from whystars.summary.bursts import find_bursts
from whystars.summary.gaps import find_gaps


def test_a_gap_matches_newcombes_worked_example():
    """56 of 70 against 48 of 80 (Newcombe, 1998, method 10)."""
    own = np.arange(150) < 70
    said = pd.DataFrame({"review": np.r_[0:56, 70:118], "issue": "cold"})
    [gap] = find_gaps(said, "issue", own, ~own).itertuples()
    assert (gap.gap, gap.gap_low, gap.gap_high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_a_focus_has_its_own_counts_and_gains_and_only_the_named_peers(planted, summarized):
    group = np.array(["mine", "rival", "other"])[np.arange(900) % 3]
    reviews, mentions = planted(900, praise=np.where(group[:, None] == "mine", [0.2, 0.7, 0.7], 0.7))
    reviews = reviews.assign(group=group)
    pooled = summarized(reviews, mentions).tables["aspects"].set_index("aspect")
    summary = summarized(reviews, mentions, focus="mine", against=["rival"])
    own, gaps = summary.tables["aspects"].set_index("aspect"), summary.tables["aspect_gaps"]

    mine = mentions[mentions.review_id.isin(reviews.review_id[group == "mine"])]
    assert own.reviews.to_dict() == mine.aspect.value_counts().to_dict()
    assert own.effect.equals(pooled.effect)
    assert own.gain["service"] == pytest.approx(own.effect["service"] * own.negative["service"] / 300)
    assert gaps.aspect[gaps.gap_low > 0].tolist() == ["service"]
    assert set(gaps.peer_total) == {300}
    assert set(summary.tables["groups"].group) == {"mine", "rival"}


def test_only_a_week_of_unusually_many_top_ratings_is_a_burst():
    random = np.random.default_rng(0)

    def reviews(group, count, days, ratings):
        dates = pd.Timestamp("2025-01-01") + pd.to_timedelta(random.integers(*days, count), "D")
        return pd.DataFrame({"group": group, "date": dates, "rating": random.choice(ratings, count)})

    usual = [reviews(f"shop {number}", 80, (0, 300), [1, 3, 4, 5, 5]) for number in range(100)]
    busy, promoted = reviews("shop 1", 60, (100, 105), [1, 3, 4, 5, 5]), reviews("shop 2", 30, (100, 105), [5])
    [burst] = find_bursts(pd.concat([*usual, busy, promoted], ignore_index=True), 5).itertuples()
    assert burst.group == "shop 2"
    assert burst.top_ratings >= 30
    assert burst.average > burst.average_without + 0.2
