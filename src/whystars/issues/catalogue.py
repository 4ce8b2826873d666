"""What is known before any review is read: the catalogue of common problems, and the corpus of passages."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from whystars.core.tables import PROBLEMS
from whystars.issues.profiles import Profiler, Profiles, count_words
from whystars.issues.readers import Readers
from whystars.issues.settings import TUNING
from whystars.languages.language import Language
from whystars.pretrained.corpus import read_passages, read_problems
from whystars.pretrained.corpus.vectors import passage_vectors, problem_vectors


@dataclass(frozen=True)
class KnownTexts:
    """A `table` with a `text` and a `kind`, and row for row its `count_words` and the encoder's vectors."""

    table: pd.DataFrame
    counts: sparse.csr_array
    vectors: np.ndarray

    @classmethod
    def corpus(cls, readers: Readers) -> "KnownTexts":
        """The model-written passages."""
        table = read_passages()
        return cls(table, count_words(table["text"], readers.language), passage_vectors(readers.encoder))

    @classmethod
    def catalogue(cls, readers: Readers) -> "KnownTexts":
        """The wordings of the common problems, each with its problem's `name`."""
        table = read_problems()
        return cls(table, count_words(table["text"], readers.language), problem_vectors(readers.encoder))

    @classmethod
    def none(cls, like: "KnownTexts") -> "KnownTexts":
        """A catalogue with no problems, whose vectors are as wide as those of `like`."""
        return cls(read_problems().head(0), like.counts[:0], like.vectors[:0])

    def __getitem__(self, rows: np.ndarray) -> "KnownTexts":
        return KnownTexts(self.table.iloc[rows], self.counts[rows], self.vectors[rows])

    @property
    def is_problem(self) -> np.ndarray:
        """Whether each text is a complaint, a fault or a request."""
        return self.table["kind"].isin(PROBLEMS).to_numpy()

    def profiles(self, profiler: Profiler) -> Profiles:
        """One for each text."""
        return profiler.read(self.counts, self.vectors)


@dataclass(frozen=True)
class Seeds:
    """Problems that may or may not occur in the reviews: their `name`, `part` and `claim`, and their prototypes.

    The claim is what a passage that has the problem implies.
    """

    table: pd.DataFrame
    prototypes: Profiles

    @classmethod
    def of(cls, catalogue: KnownTexts, profiler: Profiler, language: Language) -> "Seeds":
        """A problem's prototype is the centre of its wordings, drawn a little toward its name."""
        rows = catalogue.table.groupby("name", sort=False).indices
        table = catalogue.table.drop_duplicates("name", ignore_index=True)
        # A request's name is a command, which no statement implies.
        table["claim"] = table["name"].mask(table["kind"] == "request", table["text"])
        centres = catalogue.profiles(profiler).centres(list(rows.values()))
        names = profiler.glance(count_words(table["name"], language))
        return cls(table[["name", "part", "claim"]], centres.blend(names, TUNING.name_weight))
