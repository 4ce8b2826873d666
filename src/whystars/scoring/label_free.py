"""From passages to mentions, by the models that need no labels."""

from dataclasses import dataclass
from typing import Self

import pandas as pd

from whystars.aspects.mentions import find_mentions
from whystars.aspects.segmenter import Segmenter
from whystars.core.layout import Layout
from whystars.core.settings import Device
from whystars.core.storage import read_json
from whystars.llm.pupil import Pupil
from whystars.pretrained.models import open_encoder, open_teacher
from whystars.pretrained.protocols import Encoder, Teacher
from whystars.pretrained.store import AnswerStore
from whystars.sentiment.mentions import annotate, judge
from whystars.sentiment.model import SentimentModel
from whystars.supervised.sentences import Sentences
from whystars.text.vectors import WordVectors


@dataclass(frozen=True)
class LabelFree:
    """The segmenter, the sentiment model, and the `pupil` if a language model has taught one.

    The transformers are loaded only if a passage needs them.
    """

    segmenter: Segmenter
    sentiment: SentimentModel
    details: dict
    encoder: Encoder
    teacher: Teacher
    pupil: Pupil | None = None

    @classmethod
    def load(cls, paths: Layout, device: Device = "auto", is_read_only: bool = False) -> Self:
        """The models of a workspace. Reviews that are not the workspace's own must leave no answer in its store."""
        store = AnswerStore(paths.answers, is_read_only)
        vectors = WordVectors.load(paths.vectors)
        return cls(
            Segmenter.load(paths.segmenter, vectors),
            SentimentModel.load(paths.sentiment, vectors.language),
            read_json(paths.resolved / "details.json"),
            open_encoder(read_json(paths.segmenter / "encoder.json"), device, store),
            open_teacher(read_json(paths.sentiment / "teacher.json"), vectors.language, device, store),
            Pupil.load(paths.pupil) if paths.pupil.exists() else None,
        )

    def read(self, passages: pd.DataFrame) -> Sentences:
        """The passages with their opinions and mentions, and with the chance that each is about each aspect."""
        passages = self.sentiment.read(passages, self.teacher)
        about = self.segmenter.predict_proba(passages, self.encoder)
        if self.pupil:
            passages, about = self.pupil.revise(passages, about, self.sentiment.student.grams, self.segmenter.vectors)
        candidates = find_mentions(passages, about, self.segmenter, self.details)
        mentions = annotate(candidates, passages, self.sentiment, self.teacher)
        return Sentences(passages, about, self.pupil.overrule(mentions) if self.pupil else mentions, self)

    def judge(self, candidates: pd.DataFrame, passages: pd.DataFrame) -> pd.DataFrame:
        """Every candidate with its verdict. `passages` are those that `read` returned."""
        return judge(candidates, passages, self.sentiment, self.teacher)
