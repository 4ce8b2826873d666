"""Laying the user's list, and the names of earlier runs, over the issues that were discovered."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from whystars.issues.classifier import Classifier, nearest
from whystars.issues.discovery import adapted, contrasted
from whystars.issues.evidence import Group
from whystars.issues.listing import Listed
from whystars.issues.profiles import Profiles
from whystars.issues.settings import TUNING
from whystars.issues.study import Study, is_of_side


def with_known_names(groups: list[Group], known: Mapping[str, Listed], study: Study) -> list[Group]:
    """Each known name goes to the group that has most of its examples now, if that is enough of them."""
    shown = [group for group in groups if not group.is_hidden]
    examples = [entry.examples or [name] for name, entry in known.items()]
    profiles = study.profiles_of([text for texts in examples for text in texts])
    owners = np.repeat(np.arange(len(known)), np.array(list(map(len, examples)), int))
    members = nearest(Classifier.of(shown, profiles).scores(profiles), TUNING.member)
    claims = [
        (count / len(examples[owner]), group.name, list(known)[owner])
        for group, rows in zip(shown, members, strict=True)
        for owner, count in zip(*np.unique(owners[rows], return_counts=True), strict=True)
    ]
    # A name that was found again stays where it is.
    names = {group.name: group.name for group in shown if group.name in known}
    for share, new, old in sorted(claims, key=lambda claim: -claim[0]):
        if share >= TUNING.known_share and new not in names and old not in names.values():
            names[new] = old
    return [group if group.is_hidden else replace(group, name=names.get(group.name, group.name)) for group in groups]


def with_own_issues(groups: list[Group], own: Mapping[str, Listed], study: Study) -> list[Group]:
    """The user's issues, and then the other groups. An entry takes over the groups that it names or means."""
    named = {name.casefold(): owner for owner, entry in own.items() for name in entry.was}
    named |= {name.casefold(): name for name in own}
    homes = [None if group.is_hidden else named.get(group.name.casefold()) for group in groups]
    defined = []
    for name, entry in own.items():
        examples = entry.examples or ([] if name in homes else [name])
        free = [at for at, home in enumerate(homes) if home is None and not groups[at].is_hidden]
        for at in _meant(name, examples, [groups[at] for at in free], study):
            homes[free[at]] = name
        parts = [group for group, home in zip(groups, homes, strict=True) if home == name]
        if examples:
            parts.append(_exemplified(name, examples, study))
        prototypes, vetoes = (
            Profiles.stack([part.prototypes for part in parts]),
            study.profiles_of(entry.counterexamples),
        )
        defined.append(Group(name, "user", parts[0].rows, prototypes, parts[0].is_praise, entry.hidden, vetoes))
    return [*defined, *(group for group, home in zip(groups, homes, strict=True) if home is None)]


def _meant(name: str, examples: list[str], groups: Sequence[Group], study: Study) -> list[int]:
    """The groups that an example falls into, and whose own passages imply that example or the name."""
    profiles = study.profiles_of(examples)
    members = nearest(Classifier.of(groups, profiles).scores(profiles), TUNING.same_as_own)
    claims = [(at, claim) for at, rows in enumerate(members) if len(rows) for claim in (name, examples[rows[0]])]
    odds = study.evidence.implied([(groups[at].rows, claim) for at, claim in claims], study.readers)
    return sorted({at for (at, _), own in zip(claims, odds, strict=True) if own >= TUNING.same_odds})


def _exemplified(name: str, examples: list[str], study: Study) -> Group:
    """The examples' centre, adapted to the passages near it. It is praise if the teacher reads them so."""
    odds = study.readers.read(examples).mean()
    is_praise = bool(odds["opinion"] > 0 and odds["polarity"] > 0)
    profiles = study.profiles_of(examples)
    centre, is_sided = profiles.centres([np.arange(len(examples))]), is_of_side(study.evidence.passages, is_praise)
    (rows,) = nearest(study.evidence.profiles.likeness(centre) * is_sided[:, None], TUNING.seed_member)
    group = adapted(Group(name, "user", rows, centre, is_praise), study.evidence)
    (group,) = contrasted([group], study.others(is_praise))
    return replace(group, prototypes=Profiles.stack([group.prototypes, profiles.scaled(TUNING.example_scale)]))
