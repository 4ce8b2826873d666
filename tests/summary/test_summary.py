import json
from itertools import product

import numpy as np
import pandas as pd
import pytest

from whystars.summary.summarize import TABLES


def dress(reviews):
    days = pd.to_timedelta(np.arange(len(reviews)) % 360, "D")
    return reviews.assign(date=pd.Timestamp("2024-01-01") + days, group=np.resize(["a", "b", "c"], len(reviews)))


@pytest.mark.parametrize(
    ("count", "missing"), [(12, None), *product([1, 120], [None, "rating", "date", "group", "mentions"])]
)
def test_every_table_exists_whatever_the_file_lacks(planted, summarized, voicing, count, missing):
    bare, mentions = planted(count)
    reviews = dress(bare)
    if missing == "mentions":
        mentions = mentions[:0]
    elif missing:
        reviews[missing] = reviews[missing].where(reviews.index < 0)
    passages = voicing(reviews, {"slow": reviews.index % 4 == 0})
    summary = summarized(reviews, mentions, passages=passages, scale=None if missing == "rating" else (1, 5))
    tables = summary.tables
    assert {name: list(table) for name, table in tables.items()} == {n: s.names for n, s in TABLES.items()}
    assert set(tables["aspects"].aspect) == {"service", "food", "parking"}
    assert tables["aspects"].reviews.sum() == len(mentions)
    assert tables["aspects"].effect.notna().all() == (count == 120 and missing not in ("rating", "mentions"))
    assert tables["groups"].empty == (missing in ("group", "mentions"))
    assert tables["groups"].rating.isna().all() == (missing in ("group", "mentions", "rating"))
    assert tables["issues"].reviews.tolist() == [len(passages)]
    assert tables["periods"].empty == (missing == "date")
    assert json.loads(json.dumps(summary.figures, allow_nan=False))["reviews"] == count


def test_a_review_counts_once_for_an_aspect_and_its_stronger_side_wins(compose, summarized):
    reviews, mentions = compose(
        [
            [("food", "great", 0.6), ("food", "awful", -0.9)],
            [("food", "served", 0.0), ("food", "great", 0.7)],
            [("food", "served", 0.0)],
        ]
    )
    mentions["subaspect"] = ["soup", "fish", "soup", "soup", None]
    details = {"food": {"words": ["meal"], "subaspects": {"soup": ["broth"], "fish": [], "tea": []}}, "parking": {}}
    tables = summarized(reviews, mentions, details=details).tables
    counts = ["reviews", "positive", "neutral", "negative"]
    assert tables["aspects"][["aspect", *counts]].to_numpy().tolist() == [["food", 3, 1, 1, 1], ["parking", 0, 0, 0, 0]]
    assert tables["subaspects"][["subaspect", *counts]].to_numpy().tolist() == [
        ["soup", 2, 2, 0, 0],
        ["fish", 1, 0, 0, 1],
        ["tea", 0, 0, 0, 0],
    ]
    assert list(tables["aspects"].words[0]) == ["meal"]


def test_a_request_mentions_its_aspect_and_is_no_negative_review(compose, summarized):
    reviews, mentions = compose([[("food", "missing", -0.9)], [("food", "missing", -0.9), ("food", "great", 0.6)]])
    aspects = summarized(reviews, mentions.assign(kind=["request", "request", "praise"])).tables["aspects"]
    assert aspects.set_index("aspect").loc["food", ["positive", "neutral", "negative"]].tolist() == [1, 1, 0]


@pytest.mark.parametrize(("size", "has_text"), [(3, True), (1, False)])
def test_a_focus_on_a_tiny_group_that_says_nothing_gets_its_tables(planted, summarized, voicing, size, has_text):
    reviews, mentions = planted(80)
    reviews = dress(reviews)
    tiny = reviews[:size].assign(review_id=[f"t{number}" for number in range(size)], group="tiny")
    passages = voicing(reviews, {"slow": reviews.index % 4 == 0})
    reviews, textless = (pd.concat([reviews, tiny], ignore_index=True), None) if has_text else (reviews, tiny)
    summary = summarized(reviews, mentions, textless, passages=passages, focus="tiny")
    assert summary.figures["reviews"] == size * has_text
    assert summary.tables["issues"].empty
    assert summary.tables["aspects"].reviews.sum() == 0
    assert summary.tables["group_totals"].set_index("group").rated["tiny"] == size


def test_rated_rows_without_text_count_in_averages_and_in_the_base_of_gain(planted, summarized):
    reviews, mentions = planted(300)
    plain = summarized(reviews, mentions)
    padded = summarized(reviews, mentions, textless=reviews[["rating", "date", "group"]].assign(rating=5.0))
    assert padded.figures["average_rating"] == pytest.approx((plain.figures["average_rating"] + 5) / 2)
    np.testing.assert_allclose(padded.tables["aspects"].gain, plain.tables["aspects"].gain / 2)
    np.testing.assert_allclose(padded.tables["aspects"].effect, plain.tables["aspects"].effect)


def test_when_every_review_has_five_stars_it_says_so_and_the_rest_stands(planted, summarized):
    reviews, mentions = planted(200)
    summary = summarized(dress(reviews).assign(rating=5.0), mentions)
    assert any("Drivers cannot be estimated" in notice for notice in summary.notices)
    assert summary.tables["aspects"][["effect", "effect_low", "gain"]].isna().all(axis=None)
    assert (summary.tables["aspects"].negative > 0).all()
    np.testing.assert_allclose(summary.tables["groups"].rating, 5)
