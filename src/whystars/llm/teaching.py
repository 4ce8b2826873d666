"""Putting the most doubtful passages to the language model, and teaching the pupil its answers."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from whystars.aspects.listing import Seeds
from whystars.core.escalation import text_keys
from whystars.core.linear import Features, fit_logistic, logits
from whystars.core.vectors import unit
from whystars.llm.excerpts import Excerpts, is_reserved, lots
from whystars.llm.pupil import PARTS, Pupil, local_odds, opinion_evidence, places, views
from whystars.llm.teacher import LanguageModelTeacher, Verdict
from whystars.pretrained.protocols import READING, Encoder
from whystars.sentiment.grams import Grams
from whystars.sentiment.odds import chances
from whystars.text.markup import plain
from whystars.text.vectors import WordVectors


class Tuning:
    """Chosen on held-out training sentences of SemEval's restaurants, with their gold labels for a teacher."""

    # The first by their hash, which the encoder has mostly read for other stages.
    passages_read: ClassVar = 6000
    # What is learned in one round changes what is doubted in the next.
    rounds: ClassVar = 3
    # Passages are drawn by their doubt to this power, so that the same lesson is not taught many times.
    doubt_power: ClassVar = 2
    # Doubt of the sentiment counts for less than doubt of an aspect, since fewer labels generalise there.
    sentiment_doubt: ClassVar = 0.4
    # How far the grams, the word vectors, the local answer and the encoder may move the odds: the variances of their
    # weights' priors.
    reach_on_reading: ClassVar = (8.0, 3.0, 0.05, 8.0)
    reach_on_aspects: ClassVar = (10.0, 10.0, 0.025, 12.0)
    # So few labels say less of sentiment than the local teacher knows, so only this much of each correction is made.
    reading_share: ClassVar = (0.5, 0.7, 0.7, 0.7)
    intercept_penalty: ClassVar = 2.0
    # The sentiment of a passage that is about no aspect says little of those that are.
    weight_without_aspect: ClassVar = 0.05
    imitation_penalty: ClassVar = 0.3
    # A teacher that contradicts so much of what the local models are sure of has not understood these reviews.
    sure_odds: ClassVar = 2.5
    # On polarity, on aspects that are present, and on those that are absent. In doubtful passages the gold labels
    # themselves agree on 0.95, 0.65 and 0.98.
    least_agreement: ClassVar = (0.7, 0.3, 0.8)
    fewest_to_tell: ClassVar = 20


class Lessons(NamedTuple):
    """The `pupil` is None if no passage was `judged`, or if the teacher `contradicts` what the local models know."""

    pupil: Pupil | None
    judged: int
    contradicts: bool = False


