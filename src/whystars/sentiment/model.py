"""The sentiment of each mention: the student's judgement, joined by the teacher's where the student is unsure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from whystars.escalation import Escalation, doubt_threshold, text_keys
from whystars.sentiment.settings import SentimentSettings
from whystars.sentiment.student import Grams, Student, learn_stars
from whystars.storage import load_model, save_model
from whystars.tables import MENTIONS, SENTIMENTS, write_table
from whystars.text.vectors import WordVectors

Judge = Callable[[Sequence[str], Sequence[str]], np.ndarray]

# The student's share in the odds of an opinion and of its polarity, where the teacher has spoken too.
STUDENT_SHARE = np.array([0.0, 0.45], np.float32)
# A clear opinion on an aspect is evidence that the passage is about it; none is evidence against.
OPINION_EVIDENCE, USUAL_OPINION = 0.5, 2.6
HELD_OUT = 0.1


@dataclass(frozen=True)
class SentimentModel:
    """Candidates are the rows that `find_mentions` gives. `agreement` is with the teacher, on held-out mentions."""

    student: Student
    escalation: Escalation
    agreement: float | None

    @classmethod
    def fit(
        cls,
        candidates: pd.DataFrame,
        passages: pd.DataFrame,
        vectors: WordVectors,
        judge: Judge,
        settings: SentimentSettings,
        growth: float = 1.0,
    ) -> "SentimentModel":
        """`passages` has the sample's `text` and `stars` (0 to 1, or NaN); the dataset is `growth` times as large."""
        texts = passages["text"].tolist()
        grams = Grams.learn(texts)
        stars = passages["stars"].to_numpy(float) if settings.learn_from_stars else np.full(len(texts), np.nan)
        star_weights = learn_stars(grams.matrix(texts), texts, stars)

        # Ordering by hash draws a random sample that barely changes when reviews are added.
        keys, rows = np.unique(_keys(candidates), return_index=True)
        texts, things = (candidates[column].to_numpy(object)[rows] for column in ("text", "thing"))
        taught = min(len(keys), settings.training_mentions)
        answers = judge(texts[:taught], things[:taught])

        held = int(HELD_OUT * taught)
        trial = Student.fit(texts[held:taught], answers[held:], grams, vectors, star_weights)
        agrees = _labels(trial.predict(texts[:held])) == _labels(answers[:held])
        student = Student.fit(texts[:taught], answers, grams, vectors, star_weights)

        doubts = _doubts(student.predict(texts))
        unseen = len(keys) * growth - taught
        threshold = doubt_threshold(doubts[taught:], settings.teacher_budget / unseen if unseen > 0 else 1.0)
        asked = (np.arange(len(keys)) < taught) | (doubts > threshold)
        if len(more := np.flatnonzero(asked)[taught:]):
            answers = np.vstack([answers, judge(texts[more], things[more])])
        escalation = Escalation(threshold, keys[asked], answers.astype(np.float32))
        return cls(student, escalation, round(float(agrees.mean()), 4) if held else None)

    def annotate(self, candidates: pd.DataFrame, judge: Judge) -> pd.DataFrame:
        """The candidates that hold, as rows of the mentions table."""
        texts, things = candidates["text"].to_numpy(object), candidates["thing"].to_numpy(object)
        fast = self.student.predict(texts)
        slow = self.escalation.resolve(_keys(candidates), fast, _doubts(fast), lambda r: judge(texts[r], things[r]))
        odds = STUDENT_SHARE * fast + (1 - STUDENT_SHARE) * slow
        negative, _, positive = _probabilities(odds).T
        about = logit(candidates["confidence"].to_numpy(float).clip(0.001, 0.999))
        mentions = candidates.assign(
            sentiment=np.array(SENTIMENTS)[_labels(odds)],
            score=(positive - negative).round(3),
            confidence=expit(about + OPINION_EVIDENCE * (odds[:, 0].clip(-2, 4.5) - USUAL_OPINION)).round(3),
            kind=None,
            issue=None,
        )
        mentions = mentions[mentions["confidence"] >= 0.5]
        # In `we ordered soup, and the bread was stale` the first clause only leads up to the opinion.
        polar = mentions["sentiment"] != "neutral"
        has_opinion = polar.groupby([mentions["sentence"], mentions["aspect"]]).transform("any")
        return mentions.loc[polar | ~has_opinion, MENTIONS.names].reset_index(drop=True)

    def save(self, folder: Path) -> None:
        arrays = {
            "star_weights": self.student.star_weights,
            "weights": self.student.weights,
            "keys": self.escalation.keys,
            "answers": self.escalation.answers,
        }
        save_model(folder, {"threshold": self.escalation.threshold, "agreement": self.agreement}, arrays)
        write_table(pd.DataFrame({"gram": self.student.grams.names}), folder / "grams.parquet")

    @classmethod
    def load(cls, folder: Path, vectors: WordVectors) -> "SentimentModel":
        config, arrays = load_model(folder)
        grams = Grams(pd.read_parquet(folder / "grams.parquet")["gram"].tolist())
        return cls(
            Student(grams, vectors, arrays["star_weights"], arrays["weights"]),
            Escalation(config["threshold"], arrays["keys"], arrays["answers"]),
            config["agreement"],
        )


def _keys(candidates: pd.DataFrame) -> np.ndarray:
    return text_keys(map("\n".join, zip(candidates["thing"].tolist(), candidates["text"].tolist(), strict=True)))


def _probabilities(odds: np.ndarray) -> np.ndarray:
    """Negative, neutral and positive, from the odds of an opinion and of its being positive."""
    opinion, positive = expit(odds.astype(float)).T
    return np.stack([opinion * (1 - positive), 1 - opinion, opinion * positive], axis=1)


def _labels(odds: np.ndarray) -> np.ndarray:
    return _probabilities(odds).argmax(1)


def _doubts(odds: np.ndarray) -> np.ndarray:
    return 1 - _probabilities(odds).max(1)
