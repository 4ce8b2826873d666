"""What is known before any review is read: the catalogue of common problems, and the corpus of passages."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from whystars.core.tables import PROBLEMS
from whystars.issues.profiles import Profiler, Profiles, count_words
from whystars.issues.readers import Readers
from whystars.issues.settings import TUNING
from whystars.languages import get_language
from whystars.pretrained.corpus import ENGLISH, corpus_languages, read_passages, read_problems
from whystars.pretrained.corpus.vectors import passage_vectors, problem_vectors
from whystars.pretrained.protocols import Encoder


@dataclass(frozen=True)
class KnownTexts:
    """A `table` with a `text` and a `kind`, and row for row its `count_words` and the encoder's vectors."""

    table: pd.DataFrame
    counts: sparse.csr_array
    vectors: np.ndarray

    @classmethod
    def corpus(cls, readers: Readers) -> "KnownTexts":
        """The model-written passages."""
        return cls._of(read_passages, passage_vectors, readers)

    @classmethod
    def catalogue(cls, readers: Readers) -> "KnownTexts":
        """The wordings of the common problems, each with its problem's English `name`."""
        return cls._of(read_problems, problem_vectors, readers)

    @classmethod
    def _of(
        cls, read: Callable[[str], pd.DataFrame], embed: Callable[[Encoder, str], np.ndarray], readers: Readers
    ) -> "KnownTexts":
        """In English, whose words match the others' glosses, and in the languages in force."""
        languages = {ENGLISH: get_language()}
        languages |= dict.fromkeys(corpus_languages(readers.language.codes), readers.language)
        tables = {code: read(code) for code in languages}
        return cls(
            pd.concat(tables.values(), ignore_index=True),
            sparse.vstack([count_words(table["text"], languages[code]) for code, table in tables.items()], "csr"),
            np.vstack([embed(readers.encoder, code) for code in tables]),
        )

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
    """Problems that may or may not occur in the reviews: their `name` and `part`, and their prototypes.

    `wordings` has the `name` and `text` of each of their wordings, and `profiles` those row for row.
    """

    table: pd.DataFrame
    prototypes: Profiles
    wordings: pd.DataFrame
    profiles: Profiles

    @classmethod
    def of(cls, catalogue: KnownTexts, profiler: Profiler) -> "Seeds":
        """A problem's prototype is the centre of its wordings, drawn a little toward its name."""
        table, profiles = catalogue.table.drop_duplicates("name", ignore_index=True), catalogue.profiles(profiler)
        centres = profiles.centres(list(catalogue.table.groupby("name", sort=False).indices.values()))
        names = profiler.glance(count_words(table["name"], get_language()))
        return cls(table[["name", "part"]], centres.blend(names, TUNING.name_weight), catalogue.table, profiles)

    def nearest_wording(self, name: str, passages: Profiles) -> str:
        """The wording of that problem which is most like the passages."""
        rows = np.flatnonzero(self.wordings["name"] == name)
        return self.wordings["text"].iloc[rows[passages.likeness(self.profiles[rows]).mean(0).argmax()]]
