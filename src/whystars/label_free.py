"""From passages to mentions, by the models that need no labels."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from whystars.aspects.mentions import find_mentions
from whystars.aspects.segmenter import Segmenter
from whystars.layout import Layout
from whystars.lazy_models import LazyModels
from whystars.sentiment.model import SentimentModel
from whystars.storage import read_json
from whystars.text.vectors import WordVectors


@dataclass(frozen=True)
class LabelFree:
    """The segmenter and the sentiment model. The transformers are loaded only if a passage needs them."""

    segmenter: Segmenter
    sentiment: SentimentModel
    details: dict
    pretrained: LazyModels

    @classmethod
    def load(cls, paths: Layout) -> Self:
        vectors = WordVectors.load(paths.vectors)
        return cls(
            Segmenter.load(paths.segmenter, vectors),
            SentimentModel.load(paths.sentiment, vectors),
            read_json(paths.resolved / "details.json"),
            LazyModels(read_json(paths.segmenter / "encoder.json"), read_json(paths.sentiment / "teacher.json")),
        )

    def read(self, passages: pd.DataFrame) -> tuple[np.ndarray, pd.DataFrame]:
        """The chance that each passage is about each aspect, and the mentions."""
        about = self.segmenter.predict_proba(passages, self.pretrained.encode)
        candidates = find_mentions(passages, about, self.segmenter, self.details)
        return about, self.sentiment.annotate(candidates, self.pretrained.judge)

    def judge(self, candidates: pd.DataFrame) -> pd.DataFrame:
        """Every candidate with its verdict."""
        return self.sentiment.judge(candidates, self.pretrained.judge)
