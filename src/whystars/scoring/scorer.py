"""Applying a workspace's models to reviews. Each review's result depends on that review and the models alone."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import pandas as pd

from whystars.core.layout import Layout
from whystars.core.settings import Device
from whystars.core.storage import read_json
from whystars.core.tables import ISSUE_PASSAGES, MENTIONS, REMARKS
from whystars.issues.mentions import with_leading_aspect
from whystars.issues.model import IssueModel
from whystars.issues.readers import Readers
from whystars.ratings.model import RatingModel
from whystars.reading.fields import field_edges, place_in_fields
from whystars.scoring.label_free import LabelFree
from whystars.supervised.revising import REVISERS, Reviser
from whystars.text.tokenizer import Tokenizer


class Scored(NamedTuple):
    """The tables of the same names."""

    mentions: pd.DataFrame
    ratings: pd.DataFrame
    remarks: pd.DataFrame
    issue_passages: pd.DataFrame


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
        passages = self.tokenizer.passages(reviews, field_edges(reviews))
        passages = place_in_fields(passages, reviews).reset_index(drop=True)
        sentences = self.label_free.read(passages)
        passages = sentences.passages
        mentions = self.reviser.revise(sentences) if self.reviser and len(passages) else sentences.mentions
        readers = Readers(self.label_free.encoder, self.label_free.teacher, self.label_free.segmenter.vectors.language)
        voiced = self.issues.predict(with_leading_aspect(passages, mentions), readers)
        mentions, remarks = self.issues.annotate(voiced.passages, mentions)
        return Scored(
            mentions[MENTIONS.names],
            self.ratings.predict(reviews, mentions),
            remarks[REMARKS.names],
            voiced.issue_passages[ISSUE_PASSAGES.names],
        )


def model_folders(paths: Layout) -> list[Path]:
    """All that `Scorer.load` reads."""
    label_free = [paths.text_model, paths.vectors, paths.resolved, paths.segmenter, paths.sentiment, paths.pupil]
    return [*label_free, *paths.trained.values(), paths.selected, paths.rating_model, paths.issues]
