"""A slow model and its student: the student answers, and the slow model is asked where the student is unsure."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
from scipy.special import expit

from whystars.core.escalation import Escalation, doubt_threshold
from whystars.core.storage import load_model, save_model
from whystars.core.tables import write_table
from whystars.sentiment.student import Grams, Student
from whystars.text.vectors import WordVectors

# From row numbers to the slow model's log-odds for them.
Ask = Callable[[np.ndarray], np.ndarray]

HELD_OUT = 0.1


def chances(odds: np.ndarray) -> np.ndarray:
    """From the log-odds of an opinion and of its being positive: the chances of negative, neutral and positive.

    With the log-odds of presence before those two, the chance of absence comes first.
    """
    *present, opinion, positive = np.moveaxis(expit(odds.astype(float)), -1, 0)
    sides = [opinion * (1 - positive), 1 - opinion, opinion * positive]
    return np.stack([1 - present[0], *(present[0] * side for side in sides)] if present else sides, axis=-1)


@dataclass(frozen=True)
class Cascade:
    """Each text has log-odds of the `shape` that `chances` takes. `agreement` is measured on held-out texts."""

    student: Student
    escalation: Escalation
    shape: tuple[int, ...]
    agreement: float | None

    @classmethod
    def fit(
        cls, untaught: Student, keys: np.ndarray, texts: np.ndarray, ask: Ask, examples: int, budget: int, growth: float
    ) -> Self:
        """Teach with `examples` answers. About `budget` more are asked for in a dataset `growth` times as large."""
        # Ordering by hash draws a random sample that barely changes when reviews are added.
        keys, rows = np.unique(keys, return_index=True)
        texts, taught = texts[rows], min(len(keys), examples)
        answers = ask(rows[:taught])
        shape, held = answers.shape[1:], int(HELD_OUT * taught)
        trial = untaught.taught(texts[held:taught], answers[held:]).predict(texts[:held]).reshape(-1, *shape)
        agrees = chances(trial).argmax(-1) == chances(answers[:held]).argmax(-1)
        student = untaught.taught(texts[:taught], answers)

        doubts = _doubts(student.predict(texts).reshape(-1, *shape))
        unseen = len(keys) * growth - taught
        threshold = doubt_threshold(doubts[taught:], budget / unseen if unseen > 0 else 1.0)
        asked = (np.arange(len(keys)) < taught) | (doubts > threshold)
        if len(more := np.flatnonzero(asked)[taught:]):
            answers = np.concatenate([answers, ask(rows[more])])
        escalation = Escalation(threshold, keys[asked], answers.astype(np.float32))
        return cls(student, escalation, shape, round(float(agrees.mean()), 4) if held else None)

    def predict(self, keys: np.ndarray, texts: np.ndarray, ask: Ask) -> tuple[np.ndarray, np.ndarray]:
        """The student's log-odds, and the same with the slow model's wherever it speaks."""
        fast = self.student.predict(texts).reshape(-1, *self.shape)
        return fast, self.escalation.resolve(keys, fast, _doubts(fast), ask)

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
    def load(cls, folder: Path, vectors: WordVectors) -> Self:
        config, arrays = load_model(folder)
        grams = Grams(pd.read_parquet(folder / "grams.parquet")["gram"].tolist(), vectors.language)
        return cls(
            Student(grams, vectors, arrays["star_weights"], arrays["weights"]),
            Escalation(config["threshold"], arrays["keys"], arrays["answers"]),
            arrays["answers"].shape[1:],
            config["agreement"],
        )


def _doubts(odds: np.ndarray) -> np.ndarray:
    return 1 - chances(odds).max(-1).min(tuple(range(1, odds.ndim - 1)))
