import pandas as pd
import pytest

from whystars.report.holding import COLUMNS, Reviews, hold_reviews
from whystars.report.settings import PageLimits


@pytest.fixture
def whole(planted):
    reviews, passages = planted
    scored = {"mentions": passages, "remarks": passages, "issue_passages": passages.dropna(subset="issue")}
    return Reviews(reviews, **{name: scored[name][columns] for name, columns in COLUMNS.items()})


def test_the_draw_is_bounded_and_the_same_however_the_reviews_are_split(whole, plain_results):
    parts = [whole.only(whole.rows[start : start + 150]) for start in (300, 150, 0)]

    at_once, streamed = (
        hold_reviews(given, plain_results.tables, PageLimits(reviews=60)) for given in ([whole], parts)
    )

    pd.testing.assert_frame_equal(at_once.rows, streamed.rows)
    assert len(streamed.rows) == 60
    assert len(streamed.mentions) == whole.mentions.review_id.isin(streamed.rows.review_id).sum()


def test_the_few_matches_of_the_watch_list_are_all_held(whole, plain_results):
    held = hold_reviews([whole], plain_results.tables, PageLimits(reviews=60))

    assert set() < set(plain_results.tables["watch"].review_id) <= set(held.rows.review_id)


def test_a_huge_review_does_not_crowd_out_the_others(whole, plain_results):
    rows = whole.rows.assign(text=whole.rows.text.mask(whole.rows.index == 0, "long " * 19_000))

    held = hold_reviews([whole.only(rows)], plain_results.tables, PageLimits(page_bytes=100_000))

    assert set(held.rows.review_id) == set(rows.review_id[1:])
