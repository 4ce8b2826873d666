"""The opinion of each passage: the student's reading, joined by the teacher's where the student is unsure."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.special import expit

from whystars.core.escalation import text_keys
from whystars.pretrained.protocols import READING, Teacher
from whystars.sentiment.odds import chances, with_verdicts
from whystars.sentiment.settings import SentimentSettings
from whystars.sentiment.student import Taught
from whystars.text.markup import plain

OPINION, POLARITY, MIXED, REQUEST, FAULT, SPECIFIC = range(len(READING))


@dataclass(frozen=True)
class SentimentModel(Taught):
    """What `teaching.teach` returns."""

    def read(self, passages: pd.DataFrame, teacher: Teacher) -> pd.DataFrame:
        """Take passages with `text`, `fold` and perhaps their field's `leaning`, and return them with their opinions.

        These are the parts of a READING, as chances but for `polarity` from -1 to 1, and what `with_verdicts` adds.
        """
        texts = passages["text"]
        fast = self.student.predict(self.student.see(passages))
        slow = self.escalation.resolve(
            text_keys(texts), fast, doubts(fast), lambda rows: ask(teacher, texts.iloc[rows])
        )
        share = np.array(SentimentSettings.student_share, np.float32)
        odds = share * fast + (1 - share) * slow
        if not self.student.grams.language.is_english and "review_id" in passages:
            odds[:, POLARITY] += SentimentSettings.context_weight * _context(odds, passages["review_id"])
        sides = _in_field(_with_requests(odds), np.asarray(passages.get("leaning", 0)))
        read = pd.DataFrame(expit(np.c_[sides, odds[:, MIXED:]]).round(3), passages.index, READING)
        read["polarity"] = 2 * read["polarity"] - 1
        judged = with_verdicts(passages.assign(**read), sides)
        # A plain fact often leans a little to one side. A complaint must be more likely than not.
        is_faint = (judged["kind"] == "complaint") & (chances(sides)[:, 0] < 0.5)
        # The number of a list's item reads like a score.
        is_number = texts.astype("str").str.fullmatch(r"[\d.:)( -]+")
        return judged.assign(kind=judged["kind"].mask(is_faint | is_number))

    def read_parts(self, parts: pd.DataFrame, teacher: Teacher) -> pd.DataFrame:
        """As `read`, for parts of passages. The teacher reads those only if its budget had room for every passage."""
        if self.escalation.threshold < 0:
            return self.read(parts, teacher)
        return replace(self, escalation=replace(self.escalation, threshold=1.0)).read(parts, teacher)

    def glance(self, passages: pd.DataFrame) -> np.ndarray:
        """The ODDS of any rows with `text` and `fold`, by the student alone."""
        return _with_requests(self.student.predict(self.student.see(passages)))


def ask(teacher: Teacher, texts: pd.Series) -> np.ndarray:
    """The teacher's reading of passages as they are written."""
    return teacher.read([plain(text) for text in texts.tolist()])


def doubts(odds: np.ndarray) -> np.ndarray:
    """For readings: the chance that the sentiment is wrong, and half the chance that a complaint's kind is."""
    sides = chances(_with_requests(odds))
    unsure = expit(-np.abs(odds))
    of_kind = sides[:, 0] * np.maximum(unsure[:, REQUEST], unsure[:, FAULT]) / 2
    return (1 - sides.max(1) + of_kind + expit(odds[:, MIXED]) / 2).clip(max=1)


def _context(odds: np.ndarray, reviews: pd.Series) -> np.ndarray:
    """For each passage's reading, the mean polarity of the others in its review."""
    most = SentimentSettings.surest_context
    own, review = odds[:, POLARITY].clip(-most, most) * expit(odds[:, OPINION]), pd.factorize(reviews)[0]
    return (np.bincount(review, own)[review] - own) / (np.bincount(review)[review] - 1).clip(1)


def _with_requests(odds: np.ndarray) -> np.ndarray:
    """The ODDS of readings. A request says that something is lacking, however polite it is."""
    request = np.where(odds[:, REQUEST] > 0, odds[:, REQUEST] + 1, -np.inf)
    return np.c_[np.maximum(odds[:, OPINION], request), np.minimum(odds[:, POLARITY], -request)].astype(np.float32)


def _in_field(odds: np.ndarray, leaning: np.ndarray) -> np.ndarray:
    """Under Cons, `The prices` is a complaint. Only a passage with a clear opinion of its own keeps the other side."""
    opinion, polarity = odds.T
    evidence = SentimentSettings.field_evidence
    placed = np.c_[np.maximum(opinion, 0) + evidence, polarity * expit(opinion) + evidence * leaning]
    return np.where(np.reshape(leaning != 0, (-1, 1)), placed, odds).astype(np.float32)
