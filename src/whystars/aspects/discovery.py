"""From the topic model's topics to aspects that a business can act on, each with its sub-aspects.

A topic keeps only its core words. It joins a heavier one when praise for either is praise for the other, as for
pizza and food but not for drinks and food. What reviewers seldom judge, or only names the subject, is dropped.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from whystars.aspects.naming import choose_name
from whystars.aspects.settings import DiscoverySettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.core.vectors import unit
from whystars.text.vectors import WordVectors

# A word's weight is the opinions voiced on it, a little for each use, and more for uses in reviews of unusual stars.
USE_WEIGHT, STARS_WEIGHT, STARS_SHRINKAGE = 0.05, 0.4, 10
# Cosines: of a core word to its topic and to the topic's heaviest word, and of a topic that restates the subject.
CORE, CORE_TO_HEAD, SUBJECT = 0.42, 0.33, 0.45
# Cosines at which topics are the same outright, and at which one may be part of another.
SAME, NEAR_IF_HEAVY, NEAR, RELATED = 0.66, 0.4, 0.3, 0.22
# Below this cosine to the heavier words of its topic, a heavy word is another thing.
OWN_TOPIC = 0.55
# The teacher's log-odds, at which farther topics join: in both directions, or one way for a small one.
SYNONYM_ODDS, SURE_ODDS = 1.5, 2.5
# An aspect's words weigh at least this much for their number of uses, where the average word weighs 1.
LEAST_JUDGED = 0.58
# A kind of a thing counts as this near it.
KIND, ODDS_PER_COSINE = 0.5, 25
JARGON_DISCOUNT = 0.1
# Shares of all weight: for a word to stand alone, for an aspect, for a heavy topic, and for one that is kept
# however near the subject.
LONE_WORD, SMALLEST_ASPECT, HEAVY, SURE_ASPECT = 0.002, 0.007, 0.012, 0.08
FEWEST_USES = 4
MOST_SEEDS, MOST_SUBASPECT_WORDS = 14, 12
# Adjectives that are this near an aspect imply it, as `cheap` does the price.
MOST_ADJECTIVES, ADJECTIVE_NEARNESS = 4, 0.27


@dataclass(frozen=True)
class Aspect:
    """Words are as reviewers spell them. `is_a` is the name's path in WordNet."""

    name: str
    words: list[str]
    is_a: list[str]
    subaspects: dict[str, list[str]]


@dataclass(frozen=True)
class Topic:
    """Rows of the word vectors, heaviest first; `name` is one of them."""

    rows: list[int]
    name: int
    weight: float
    centre: np.ndarray


@dataclass
class Group:
    """`general` are the topics that the others are part of, and that more may join."""

    general: list[Topic]
    topics: list[Topic]

    @property
    def weight(self) -> float:
        return sum(topic.weight for topic in self.topics)

    @property
    def rows(self) -> list[int]:
        return [row for topic in self.topics for row in topic.rows]


def word_weights(vectors: WordVectors, passages: pd.DataFrame) -> np.ndarray:
    """Each word's share of what matters to reviewers. `passages` has `tokens`, and `stars` from 0 to 1 or NaN."""
    uses = passages.assign(lift=passages["stars"] - passages["stars"].mean()).explode("tokens")
    lifts = uses.groupby("tokens")["lift"].agg(["sum", "count"]).reindex(vectors.words).fillna(0)
    unusual = (lifts["sum"].abs() * lifts["count"] / (lifts["count"] + STARS_SHRINKAGE)).to_numpy()
    weights = (vectors.judged + USE_WEIGHT * vectors.counts + STARS_WEIGHT * unusual) * vectors.topical
    return weights / max(weights.sum(), 1e-9)


