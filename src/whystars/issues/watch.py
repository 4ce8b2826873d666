"""The watch list: what must not be missed, however rare it is and however large the file.

Every passage is screened by its words and by the student. The few that come near an example are read by the encoder,
and the doubtful ones among those by the teacher. No budget cuts this short.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np
import pandas as pd
from scipy import sparse

from whystars.core.tables import PROBLEMS
from whystars.issues.classifier import nearest
from whystars.issues.listing import Listed
from whystars.issues.profiles import COLUMNS, Profiler, Profiles, unit_rows
from whystars.issues.readers import Readers
from whystars.issues.settings import TUNING, Bar
from whystars.issues.study import Study

# The part of the catalogue that the watch list is mostly for.
HARM = "harm"


@dataclass(frozen=True)
class WatchList:
    """`examples` has a row for each wording: its entry's name as `watch`, its `text`, and whether it `belongs`."""

    examples: pd.DataFrame
    profiles: Profiles

    @classmethod
    def of(cls, listed: Mapping[str, Listed], study: Study) -> "WatchList":
        """An entry also gets the wordings of those problems of the catalogue that its examples are wordings of."""
        rows = []
        for name, entry in listed.items():
            if not entry.hidden:
                examples = entry.examples or [name]
                rows += [(name, "", text, True) for text in examples]
                rows += [(name, problem, text, True) for problem, text in _borrowed(examples, study)]
                rows += [(name, text, text, False) for text in entry.counterexamples]
        table = pd.DataFrame(rows, columns=["watch", "family", "text", "belongs"])
        table = table.astype({"watch": "str", "family": "str", "text": "str", "belongs": bool})
        profiles = study.profiles_of(table["text"].tolist())
        # Alone, `rats by the kitchen door` would match any kitchen door. Its family says what matters in it.
        families = table.groupby(["watch", "family"]).ngroup().to_numpy()
        centres = profiles.centres([np.flatnonzero(families == family) for family in families])
        meanings = profiles.blend(centres, TUNING.watch_family_weight).meanings
        return cls(table.drop(columns="family"), Profiles(meanings, profiles.words))

    def find(
        self, passages: pd.DataFrame, counts: sparse.csr_array, profiles: Profiles, profiler: Profiler, readers: Readers
    ) -> np.ndarray:
        """The entry that each passage matches, or None. `counts` are its words; its profile may be the student's."""
        found = np.full(len(passages), None, object)
        if self.examples.empty:
            return found
        handicaps = np.where(passages["kind"].isin(PROBLEMS), 0, TUNING.watch_handicap)
        rows = np.flatnonzero(self._closeness(counts, profiles.meanings).max(1) - handicaps >= TUNING.watch_screen)
        if not len(rows):
            return found
        texts = passages["text"].iloc[rows]
        closeness = self._unvetoed(self._closeness(counts[rows], profiler.project(readers.encode(texts))))
        best, strength = closeness.argmax(1), closeness.max(1) - handicaps[rows]

        matches = strength >= TUNING.watch_sure
        is_english = readers.language.is_english
        asked = np.flatnonzero(~matches & (strength >= TUNING.watching.likeness) if is_english else matches)
        odds = readers.entails(texts.iloc[asked], self.examples["text"].iloc[best[asked]])
        bar = TUNING.watching if is_english else Bar(TUNING.watch_sure, TUNING.watch_foreign_odds)
        matches[asked] = bar.is_met(strength[asked], odds)
        found[rows[matches]] = self.examples["watch"].to_numpy(object)[best[matches]]
        return found

    def _closeness(self, counts: sparse.csr_array, meanings: np.ndarray) -> np.ndarray:
        """As `Profiles.likeness`, but by the share of an example's words that a passage has, however long it is."""
        closeness = meanings @ ((1 - TUNING.watch_word_share) * self.profiles.meanings.T)
        closeness += TUNING.watch_word_share * ((counts @ self._word_shares) ** 2).toarray()
        return closeness

    @cached_property
    def _word_shares(self) -> sparse.csr_array:
        words = self.profiles.words.copy()
        words.data[words.indices >= COLUMNS] = 0
        words.eliminate_zeros()
        return (unit_rows(words) ** 2).T.tocsr()

    def _unvetoed(self, closeness: np.ndarray) -> np.ndarray:
        """Zero for the counter-examples, and for all of an entry where one of its counter-examples is the closest."""
        belongs = self.examples["belongs"].to_numpy()
        for own in self.examples.groupby("watch").indices.values():
            is_vetoed = ~belongs[own[closeness[:, own].argmax(1)]]
            closeness[np.ix_(is_vetoed, own)] = 0
        return closeness * belongs


def _borrowed(examples: list[str], study: Study) -> list[tuple[str, str]]:
    """Each such problem's name, with each of its wordings."""
    wordings = study.catalogue.table
    if wordings.empty:
        return []
    likeness = study.profiles_of(examples).likeness(study.seeds.prototypes)
    likeness -= np.where(study.seeds.table["part"] == HARM, 0, TUNING.watch_handicap)
    found = zip(study.seeds.table["name"], nearest(likeness, TUNING.watch_borrow), strict=True)
    nearest_examples = {name: examples[rows[0]] for name, rows in found if len(rows)}
    names = list(nearest_examples)
    if not study.readers.language.is_english:
        odds = study.readers.entails(nearest_examples.values(), names)
        names = list(compress(names, odds >= TUNING.watch_borrow_odds))
    borrowed = wordings[wordings["name"].isin(names)]
    return list(zip(borrowed["name"], borrowed["text"], strict=True))
