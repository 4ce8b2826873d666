"""The label-free pipeline without a workspace, for experiments that vary it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from whystars.aspects.listing import Seeds
from whystars.aspects.mentions import find_mentions
from whystars.aspects.segmenter import Segmenter
from whystars.aspects.settings import SegmentSettings
from whystars.languages import get_language
from whystars.pretrained.hub import PretrainedSettings, describe
from whystars.pretrained.models import open_encoder, open_teacher
from whystars.pretrained.protocols import Encoder, Teacher
from whystars.sentiment.mentions import annotate
from whystars.sentiment.settings import SentimentSettings
from whystars.sentiment.teaching import teach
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
    encoder: Encoder
    teacher: Teacher

    @classmethod
    def learn(cls, reviews: pd.DataFrame, encoder: Encoder, teacher: Teacher, with_phrases: bool = True) -> "Pipeline":
        language = get_language()
        split = split_passages(reviews["text"], language)
        phrases = learn_phrases(split, TokenizeSettings()) if with_phrases else frozenset()
        passages = Tokenizer(language, phrases).table(reviews, split).assign(stars=np.nan)
        return cls(passages, learn_vectors(passages, encoder, language, Word2VecSettings(), 0), encoder, teacher)

    def segmenter(self, seeds: Seeds, **settings: int) -> Segmenter:
        return Segmenter.fit(self.passages, seeds, self.vectors, self.encoder, SegmentSettings(**settings))

    def candidates(self, seeds: Seeds, **settings: int) -> pd.DataFrame:
        return self.found_by(self.segmenter(seeds, **settings))

    def found_by(self, segmenter: Segmenter) -> pd.DataFrame:
        return find_mentions(self.passages, segmenter.predict_proba(self.passages, self.encoder), segmenter, {})

    def annotate(self, candidates: pd.DataFrame, settings: SentimentSettings | None = None) -> pd.DataFrame:
        model = teach(self.passages, self.vectors, self.teacher, settings or SentimentSettings())
        return annotate(candidates, model.read(self.passages, self.teacher), model, self.teacher)


def pretrained_models() -> tuple[Encoder, Teacher]:
    pretrained = PretrainedSettings()
    return open_encoder(describe(pretrained.encoder)), open_teacher(describe(pretrained.teacher), get_language())
