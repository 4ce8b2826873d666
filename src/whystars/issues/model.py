"""The issue model: which issues each passage voices, and whether it is on the watch list."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import expit

from whystars.core.escalation import doubt_threshold, text_keys
from whystars.core.storage import load_model, save_model
from whystars.issues.classifier import Classifier
from whystars.issues.evidence import Evidence, Group
from whystars.issues.listing import Listed, as_yaml, read_listed
from whystars.issues.mentions import with_issues
from whystars.issues.own import with_known_names, with_own_issues
from whystars.issues.profiles import Profiler, Profiles, count_words
from whystars.issues.readers import Readers
from whystars.issues.settings import TUNING, IssueSettings
from whystars.issues.study import Study, is_of_side, is_specific
from whystars.issues.subissues import Subissues
from whystars.issues.watch import WatchList

FORMAT = 2
# Bounds the memory of the passages × prototypes tables.
PASSAGES_AT_ONCE = 20_000

Revision = Callable[[list[Group], Evidence], list[Group]]


@dataclass(frozen=True)
class Lists:
    """The user's `own` issues and `watched` things, and the issues that were `known` before a refit."""

    own: Mapping[str, Listed] = field(default_factory=dict)
    watched: Mapping[str, Listed] = field(default_factory=dict)
    known: Mapping[str, Listed] = field(default_factory=dict)


class Voiced(NamedTuple):
    """The passages with their strongest `issue` and their `watch`; and a row for each passage and issue."""

    passages: pd.DataFrame
    issue_passages: pd.DataFrame


