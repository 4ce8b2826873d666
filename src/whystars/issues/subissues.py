"""The lower level: what some of an issue's passages share besides the issue, such as `after the update`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from whystars.core.vectors import unit
from whystars.issues.evidence import Evidence, Group
from whystars.issues.naming import clauses, is_opener, names_something
from whystars.issues.profiles import COLUMNS, Profiles, common_columns, count_words, unit_rows
from whystars.issues.settings import TUNING
from whystars.languages.language import Language, join_words


@dataclass(frozen=True)
class Subissues:
    """Each one's name, the number of its issue, and its prototype. `cores` has what each issue's passages all share."""

    names: list[str]
    owners: np.ndarray
    prototypes: Profiles
    cores: Profiles

    @classmethod
    def find(cls, groups: Sequence[Group], evidence: Evidence, language: Language) -> "Subissues":
        """The sub-issues of those groups that are large enough to have any."""
        common = common_columns(evidence.profiles)
        none = evidence.profiles.centres([])
        cores = Profiles.stack([none, *(_core(group, evidence, common, language) for group in groups)])
        names, owners, prototypes = [], [], [none]
        for number, group in enumerate(groups):
            members, core = evidence[group.rows], cores[np.array([number])]
            rest = Evidence(members.passages, _without(members.profiles, core))
            for name, rows in _parts(rest, core, language).items():
                names.append(name)
                owners.append(number)
                prototypes.append(rest.profiles.centres([rows]))
        return cls(names, np.array(owners, int), Profiles.stack(prototypes), cores)

    def assign(self, profiles: Profiles, issues: np.ndarray) -> np.ndarray:
        """The sub-issue's name, or None, for each passage and the number of its issue."""
        found = np.full(len(issues), None, object)
        for issue in np.intersect1d(self.owners, issues):
            rows, own = np.flatnonzero(issues == issue), np.flatnonzero(self.owners == issue)
            scores = _without(profiles[rows], self.cores[np.array([issue])]).likeness(self.prototypes[own])
            is_member = scores.max(1) >= TUNING.subissue_member
            found[rows[is_member]] = np.array(self.names, object)[own[scores.argmax(1)[is_member]]]
        return found


def _core(group: Group, evidence: Evidence, common: np.ndarray, language: Language) -> Profiles:
    """The members' mean meaning, and the words that add nothing: its name's, its seed's heaviest, the common."""
    words = group.prototypes.words[:1]
    is_heavy = (words.data >= TUNING.core_word * words.data.max(initial=0)) & (words.indices < COLUMNS)
    columns = np.unique(np.r_[words.indices[is_heavy], count_words([group.name], language).indices, common])
    marks = sparse.csr_array((np.ones(len(columns), np.float32), columns, [0, len(columns)]), (1, 2 * COLUMNS))
    return Profiles(evidence.profiles.centres([group.rows]).meanings, marks)


def _without(profiles: Profiles, core: Profiles) -> Profiles:
    """The profiles less the core's meaning and words, and less all pairs of words, which would bring those back."""
    words = profiles.words.copy()
    words.data[np.isin(words.indices, core.words.indices) | (words.indices >= COLUMNS)] = 0
    words.eliminate_zeros()
    return Profiles(unit(profiles.meanings - (profiles.meanings @ core.meanings.T) * core.meanings), unit_rows(words))


def _parts(rest: Evidence, core: Profiles, language: Language) -> dict[str, np.ndarray]:
    everything = np.arange(len(rest))
    total = rest.reviews(everything)
    if total < TUNING.fewest_to_divide:
        return {}
    fewest = max(TUNING.fewest_in_subissue, round(TUNING.least_subissue_share * total))
    parts: dict[str, np.ndarray] = {}
    for rows in rest.clusters(everything, TUNING.subissue_likeness, fewest):
        name = _shared_phrase(rest.wordings(rows, len(rows)), core, language)
        if name and name not in parts and rest.reviews(rows) <= TUNING.most_subissue_share * total:
            parts[name] = rows
    return dict(list(parts.items())[: TUNING.most_subissues])


def _shared_phrase(texts: list[str], core: Profiles, language: Language) -> str:
    """The phrase that most of the texts have and that adds something to the issue; of two, the longer."""
    uses = Counter(phrase for text in texts for phrase in sorted(_runs(text, language)))
    least = max(TUNING.fewest_reviews, TUNING.shared_phrase_share * len(texts))
    shared = [phrase for phrase, count in uses.items() if count >= least]
    last_words = count_words([phrase[-1] for phrase in shared], language)
    is_new = (last_words @ core.words.T).toarray()[:, 0] == 0
    fresh = [phrase for phrase, adds in zip(shared, is_new, strict=True) if adds]
    return join_words(max(fresh, key=lambda phrase: uses[phrase] * (2 + len(phrase)), default=()))


def _runs(text: str, language: Language) -> set[tuple[str, ...]]:
    """The runs of a few words that end on a word with a meaning, and do not start like a sentence."""
    return {
        words[start : end + 1]
        for words in clauses(text, language)
        for end in range(len(words))
        if names_something(words[end], language)
        for start in range(max(end + 1 - TUNING.longest_subissue_name, 0), end + 1)
        if not is_opener(words[start], language)
    }
