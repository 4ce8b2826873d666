"""The aspects of a file: the general headings that its passages bear out, and the topics that no heading explains.

A heading finds what people judge, even where no noun names it, as for comfort or ease of use. A topic finds what is
particular to this file. Each aspect gets seed words from the file itself, so the list reads as a user's own would.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
from scipy import sparse

from whystars.aspects.chi_square import chi_square
from whystars.aspects.headings import Filing
from whystars.aspects.lexicon import as_term
from whystars.aspects.listing import Seeds
from whystars.aspects.naming import name_words
from whystars.aspects.settings import DiscoverySettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.core.vectors import unit
from whystars.text.terms import count_terms
from whystars.text.vectors import WordVectors


@dataclass(frozen=True)
class Candidate:
    """`passages` is a mask of those that are about it, and `cues` are words that may become its seeds."""

    name: str
    passages: np.ndarray
    cues: list[str]

    @property
    def size(self) -> int:
        """The number of its passages."""
        return int(self.passages.sum())


@dataclass(frozen=True)
class Bar:
    """The fewest passages and reviews that make an aspect."""

    passages: float
    reviews: int


@dataclass(frozen=True)
class Discovery:
    """Finds aspects in the filed passages, which have `review_id` and `tokens`."""

    filing: Filing
    vectors: WordVectors
    taxonomy: Taxonomy
    settings: DiscoverySettings

    def aspects(self, topics: np.ndarray) -> Seeds:
        """Each aspect's seed words, the largest aspect first. `topics` are directions among the word vectors.

        Asked for more aspects than the data holds, it returns all that there are.
        """
        settings = self.settings
        cores = self._cores(topics)
        found = self._candidates(cores, Bar(settings.least_share * len(self.filing.keys), settings.fewest_reviews))
        if len(found) < (settings.aspects or 1):
            found = self._candidates(cores, Bar(0, 1))
        kept = found[: settings.aspects or settings.most_aspects]
        return self._seeds(kept) if kept else {}

    @cached_property
    def _filed_under(self) -> np.ndarray:
        """Each passage's heading, or -1 if none is more likely than not."""
        chances = self.filing.chances
        return np.where(chances.max(1) > 0.5, chances.argmax(1), -1)

    @cached_property
    def _counts(self) -> sparse.csr_array:
        return count_terms(self.filing.passages["tokens"], self.vectors.index)

    def _candidates(self, cores: list[list[int]], bar: Bar) -> list[Candidate]:
        found = self._headings(bar)
        for core in cores:
            topic = self._topic(core)
            if self._is_large(topic, bar, self.settings.topic_factor) and self._stands_apart(topic, core, found):
                found.append(topic)
        return sorted(found, key=lambda candidate: -candidate.size)

    def _is_large(self, candidate: Candidate, bar: Bar, factor: float = 1) -> bool:
        reviews = self.filing.passages["review_id"][candidate.passages].nunique()
        return candidate.size >= factor * bar.passages and reviews >= bar.reviews

    def _headings(self, bar: Bar) -> list[Candidate]:
        """The headings that are large enough. A smaller one gives its passages and cues to the one it is within."""
        filing = self.filing
        own: dict[int, Candidate] = {}
        for column, heading in enumerate(filing.headings):
            passages = self._filed_under == column
            if passages.any() and filing.cued[passages, column].mean() >= self.settings.least_cued:
                own[column] = Candidate(heading.title, passages, heading.words)
        found = []
        for column in sorted(own, key=lambda column: -len(filing.wider(column))):
            candidate = own[column]
            is_foreign = filing.usual[[column, *filing.wider(column)]].max() < self.settings.usual_share
            if self._is_large(candidate, bar, self.settings.foreign_factor if is_foreign else 1):
                found.append(candidate)
                continue
            wider = [other for other in filing.wider(column) if other in own and own[other].size >= candidate.size]
            if wider:
                parent = own[wider[0]]
                own[wider[0]] = Candidate(
                    parent.name, parent.passages | candidate.passages, parent.cues + candidate.cues
                )
        return found

    def _cores(self, topics: np.ndarray) -> list[list[int]]:
        """The rows of each topic's own words, the most judged word and topic first."""
        vectors, settings = self.vectors, self.settings
        rows = np.flatnonzero(vectors.topical)
        if not len(rows) or not len(topics):
            return []
        rows = rows[np.argsort(-vectors.judged[rows], kind="stable")]
        cosines = vectors.matrix[rows] @ unit(topics).T
        owners = np.where(cosines.max(1) >= settings.core_nearness, cosines.argmax(1), -1)
        members = [rows[owners == topic] for topic in dict.fromkeys(owners[owners >= 0])]
        # A topic that lies between two things holds both, so only words near its first one stay.
        return [own[vectors.matrix[own] @ vectors.matrix[own[0]] >= settings.head_nearness].tolist() for own in members]

    def _topic(self, core: list[int]) -> Candidate:
        spellings = self.vectors.spellings
        name = spellings[name_words(core, self.vectors, self.taxonomy)]
        return Candidate(name, self._counts[:, core].sum(1) > 0, [spellings[row] for row in core])

    def _stands_apart(self, topic: Candidate, core: list[int], found: list[Candidate]) -> bool:
        """Whether a topic is judged, and is neither the subject of the reviews, a brand, nor part of another aspect."""
        vectors, settings = self.vectors, self.settings
        language = vectors.language
        subjects = vectors.rows([vectors.subjects])[0]
        to_subject = (vectors.matrix[subjects] @ vectors.matrix[core[0]]).max(initial=0)
        shared = max(((topic.passages & other.passages).sum() for other in found), default=0)
        taken = {word.lower() for other in found for word in (other.name, *other.cues)}
        return (
            vectors.judged[core].sum() >= settings.least_judged * vectors.counts[core].sum()
            and to_subject < settings.subject_nearness
            and all(map(self._is_word, topic.name.lower().split()))
            and language.language_of(topic.name.lower().split()[-1]) == language.codes[0]
            and shared < settings.explained_share * topic.size
            and taken.isdisjoint([topic.name.lower(), vectors.words[core[0]]])
        )

    def _is_word(self, word: str) -> bool:
        language = self.vectors.language
        return language.is_known(word) or language.is_compound(word) or bool(self.taxonomy.senses(language.lemma(word)))

    def _seeds(self, candidates: list[Candidate]) -> Seeds:
        """The words that go most with each aspect's passages, by chi-square: its cues, and words near to them."""
        vectors, settings = self.vectors, self.settings
        cues = [{as_term(cue, vectors.language): cue for cue in candidate.cues} for candidate in candidates]
        terms = list(dict.fromkeys(chain(vectors.words, *cues)))
        counts = count_terms(self.filing.passages["tokens"], {term: row for row, term in enumerate(terms)})
        assigned = np.stack([candidate.passages for candidate in candidates], axis=1)
        statistic = chi_square(counts, assigned)
        inside = counts.T @ assigned.astype(np.float32)
        loyal = (inside > 0) & (inside >= settings.seed_loyalty * counts.sum(0)[:, None])
        loyal &= np.arange(len(candidates)) == statistic.argmax(1)[:, None]

        seeds = {}
        for column, (candidate, own) in enumerate(zip(candidates, cues, strict=True)):
            is_cue = np.array([term in own for term in terms])
            is_near = self._near_words(inside[:, column], is_cue)
            rows = np.flatnonzero((is_cue | is_near) & loyal[:, column])
            rows = rows[np.argsort(-statistic[rows, column], kind="stable")[: settings.most_seeds]]
            words = [own.get(terms[row]) or vectors.spellings[row] for row in rows]
            spare = [cue for cue in own.values() if cue not in words]
            seeds[candidate.name] = words + spare[: max(settings.fewest_seeds - len(words), 0)]
        return seeds

    def _near_words(self, uses: np.ndarray, is_cue: np.ndarray) -> np.ndarray:
        """Which terms are things that an aspect's passages name twice or more, and are near to its cues."""
        vectors, size = self.vectors, len(self.vectors.words)
        centre = unit(np.sqrt(uses * is_cue)[:size] @ vectors.matrix)
        is_near = vectors.topical & (uses[:size] >= 2) & (vectors.matrix @ centre >= self.settings.seed_nearness)
        return np.pad(is_near, (0, len(uses) - size))
