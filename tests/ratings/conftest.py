"""Made-up reviews whose truth is known."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from whystars.ratings.model import RatingModel
from whystars.ratings.schemas import SCHEMAS
from whystars.ratings.settings import RatingSettings, SummarySettings
from whystars.ratings.summary import summarize
from whystars.tables import write_table
from whystars.view import View

EFFECTS = {"service": 1.4, "food": 0.8, "parking": 0.0}
TALK = {"service": 0.5, "food": 0.7, "parking": 0.9}
ADJECTIVES = {1: ["great", "lovely", "fine"], -1: ["awful", "poor", "bad"]}


def _compose(opinions):
    """Reviews and mentions from one list of (aspect, word, score) per review."""
    reviews, mentions = [], []
    for number, said in enumerate(opinions):
        text = ""
        for aspect, word, score in said:
            clause = f"The {aspect} was {word}."
            sentiment = "positive" if score > 0 else "negative" if score < 0 else "neutral"
            mentions.append((f"r{number}", len(text), len(text) + len(clause), clause, aspect, sentiment, score))
            text += clause + " "
        reviews.append((f"r{number}", text or "We went there."))
    columns = ["review_id", "start", "end", "text", "aspect", "sentiment", "score"]
    return (
        pd.DataFrame(reviews, columns=["review_id", "text"]).assign(rating=np.nan, date=pd.NaT, group=None),
        pd.DataFrame(mentions, columns=columns).assign(confidence=0.95, subaspect=None),
    )


def _planted(count=600, seed=0, praise=0.5):
    """Stars follow EFFECTS. `praise` is the chance of a positive opinion: one number, or reviews × aspects."""
    random = np.random.default_rng(seed)
    signs = np.where(random.random((count, 3)) < praise, 1, -1) * (random.random((count, 3)) < list(TALK.values()))
    words = random.integers(3, size=signs.shape)
    reviews, mentions = _compose(
        [
            (aspect, ADJECTIVES[sign][word], 0.98 * sign)
            for aspect, sign, word in zip(EFFECTS, *row, strict=True)
            if sign
        ]
        for row in zip(signs, words, strict=True)
    )
    stars = 3 + signs @ list(EFFECTS.values()) / 2 + random.normal(0, 0.4, count)
    return reviews.assign(rating=stars.round().clip(1, 5)), mentions


@pytest.fixture
def compose():
    return _compose


@pytest.fixture
def planted():
    return _planted


@pytest.fixture
def summarized(tmp_path):
    """Fit, rate and summarize; the tables come back as they are after being stored."""

    def run(reviews, mentions, textless=None, details=None, scale=(1, 5), focus=None, against=(), **settings):
        details = details or {name: {"words": [name]} for name in EFFECTS}
        ratings = RatingModel.fit(reviews, mentions, list(details), scale, RatingSettings()).predict(reviews, mentions)
        rows = pd.concat([reviews.assign(has_text=True), textless], ignore_index=True)
        view = replace(View.whole(rows.assign(has_text=rows.has_text.notna()), scale), focus=focus, against=against)
        summary = summarize(view, [(mentions, ratings)], details, SummarySettings(**settings))
        for name, table in summary.tables.items():
            write_table(table, tmp_path / f"{name}.parquet", SCHEMAS[name])
            summary.tables[name] = pd.read_parquet(tmp_path / f"{name}.parquet")
        return summary

    return run