@dataclass(frozen=True)
class Classroom:
    """Distinct `passages` with their opinions, the `local` odds, and the views of them, the encoder's last."""

    passages: pd.DataFrame
    local: np.ndarray
    views: list[Features]

    @classmethod
    def of(
        cls, passages: pd.DataFrame, about: np.ndarray, grams: Grams, vectors: WordVectors, encoder: Encoder
    ) -> "Classroom":
        """From what the local models read in the sample."""
        rows = np.unique(text_keys(passages["text"]), return_index=True)[1][: Tuning.passages_read]
        passages = passages.iloc[rows]
        local, meanings = local_odds(passages, about[rows]), encoder.encode(list(map(plain, passages["text"].tolist())))
        return cls(passages, local, [*views(passages, local, grams, vectors), unit(meanings - meanings.mean(0))])

    def teach(
        self,
        teacher: LanguageModelTeacher,
        excerpts: Excerpts,
        aspects: Seeds,
        most: int,
        seed: int = 0,
    ) -> Lessons:
        """Ask about at most so many passages, of those reviews that `excerpts` has."""
        is_open = self.passages["review_id"].isin(excerpts.reviews.index).to_numpy() & ~is_reserved(self.passages)
        luck = -np.log(lots(self.passages, seed))
        verdicts: dict[int, Verdict] = {}
        odds, weights = self._published, None
        for count in filter(None, map(len, np.array_split(np.arange(most), Tuning.rounds))):
            worth = np.where(is_open, _doubts(odds) ** Tuning.doubt_power / luck, -1)
            rows = np.argsort(-worth, kind="stable")[: min(count, is_open.sum())]
            is_open[rows] = False
            answers = teacher.judge(excerpts.in_context(self.passages.iloc[rows]), aspects)
            verdicts |= {row: verdict for row, verdict in zip(rows.tolist(), answers, strict=True) if verdict}
            if verdicts:
                targets = _targets(list(verdicts.values()), list(aspects))
                if self._is_contradicted(list(verdicts), targets):
                    return Lessons(None, len(verdicts), contradicts=True)
                weights = self._fit(list(verdicts), targets)
                odds = self._published + logits(self.views, weights)
        return Lessons(None if weights is None else self._pupil(weights, verdicts, list(aspects)), len(verdicts))

    @cached_property
    def _published(self) -> np.ndarray:
        """The local odds, with what a passage's opinion adds to those of its aspects before they are published."""
        return np.c_[self.local[:, : len(PARTS)], self.local[:, len(PARTS) :] + opinion_evidence(self.local)]

    def _is_contradicted(self, rows: list[int], targets: np.ndarray) -> bool:
        """By the clear polarities, by the clear aspects, and by the aspects that are clearly absent."""
        odds, said = self.local[rows], targets > 0.5
        is_sure = (np.abs(odds) > Tuning.sure_odds) & ~np.isnan(targets)
        is_aspect = np.arange(odds.shape[1]) >= len(PARTS)
        kinds = (np.arange(odds.shape[1]) == PARTS.index("polarity"), is_aspect & (odds > 0), is_aspect & (odds < 0))
        agreed = zip(((said == (odds > 0))[is_sure & kind] for kind in kinds), Tuning.least_agreement, strict=True)
        return any(len(some) >= Tuning.fewest_to_tell and some.mean() < least for some, least in agreed)

    def _fit(self, rows: list[int], targets: np.ndarray) -> np.ndarray:
        """The weights of all the views and the intercept, for every output."""
        importance = np.ones(targets.shape)
        importance[~targets[:, len(PARTS) :].any(1), :2] = Tuning.weight_without_aspect
        seen, fitted = [view[rows] for view in self.views], []
        # A gram that no example holds gets no weight, so it can stay out of the search.
        used = np.unique(seen[0].indices)  # type: ignore[union-attr]
        seen[0] = seen[0][:, used]
        for outputs, reach in (
            (slice(len(PARTS)), Tuning.reach_on_reading),
            (slice(len(PARTS), None), Tuning.reach_on_aspects),
        ):
            scales = np.sqrt(reach, dtype=np.float32)
            weights = fit_logistic(
                [view * scale for view, scale in zip(seen, scales, strict=True)],
                targets[:, outputs],
                1.0,
                importance[:, outputs],
                offsets=self._published[rows, outputs],
                intercept_penalty=Tuning.intercept_penalty,
            )
            weights[:-1] *= np.repeat(scales, [view.shape[1] for view in seen])[:, None]
            fitted.append(weights)
        fitted[0] *= np.array(Tuning.reading_share, np.float32)
        of_grams = np.zeros((self.views[0].shape[1], targets.shape[1]), np.float32)
        of_grams[used], rest = np.split(np.hstack(fitted), [len(used)])
        return np.vstack([of_grams, rest])

    def _pupil(self, weights: np.ndarray, verdicts: dict[int, Verdict], aspects: list[str]) -> Pupil:
        *_, words, _, meanings = self.views
        of_encoder = np.arange(len(weights) - 1 - meanings.shape[1], len(weights) - 1)
        by_encoder = meanings @ weights[of_encoder]
        known = np.c_[words, np.ones(len(by_encoder))]
        imitation = np.linalg.solve(
            known.T @ known + Tuning.imitation_penalty * np.eye(known.shape[1]), known.T @ by_encoder
        )
        return Pupil(
            aspects,
            np.delete(weights, of_encoder, axis=0),
            text_keys(self.passages["text"]),
            by_encoder,
            imitation.astype(np.float32),
            places(self.passages.iloc[list(verdicts)]),
            *Pupil.as_arrays(list(verdicts.values()), aspects),
        )


def _targets(verdicts: list[Verdict], aspects: list[str]) -> np.ndarray:
    readings = np.array([verdict.reading() for verdict in verdicts])[:, list(map(READING.index, PARTS))]
    return np.c_[readings, [[name in verdict.opinions for name in aspects] for verdict in verdicts]]


def _doubts(odds: np.ndarray) -> np.ndarray:
    """How many of a passage's labels are likely to be wrong."""
    about, sides = expit(odds[:, len(PARTS) :]), chances(odds[:, :2])
    of_kind = sides[:, 0] * expit(-np.abs(odds[:, 2 : len(PARTS)])).max(1) / 2
    return np.minimum(about, 1 - about).sum(1) + Tuning.sentiment_doubt * (about.max(1) * (1 - sides.max(1)) + of_kind)
