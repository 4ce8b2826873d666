"""Finding the groups of passages that report one problem, make one request or praise one thing."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from whystars.issues.catalogue import Seeds
from whystars.issues.classifier import Classifier, nearest
from whystars.issues.evidence import Evidence, Group
from whystars.issues.naming import Namer, is_vague
from whystars.issues.profiles import Profiles
from whystars.issues.settings import TUNING

LOG = []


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
        clustered, verdicts = self._clustered(seeded, max(most - len(seeded), most // 2))
        groups = self._settled([*self._merged([*seeded, *clustered]), *verdicts])
        shown = self._largest([group for group in groups if not group.is_hidden], most)
        return [replace(group, is_praise=self.namer.is_praise) for group in [*shown, *verdicts]]

    def _seeded(self, seeds: Seeds, most: int) -> list[Group]:
        likeness = self.evidence.profiles.likeness(seeds.prototypes)
        likeness -= _handicaps(likeness, seeds.table["part"])
        numbers = {name: number for number, name in enumerate(seeds.table["name"])}

        def gather(names: list[str]) -> list[Group]:
            members = nearest(likeness[:, [numbers[name] for name in names]], TUNING.seed_member)
            return [
                Group(name, "catalogue", rows, seeds.prototypes[np.array([numbers[name]])])
                for name, rows in zip(names, members, strict=True)
                if self.evidence.reviews(rows) >= TUNING.fewest_reviews
            ]

        groups = self._largest(gather(list(numbers)), most)
        claims = [(group.rows, seeds.table["claim"].iloc[numbers[group.name]]) for group in groups]
        # The teacher often denies a name that is no sentence, so a close likeness makes up for its doubt.
        closeness = np.array([likeness[g.rows[: TUNING.passages_checked], numbers[g.name]].mean() for g in groups])
        odds = self.evidence.implied(claims, self.namer.readers)
        odds += TUNING.holding_per_likeness * (closeness - TUNING.sure_seed)
        LOG.extend(
            ("seed", g.name, len(g.rows), (round(float(o), 1), str(likeness[g.rows[:4], numbers[g.name]].round(2))), self.evidence.wordings(g.rows, 3))
            for g, o in zip(groups, odds)
        )
        holding = [group.name for group, own in zip(groups, odds, strict=True) if own >= TUNING.holding_odds]
        return [adapted(group, self.evidence) for group in gather(holding)]

    def _clustered(self, seeded: list[Group], most: int) -> tuple[list[Group], list[Group]]:
        """Named clusters of what the seeded groups do not explain; and hidden ones, of verdicts."""
        evidence, language = self.evidence, self.namer.readers.language
        is_free = self._scores(seeded).max(1, initial=0) < TUNING.explained
        fewest = TUNING.fewest_in_cluster + len(evidence) // TUNING.passages_per_further_review
        clusters = evidence.clusters(np.flatnonzero(is_free), TUNING.cluster_likeness, fewest)
        centres = evidence.profiles.centres(clusters)
        groups = [Group("", "reviews", clusters[at], centres[np.array([at])].scaled(TUNING.cluster_scale)) for at in self._one_sided(centres)]
        groups = self._largest(groups, most)
        wordings = [evidence.wordings(group.rows, TUNING.passages_named_from) for group in groups]
        names = self.namer.names(wordings, evidence.profiles.centres([group.rows for group in groups]))
        groups = [
            replace(g, name=name, is_hidden=is_vague(name, language)) for g, name in zip(groups, names, strict=True)
        ]

        named = [group for group in groups if not group.is_hidden]
        are_sided = self.namer.are_sided([group.name for group in named])
        LOG.extend(
            ("topic", g.name, len(g.rows), 0, evidence.wordings(g.rows, 3)) for g, o in zip(named, are_sided) if not o
        )
        LOG.extend(("vague", g.name, len(g.rows), 0, evidence.wordings(g.rows, 3)) for g in groups if g.is_hidden)
        named = [group for group, is_sided in zip(named, are_sided, strict=True) if is_sided]
        odds = evidence.implied([(group.rows, group.name) for group in named], self.namer.readers)
        LOG.extend(
            ("free", g.name, len(g.rows), (round(float(o), 1),round(float((evidence.profiles.meanings[g.rows].mean(0)**2).sum()),2),round(float(evidence.passages.specific.iloc[g.rows].mean()),2)), evidence.wordings(g.rows, 3)) for g, o in zip(named, odds)
        )
        holding = [group for group, own in zip(named, odds, strict=True) if own >= TUNING.cluster_odds]
        return holding, [group for group in groups if group.is_hidden]

    def _one_sided(self, centres: Profiles) -> np.ndarray:
        """The centres near which most passages are of this side. Near a mere topic, passages of all sorts lie."""
        sides = self.evidence.profiles, self.others
        own, other = ((side.likeness(centres) >= TUNING.explained).sum(0) for side in sides)
        return np.flatnonzero(own >= TUNING.sided_share * (own + other))

    def _merged(self, groups: list[Group]) -> list[Group]:
        """A group joins a larger one that it is like if the teacher finds that it says the same, as opposites do not."""
        groups = sorted(groups, key=lambda group: (group.source != "catalogue", -len(group.rows)))
        centres = self.evidence.profiles.centres([group.rows for group in groups])
        likeness = np.tril(centres.likeness(centres), -1)
        pairs = [
            (small, large)
            for small in range(len(groups))
            for large in np.argsort(-likeness[small], kind="stable")[: TUNING.merges_tried]
            if likeness[small, large] >= TUNING.merge_likeness
        ]
        questions = [(groups[small].rows, groups[large].name) for small, large in pairs]
        homes = list(range(len(groups)))
        for (small, large), odds in zip(pairs, self.evidence.implied(questions, self.namer.readers), strict=True):
            LOG.append(
                (
                    "merge",
                    groups[small].name,
                    groups[large].name,
                    round(float(likeness[small, large]), 2),
                    round(float(odds), 1),
                )
            )
            needed = TUNING.merge_odds - TUNING.odds_per_likeness * (likeness[small, large] - TUNING.merge_likeness)
            if homes[small] == small and odds >= needed:
                homes[small] = homes[large]
        joined: dict[str, list[Group]] = {}
        for group, home in zip(groups, homes, strict=True):
            joined.setdefault(groups[home].name, []).append(group)
        return [replace(same[0], prototypes=Profiles.stack([g.prototypes for g in same])) for same in joined.values()]

    def _settled(self, groups: list[Group]) -> list[Group]:
        """The groups with the passages that they win from one another, less those that are left with too few."""
        members = nearest(self._scores(groups), TUNING.member)
        groups = [replace(group, rows=rows) for group, rows in zip(groups, members, strict=True)]
        return [group for group in groups if self.evidence.reviews(group.rows) >= TUNING.fewest_reviews]

    def _scores(self, groups: list[Group]) -> np.ndarray:
        return Classifier.of(groups, self.evidence.profiles).scores(self.evidence.profiles)

    def _largest(self, groups: list[Group], most: int) -> list[Group]:
        return sorted(groups, key=lambda group: self.evidence.weight(group.rows), reverse=True)[:most]


def adapted(group: Group, evidence: Evidence) -> Group:
    """The group with its one prototype moved toward its members, the further the more of them there are."""
    weight = TUNING.adaptation * len(group.rows) / (len(group.rows) + TUNING.seed_wordings)
    return replace(group, prototypes=group.prototypes.blend(evidence.profiles.centres([group.rows]), weight))


def _handicaps(likeness: np.ndarray, parts: pd.Series) -> np.ndarray:
    """For each seed: more, the fewer passages its part of the catalogue wins. A slow kitchen is not `slow and laggy`."""
    wins = pd.Series([len(rows) for rows in nearest(likeness, TUNING.seed_member)], parts.index)
    support = 1 + wins.groupby(parts).transform("sum").to_numpy()
    return (TUNING.foreign_handicap * np.log(support.max() / support)).astype(np.float32)
