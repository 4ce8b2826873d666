"""Fit the latent rating regression on the annotated sample."""

import pandas as pd

from whystars.aspects.listing import read_aspects
from whystars.core.storage import read_json
from whystars.ratings.model import RatingModel
from whystars.ratings.settings import RatingSettings
from whystars.runner.stage import Stage


def run(stage: Stage) -> None:
    paths = stage.paths
    reviews = pd.read_parquet(paths.sample / "reviews.parquet")
    model = RatingModel.fit(
        reviews,
        pd.read_parquet(paths.annotated / "mentions.parquet"),
        list(read_aspects(paths.resolved / "aspects.yaml")),
        read_json(paths.sample / "summary.json")["scale"],
        stage.settings("ratings", RatingSettings),
        stage.language,
        stage.seed,
    )
    model.save(paths.rating_model)
    notices = []
    if model.regression is None and reviews.rating.notna().any():
        notices.append("No rated review mentions an aspect, so aspects get no ratings.")
    if model.heldout and model.heldout["rmse"] >= model.heldout["rmse_of_mean"] > 0:
        notices.append(
            "The text predicts the stars of held-out reviews no better than their average does, so aspect ratings "
            "say little. Check that the rating column is the right one."
        )
    stage.summarize(paths.rating_model, notices, form=model.form, heldout=model.heldout)
