"""The label-free pipeline without a workspace, for experiments that vary it."""

import atexit
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from whystars.aspects.listing import Seeds
from whystars.aspects.mentions import find_mentions
from whystars.aspects.segmenter import Segmenter
from whystars.aspects.settings import SegmentSettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.languages import get_language
from whystars.pretrained.hub import PretrainedSettings, describe
from whystars.pretrained.models import open_encoder, open_teacher
from whystars.pretrained.protocols import Encoder, Teacher
from whystars.pretrained.store import AnswerStore
from whystars.sentiment.mentions import annotate
from whystars.sentiment.model import SentimentModel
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
    """The stages from passages to mentions, in memory. `dataclasses.replace` gives a variant."""

    passages: pd.DataFrame
    vectors: WordVectors
    encoder: Encoder
    teacher: Teacher
    taxonomy: Taxonomy = field(default_factory=Taxonomy.open)
    segment: SegmentSettings = field(default_factory=SegmentSettings)
    sentiment: SentimentSettings = field(default_factory=SentimentSettings)

    @classmethod
    def learn(
        cls, reviews: pd.DataFrame, encoder: Encoder, teacher: Teacher, with_phrases: bool = True, seed: int = 0
    ) -> "Pipeline":
        """Tokenize `review_id, text`, and train the word vectors."""
        language = get_language()
        split = split_passages(reviews["text"], language)
        phrases = learn_phrases(split, TokenizeSettings()) if with_phrases else frozenset()
        passages = Tokenizer(language, phrases).table(reviews, split).assign(stars=np.nan)
        return cls(passages, learn_vectors(passages, encoder, language, Word2VecSettings(), seed), encoder, teacher)

    def segmenter(self, seeds: Seeds) -> Segmenter:
        """The model of these aspects."""
        return Segmenter.fit(self.passages, seeds, self.vectors, self.encoder, self.segment, taxonomy=self.taxonomy)

    def candidates(self, seeds: Seeds) -> pd.DataFrame:
        """The candidate mentions of these aspects."""
        return self.found_by(self.segmenter(seeds))

    def found_by(self, segmenter: Segmenter) -> pd.DataFrame:
        """The candidate mentions that a segmenter finds."""
        return find_mentions(self.passages, segmenter.predict_proba(self.passages, self.encoder), segmenter, {})

    def annotate(self, candidates: pd.DataFrame) -> pd.DataFrame:
        """The candidates that hold, with their sentiment."""
        model, opinions = self.opinions
        return annotate(candidates, opinions, model, self.teacher)

    @cached_property
    def opinions(self) -> tuple[SentimentModel, pd.DataFrame]:
        """The sentiment model, and the passages as it reads them."""
        model = teach(self.passages, self.vectors, self.teacher, self.sentiment)
        return model, model.read(self.passages, self.teacher)


def pretrained_models() -> tuple[Encoder, Teacher]:
    """The default encoder and teacher, which keep their answers until the process ends."""
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    names, store = PretrainedSettings(), AnswerStore(Path(folder.name, "answers.sqlite"))
    encoder = open_encoder(describe(names.encoder), store=store)
    return encoder, open_teacher(describe(names.teacher), get_language(), store=store)