@dataclass(frozen=True)
class Discovery:
    """`weights` are from `word_weights`; `part_odds("pizza", "food")` is the teacher's judgement."""

    vectors: WordVectors
    weights: np.ndarray
    taxonomy: Taxonomy
    part_odds: Callable[[str, str], float]

    def aspects(self, topic_vectors: np.ndarray, settings: DiscoverySettings) -> list[Aspect]:
        """The aspects, heaviest first. Asked for more than the data holds, it returns all that there are."""
        groups: list[Group] = []
        for topic in sorted(map(self._topic, self._cores(topic_vectors)), key=lambda topic: -topic.weight):
            if not self._is_subject(topic) and not self._join(topic, groups) and self._can_lead(topic):
                groups.append(Group([topic], [topic]))
        groups.sort(key=lambda group: -group.weight)
        if not settings.aspects:
            groups = [group for group in groups if group.weight >= SMALLEST_ASPECT and self._is_judged(group)]
        groups = groups[: settings.aspects or settings.most_aspects]
        return list(map(self._describe, groups, self._adjectives(groups))) if groups else []

    def _adjectives(self, groups: list[Group]) -> list[list[int]]:
        """Each group's nearest adjectives, of those that are nearer to it than to another and are no plain verdict."""
        vectors = self.vectors
        plain = self.vectors.language.generic
        usable = [self.vectors.language.is_adjective(word) and word not in plain for word in vectors.words]
        rows = np.flatnonzero(usable & (vectors.counts >= FEWEST_USES))
        centres = [np.sqrt(self.weights[group.rows]) @ vectors.matrix[group.rows] for group in groups]
        cosines = unit(np.array(centres)) @ vectors.matrix[rows].T
        fits = (cosines >= ADJECTIVE_NEARNESS) & (cosines == cosines.max(0))
        return [
            rows[fit][np.argsort(-near[fit])[:MOST_ADJECTIVES]].tolist()
            for near, fit in zip(cosines, fits, strict=True)
        ]

    def _cores(self, topic_vectors: np.ndarray) -> list[list[int]]:
        matrix = self.vectors.matrix
        rows = np.argsort(-self.weights, kind="stable")[: np.count_nonzero(self.weights)]
        cosines = matrix[rows] @ unit(topic_vectors).T
        owners = np.where(cosines.max(1) >= CORE, cosines.argmax(1), -1)
        topics = [rows[owners == topic] for topic in np.unique(owners[owners >= 0])]
        # A topic that lies between two things holds both, so only words near its heaviest one stay.
        cores = [topic[matrix[topic] @ matrix[topic[0]] >= CORE_TO_HEAD].tolist() for topic in topics]
        cores = [part for core in cores for part in self._split(core)]
        placed = {row for core in cores for row in core}
        return cores + [[row] for row in rows.tolist() if row not in placed and self.weights[row] >= LONE_WORD]

    def _split(self, core: list[int]) -> list[list[int]]:
        """Things that are talked about together share a topic. A heavy word leaves it, and may yet join it again."""
        matrix, heads = self.vectors.matrix, core[:1]
        for row in core[1:]:
            if self.weights[row] >= HEAVY and (matrix[heads] @ matrix[row]).max() < OWN_TOPIC:
                heads.append(row)
        nearest = (matrix[core] @ matrix[heads].T).argmax(1)
        return [np.array(core)[nearest == head].tolist() for head in range(len(heads))]

    def _topic(self, rows: list[int]) -> Topic:
        weights, matrix = self.weights[rows], self.vectors.matrix[rows]
        centre = unit(weights @ matrix / weights.sum())
        fitness = (matrix @ centre) * np.where([self._is_word(row) for row in rows], 1, JARGON_DISCOUNT)
        name = choose_name([self.vectors.words[row] for row in rows], weights, fitness, self.taxonomy)
        return Topic(rows, rows[name], float(weights.sum()), centre)

    def _is_subject(self, topic: Topic) -> bool:
        # Too much is near a vague subject, as `location` is near `place`.
        precise = [
            word for word in self.vectors.subjects if word not in self.vectors.language.vague
        ] or self.vectors.subjects
        subjects = self.vectors.matrix[[self.vectors.index[word] for word in precise]]
        return topic.weight < SURE_ASPECT and (subjects @ self.vectors.matrix[topic.name]).max(initial=0) >= SUBJECT

    def _join(self, topic: Topic, groups: list[Group]) -> bool:
        """Add a topic to the nearest group that it is part of, or that is part of it."""
        leaders = [(group, leader) for group in groups for leader in group.general]
        for group, leader in sorted(leaders, key=lambda pair: -pair[1].centre @ topic.centre):
            inside = leader.centre @ topic.centre >= SAME or self._is_part(topic, leader)
            around = topic.weight >= leader.weight / 4 and self._is_part(leader, topic)
            if around:
                group.general.append(topic)
            if inside or around:
                group.topics.append(topic)
                return True
        return False

    def _is_part(self, part: Topic, whole: Topic) -> bool:
        """The nearer two topics are, the less sure the teacher need be. A wrong merge of heavy topics hides much."""
        cosine = float(part.centre @ whole.centre)
        # By its rarer senses a table is food, so those count only between topics that are related already.
        words = self.vectors.words[part.name], self.vectors.words[whole.name]
        if self.taxonomy.is_kind_of(*words, rare_senses=cosine >= RELATED):
            cosine = max(cosine, KIND)
        if cosine < RELATED or all(map(self._is_staff, words)):
            return cosine >= RELATED
        names = self.vectors.spellings[part.name], self.vectors.spellings[whole.name]
        odds = self.part_odds(*names)
        if cosine < (NEAR_IF_HEAVY if part.weight >= HEAVY else NEAR):
            is_small = cosine >= NEAR and part.weight < whole.weight / 4 and odds > SURE_ODDS
            return is_small or (odds > SYNONYM_ODDS and self.part_odds(*names[::-1]) > SYNONYM_ODDS)
        return odds + ODDS_PER_COSINE * (cosine - NEAR_IF_HEAVY) > 0

    def _is_staff(self, word: str) -> bool:
        return self.taxonomy.is_staff(word) if self.taxonomy.wordnet else word in self.vectors.language.workers

    def _can_lead(self, topic: Topic) -> bool:
        """A topic whose name is in no dictionary is a brand, a person or another language."""
        return self._is_word(topic.name) and self.vectors.counts[topic.rows].sum() >= FEWEST_USES

    def _is_judged(self, group: Group) -> bool:
        """What is often named and seldom judged is the setting, as `flight` is in reviews of a lounge."""
        counts = self.vectors.counts
        return group.weight >= min(
            SURE_ASPECT, LEAST_JUDGED * counts[group.rows].sum() / counts[self.vectors.topical].sum()
        )

    def _is_word(self, row: int) -> bool:
        words = self.vectors.words[row].split("_")
        return all(
            self.vectors.language.is_known(word)
            or self.vectors.language.is_compound(word)
            or self.taxonomy.senses(word)
            for word in words
        )

    def _describe(self, group: Group, adjectives: list[int]) -> Aspect:
        rows = sorted(group.rows, key=lambda row: -self.weights[row])
        frequent = [row for row in rows if self.weights[row] >= self.weights[rows[0]] / 100]
        heads = [topic.name for topic in group.topics[: MOST_SEEDS * 2 // 3]]
        name = self._topic(rows).name
        seeds = list(dict.fromkeys([name, *heads, *frequent]))[:MOST_SEEDS]
        spell, words = self.vectors.spellings, self.vectors.words
        return Aspect(
            name=spell[name],
            words=[spell[row] for row in seeds + adjectives],
            is_a=self.taxonomy.path(words[name], [words[row] for row in seeds[1:]]),
            subaspects={
                spell[topic.name]: [spell[row] for row in topic.rows[:MOST_SUBASPECT_WORDS]]
                for topic in group.topics
                if name not in topic.rows
            },
        )
