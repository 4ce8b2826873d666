"""Finding the groups of passages that report one problem, make one request or praise one thing."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

import numpy as np
import pandas as pd

from whystars.issues.catalogue import Seeds
from whystars.issues.classifier import Classifier, nearest
from whystars.issues.evidence import Evidence, Group
from whystars.issues.naming import Namer, is_vague
from whystars.issues.profiles import Profiles, common_columns
from whystars.issues.settings import TUNING
from whystars.pretrained.corpus import ENGLISH, read_translations


@dataclass(frozen=True)
class Discovery:
    """`evidence` holds the passages of one side, problems or praise, and `others` the profiles of the rest."""

    evidence: Evidence
    others: Profiles
    namer: Namer

    def find(self, seeds: Seeds | None, most: int) -> list[Group]:
        """The seeds that the passages bear out, and clusters of the rest: up to `most`, the largest first.

        Hidden groups follow. They gather verdicts such as `bad service`, which would else swell the nearest issue.
        """
        if not most or not len(self.evidence):
            return []
        seeded = self._seeded(seeds, most) if seeds else []
        named = self._named(self._largest(self._clusters(seeded), max(most - len(seeded), (most + 1) // 2)))
        clustered, verdicts = [g for g in named if not g.is_hidden], [g for g in named if g.is_hidden]
        if seeds and seeded:
            seeded, clustered = self._absorbed(seeds, seeded, clustered)
        groups = self._settled([*self._in_main_language(self._merged([*seeded, *clustered])), *verdicts])
        shown = self._largest([group for group in groups if not group.is_hidden], most)
        return [replace(group, is_praise=self.namer.is_praise) for group in [*shown, *verdicts]]

    def _seeded(self, seeds: Seeds, most: int) -> list[Group]:
        likeness = self.evidence.profiles.likeness(seeds.prototypes)
        likeness -= _handicaps(likeness, seeds.table["part"])
        numbers = {name: number for number, name in enumerate(seeds.table["name"])}

        def gather(names: list[str]) -> list[Group]:
            members = nearest(likeness[:, [numbers[name] for name in names]], TUNING.seed_member)
            return [
                Group(name, "catalogue", rows, seeds.prototypes[np.array([numbers[name]])], seed=name)
                for name, rows in zip(names, members, strict=True)
                if self.evidence.reviews(rows) >= TUNING.fewest_reviews
            ]

        def closeness(group: Group) -> float:
            return float(np.median(likeness[group.rows[: TUNING.passages_checked], numbers[group.name]]))

        groups = [replace(group, rows=self._spread(group.rows)) for group in gather(list(numbers))]
        groups = self._largest([group for group in groups if closeness(group) >= TUNING.least_closeness], most)
        holds = self._holding(seeds, groups, np.array(list(map(closeness, groups))))
        # These may have found something real that the catalogue has no name for.
        near = [g for g in compress(groups, ~holds) if closeness(g) >= TUNING.close_seed]
        renamed = self._named([g for g in near if self.evidence.reviews(g.rows) >= TUNING.fewest_to_rename])
        names = {g.name: g for g in compress(groups, holds)} | {g.seed: g for g in renamed if not g.is_hidden}
        groups = [replace(names[group.name], rows=group.rows) for group in gather(list(names))]
        return contrasted([adapted(group, self.evidence) for group in groups], self.others)

    def _spread(self, rows: np.ndarray) -> np.ndarray:
        """The rows, with those at even steps first. Among thousands of passages, the best few fit almost any seed."""
        by_evidence = min(len(self.evidence) // TUNING.passages_per_stride, len(rows) // TUNING.fewest_strides)
        stride = max(1, len(rows) // TUNING.most_strides, by_evidence)
        return rows[np.argsort(np.arange(1, len(rows) + 1) % stride > 0, kind="stable")]

    def _holding(self, seeds: Seeds, groups: list[Group], closeness: np.ndarray) -> np.ndarray:
        """Whether each group's typical passages imply its name, or failing that the seed's nearest wording."""
        evidence, readers = self.evidence, self.namer.readers
        doubts = TUNING.small_seed_odds * (TUNING.ample_seed - np.array([len(g.rows) for g in groups])).clip(0)
        odds = evidence.implied([(group.rows, group.name) for group in groups], readers)
        holds = TUNING.holding.is_met(closeness, odds - doubts)
        if not readers.language.is_english:
            return holds & (odds >= TUNING.multilingual_odds)
        retried = ~holds & (closeness >= TUNING.close_seed)
        questions = [
            (group.rows, seeds.nearest_wording(group.name, evidence.profiles[group.rows[: TUNING.passages_checked]]))
            for group in compress(groups, retried)
        ]
        holds[retried] = TUNING.holding.is_met(
            closeness[retried], evidence.implied(questions, readers) - doubts[retried]
        )
        return holds

    def _named(self, groups: list[Group]) -> list[Group]:
        """Each group under the best of its phrases that takes a side and that its passages imply, if it has one.

        A group whose name is a mere verdict is hidden.
        """
        evidence = self.evidence
        named: list[Group] = []
        wordings = [evidence.wordings(group.rows, TUNING.passages_named_from) for group in groups]
        candidates = self.namer.candidates(wordings, evidence.profiles.centres([group.rows for group in groups]))
        waiting = [(g, phrases) for g, phrases in zip(groups, candidates, strict=True) if phrases]
        while waiting:
            tried = [
                replace(g, name=phrases[0], source="reviews", is_hidden=self._is_verdict(g, phrases[0]))
                for g, phrases in waiting
            ]
            fits = self.namer.are_sided([group.name for group in tried])
            asked = [at for at, group in enumerate(tried) if fits[at] and not group.is_hidden]
            odds = evidence.implied([(self._witnesses(tried[at]), tried[at].name) for at in asked], self.namer.readers)
            sizes = np.array([len(tried[at].rows) for at in asked])
            fits[asked] = odds >= TUNING.cluster_odds + TUNING.small_cluster_odds / sizes
            named += compress(tried, fits)
            waiting = [(group, phrases[1:]) for group, phrases in compress(waiting, ~fits) if phrases[1:]]
        return named

    def _witnesses(self, group: Group) -> np.ndarray:
        """The rows, with the one that the name was taken from last: it would vouch for any name."""
        source = [group.name.lower() in text.lower() for text in self.evidence.texts[group.rows]]
        return group.rows[np.argsort(source, kind="stable")] if sum(source) == 1 else group.rows

    def _clusters(self, seeded: list[Group]) -> list[Group]:
        """Clusters of what the seeded groups do not explain, less those that share nothing but a topic."""
        is_free = self._scores(seeded).max(1, initial=0) < TUNING.explained
        fewest = TUNING.fewest_in_cluster + len(self.evidence) // TUNING.passages_per_further_review
        clusters = self.evidence.clusters(np.flatnonzero(is_free), TUNING.cluster_likeness, fewest)
        prototypes = self.evidence.profiles.centres(clusters).contrasted(self.others).scaled(TUNING.cluster_scale)
        groups = [Group("", "reviews", rows, prototypes[np.array([at])]) for at, rows in enumerate(clusters)]
        scores = self._scores(groups)
        return [
            replace(group, rows=group.rows[np.argsort(-own[group.rows], kind="stable")])
            for group, own in zip(groups, scores.T, strict=True)
            if own[group.rows].mean() >= TUNING.least_cohesion + TUNING.own_likeness / len(group.rows)
        ]

    @cached_property
    def _common(self) -> np.ndarray:
        return common_columns(Profiles.stack([self.evidence.profiles, self.others]))

    def _is_verdict(self, group: Group, name: str) -> bool:
        specific = self.evidence.passages["specific"].iloc[group.rows].mean()
        return specific < TUNING.least_specific_cluster or is_vague(name, self.namer.readers.language, self._common)

    def _absorbed(self, seeds: Seeds, seeded: list[Group], clustered: list[Group]) -> tuple[list[Group], list[Group]]:
        """The seeded groups with the clusters that are further wordings of them, and the other clusters.

        A cluster's centre can lie near a seed that each of its passages is too far from.
        """
        own = seeds.prototypes[pd.Index(seeds.table["name"]).get_indexer([group.seed for group in seeded])]
        likeness = self.evidence.profiles.centres([group.rows for group in clustered]).likeness(own)
        homes, near = likeness.argmax(1), np.flatnonzero(likeness.max(1) >= TUNING.absorbing.likeness)
        odds = self.namer.readers.entails([clustered[at].name for at in near], [seeded[homes[at]].name for at in near])
        absorbed = near[TUNING.absorbing.is_met(likeness.max(1)[near], odds)]
        grown = [
            _joined([group, *(clustered[at] for at in absorbed if homes[at] == home)])
            for home, group in enumerate(seeded)
        ]
        return grown, [group for at, group in enumerate(clustered) if at not in absorbed]

    def _merged(self, groups: list[Group]) -> list[Group]:
        """A group joins a larger one that it is like if the teacher finds it to say the same, as opposites do not."""
        weights = {"catalogue": TUNING.catalogue_weight, "reviews": 1}
        groups = sorted(groups, key=lambda group: -len(group.rows) * weights[group.source])
        meanings = self.evidence.profiles.centres([group.rows for group in groups]).meanings
        likeness = np.tril(meanings @ meanings.T, -1)
        pairs = [
            (small, large)
            for small in range(len(groups))
            for large in np.argsort(-likeness[small], kind="stable")[: TUNING.merges_tried]
            if likeness[small, large] >= TUNING.merging.likeness
        ]
        # Backward, so that of a group's homes the most alike is the one that stays.
        best = dict(compress(pairs[::-1], self._are_same(groups, pairs, likeness)[::-1]))
        homes = list(range(len(groups)))
        for small, large in sorted(best.items()):
            homes[small] = homes[large]
        return _joined_by(groups, [groups[home].name for home in homes])

    def _in_main_language(self, groups: list[Group]) -> list[Group]:
        """The catalogue's names are translated. Where the corpus lacks the language, the passages give a name."""
        code, listed = self.namer.readers.language.codes[0], [g for g in groups if g.source == "catalogue"]
        if code == ENGLISH:
            return groups
        names = {name: own for name, (own, *_) in read_translations(code, "problems").items()}
        names = names or {group.seed: group.name for group in self._named(listed) if not group.is_hidden}
        groups = [replace(g, name=names.get(g.name, g.name)) if g.source == "catalogue" else g for g in groups]
        return _joined_by(groups, [group.name.casefold() for group in groups])

    def _are_same(self, groups: list[Group], pairs: list[tuple[int, int]], likeness: np.ndarray) -> np.ndarray:
        """For each smaller and larger group: whether one name implies the other, or the passages imply the name."""
        readers, alike = self.namer.readers, np.array([likeness[pair] for pair in pairs])
        smaller, larger = [groups[at] for at, _ in pairs], [groups[at].name for _, at in pairs]
        names = [group.name for group in smaller]
        forward, backward = readers.entails(names, larger), readers.entails(larger, names)
        same = TUNING.merging.is_met(alike, np.maximum(forward, backward))
        # Stale food tastes bad, but is a problem of its own. Two of the catalogue's must each imply the other.
        are_listed = np.array([groups[small].source == groups[large].source == "catalogue" for small, large in pairs])
        same &= (are_listed == 0) | (np.minimum(forward, backward) >= TUNING.mutual_odds)
        needed = np.where(are_listed, TUNING.coinciding, TUNING.close_merging.likeness)
        close = np.flatnonzero(~same & (alike >= needed))
        odds = self.evidence.implied([(smaller[at].rows, larger[at]) for at in close], readers)
        same[close] = TUNING.close_merging.is_met(alike[close], odds)
        return same

    def _settled(self, groups: list[Group]) -> list[Group]:
        """The groups with the passages that they win from one another, less those that are left with too few."""
        members = nearest(self._scores(groups), TUNING.member)
        groups = [replace(group, rows=rows) for group, rows in zip(groups, members, strict=True)]
        return [group for group in groups if self.evidence.reviews(group.rows) >= TUNING.fewest_reviews]

    def _scores(self, groups: list[Group]) -> np.ndarray:
        return Classifier.of(groups, self.evidence.profiles).scores(self.evidence.profiles)

    def _largest(self, groups: list[Group], most: int) -> list[Group]:
        return sorted(groups, key=lambda group: self.evidence.weight(group.rows), reverse=True)[:most]


