"""What the language model does for the discovered issues: it names them, and files the passages on their edges."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from whystars.core.escalation import text_keys
from whystars.issues.classifier import Classifier
from whystars.issues.evidence import Evidence, Group
from whystars.issues.profiles import Profiles
from whystars.issues.settings import TUNING
from whystars.issues.study import is_specific
from whystars.llm.excerpts import Excerpts, is_reserved
from whystars.llm.naming import HELD_OUT, SHOWN, Cluster
from whystars.llm.teacher import LanguageModelTeacher

CHOICES = 6


def issue_clusters(
    groups: list[Group], fixed: Collection[str], evidence: Evidence, excerpts: Excerpts
) -> list[Cluster]:
    """The issues that are shown, the largest first. `fixed` holds casefolded names."""
    clusters = []
    for group in sorted((group for group in groups if not group.is_hidden), key=lambda group: -len(group.rows)):
        typical = evidence.passages.iloc[group.rows].drop_duplicates("text")[: SHOWN + HELD_OUT]
        texts = list(dict.fromkeys(excerpts.texts(typical)))
        clusters.append(Cluster(group.name, texts, group.name.casefold() in fixed))
    return clusters


def teach_issues(
    groups: list[Group], evidence: Evidence, excerpts: Excerpts, teacher: LanguageModelTeacher, most: int
) -> tuple[list[Group], int]:
    """The groups after the teacher has filed the `most` doubtful problems, and how many it filed.

    Its answers count as a user's do: a passage that belongs is a weak prototype, and one that does not a weak veto.
    """
    problems = [at for at, group in enumerate(groups) if not (group.is_hidden or group.is_praise)]
    rows = np.flatnonzero(is_specific(evidence.passages, False) & ~is_reserved(evidence.passages))
    rows = rows[np.unique(text_keys(evidence.texts[rows]), return_index=True)[1]]
    if not (problems and len(rows) and most):
        return groups, 0
    scores = Classifier.of([groups[at] for at in problems], evidence.profiles).scores(evidence.profiles[rows])
    doubtful = np.argsort(_margins(scores), kind="stable")[:most]
    rows, scores = rows[doubtful], scores[doubtful]
    names = np.array([groups[at].name for at in problems], object)
    offered = np.argsort(-scores, axis=1, kind="stable")[:, :CHOICES]
    answers = np.array(teacher.sort(excerpts.in_context(evidence.passages.iloc[rows]), names[offered].tolist()), object)
    is_answered, taught = np.array([answer is not None for answer in answers]), list(groups)
    for column, at in enumerate(problems):
        group, belongs = groups[at], answers == names[column]
        is_misfiled = is_answered & ~belongs & (offered == column).any(1) & (scores[:, column] >= TUNING.member)
        examples, vetoes = (evidence.profiles[rows[own]].scaled(TUNING.example_scale) for own in (belongs, is_misfiled))
        taught[at] = replace(group, prototypes=Profiles.stack([group.prototypes, examples]), vetoes=vetoes)
    return taught, int(is_answered.sum())


def _margins(scores: np.ndarray) -> np.ndarray:
    """How far each passage is from losing its issue, from gaining one, or from having another."""
    second, best = np.sort(np.c_[np.zeros(len(scores)), scores], axis=1)[:, -2:].T
    return np.minimum(np.abs(best - TUNING.member), np.where(best >= TUNING.member, best - second, np.inf))
