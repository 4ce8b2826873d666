"""Whole sentences, which trained models learn from and judge, with what the label-free model makes of each."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse
from scipy.special import expit, logit

from whystars.aspects.mentions import CANDIDATE, find_mentions
from whystars.aspects.segmenter import Segmenter
from whystars.core.escalation import text_keys
from whystars.core.tables import PASSAGE, SENTIMENTS
from whystars.core.vectors import unit
from whystars.pretrained.protocols import READING
from whystars.sentiment.model import SentimentModel
from whystars.sentiment.odds import ODDS, chances
from whystars.supervised.settings import SupervisedSettings
from whystars.text.scan import as_arrow, as_lists
from whystars.text.terms import count_terms

# An aspect's label in a sentence is a position in SENTIMENTS, or one of these.
ABSENT, UNKNOWN = -1, -2


class LabelFreeModels(Protocol):
    """The models whose answer a trained one revises."""

    @property
    def segmenter(self) -> Segmenter:
        """Finds the aspects of a passage."""

    @property
    def sentiment(self) -> SentimentModel:
        """Reads the opinion of a passage."""

    @property
    def details(self) -> dict:
        """Each aspect's words and sub-aspects."""

    def judge(self, candidates: pd.DataFrame, passages: pd.DataFrame) -> pd.DataFrame:
        """Every candidate with its verdict."""


