"""Applying a workspace's models to reviews. Each review's result depends on that review and the models alone."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from whystars.aspects.mentions import find_mentions
from whystars.aspects.segmenter import Segmenter
from whystars.layout import Layout
from whystars.pretrained import locate
from whystars.ratings.model import RatingModel
from whystars.sentiment.model import SentimentModel
from whystars.storage import read_json
from whystars.text.tokenizer import Tokenizer
from whystars.text.vectors import WordVectors

if TYPE_CHECKING:
    from whystars.sentiment.teacher import Teacher
    from whystars.text.encoder import Encoder


class Scorer:
    """All the models of a workspace. The transformers are loaded only if a passage needs them."""

    def __init__(self, paths: Layout) -> None:
        vectors = WordVectors.load(paths.vectors)
        self.tokenizer = Tokenizer.load(paths.text_model)
        self.segmenter = Segmenter.load(paths.segmenter, vectors)
        self.sentiment = SentimentModel.load(paths.sentiment, vectors)
        self.ratings = RatingModel.load(paths.rating_model)
        self.details = read_json(paths.resolved / "details.json")
        self.pretrained = {
            "encoder": read_json(paths.segmenter / "encoder.json"),
            "teacher": read_json(paths.sentiment / "teacher.json"),
        }

    @classmethod
    def load(cls, paths: Layout) -> "Scorer":
        return cls(paths)

    def score(self, reviews: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The mentions and the aspect ratings of reviews with `review_id, text, rating`."""
        passages = self.tokenizer.passages(reviews)
        about = self.segmenter.predict_proba(passages, self._encode)
        candidates = find_mentions(passages, about, self.segmenter, self.details)
        mentions = self.sentiment.annotate(candidates, self._judge)
        return mentions, self.ratings.predict(reviews, mentions)

    def _encode(self, texts: Sequence[str]) -> np.ndarray:
        return self._encoder.encode(texts)

    def _judge(self, texts: Sequence[str], things: Sequence[str]) -> np.ndarray:
        return self._teacher.judge(texts, things)

    @cached_property
    def _encoder(self) -> "Encoder":
        from whystars.text.encoder import Encoder

        return Encoder(locate(self.pretrained["encoder"]))

    @cached_property
    def _teacher(self) -> "Teacher":
        from whystars.sentiment.teacher import Teacher

        return Teacher(locate(self.pretrained["teacher"]))
