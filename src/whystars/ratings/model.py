"""Each review's rating and weight for the aspects that it mentions."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from whystars.core.storage import load_model, save_model
from whystars.languages import DEFAULT_LANGUAGE, get_language
from whystars.languages.language import Language
from whystars.ratings.features import Passages
from whystars.ratings.lrr import VARIANTS, Documents, LatentRatingRegression, Variant
from whystars.ratings.settings import Form, RatingSettings

HELD_OUT_SHARE = 0.2
FEWEST_TO_HOLD_OUT = 25
FEWEST_USES = 5
ARRAYS = ("words", "intercepts", "slopes", "mean", "covariance", "levels")


@dataclass(frozen=True)
class RatingModel:
    """A latent rating regression on the user's scale. Without ratings to learn from, `regression` is None.

    The regression has one more aspect than the list: what a review says outside its mentions. Otherwise the
    one complaint in a happy review would have to explain its five stars. `uses` (aspects × vocabulary) counts
    the reviews behind each word's weight. `groups` names the regression's levels.
    """

    aspects: list[str]
    form: Form
    language: Language
    scale: tuple[float, float] | None = None
    vocabulary: Sequence[str] = ()
    regression: LatentRatingRegression | None = None
    uses: np.ndarray | None = None
    heldout: dict[str, float] | None = None
    groups: Sequence[str] = ()

    @classmethod
    def fit(
        cls,
        reviews: pd.DataFrame,
        mentions: pd.DataFrame,
        aspects: Sequence[str],
        scale: Sequence[float] | None,
        settings: RatingSettings,
        language: Language,
        seed: int = 0,
    ) -> "RatingModel":
        """Learn from the rated reviews that mention an aspect, within their groups.

        Without a `scale`, the ratings' range is taken.
        """
        reviews = reviews[reviews.rating.notna() & reviews.review_id.isin(mentions.review_id)]
        if reviews.empty:
            return cls(list(aspects), settings.form, language)
        low, high = map(float, scale or (reviews.rating.min(), reviews.rating.max()))
        passages = Passages.collect(reviews, mentions, aspects, language)
        vocabulary = passages.vocabulary(settings.vocabulary) or [""]
        documents = passages.documents(vocabulary, settings.form == "blend")
        stars, variant = _five_point(reviews.rating.to_numpy(float), low, high), VARIANTS[settings.form]
        uses = np.bincount(documents.design.indices, minlength=documents.design.shape[1]).reshape(len(aspects) + 1, -1)
        codes, groups = pd.factorize(_group_names(reviews), sort=True)
        is_grouped = len(groups) > 1
        return cls(
            list(aspects),
            settings.form,
            language,
            (low, high),
            vocabulary,
            LatentRatingRegression.fit(documents, stars, variant, codes if is_grouped else None),
            uses[:-1, : len(vocabulary)].astype(np.int32),
            _held_out_errors(documents, stars, variant, (high - low) / 4, seed),
            groups.tolist() if is_grouped else (),
        )

    def predict(self, reviews: pd.DataFrame, mentions: pd.DataFrame) -> pd.DataFrame:
        """A row of RATINGS for each review and aspect mentioned. A review without stars is rated from its text."""
        if self.regression is None or self.scale is None:
            return self._unrated(mentions)
        low, high = self.scale
        passages = Passages.collect(reviews, mentions, self.aspects, self.language)
        documents = passages.documents(self.vocabulary, self.form == "blend")
        stars = _five_point(reviews.rating.to_numpy(float, na_value=np.nan), low, high)
        # A group that was not learned from has the position -1, and the level 0.
        places = pd.Index(self.groups, dtype="str").get_indexer(_group_names(reviews))
        levels = np.r_[self.regression.levels, 0][places]
        ratings = self.regression.ratings(documents) + levels[:, None]
        weights = self.regression.weights(documents, stars - levels)
        if self.form == "blend":
            # What the words leave unexplained is the reviewer's own strictness, which all aspects share.
            ratings += np.nan_to_num(stars - (weights * ratings).sum(1))[:, None]
        review, aspect = np.nonzero(documents.present[:, :-1])
        weight = weights[review, aspect] + 1e-9
        return pd.DataFrame(
            {
                "review_id": reviews.review_id.array.take(review),
                "aspect": pd.array(self.aspects, "str").take(aspect),
                "rating": (low + (ratings[review, aspect] - 1) * (high - low) / 4).clip(low, high),
                "weight": weight / np.bincount(review, weight)[review],
            }
        )

    def _unrated(self, mentions: pd.DataFrame) -> pd.DataFrame:
        """With no stars, an aspect's weight is its share of the review's mentions."""
        counts = mentions.groupby(["review_id", "aspect"], sort=False).size()
        weights = counts / counts.groupby("review_id").transform("sum")
        return pd.DataFrame({"rating": np.nan, "weight": weights}).reset_index()

    def telling_words(self, count: int = 15) -> pd.DataFrame:
        """Each aspect's own most positive and most negative words: aspect, sentiment, word, weight, reviews."""
        rows = []
        if self.regression is not None and self.uses is not None:
            for name, weights, uses in zip(self.aspects, self.regression.words, self.uses, strict=False):
                for sentiment, sign in (("positive", 1), ("negative", -1)):
                    strength = np.where(uses >= FEWEST_USES, sign * weights[: len(uses)], 0)
                    best = [j for j in np.argsort(-strength, kind="stable")[:count] if strength[j] > 1e-6]
                    rows += [(name, sentiment, self.vocabulary[j].replace("_", " "), weights[j], uses[j]) for j in best]
        return pd.DataFrame(rows, columns=["aspect", "sentiment", "word", "weight", "reviews"])

    def save(self, folder: Path) -> None:
        """Write the model to a folder that `load` reads."""
        config: dict[str, object] = {"aspects": self.aspects, "form": self.form, "language": self.language.code}
        arrays = {}
        if self.regression is not None and self.uses is not None:
            config |= {"scale": self.scale, "heldout": self.heldout, "groups": self.groups}
            config |= {"noise": self.regression.noise, "emphasis": self.regression.emphasis}
            config |= {"variant": asdict(self.regression.variant), "vocabulary": self.vocabulary}
            arrays = {name: getattr(self.regression, name) for name in ARRAYS} | {"uses": self.uses}
        save_model(folder, config, arrays)

    @classmethod
    def load(cls, folder: Path) -> "RatingModel":
        """Read what `save` wrote. A model that was stored without groups has no levels."""
        config, arrays = load_model(folder)
        language = get_language(config.get("language", DEFAULT_LANGUAGE))
        if not arrays:
            return cls(config["aspects"], config["form"], language)
        learned: dict = {name: arrays[name] for name in ARRAYS if name in arrays}
        learned |= {name: config[name] for name in ("noise", "emphasis")}
        return cls(
            config["aspects"],
            config["form"],
            language,
            tuple(config["scale"]),
            config["vocabulary"],
            LatentRatingRegression(Variant(**config["variant"]), **learned),
            arrays["uses"],
            config["heldout"],
            config.get("groups", ()),
        )


