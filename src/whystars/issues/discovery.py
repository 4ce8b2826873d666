"""Finding the groups of passages that report one problem, make one request or praise one thing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from whystars.issues.catalogue import Seeds
from whystars.issues.classifier import Classifier
from whystars.issues.evidence import Evidence, Group
from whystars.issues.naming import Namer
from whystars.issues.profiles import Profiles
from whystars.issues.readers import Readers
from whystars.issues.settings import TUNING

LOG = []

@dataclass(frozen=True)
class Discovery:
    """`evidence` holds the passages of one side, problems or praise, and `others` the profiles of some that are not."""

    evidence: Evidence
    others: Profiles
    namer: Namer
    readers: Readers

    def find(self, seeds: Seeds | None, most: int) -> list[Group]:
        """Up to `most` groups, the largest first: the seeds that the passages bear out, and clusters of the rest."""
        if not most or not len(self.evidence):
            return []
        seeded = self._seeded(seeds, most) if seeds else []
        groups = self._merged([*seeded, *self._clustered(seeded, most)])
        return self._largest(self._settled(groups), most)

    @property
    def fewest(self) -> int:
        """The reviews that an issue needs. A few alike passages turn up by chance among thousands."""
        return TUNING.fewest_reviews + len(self.evidence) // TUNING.passages_per_further_review

    def _seeded(self, seeds: Seeds, most: int) -> list[Group]:
        likeness = self.evidence.profiles.likeness(seeds.prototypes)

        def gather(living: Sequence[int]) -> list[Group]:
            members = _nearest(likeness[:, living], TUNING.seed_member)
            groups = [
                Group(seeds.names[seed], "catalogue", rows, seeds.prototypes[np.array([seed])])
                for seed, rows in zip(living, members, strict=True)
            ]
            return [group for group in groups if self.evidence.reviews(group.rows) >= TUNING.fewest_reviews]

        groups = self._holding(self._largest(gather(range(len(seeds.names))), most))
        groups = gather([seeds.names.index(group.name) for group in groups])
        return [self._adapted(group) for group in groups]

    def _adapted(self, group: Group) -> Group:
        """The seed moves toward the reviews' own wordings, the further the more of them there are."""
        weight = TUNING.adaptation * len(group.rows) / (len(group.rows) + TUNING.seed_wordings)
        return replace(group, prototypes=group.prototypes.blend(self.evidence.profiles.centres([group.rows]), weight))

    def _clustered(self, seeded: list[Group], most: int) -> list[Group]:
        evidence = self.evidence
        is_free = self._classifier(seeded).scores(evidence.profiles).max(1, initial=0) < TUNING.explained
        clusters = evidence.clusters(np.flatnonzero(is_free), TUNING.cluster_likeness, self.fewest)
        centres = evidence.profiles.centres(clusters)
        groups = [Group("", "reviews", rows, centres[np.array([at])]) for at, rows in enumerate(clusters)]
        groups = self._largest([g for g, is_sided in zip(groups, self._sided(centres), strict=True) if is_sided], most)
        wordings = [evidence.wordings(group.rows, TUNING.passages_named_from) for group in groups]
        names = self.namer.names(wordings, evidence.profiles.centres([group.rows for group in groups]))
        return self._holding([replace(group, name=name) for group, name in zip(groups, names, strict=True) if name])

    def _sided(self, centres: Profiles) -> np.ndarray:
        """Whether what lies near each centre is mostly of this side. Near a mere topic, all sorts of passages lie."""
        own, other = ((side.likeness(centres) >= TUNING.explained).sum(0) for side in (self.evidence.profiles, self.others))
        return own >= TUNING.sided_share * (own + other)

    def _holding(self, groups: list[Group]) -> list[Group]:
        """The groups whose passages imply their names."""
        odds = self.implied([(group.rows, group.name) for group in groups])
        LOG.extend((g.source, g.name, len(g.rows), round(float(o),1), self.evidence.wordings(g.rows,3)) for g,o in zip(groups,odds))
        return [group for group, own in zip(groups, odds, strict=True) if own >= TUNING.holding_odds]

    def implied(self, questions: Sequence[tuple[np.ndarray, str]]) -> np.ndarray:
        """For each pair of rows and a claim: the teacher's mean log-odds that the typical passages imply it."""
        texts = [self.evidence.wordings(rows, TUNING.passages_checked) for rows, _ in questions]
        asked = np.repeat(np.arange(len(questions)), np.array(list(map(len, texts)), int))
        odds = self.readers.entails([text for some in texts for text in some], [questions[at][1] for at in asked])
        return np.bincount(asked, odds.clip(max=TUNING.surest_odds)) / np.bincount(asked)

    def _merged(self, groups: list[Group]) -> list[Group]:
        """A group joins the larger one that it is most like, if the teacher finds that it says the same."""
        groups = sorted(groups, key=lambda group: (group.source != "catalogue", -len(group.rows)))
        centres = self.evidence.profiles.centres([group.rows for group in groups])
        likeness = np.tril(centres.likeness(centres), -1)
        pairs = [
            (small, large)
            for small in range(len(groups))
            for large in np.argsort(-likeness[small])[: TUNING.merges_tried]
            if likeness[small, large] >= TUNING.merge_likeness
        ]
        odds = self.implied([(groups[small].rows, groups[large].name) for small, large in pairs])
        homes = list(range(len(groups)))
        for (small, large), own in zip(pairs, odds, strict=True):
            LOG.append(("merge", groups[small].name, groups[large].name, round(float(likeness[small, large]),2), round(float(own),1)))
            needed = TUNING.merge_odds - TUNING.odds_per_likeness * (likeness[small, large] - TUNING.merge_likeness)
            if homes[small] == small and own >= needed:
                homes[small] = homes[large]
        joined: dict[str, list[Group]] = {}
        for group, home in zip(groups, homes, strict=True):
            joined.setdefault(groups[home].name, []).append(group)
        return [replace(same[0], prototypes=Profiles.stack([g.prototypes for g in same])) for same in joined.values()]

    def _settled(self, groups: list[Group]) -> list[Group]:
        """The groups with the passages that they win from one another, less those that are left with too few."""
        members = _nearest(self._classifier(groups).scores(self.evidence.profiles), TUNING.member)
        groups = [replace(group, rows=rows) for group, rows in zip(groups, members, strict=True)]
        return [group for group in groups if self.evidence.reviews(group.rows) >= TUNING.fewest_reviews]

    def _classifier(self, groups: list[Group]) -> Classifier:
        return Classifier.of([group.prototypes for group in groups], self.evidence.profiles.centres([]))

    def _largest(self, groups: list[Group], most: int) -> list[Group]:
        """Reviews count several times in the branch or product that has most of them, so its own problem is kept."""

        def size(group: Group) -> int:
            passages = self.evidence.passages.iloc[group.rows].drop_duplicates("review_id")
            in_one = passages["group"].value_counts().to_numpy().max(initial=0) if "group" in passages else 0
            return max(len(passages), TUNING.one_group_weight * in_one)

        return sorted(groups, key=size, reverse=True)[:most]


def _nearest(scores: np.ndarray, least: float) -> list[np.ndarray]:
    """For each column, the rows whose best score it has, if that is at least `least`: the best first."""
    if not scores.shape[1]:
        return []
    order = np.argsort(-scores.max(1), kind="stable")
    order = order[scores.max(1)[order] >= least]
    best = scores.argmax(1)[order]
    return [order[best == column] for column in range(scores.shape[1])]
