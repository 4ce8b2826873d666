"""What an analyst would glue together instead: the nearest seed words by MiniLM, and a sentiment pipeline."""

import numpy as np
import pandas as pd

from whystars.aspects.listing import Seeds
from whystars.benchmarks.speed import SENTENCE_END, plain_pipeline
from whystars.core.vectors import unit
from whystars.pretrained.hub import ENCODER, describe
from whystars.pretrained.models import open_encoder

# A sentence that is less like every aspect than this is about none.
LEAST_COSINE = 0.25


class Baseline:
    """One aspect and one side for each sentence."""

    def __init__(self) -> None:
        self._encoder, self._judge = open_encoder(describe(ENCODER)), plain_pipeline()

    def mentions(self, reviews: pd.DataFrame, seeds: Seeds) -> pd.DataFrame:
        """`review_id, aspect, sentiment, confidence` of the sentences of `review_id, text`."""
        sentences = reviews.assign(text=reviews["text"].str.split(SENTENCE_END, regex=True)).explode("text")
        aspects = unit(np.array([self._encoder.encode(words).mean(axis=0) for words in seeds.values()]))
        cosines = self._encoder.encode(sentences["text"].tolist()) @ aspects.T
        sentences = sentences.assign(
            aspect=np.take(list(seeds), cosines.argmax(axis=1)), confidence=cosines.max(axis=1)
        )
        found = sentences[sentences["confidence"] >= LEAST_COSINE].reset_index(drop=True)
        texts = sorted(set(found["text"]), key=lambda text: (len(text), text))
        answers = self._judge(texts, batch_size=32, truncation=True)
        sides = {text: answer["label"].lower() for text, answer in zip(texts, answers, strict=True)}
        return found.assign(sentiment=found["text"].map(sides))[["review_id", "aspect", "sentiment", "confidence"]]


def plain_effects(reviews: pd.DataFrame, mentions: pd.DataFrame) -> pd.Series:
    """Each aspect's stars between a negative and a positive review, by least squares on the mentions' sides."""
    halves = mentions["sentiment"].map({"positive": 0.5, "negative": -0.5})
    sides = halves.groupby([mentions["review_id"], mentions["aspect"]]).mean().unstack()
    design = sides.reindex(reviews["review_id"]).fillna(0).assign(level=1)
    return pd.Series(np.linalg.lstsq(design, reviews["rating"])[0][:-1], sides.columns)