def _joined_by(groups: list[Group], keys: list[str]) -> list[Group]:
    joined: dict[str, list[Group]] = {}
    for group, key in zip(groups, keys, strict=True):
        joined.setdefault(key, []).append(group)
    return list(map(_joined, joined.values()))


def _joined(groups: list[Group]) -> Group:
    """The first group, with the passages and prototypes of all."""
    rows = np.concatenate([group.rows for group in groups])
    return replace(groups[0], rows=rows, prototypes=Profiles.stack([group.prototypes for group in groups]))


def adapted(group: Group, evidence: Evidence) -> Group:
    """The group with its one prototype moved toward its members, the further the more of them there are."""
    weight = TUNING.adaptation * len(group.rows) / (len(group.rows) + TUNING.seed_wordings)
    return replace(group, prototypes=group.prototypes.blend(evidence.profiles.centres([group.rows]), weight))


def contrasted(groups: list[Group], others: Profiles) -> list[Group]:
    """The groups, which have one prototype each, with that set off against the passages of the other side."""
    prototypes = Profiles.stack([others.centres([]), *(group.prototypes for group in groups)]).contrasted(others)
    return [replace(group, prototypes=prototypes[np.array([at])]) for at, group in enumerate(groups)]


def _handicaps(likeness: np.ndarray, parts: pd.Series) -> np.ndarray:
    """For each seed: more, the less its part of the catalogue wins. A slow kitchen is not `slow and laggy`."""
    wins = pd.Series([len(rows) for rows in nearest(likeness, TUNING.seed_member)], parts.index)
    support = 1 + wins.groupby(parts).transform("sum").to_numpy()
    return (TUNING.foreign_handicap * np.log(support.max() / support)).astype(np.float32)
