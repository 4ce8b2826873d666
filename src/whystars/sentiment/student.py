"""The student: a linear model on n-grams and word vectors that imitates a teacher, hundreds of times faster."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import pandas as pd
from scipy import sparse

from whystars.core.escalation import Escalation
from whystars.core.linear import fit_logistic, logits
from whystars.core.storage import load_model, save_model
from whystars.core.tables import write_table
from whystars.languages.language import Language
from whystars.sentiment.grams import Grams
from whystars.sentiment.settings import StudentSettings

FORMAT = 2


class Seen(NamedTuple):
    """Texts as the student sees them: their grams, and what the stars of other reviews say of those."""

    counts: sparse.csr_array
    stars: np.ndarray

    def take(self, rows: np.ndarray) -> "Seen":
        """Some of the texts."""
        return Seen(self.counts[rows], self.stars[rows])


def learn_stars(counts: sparse.csr_array, folds: np.ndarray, stars: np.ndarray) -> np.ndarray:
    """Weights (grams, 2) that predict a passage's stars, given from 0 to 1 or as NaN.

    Column f learns from the reviews that are not in fold f. So no review is judged by weights that saw its own stars,
    which would inflate the effects estimated from it.
    """
    if np.isnan(stars).all():
        return np.zeros((counts.shape[1], 2), np.float32)
    targets = np.where(folds[:, None] != np.arange(2), stars[:, None], np.nan)
    return fit_logistic([counts], targets, StudentSettings.stars_penalty, steps=StudentSettings.steps)[:-1]


@dataclass(frozen=True)
class Student:
    """Predicts a teacher's log-odds, such as that a passage voices an opinion and that the opinion is positive.

    `weights` has rows for the grams, the stars and the intercept. It is empty until the student is taught.
    """

    grams: Grams
    star_weights: np.ndarray
    weights: np.ndarray = field(default_factory=lambda: np.empty(0))

    def see(self, passages: pd.DataFrame) -> Seen:
        """Take a table with `text` and `fold`."""
        return self.see_counts(self.grams.matrix(passages["text"]), passages["fold"].to_numpy())

    def see_counts(self, counts: sparse.csr_array, folds: np.ndarray) -> Seen:
        """As `see`, for texts whose grams are already counted."""
        stars = np.take_along_axis(counts @ self.star_weights, folds[:, None].astype(int), axis=1)
        return Seen(counts, np.hstack([stars, np.abs(stars)]))

    def taught(
        self, seen: Seen, meanings: np.ndarray, chances: np.ndarray, importance: np.ndarray | None = None
    ) -> Self:
        """A student with new weights. `meanings` are the grams'; `chances` and `importance` are texts × outputs."""
        # A gram that no example holds has no weight of its own, so it can stay out of the search.
        used = np.unique(seen.counts.indices)
        features = [seen.counts[:, used], seen.counts @ meanings, seen.stars]
        fitted = fit_logistic(features, chances, StudentSettings.penalty, importance, StudentSettings.steps)
        own, shared, rest = np.split(fitted, np.cumsum([len(used), meanings.shape[1]]))
        # Moving the meanings' share onto the grams spares every prediction a wide dense product.
        of_grams = meanings @ shared
        of_grams[used] += own
        return replace(self, weights=np.vstack([of_grams, rest]))

    def predict(self, seen: Seen) -> np.ndarray:
        """Texts × outputs, as log-odds."""
        return logits(list(seen), self.weights).astype(np.float32)


@dataclass(frozen=True)
class Taught:
    """A student, its teacher's answers, and how often the two agree on texts that were held out from the student."""

    student: Student
    escalation: Escalation
    agreement: float | None

    def save(self, folder: Path) -> None:
        """Write it into a folder of its own."""
        arrays = {
            "star_weights": self.student.star_weights,
            "weights": self.student.weights,
            "keys": self.escalation.keys,
            "answers": self.escalation.answers,
        }
        save_model(folder, {"threshold": self.escalation.threshold, "agreement": self.agreement}, arrays, FORMAT)
        write_table(pd.DataFrame({"gram": self.student.grams.names}), folder / "grams.parquet")

    @classmethod
    def load(cls, folder: Path, language: Language) -> Self:
        """What `save` wrote."""
        config, arrays = load_model(folder, FORMAT)
        grams = Grams(pd.read_parquet(folder / "grams.parquet")["gram"].tolist(), language)
        student = Student(grams, arrays["star_weights"], arrays["weights"])
        return cls(student, Escalation(config["threshold"], arrays["keys"], arrays["answers"]), config["agreement"])
