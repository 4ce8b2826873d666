"""What is learned of a sample before any issue is sought: how to make profiles, and those of all its passages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import sparse

from whystars.core.escalation import text_keys
from whystars.core.tables import PROBLEMS
from whystars.issues.catalogue import KnownTexts, Seeds
from whystars.issues.discovery import Discovery
from whystars.issues.evidence import Evidence, Group
from whystars.issues.naming import Namer
from whystars.issues.profiles import Profiler, Profiles, count_words
from whystars.issues.readers import Readers
from whystars.issues.settings import TUNING, IssueSettings


@dataclass(frozen=True)
class Study:
    """`evidence` has all the passages, in the order of their hashes, so that any first few are a fair sample.

    `read` holds the hashes of those that the encoder read. `doubts` are the student's, of the other problems.
    """

    evidence: Evidence
    profiler: Profiler
    readers: Readers
    corpus: KnownTexts
    catalogue: KnownTexts
    read: np.ndarray
    doubts: np.ndarray

    @classmethod
    def of(cls, passages: pd.DataFrame, readers: Readers, settings: IssueSettings) -> "Study":
        """From passages with `review_id, text, kind, specific`."""
        keys = text_keys(passages["text"])
        passages, keys = passages.iloc[np.argsort(keys, kind="stable")], np.sort(keys)
        counts, corpus = count_words(passages["text"], readers.language), KnownTexts.corpus(readers)
        catalogue = KnownTexts.catalogue(readers) if settings.catalogue else KnownTexts.none(corpus)

        problems = is_specific(passages, False)
        praise = is_specific(passages, True) & bool(settings.most_praise)
        most = settings.training_passages
        read = np.r_[np.unique(keys[problems])[:most], np.unique(keys[praise])[: round(TUNING.praise_share * most)]]
        rows = np.flatnonzero(np.isin(keys, read) & (problems | praise))
        vectors = readers.encode(passages["text"].iloc[rows])

        # Some of the corpus steadies what is learned from a small sample.
        steadying = corpus[np.arange(0, len(corpus.table), TUNING.corpus_stride)]
        profiler = Profiler.learn(
            sparse.vstack([counts, catalogue.counts, steadying.counts], "csr"),
            np.vstack([vectors, steadying.vectors]),
            TUNING.whitening_floor if readers.language.is_english else TUNING.multilingual_floor,
        ).taught(
            sparse.vstack([counts[rows], catalogue.counts, corpus.counts], "csr"),
            np.vstack([vectors, catalogue.vectors, corpus.vectors]),
        )
        profiles = profiler.glance(counts)
        profiles.meanings[rows] = profiler.project(vectors)
        doubts = profiler.doubts(counts[problems & ~np.isin(keys, read)])
        return cls(Evidence(passages, profiles), profiler, readers, corpus, catalogue, np.unique(read), doubts)

    @cached_property
    def seeds(self) -> Seeds:
        """The catalogue's problems."""
        return Seeds.of(self.catalogue, self.profiler)

    def profiles_of(self, texts: Sequence[str]) -> Profiles:
        """The profiles of any texts, read by the encoder."""
        return self.profiler.read(count_words(texts, self.readers.language), self.readers.encode(texts))

    def others(self, is_praise: bool) -> Profiles:
        """The profiles of a sample of the passages that are not of that side."""
        rows = np.flatnonzero(~is_of_side(self.evidence.passages, is_praise))
        return self.evidence.profiles[rows[: TUNING.most_contrasted]]

    def discover(self, settings: IssueSettings) -> list[Group]:
        """The problems, and then the praise. Their rows are those of `evidence`."""
        problems = self._discover(False, self.seeds if settings.catalogue else None, settings.most)
        names = {group.name for group in problems if not group.is_hidden}
        return problems + [g for g in self._discover(True, None, settings.most_praise) if g.name not in names]

    def _discover(self, is_praise: bool, seeds: Seeds | None, most: int) -> list[Group]:
        rows = np.flatnonzero(is_specific(self.evidence.passages, is_praise))
        rows = rows[: TUNING.most_praise_studied] if is_praise else rows
        namer = Namer.of(self.profiler, self.readers, self.corpus, is_praise)
        groups = Discovery(self.evidence[rows], self.others(is_praise), namer).find(seeds, most)
        return [replace(group, rows=rows[group.rows]) for group in groups]


def is_of_side(passages: pd.DataFrame, is_praise: bool) -> np.ndarray:
    """Whether each passage is praise; or whether it is a problem."""
    return passages["kind"].isin(["praise"] if is_praise else PROBLEMS).to_numpy()


def is_specific(passages: pd.DataFrame, is_praise: bool) -> np.ndarray:
    """Whether each passage is of that side, and more than a verdict."""
    return is_of_side(passages, is_praise) & (passages["specific"].to_numpy() >= TUNING.least_specific)
