"""A trained model and its student: the student answers, and the slow model is asked where the student is unsure."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from scipy.special import expit

from whystars.core.escalation import Escalation, doubt_threshold
from whystars.sentiment.odds import chances
from whystars.sentiment.student import Student, Taught
from whystars.supervised.settings import SupervisedSettings
from whystars.text.vectors import WordVectors

# From row numbers to the slow model's log-odds for them.
Ask = Callable[[np.ndarray], np.ndarray]
# Each text's key, a table of the texts with `text` and `fold`, and the way to ask about them.
Questions = tuple[np.ndarray, pd.DataFrame, Ask]


@dataclass(frozen=True)
class Cascade(Taught):
    """Each text has log-odds of a shape that `chances` takes."""

    @classmethod
    def fit(
        cls, like: Student, vectors: WordVectors, questions: Questions, examples: int, budget: int, growth: float
    ) -> Self:
        """Teach a student with the words of `like`, from `examples` answers.

        About `budget` more are asked for in a dataset `growth` times as large.
        """
        keys, texts, ask = questions
        meanings = like.grams.meanings(vectors)
        # Ordering by hash draws a random sample that barely changes when reviews are added.
        keys, rows = np.unique(keys, return_index=True)
        seen, taught = like.see(texts.iloc[rows]), min(len(keys), examples)
        answers = ask(rows[:taught])
        shape, held = answers.shape[1:], int(SupervisedSettings.validation * taught)
        targets = expit(answers).reshape(taught, int(np.prod(shape)))
        trial = like.taught(seen.take(np.arange(held, taught)), meanings, targets[held:])
        guesses = trial.predict(seen.take(np.arange(held))).reshape(-1, *shape)
        agrees = chances(guesses).argmax(-1) == chances(answers[:held]).argmax(-1)
        student = like.taught(seen.take(np.arange(taught)), meanings, targets)

        doubts = _doubts(student.predict(seen).reshape(-1, *shape))
        unseen = len(keys) * growth - taught
        threshold = doubt_threshold(doubts[taught:], budget / unseen if unseen > 0 else 1.0)
        asked = (np.arange(len(keys)) < taught) | (doubts > threshold)
        if len(more := np.flatnonzero(asked)[taught:]):
            answers = np.concatenate([answers, ask(rows[more])])
        escalation = Escalation(threshold, keys[asked], answers.astype(np.float32))
        return cls(student, escalation, round(float(agrees.mean()), 4) if held else None)

    def predict(self, questions: Questions) -> tuple[np.ndarray, np.ndarray]:
        """The student's log-odds, and the same with the slow model's wherever it speaks."""
        keys, texts, ask = questions
        fast = self.student.predict(self.student.see(texts)).reshape(-1, *self.escalation.answers.shape[1:])
        return fast, self.escalation.resolve(keys, fast, _doubts(fast), ask)


def _doubts(odds: np.ndarray) -> np.ndarray:
    return 1 - chances(odds).max(-1).min(tuple(range(1, odds.ndim - 1)))
