import numpy as np
import pandas as pd
import pytest

from whystars.core.tables import RATINGS, write_table
from whystars.languages.english import ENGLISH
from whystars.ratings.model import RatingModel
from whystars.ratings.settings import RatingSettings

ASPECTS = ["service", "food", "parking"]


def fit(reviews, mentions, scale=(1, 5), aspects=ASPECTS, **settings):
    return RatingModel.fit(reviews, mentions, aspects, scale, RatingSettings(**settings), ENGLISH)


@pytest.mark.parametrize("form", ["blend", "paper", "code"])
def test_a_review_gets_the_same_rows_alone_in_a_batch_and_after_reloading(planted, tmp_path, form):
    reviews, mentions = planted(120)
    model = fit(reviews, mentions, form=form)
    ratings = model.predict(reviews, mentions)
    assert sorted(zip(ratings.review_id, ratings.aspect, strict=True)) == sorted(
        zip(mentions.review_id, mentions.aspect, strict=True)
    )
    assert ratings.rating.between(1, 5).all()
    np.testing.assert_allclose(ratings.groupby("review_id").weight.sum(), 1)
    model.save(tmp_path)
    alone = RatingModel.load(tmp_path).predict(reviews[7:8], mentions[mentions.review_id == "r7"])
    pd.testing.assert_frame_equal(alone, ratings[ratings.review_id == "r7"].reset_index(drop=True))


def test_weights_follow_the_stars_and_not_the_talk(planted):
    reviews, mentions = planted()
    model = fit(reviews, mentions)
    weights = model.predict(reviews, mentions).pivot(index="review_id", columns="aspect", values="weight").dropna()
    assert weights.service.mean() > weights.food.mean() > weights.parking.mean()
    assert model.heldout["mae"] < model.heldout["rmse"] < 0.8 * model.heldout["rmse_of_mean"]


def test_an_aspect_gets_no_weight_for_being_praised_in_the_groups_that_are_rated_higher(planted, tmp_path):
    is_high = np.arange(600) % 2
    reviews, mentions = planted(praise=np.c_[np.full((600, 2), 0.5), 0.1 + 0.8 * is_high])
    lifted = reviews.assign(rating=reviews.rating + 2 * is_high, group=[f"g{number % 6}" for number in range(600)])

    def parking(rated):
        fit(rated, mentions, (1, 7)).save(tmp_path)
        ratings = RatingModel.load(tmp_path).predict(rated, mentions)
        return ratings.pivot(index="review_id", columns="aspect").weight.dropna().parking.mean()

    without_lift = parking(reviews)
    assert parking(lifted) == pytest.approx(without_lift, abs=0.03)
    assert parking(lifted.assign(group=None)) > 2 * without_lift


def test_a_group_that_came_after_learning_is_rated_too(planted):
    reviews, mentions = planted(120)
    model = fit(reviews.assign(group=np.resize(["a", "b", None], 120)), mentions)
    assert model.predict(reviews.assign(group="new"), mentions).rating.between(1, 5).all()


def test_a_complaint_in_a_happy_review_is_rated_low_with_or_without_stars(planted, compose):
    model = fit(*planted())
    review, mentions = compose([[("service", "great", 0.98), ("food", "awful", -0.98)]])
    for stars in (4.0, np.nan):
        rating = model.predict(review.assign(rating=stars), mentions).set_index("aspect").rating
        assert rating.service > rating.food + 1


def test_ratings_stay_on_the_users_scale(planted):
    reviews, mentions = planted(200)
    hundred = reviews.assign(rating=(reviews.rating - 1) * 25)
    expected = (fit(reviews, mentions).predict(reviews, mentions).rating - 1) * 25
    np.testing.assert_allclose(fit(hundred, mentions, (0, 100)).predict(hundred, mentions).rating, expected, atol=1e-6)


def test_thin_is_bad_for_walls_and_good_for_laptops(compose):
    words = np.random.default_rng(0).choice(["thin", "thick"], (300, 2))
    reviews, mentions = compose([("walls", wall, 0.0), ("laptop", laptop, 0.0)] for wall, laptop in words)
    reviews["rating"] = 3.0 + (words[:, 0] == "thick") - (words[:, 1] == "thick")
    told = fit(reviews, mentions, aspects=["walls", "laptop"]).telling_words(1).set_index(["aspect", "sentiment"]).word
    assert (told["walls", "negative"], told["laptop", "positive"]) == ("thin", "thin")


def test_without_ratings_weights_still_sum_to_one(compose, tmp_path):
    reviews, mentions = compose([[("food", "great", 1.0), ("food", "cold", -1.0), ("service", "fine", 1.0)]])
    fit(reviews, mentions, None).save(tmp_path)
    model = RatingModel.load(tmp_path)
    ratings = model.predict(reviews, mentions)
    assert model.heldout is None
    assert ratings.rating.isna().all()
    assert dict(zip(ratings.aspect, ratings.weight, strict=True)) == pytest.approx({"food": 2 / 3, "service": 1 / 3})


@pytest.mark.parametrize("rated", [True, False])
@pytest.mark.parametrize("count", [0, 3])
def test_a_batch_without_mentions_gives_an_empty_table(planted, tmp_path, rated, count):
    reviews, mentions = planted(40)
    model = fit(reviews if rated else reviews.assign(rating=np.nan), mentions)
    ratings = model.predict(reviews[:count], mentions[:0])
    write_table(ratings, tmp_path / "ratings.parquet", RATINGS)
    assert ratings.empty
    assert list(ratings) == RATINGS.names
