"""The label-free pipeline without a workspace, for experiments that vary it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from whystars.aspects.lexicon import Encode
from whystars.aspects.listing import Seeds
from whystars.aspects.mentions import find_mentions
from whystars.aspects.segmenter import Segmenter
from whystars.aspects.settings import SegmentSettings
from whystars.pretrained import PretrainedSettings, describe, locate
from whystars.sentiment.model import Judge, SentimentModel
from whystars.sentiment.settings import SentimentSettings
from whystars.sentiment.teacher import Teacher
from whystars.text.encoder import Encoder
from whystars.text.passages import split_passages
from whystars.text.phrases import learn_phrases
from whystars.text.settings import TokenizeSettings, Word2VecSettings
from whystars.text.tokenizer import Tokenizer
from whystars.text.vectors import WordVectors
from whystars.text.word2vec import learn_vectors


@dataclass(frozen=True)
class Pipeline:
    """The stages from passages to mentions, in memory."""

    passages: pd.DataFrame
    vectors: WordVectors
    encode: Encode
    judge: Judge

    @classmethod
    def learn(cls, reviews: pd.DataFrame, encode: Encode, judge: Judge, with_phrases: bool = True) -> "Pipeline":
        split = split_passages(reviews["text"])
        phrases = learn_phrases(split, TokenizeSettings()) if with_phrases else frozenset()
        passages = Tokenizer(phrases).table(reviews, split).assign(stars=np.nan)
        return cls(passages, learn_vectors(passages, encode, Word2VecSettings(), 0), encode, judge)

    def segmenter(self, seeds: Seeds, **settings: int) -> Segmenter:
        return Segmenter.fit(self.passages, seeds, self.vectors, self.encode, SegmentSettings(**settings))

    def candidates(self, seeds: Seeds, **settings: int) -> pd.DataFrame:
        return self.found_by(self.segmenter(seeds, **settings))

    def found_by(self, segmenter: Segmenter) -> pd.DataFrame:
        return find_mentions(self.passages, segmenter.predict_proba(self.passages, self.encode), segmenter, {})

    def annotate(self, candidates: pd.DataFrame, settings: SentimentSettings | None = None) -> pd.DataFrame:
        model = SentimentModel.fit(candidates, self.passages, self.vectors, self.judge, settings or SentimentSettings())
        return model.annotate(candidates, self.judge)


def pretrained_models() -> tuple[Encode, Teacher]:
    pretrained = PretrainedSettings()
    return Encoder(locate(describe(pretrained.encoder))).encode, Teacher(locate(describe(pretrained.teacher)))
