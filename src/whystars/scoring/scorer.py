"""Applying a workspace's models to reviews. Each review's result depends on that review and the models alone."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import pandas as pd

from whystars.core.layout import Layout
from whystars.core.settings import Device
from whystars.core.storage import read_json
from whystars.core.tables import MENTIONS, REMARKS
from whystars.issues.discovery import Readers
from whystars.issues.kinds import add_kinds
from whystars.issues.model import IssueModel
from whystars.ratings.model import RatingModel
from whystars.reading.fields import place_in_fields
from whystars.scoring.label_free import LabelFree
from whystars.sentiment.odds import ODDS
from whystars.supervised.revising import REVISERS, Reviser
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
    def load(cls, paths: Layout, device: Device = "auto", is_read_only: bool = False) -> Self:
        """The models of a workspace, as `LabelFree.load` takes them."""
        label_free = LabelFree.load(paths, device, is_read_only)
        method, reviser = read_json(paths.selected / "summary.json")["method"], None
        if method in REVISERS:
            reviser = REVISERS[method].load(paths.trained[method], label_free.segmenter.vectors.language, device)
        return cls(
            Tokenizer.load(paths.text_model),
            label_free,
            reviser,
            RatingModel.load(paths.rating_model),
            IssueModel.load(paths.issues),
        )

    def score(self, reviews: pd.DataFrame) -> Scored:
        """`reviews` has `review_id, text, rating`."""
        passages = place_in_fields(self.tokenizer.passages(reviews), reviews).reset_index(drop=True)
        sentences = self.label_free.read(passages)
        passages = sentences.passages
        mentions = self.reviser.revise(sentences) if self.reviser and len(passages) else sentences.mentions
        passages = add_kinds(passages, mentions, passages[ODDS].to_numpy())
        passages = self.issues.predict(
            passages,
            Readers(
                lambda texts: self.label_free.encoder.encode(texts),
                lambda *pair: self.label_free.teacher.entails(*pair),
            ),
        )
        mentions, remarks = self.issues.annotate(passages, mentions)
        return Scored(mentions[MENTIONS.names], self.ratings.predict(reviews, mentions), remarks[REMARKS.names])


def model_folders(paths: Layout) -> list[Path]:
    """All that `Scorer.load` reads."""
    label_free = [paths.text_model, paths.vectors, paths.resolved, paths.segmenter, paths.sentiment]
    return [*label_free, *paths.trained.values(), paths.selected, paths.rating_model, paths.issues]