@dataclass(frozen=True)
class Sentences:
    """The sentences of `passages`, with the opinions, `about` and `mentions` that `label_free` read in those."""

    passages: pd.DataFrame
    about: np.ndarray
    mentions: pd.DataFrame
    label_free: LabelFreeModels

    @property
    def aspects(self) -> list[str]:
        """The names, in the order of the columns."""
        return self.label_free.segmenter.aspects

    @cached_property
    def of_passage(self) -> np.ndarray:
        """Each passage's sentence, as a position."""
        return pd.factorize(self.passages["sentence"])[0]

    @cached_property
    def table(self) -> pd.DataFrame:
        """Each sentence's `review_id`, `start`, `fold` and `text`, which is its passages joined by spaces."""
        firsts = self.passages.drop_duplicates("sentence")[[*PASSAGE, "fold"]].reset_index(drop=True)
        clauses = as_lists(as_arrow(self.passages["text"], pa.string()), self.of_passage, len(firsts))
        return firsts.assign(text=pd.array(pc.binary_join(clauses, " "), "str"))

    @cached_property
    def grams(self) -> sparse.csr_array:
        """Sentences × the student's words and word pairs."""
        return self.label_free.sentiment.student.grams.matrix(self.table["text"])

    @cached_property
    def meanings(self) -> np.ndarray:
        """The sum of each sentence's word vectors, at unit length."""
        vectors = self.label_free.segmenter.vectors
        counts = count_terms(self.passages["tokens"], vectors.index).tocoo()
        shape = (len(self.table), counts.shape[1])
        return unit(sparse.csr_array((counts.data, (self.of_passage[counts.row], counts.col)), shape) @ vectors.matrix)

    @cached_property
    def glance(self) -> np.ndarray:
        """The ODDS of each sentence as a whole, by the student."""
        return self.label_free.sentiment.glance(self.table)

    @cached_property
    def readings(self) -> np.ndarray:
        """The mean of each sentence's passages: their ODDS, and then the other chances of a READING."""
        return self.passages[[*ODDS, *READING[len(ODDS) :]]].groupby(self.of_passage).mean().to_numpy(np.float32)

    @cached_property
    def odds(self) -> np.ndarray:
        """Sentences × aspects × the log-odds of presence, of an opinion and of its being positive."""
        odds = np.empty((len(self.table), len(self.aspects), 3), np.float32)
        odds[..., 0] = logit(self._highest(self.about).clip(0.001, CANDIDATE))
        odds[..., 1:] = self.glance[:, None]
        surest_last = self.mentions.sort_values("confidence", kind="stable")
        presence = logit(surest_last["confidence"].to_numpy().clip(max=0.999))
        odds[self.cells(surest_last)] = np.c_[presence, surest_last[ODDS].to_numpy()]
        return odds

    def cells(self, mentions: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
        """The sentence and the aspect of each mention, as positions."""
        return self.of_passage[self.rows_of(mentions)], pd.Index(self.aspects).get_indexer(mentions["aspect"])

    def rows_of(self, mentions: pd.DataFrame) -> np.ndarray:
        """Each mention's passage, as a position."""
        return pd.MultiIndex.from_frame(self.passages[PASSAGE]).get_indexer(pd.MultiIndex.from_frame(mentions[PASSAGE]))

    def mentions_at(self, wanted: np.ndarray) -> pd.DataFrame:
        """A mention without a verdict for each wanted cell, on its sentence's likeliest passage."""
        rows, columns = np.nonzero(wanted[self.of_passage] & (self.about == self._highest(self.about)[self.of_passage]))
        first = np.unique(self.of_passage[rows] * len(self.aspects) + columns, return_index=True)[1]
        chosen = np.zeros(self.about.shape)
        chosen[rows[first], columns[first]] = 1
        found = find_mentions(self.passages, chosen, self.label_free.segmenter, self.label_free.details)
        return found[found["confidence"] == 1]

    def mentions_in(self, wanted: np.ndarray) -> pd.DataFrame:
        """The label-free mentions in the wanted cells, and a judged one for each such cell that has none."""
        kept, missing = self.mentions[wanted[self.cells(self.mentions)]], wanted.copy()
        missing[self.cells(kept)] = False
        added = self.label_free.judge(self.mentions_at(missing), self.passages)
        mentions = pd.concat([kept, added[kept.columns].astype(kept.dtypes)])
        return mentions.iloc[np.argsort(self.rows_of(mentions), kind="stable")].reset_index(drop=True)

    def are_opposed(self, mentions: pd.DataFrame) -> np.ndarray:
        """Which mentions share their sentence and aspect with one of another sentiment."""
        return mentions["sentiment"].groupby(list(self.cells(mentions))).transform("nunique").to_numpy() > 1

    def targets(self, mentions: pd.DataFrame) -> pd.DataFrame:
        """Each mention's `aspect`, its sentence's `text`, and the span there of its target, or else of its passage."""
        rows, widths = self.rows_of(mentions), self.passages["text"].str.len() + 1
        shift = (widths.groupby(self.of_passage).cumsum() - widths - self.passages["start"]).to_numpy()[rows]
        spans = {end: mentions[f"target_{end}"].fillna(mentions[end]).to_numpy(int) + shift for end in ("start", "end")}
        text = self.table["text"].array.take(self.of_passage[rows])
        return pd.DataFrame({"text": text, **spans, "aspect": mentions["aspect"].array})

    def sure_labels(self, most: int, without: pd.Series) -> np.ndarray:
        """Sentences × aspects: the label-free model's sure answers, in at most `most` sentences of other reviews."""
        present, sides = expit(self.odds[..., 0]), chances(self.odds[..., 1:])
        sure = (present >= SupervisedSettings.sure) & (sides.max(-1) >= SupervisedSettings.sure_side)
        labels = np.select([sure, present <= 1 - SupervisedSettings.sure], [sides.argmax(-1), ABSENT], UNKNOWN)
        usable = np.flatnonzero((labels != UNKNOWN).any(1) & ~self.table["review_id"].isin(without))
        drawn = usable[np.unique(text_keys(self.table["text"].iloc[usable]), return_index=True)[1][:most]]
        return np.where(np.isin(np.arange(len(labels)), drawn)[:, None], labels, UNKNOWN)

    def given_labels(self, labels: pd.DataFrame) -> np.ndarray:
        """Sentences × aspects, from labels of whole reviews. One with no span goes to the likeliest sentence."""
        sentences = self.table.groupby("review_id").indices
        placed, sides = np.full(self.odds.shape[:2], UNKNOWN), chances(self.odds)
        placed[self.table["review_id"].isin(labels["review_id"])] = ABSENT
        labels = labels[labels["review_id"].isin(list(sentences)) & (labels["aspect"] != "")]
        named, likely = labels.groupby("review_id")["aspect"].agg(set), sides[..., 0] < 1 - CANDIDATE
        for (review, aspect), given in labels.groupby(["review_id", "aspect"]):
            rows, column = sentences[review], self.aspects.index(aspect)
            # An aspect that the model missed often corrects one that it found in its place.
            refused = [at for at, name in enumerate(self.aspects) if name not in named[review]]
            fits = sides[rows][:, [column] if likely[rows, column].any() else [column, *refused]]
            placed[rows[(fits[..., 0] < 1 - CANDIDATE).any(1)], column] = UNKNOWN
            found: dict[int, set[int]] = {}
            for label in given.itertuples():
                side = SENTIMENTS.index(label.sentiment) if label.sentiment in SENTIMENTS else UNKNOWN
                if pd.isna(label.start):
                    row = rows[(fits[..., max(side, 0) + 1] - fits[..., 0]).max(1).argmax()]
                else:
                    row = rows[max(self.table["start"].iloc[rows].searchsorted(label.start, "right") - 1, 0)]
                found.setdefault(row, set()).add(side)
            for row, said in found.items():
                placed[row, column] = said.pop() if len(said) == 1 else UNKNOWN
        return placed

    def examples(self, labels: np.ndarray) -> np.ndarray:
        """For each aspect, the sentences in which a label affirms it, or denies what the label-free model found."""
        return ((labels >= 0) | ((labels == ABSENT) & (self.odds[..., 0] > 0))).sum(0)

    def _highest(self, values: np.ndarray) -> np.ndarray:
        return pd.DataFrame(values).groupby(self.of_passage).max().to_numpy()
