"""The student of the language model: linear corrections to the local models' odds of aspects, sentiment and kind."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import ClassVar, Self

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from whystars.core.escalation import text_keys
from whystars.core.linear import Features, logits
from whystars.core.storage import load_model, save_model
from whystars.core.tables import SENTIMENTS
from whystars.core.vectors import unit
from whystars.llm.teacher import KINDS, NONE, SURE, Verdict
from whystars.sentiment.grams import Grams
from whystars.sentiment.odds import ODDS, chances, with_verdicts
from whystars.sentiment.settings import SentimentSettings
from whystars.text.terms import count_terms
from whystars.text.vectors import WordVectors

# The parts of a READING that it corrects. They are its first outputs, and the aspects follow.
PARTS = ("opinion", "polarity", "request", "fault")
ABSENT, NEGATIVE, NEUTRAL, POSITIVE = range(-1, len(SENTIMENTS))
JUDGE = "language model"
ROWS_AT_A_TIME = 30_000


def local_odds(passages: pd.DataFrame, about: np.ndarray) -> np.ndarray:
    """Passages × outputs, from the passages with their opinions and their chances of each aspect."""
    found = np.c_[passages[list(PARTS[2:])].to_numpy(float), about].clip(0.001, 0.999)
    return np.c_[passages[ODDS].to_numpy(), logit(found)].astype(np.float32)


def opinion_evidence(odds: np.ndarray) -> np.ndarray:
    """What a passage's opinion will add to the log-odds of its aspects, as a column."""
    return SentimentSettings.opinion_evidence * (odds[:, :1].clip(-2, 4.5) - SentimentSettings.usual_opinion)


def word_meanings(passages: pd.DataFrame, vectors: WordVectors) -> np.ndarray:
    """The direction of each passage's word vectors."""
    return unit(count_terms(passages["tokens"], vectors.index) @ vectors.matrix)


def views(passages: pd.DataFrame, local: np.ndarray, grams: Grams, vectors: WordVectors) -> list[Features]:
    """What it sees of passages at next to no cost: their grams, their words' meaning, and the local answer."""
    answer = np.c_[local, np.abs(local[:, 1])].clip(-5, 5)
    return [grams.matrix(passages["text"]), word_meanings(passages, vectors), answer]


def places(passages: pd.DataFrame) -> np.ndarray:
    """A hash of each passage in its review, since `it was cold` means something else in another."""
    return text_keys(passages["review_id"].astype("str") + " " + passages["start"].astype("str") + passages["text"])


@dataclass(frozen=True)
class Pupil:
    """`weights` go with the `views`. The encoder's share of the correction is remembered for the texts that it read,
    in `read` and `by_encoder`, and guessed from the words with `imitation` for others. So scoring loads no network.

    The passages whose `places` are in `judged` get the teacher's own `sides` and `kinds`.
    """

    format: ClassVar = 1

    aspects: list[str]
    weights: np.ndarray
    read: np.ndarray
    by_encoder: np.ndarray
    imitation: np.ndarray
    judged: np.ndarray
    sides: np.ndarray
    kinds: np.ndarray

    @staticmethod
    def as_arrays(verdicts: Sequence[Verdict], aspects: list[str]) -> tuple[np.ndarray, np.ndarray]:
        """Verdicts as `sides` and `kinds`."""
        numbers = {side: number for number, side in enumerate(SENTIMENTS)}
        sides = [[numbers.get(verdict.opinions.get(name, ""), ABSENT) for name in aspects] for verdict in verdicts]
        return np.array(sides, np.int8), np.array([KINDS.index(verdict.kind) for verdict in verdicts], np.int8)

    def revise(
        self, passages: pd.DataFrame, about: np.ndarray, grams: Grams, vectors: WordVectors
    ) -> tuple[pd.DataFrame, np.ndarray]:
        """The passages with their opinions, and their chances of each aspect, as corrected."""
        odds = local_odds(passages, about)
        evidence = opinion_evidence(odds)
        for start in range(0, len(passages), ROWS_AT_A_TIME):
            some = slice(start, start + ROWS_AT_A_TIME)
            odds[some] += self._corrections(passages.iloc[some], odds[some], grams, vectors)
        # The aspects were corrected as they are published, so the corrected opinion must not move them again.
        odds[:, len(PARTS) :] += evidence - opinion_evidence(odds)
        rows, at = _matches(self.judged, places(passages))
        odds[rows] = self._as_judged(at)
        read = dict(zip(PARTS, expit(odds[:, : len(PARTS)]).astype(np.float32).round(3).T, strict=True))
        revised = with_verdicts(passages.assign(**read | {"polarity": 2 * read["polarity"] - 1}), odds[:, :2])
        # As for the local model, a complaint is more likely than not. What it gave no kind, such as a number, has none.
        is_faint = (revised["kind"] == "complaint") & (chances(odds[:, :2])[:, 0] < 0.5)
        stays = passages["kind"].isna() & (revised["sentiment"] == passages["sentiment"]) & (passages["score"] < -0.5)
        kind = revised["kind"].mask(is_faint | stays)
        kind.iloc[rows] = pd.array([None if name == NONE else name for name in KINDS], "str").take(self.kinds[at])
        return revised.assign(kind=kind), expit(odds[:, len(PARTS) :])

    def overrule(self, mentions: pd.DataFrame) -> pd.DataFrame:
        """The mentions, with the teacher's own word on each aspect of the passages that it judged."""
        rows, at = _matches(self.judged, places(mentions))
        side = self.sides[at, pd.Index(self.aspects).get_indexer(mentions["aspect"].iloc[rows])]
        own = np.c_[np.where(side == NEUTRAL, -SURE, SURE), SURE * (side - NEUTRAL)].astype(np.float32)
        judged = with_verdicts(mentions.iloc[rows], own).assign(judged_by=JUDGE)[side != ABSENT]
        others = mentions.drop(mentions.index[rows])
        return pd.concat([others, judged.astype(mentions.dtypes)]).sort_index().reset_index(drop=True)

    def _corrections(self, passages: pd.DataFrame, local: np.ndarray, grams: Grams, vectors: WordVectors) -> np.ndarray:
        seen = views(passages, local, grams, vectors)
        by_encoder = logits([seen[1]], self.imitation)
        rows, at = _matches(self.read, text_keys(passages["text"]))
        by_encoder[rows] = self.by_encoder[at]
        return logits(seen, self.weights) + by_encoder

    def _as_judged(self, at: np.ndarray) -> np.ndarray:
        sides, kinds = self.sides[at], np.array(KINDS)[self.kinds[at]]
        has_opinion = (kinds != NONE) | np.isin(sides, (NEGATIVE, POSITIVE)).any(1)
        is_positive = (kinds == "praise") | ((kinds == NONE) & (sides == POSITIVE).any(1))
        said = np.c_[has_opinion, is_positive, kinds == "request", kinds == "fault", sides != ABSENT]
        return np.where(said, SURE, -SURE)

    def save(self, folder: Path) -> None:
        """Write it into a folder of its own."""
        arrays = {field.name: getattr(self, field.name) for field in fields(self)[1:]}
        save_model(folder, {"aspects": self.aspects}, arrays, self.format)

    @classmethod
    def load(cls, folder: Path) -> Self:
        """What `save` wrote."""
        config, arrays = load_model(folder, cls.format)
        return cls(config["aspects"], **arrays)


def _matches(known: np.ndarray, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rows of the keys that are known, and where they are among those."""
    at = pd.Index(known).get_indexer(keys)
    return np.flatnonzero(at >= 0), at[at >= 0]
