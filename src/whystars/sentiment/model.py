"""The sentiment of each mention: the student's judgement, joined by the teacher's where the student is unsure."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from whystars.core.escalation import text_keys
from whystars.core.tables import MENTIONS, SENTIMENTS
from whystars.pretrained.protocols import Teacher
from whystars.sentiment.cascade import Ask, Cascade, chances
from whystars.sentiment.settings import SentimentSettings
from whystars.sentiment.student import Grams, Student, learn_stars
from whystars.text.markup import plain
from whystars.text.vectors import WordVectors

# The student's share in the odds of an opinion and of its polarity, where the teacher has spoken too.
STUDENT_SHARE = np.array([0.0, 0.45], np.float32)
# A clear opinion on an aspect is evidence that the passage is about it; none is evidence against.
OPINION_EVIDENCE, USUAL_OPINION = 0.5, 2.6
ODDS = ["opinion", "polarity"]


@dataclass(frozen=True)
class SentimentModel:
    """Candidates are the rows that `find_mentions` gives."""

    cascade: Cascade

    @classmethod
    def fit(
        cls,
        candidates: pd.DataFrame,
        passages: pd.DataFrame,
        vectors: WordVectors,
        teacher: Teacher,
        settings: SentimentSettings,
        growth: float = 1.0,
    ) -> "SentimentModel":
        """`passages` has the sample's `text` and `stars` (0 to 1, or NaN); the dataset is `growth` times as large."""
        texts = passages["text"].tolist()
        grams = Grams.learn(texts, vectors.language)
        stars = passages["stars"].to_numpy(float) if settings.learn_from_stars else np.full(len(texts), np.nan)
        untaught = Student(grams, vectors, learn_stars(grams.matrix(texts), texts, stars), np.empty(0))
        sizes = settings.training_mentions, settings.teacher_budget
        return cls(Cascade.fit(untaught, *_questions(candidates, teacher), *sizes, growth))

    def judge(self, candidates: pd.DataFrame, teacher: Teacher) -> pd.DataFrame:
        """Every candidate with its verdict."""
        fast, slow = self.cascade.predict(*_questions(candidates, teacher))
        return with_verdicts(candidates, STUDENT_SHARE * fast + (1 - STUDENT_SHARE) * slow)

    def annotate(self, candidates: pd.DataFrame, teacher: Teacher) -> pd.DataFrame:
        """The candidates that hold, as rows of the mentions table, with their ODDS."""
        mentions = self.judge(candidates, teacher)
        about = logit(candidates["confidence"].to_numpy(float).clip(0.001, 0.999))
        confidence = expit(about + OPINION_EVIDENCE * (mentions["opinion"].clip(-2, 4.5) - USUAL_OPINION))
        mentions = mentions.assign(confidence=confidence.round(3))
        mentions = mentions[mentions["confidence"] >= 0.5]
        # In `we ordered soup, and the bread was stale` the first clause only leads up to the opinion.
        polar = mentions["sentiment"] != "neutral"
        has_opinion = polar.groupby([mentions["sentence"], mentions["aspect"]]).transform("any")
        return mentions[polar | ~has_opinion].reindex(columns=[*MENTIONS.names, *ODDS]).reset_index(drop=True)

    def glance(self, texts: pd.Series) -> np.ndarray:
        """Any passages' ODDS, by the student alone."""
        return self.cascade.student.predict(texts.tolist())

    def save(self, folder: Path) -> None:
        self.cascade.save(folder)

    @classmethod
    def load(cls, folder: Path, vectors: WordVectors) -> "SentimentModel":
        return cls(Cascade.load(folder, vectors))


def with_verdicts(mentions: pd.DataFrame, odds: np.ndarray) -> pd.DataFrame:
    """The mentions with these ODDS, and the `sentiment` and `score` that follow from them."""
    sides = chances(odds)
    return mentions.assign(
        sentiment=pd.array(SENTIMENTS, "str").take(sides.argmax(1)),
        score=(sides[:, 2] - sides[:, 0]).round(3),
        **dict(zip(ODDS, odds.T, strict=True)),
        **{name: pd.Series(index=mentions.index, dtype="str") for name in ("kind", "issue", "judged_by")},
    )


def _questions(candidates: pd.DataFrame, teacher: Teacher) -> tuple[np.ndarray, np.ndarray, Ask]:
    texts, things = candidates["text"].to_numpy(object), candidates["thing"].to_numpy(object)
    keys = text_keys(map("\n".join, zip(things.tolist(), texts.tolist(), strict=True)))
    return keys, texts, lambda rows: teacher.judge(list(map(plain, texts[rows])), things[rows])