def _group_names(reviews: pd.DataFrame) -> pd.Series:
    """The reviews without a group are one of their own."""
    return reviews.reindex(columns=["group"])["group"].astype("str").fillna("")


def _five_point(ratings: np.ndarray, low: float, high: float) -> np.ndarray:
    """The regression's constants assume ratings from 1 to 5."""
    return 1 + 4 * (ratings - low) / (high - low or 1)


def _held_out_errors(
    documents: Documents, stars: np.ndarray, variant: Variant, unit: float, seed: int
) -> dict[str, float] | None:
    """How well a second fit predicts the stars of reviews that it never saw, from their text alone, with no groups."""
    if len(stars) < FEWEST_TO_HOLD_OUT:
        return None
    held = np.random.default_rng(seed).permutation(len(stars)) < HELD_OUT_SHARE * len(stars)
    regression = LatentRatingRegression.fit(documents.take(~held), stars[~held], variant)
    errors = regression.overall(documents.take(held)).clip(1, 5) - stars[held]
    return {
        "reviews": int(held.sum()),
        "rmse": round(unit * float(np.sqrt(np.mean(errors**2))), 4),
        "mae": round(unit * float(np.abs(errors).mean()), 4),
        "rmse_of_mean": round(unit * float(np.sqrt(np.mean((stars[held] - stars[~held].mean()) ** 2))), 4),
    }