@dataclass(frozen=True)
class IssueModel:
    """Passages have `review_id, start, end, text, kind, specific, aspect`, and are whole reviews in order.

    `classes` has a row for each of the classifier's: `issue, source, is_praise, is_hidden, aspect, share, kind`.
    The encoder reads the passages whose hashes are in `read`, and the problems that the student doubts above `doubt`.
    `discovered` has the discovered issues with their typical passages, before the user's list was laid over them.
    """

    classes: pd.DataFrame
    profiler: Profiler
    classifier: Classifier
    subissues: Subissues
    watch_list: WatchList
    read: np.ndarray
    doubt: float
    discovered: Mapping[str, Listed]

    @classmethod
    def fit(
        cls,
        passages: pd.DataFrame,
        lists: Lists,
        readers: Readers,
        settings: IssueSettings,
        growth: float = 1.0,
        home_share: float = 0.5,
        revise: Revision | None = None,
    ) -> "IssueModel":
        """Learn from passages that may also have a `group`, and are a sample of `growth` times as many.

        An issue belongs to the aspect that has at least `home_share` of its passages. `revise` may rename and teach
        the discovered issues, before the user's list is laid over them.
        """
        study = Study.of(passages, readers, settings)
        groups = with_known_names(study.discover(settings), lists.known, study)
        groups = revise(groups, study.evidence) if revise else groups
        discovered = {
            group.name: Listed(study.evidence.wordings(group.rows, TUNING.known_examples))
            for group in groups
            if not group.is_hidden
        }
        groups = with_own_issues(groups, lists.own, study)
        classes = pd.DataFrame(
            [(group.name, group.source, group.is_praise, group.is_hidden) for group in groups],
            columns=["issue", "source", "is_praise", "is_hidden"],
        ).astype({"issue": "str", "source": "str", "is_praise": bool, "is_hidden": bool})
        classifier = Classifier.of(groups, study.evidence.profiles)

        scores = _handicapped(classifier.scores(study.evidence.profiles), study.evidence.passages, classes)
        strengths = _shown(classifier.members(scores), classes)
        groups = [replace(group, rows=np.flatnonzero(own)) for group, own in zip(groups, strengths.T, strict=True)]
        unread = is_specific(passages, False).sum() * (growth - 1) + len(study.doubts)
        doubt = doubt_threshold(study.doubts, settings.budget / max(unread, 1))
        return cls(
            classes.join(_describe(groups, study.evidence.passages, home_share)),
            study.profiler,
            classifier,
            Subissues.find(groups, study.evidence, readers.language),
            WatchList.of(lists.watched, study),
            study.read,
            max(doubt, TUNING.least_doubt) if settings.budget else 1.0,
            discovered,
        )

    @property
    def issues(self) -> pd.DataFrame:
        """Each `issue` with its `aspect`, that one's `share` of it, its `kind` and the `source` of its name."""
        shown = self.classes[~self.classes["is_hidden"]]
        return shown[["issue", "aspect", "share", "kind", "source"]].reset_index(drop=True)

    def predict(self, passages: pd.DataFrame, readers: Readers) -> Voiced:
        """The issues of each passage. One of no kind that has an issue takes the issue's kind."""
        starts = np.flatnonzero(_opens_review(passages))
        edges = [0, *starts[1:][np.diff(starts // PASSAGES_AT_ONCE) > 0], len(passages)]
        parts = [self._predict(passages.iloc[start:stop], readers) for start, stop in pairwise(edges)]
        return Voiced(
            pd.concat([part.passages for part in parts]),
            pd.concat([part.issue_passages for part in parts], ignore_index=True),
        )

    def annotate(self, passages: pd.DataFrame, mentions: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
        """From the passages of `predict`: the mentions with their issues, and the remarks."""
        return with_issues(passages, mentions, self.issues)

    def _predict(self, passages: pd.DataFrame, readers: Readers) -> Voiced:
        counts = count_words(passages["text"], readers.language)
        profiles = self._profiles(passages, counts, readers)
        strengths = _shown(self._members(passages, profiles), self.classes)
        rows, issues = np.nonzero(strengths)
        order = np.lexsort((-strengths[rows, issues], rows))
        rows, issues = rows[order], issues[order]

        voiced = passages[["review_id", "start", "end", "text", "kind"]].iloc[rows].set_axis(rows)
        voiced = voiced.assign(
            issue=self.classes["issue"].array.take(issues),
            confidence=expit((strengths[rows, issues].astype(float) - TUNING.member) / TUNING.confidence_scale).round(
                3
            ),
            subissue=pd.array(self.subissues.assign(profiles[rows], issues), "str"),
            kind=voiced["kind"].array.fillna(self.classes["kind"].array.take(issues)),
        )
        strongest = voiced[~voiced.index.duplicated()].reindex(range(len(passages))).set_axis(passages.index)
        watch = self.watch_list.find(passages, counts, profiles, self.profiler, readers)
        kind = passages["kind"].astype("str").fillna(strongest["kind"])
        return Voiced(passages.assign(kind=kind, issue=strongest["issue"], watch=pd.array(watch, "str")), voiced)

    def _profiles(self, passages: pd.DataFrame, counts: sparse.csr_array, readers: Readers) -> Profiles:
        profiles, is_problem = self.profiler.glance(counts), is_specific(passages, False)
        rows = np.flatnonzero(is_problem | is_specific(passages, True))
        is_doubted = is_problem[rows] & (self.profiler.doubts(counts[rows]) > self.doubt)
        rows = rows[is_doubted | np.isin(text_keys(passages["text"].iloc[rows]), self.read)]
        if len(rows):
            profiles.meanings[rows] = self.profiler.project(readers.encode(passages["text"].iloc[rows]))
        return profiles

    def _members(self, passages: pd.DataFrame, profiles: Profiles) -> np.ndarray:
        """A problem that says too little alone is read once more, together with the passage before it."""
        alone = self.classifier.scores(profiles)
        members = self.classifier.members(_handicapped(alone, passages, self.classes))
        rows = np.flatnonzero(is_specific(passages, False) & ~members.any(1) & ~_opens_review(passages))
        joint = self.classifier.scores(profiles[rows].blend(profiles[rows - 1], TUNING.context_weight))
        joint = np.where(alone[rows] >= TUNING.context_floor, joint - TUNING.context_handicap, 0)
        members[rows] = self.classifier.members(_handicapped(joint, passages.iloc[rows], self.classes))
        return members

    def save(self, folder: Path) -> None:
        """Write the model, with `issues` as issues.parquet and `discovered` as issues.yaml."""
        arrays = {f"profiler.{part.name}": getattr(self.profiler, part.name) for part in fields(Profiler)}
        arrays |= self.classifier.prototypes.arrays("prototypes") | self.classifier.vetoes.arrays("vetoes")
        arrays |= self.subissues.prototypes.arrays("subissues") | self.subissues.cores.arrays("cores")
        arrays |= self.watch_list.profiles.arrays("watched") | {"read": self.read, "parents": self.subissues.owners}
        arrays |= {"owners": self.classifier.owners, "vetoed": self.classifier.vetoed}
        save_model(folder, {"doubt": self.doubt, "subissues": self.subissues.names}, arrays, FORMAT)
        for name, table in {
            "classes": self.classes,
            "issues": self.issues,
            "watched": self.watch_list.examples,
        }.items():
            table.to_parquet(folder / f"{name}.parquet")
        (folder / "issues.yaml").write_text(as_yaml(self.discovered), "utf-8")

    @classmethod
    def load(cls, folder: Path) -> "IssueModel":
        """The model that `save` wrote."""
        config, arrays = load_model(folder, FORMAT)
        profiles = partial(Profiles.from_arrays, arrays)
        return cls(
            pd.read_parquet(folder / "classes.parquet"),
            Profiler(*(arrays[f"profiler.{part.name}"] for part in fields(Profiler))),
            Classifier(profiles("prototypes"), arrays["owners"], profiles("vetoes"), arrays["vetoed"]),
            Subissues(config["subissues"], arrays["parents"], profiles("subissues"), profiles("cores")),
            WatchList(pd.read_parquet(folder / "watched.parquet"), profiles("watched")),
            arrays["read"],
            config["doubt"],
            read_listed(folder / "issues.yaml", "issue"),
        )


def _opens_review(passages: pd.DataFrame) -> np.ndarray:
    return np.diff(pd.factorize(passages["review_id"])[0], prepend=-1) != 0


def _handicapped(scores: np.ndarray, passages: pd.DataFrame, classes: pd.DataFrame) -> np.ndarray:
    """Praise has no problem, nor the reverse. A passage of no kind, or a verdict, must be nearer than others."""
    is_praise = classes["is_praise"].to_numpy()
    is_barred = np.where(is_praise, ~is_of_side(passages, True)[:, None], is_of_side(passages, True)[:, None])
    is_doubtful = ~(is_specific(passages, False) | is_specific(passages, True))
    scores = scores - np.float32(TUNING.doubtful_handicap) * is_doubtful[:, None]
    scores += np.float32(TUNING.own_head_start) * (classes["source"] == "user").to_numpy()
    return scores * ~is_barred


def _shown(members: np.ndarray, classes: pd.DataFrame) -> np.ndarray:
    return members * ~classes["is_hidden"].to_numpy()


def _describe(groups: list[Group], passages: pd.DataFrame, home_share: float) -> pd.DataFrame:
    """Each group's `aspect`, that one's `share` of its passages, and its commonest `kind`."""
    rows = []
    for group in groups:
        members = passages[["aspect", "kind"]].iloc[group.rows]
        shares = members["aspect"].value_counts().sort_index() / max(len(members), 1)
        kind = "praise" if group.is_praise else next(iter(members["kind"].mode()), "complaint")
        rows.append((shares.idxmax() if shares.max() >= home_share else None, round(shares.max(), 3), kind))
    table = pd.DataFrame(rows, columns=["aspect", "share", "kind"])
    return table.astype({"aspect": "str", "share": float, "kind": "str"})
