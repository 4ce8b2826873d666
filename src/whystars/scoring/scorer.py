"""Applying a workspace's models to reviews. Each review's result depends on that review and the models alone."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import pandas as pd

from whystars.issues.discovery import Readers
from whystars.issues.kinds import add_kinds
from whystars.issues.model import IssueModel
from whystars.label_free import LabelFree
from whystars.layout import Layout
from whystars.ratings.model import RatingModel
from whystars.supervised.revising import Reviser, load_reviser
from whystars.supervised.sentences import Sentences
from whystars.tables import MENTIONS, REMARKS
from whystars.text.tokenizer import Tokenizer


class Scored(NamedTuple):
    """The tables of the same names."""

    mentions: pd.DataFrame
    ratings: pd.DataFrame
    remarks: pd.DataFrame


@dataclass(frozen=True)
class Scorer:
    """All the models of a workspace. `reviser` is the trained model, if one was selected."""

    tokenizer: Tokenizer
    label_free: LabelFree
    reviser: Reviser | None
    ratings: RatingModel
    issues: IssueModel

    @classmethod
    def load(cls, paths: Layout) -> Self:
        label_free = LabelFree.load(paths)
        return cls(
            Tokenizer.load(paths.text_model),
            label_free,
            load_reviser(paths, label_free.segmenter.vectors),
            RatingModel.load(paths.rating_model),
            IssueModel.load(paths.issues),
        )

    def score(self, reviews: pd.DataFrame) -> Scored:
        """`reviews` has `review_id, text, rating`."""
        passages, pretrained = self.tokenizer.passages(reviews), self.label_free.pretrained
        sentences = Sentences.read(passages, self.label_free)
        mentions = self.reviser.revise(sentences) if self.reviser and len(passages) else sentences.mentions
        passages = add_kinds(passages, mentions, self.label_free.sentiment.glance(passages["text"]))
        passages = self.issues.predict(passages, Readers(pretrained.encode, pretrained.entails))
        mentions, remarks = self.issues.annotate(passages, mentions)
        return Scored(mentions[MENTIONS.names], self.ratings.predict(reviews, mentions), remarks[REMARKS.names])


def model_folders(paths: Layout) -> list[Path]:
    """All that `Scorer.load` reads."""
    label_free = [paths.text_model, paths.vectors, paths.resolved, paths.segmenter, paths.sentiment]
    return [*label_free, *paths.trained.values(), paths.selected, paths.rating_model, paths.issues]
