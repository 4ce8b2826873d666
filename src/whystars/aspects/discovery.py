"""From the topic model's topics to aspects that a business can act on, each with its sub-aspects.

A topic keeps only its core words. Topics merge when they are near each other, or when one is a kind of another.
What reviewers seldom judge, and what only names the thing reviewed, is dropped.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from whystars.aspects.affinity import smooth
from whystars.aspects.naming import choose_name
from whystars.aspects.settings import DiscoverySettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.text.vectors import WordVectors, unit

# A word's weight is the opinions voiced on it, a little for each use, and more for uses in reviews of unusual stars.
USE_WEIGHT, STARS_WEIGHT, STARS_SHRINKAGE = 0.03, 0.4, 10
# Cosines: of a core word to its topic, of topics that merge, and of a topic that only restates the subject.
CORE, MERGE, SUBJECT = 0.42, 0.5, 0.55
# Shares of all weight that a word needs to stand alone, and that an aspect needs.
LONE_WORD, SMALLEST_ASPECT = 0.003, 0.012
FEWEST_USES = 4
MOST_SEEDS, MOST_SUBASPECT_WORDS = 14, 12


@dataclass(frozen=True)
class Aspect:
    """Words are as reviewers spell them. `is_a` is the name's path in WordNet."""

    name: str
    words: list[str]
    is_a: list[str]
    subaspects: dict[str, list[str]]


def word_weights(vectors: WordVectors, passages: pd.DataFrame) -> np.ndarray:
    """`passages` has `tokens`, and `stars` from 0 to 1 or NaN."""
    uses = passages.assign(lift=passages["stars"] - passages["stars"].mean()).explode("tokens")
    lifts = uses.groupby("tokens")["lift"].agg(["sum", "count"]).reindex(vectors.words).fillna(0)
    unusual = (lifts["sum"].abs() * lifts["count"] / (lifts["count"] + STARS_SHRINKAGE)).to_numpy()
    return (vectors.judged + USE_WEIGHT * vectors.counts + STARS_WEIGHT * unusual) * vectors.topical


class Discovery:
    """A topic is a list of rows of the vectors, heaviest first; a group is a list of topics."""

    def __init__(self, vectors: WordVectors, weights: np.ndarray, taxonomy: Taxonomy) -> None:
        self.vectors, self.taxonomy = vectors, taxonomy
        self.weights = weights / max(weights.sum(), 1e-9)
        self.smoothed = smooth(vectors.matrix, vectors.matrix[vectors.counts >= 2])

    def aspects(self, topic_vectors: np.ndarray, settings: DiscoverySettings) -> list[Aspect]:
        """The aspects, heaviest first. Asked for more than the data holds, it returns all that there are."""
        topics = [topic for topic in self._cores(topic_vectors) if not self._is_subject(topic)]
        groups = self._absorb(self._merge(topics))
        groups = [group for group in groups if self.vectors.counts[_rows(group)].sum() >= FEWEST_USES]
        groups.sort(key=self._weight, reverse=True)
        if settings.aspects:
            return [self._describe(group) for group in groups[: settings.aspects]]
        large = [group for group in groups if self._weight(group) >= SMALLEST_ASPECT]
        return [self._describe(group) for group in large[: settings.most_aspects]]

    def _cores(self, topic_vectors: np.ndarray) -> list[list[int]]:
        rows = np.argsort(-self.weights, kind="stable")[: np.count_nonzero(self.weights)]
        cosines = self.vectors.matrix[rows] @ unit(topic_vectors).T
        owners = np.where(cosines.max(1) >= CORE, cosines.argmax(1), -1)
        topics = [rows[owners == topic].tolist() for topic in np.unique(owners[owners >= 0])]
        # A topic that lies between two things holds both. Only words that are near its heaviest one stay.
        cores = [[row for row in topic if self.smoothed[row] @ self.smoothed[topic[0]] >= MERGE] for topic in topics]
        placed = {row for core in cores for row in core}
        return cores + [[row] for row in rows.tolist() if row not in placed and self.weights[row] >= LONE_WORD]

    def _is_subject(self, topic: list[int]) -> bool:
        subjects = self.smoothed[[self.vectors.index[word] for word in self.vectors.subjects]]
        return bool((subjects @ self._centre([topic])).max(initial=0) >= SUBJECT)

    def _merge(self, topics: list[list[int]]) -> list[list[list[int]]]:
        """Average linkage, with topics counted by the root of their weight."""
        groups = [[topic] for topic in topics]
        centres = [self._centre(group) for group in groups]
        sizes = [self._weight(group) ** 0.5 for group in groups]
        while len(groups) > 1:
            cosines = np.triu(np.array(centres) @ np.array(centres).T, 1)
            first, second = np.unravel_index(cosines.argmax(), cosines.shape)
            if cosines[first, second] < MERGE:
                break
            size, centre = sizes.pop(second), centres.pop(second)
            centres[first] = (sizes[first] * centres[first] + size * centre) / (sizes[first] + size)
            sizes[first] += size
            groups[first] += groups.pop(second)
        return groups

    def _absorb(self, groups: list[list[list[int]]]) -> list[list[list[int]]]:
        """Make a group part of a heavier one if it is a kind of that: pizza is not near food, but it is food."""
        kept: list[tuple[str, list[list[int]]]] = []
        for group in sorted(groups, key=self._weight, reverse=True):
            name = self.vectors.words[self._name(_rows(group))]
            parents = (
                parent
                for general, parent in kept
                if self.taxonomy.is_kind_of(name, general) and self._centre(parent) @ self._centre(group) > 0.1
            )
            if parent := next(parents, None):
                parent += group
            else:
                kept.append((name, list(group)))
        return [group for _, group in kept]

    def _describe(self, group: list[list[int]]) -> Aspect:
        rows = sorted(_rows(group), key=lambda row: -self.weights[row])
        name = self._name(rows)
        topics = sorted(group, key=lambda topic: -self._weight([topic]))
        heads = [topic[0] for topic in topics]
        frequent = [row for row in rows if self.weights[row] >= self.weights[rows[0]] / 100]
        seeds = list(dict.fromkeys([name, *heads[: MOST_SEEDS * 2 // 3], *frequent]))[:MOST_SEEDS]
        spell, words = self.vectors.spellings, self.vectors.words
        return Aspect(
            name=spell[name],
            words=[spell[row] for row in seeds],
            is_a=self.taxonomy.path(words[name], [words[row] for row in seeds[1:]]),
            subaspects={
                spell[self._name(topic)]: [spell[row] for row in topic[:MOST_SUBASPECT_WORDS]]
                for topic in topics
                if name not in topic
            },
        )

    def _name(self, rows: list[int]) -> int:
        centrality = self.smoothed[rows] @ self._centre([rows])
        return rows[
            choose_name([self.vectors.words[row] for row in rows], self.weights[rows], centrality, self.taxonomy)
        ]

    def _weight(self, group: list[list[int]]) -> float:
        return float(self.weights[_rows(group)].sum())

    def _centre(self, group: list[list[int]]) -> np.ndarray:
        rows = _rows(group)
        return unit(self.weights[rows] @ self.smoothed[rows] / self.weights[rows].sum())


def _rows(group: list[list[int]]) -> list[int]:
    return [row for topic in group for row in topic]
