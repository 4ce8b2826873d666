"""The watch list: what must not be missed, however rare it is and however large the file.

Every passage is screened by its words and by the student. The few that come near an example are read by the encoder,
and the doubtful ones among those by the teacher. No budget cuts this short.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from whystars.core.tables import PROBLEMS
from whystars.issues.classifier import nearest
from whystars.issues.listing import Listed
from whystars.issues.profiles import COLUMNS, Profiler, Profiles, unit_rows
from whystars.issues.readers import Readers
from whystars.issues.settings import TUNING
from whystars.issues.study import Study


@dataclass(frozen=True)
class WatchList:
    """`examples` has a row for each wording: its entry's name as `watch`, its `text`, and whether it `belongs`."""

    examples: pd.DataFrame
    profiles: Profiles

    @classmethod
    def of(cls, listed: Mapping[str, Listed], study: Study) -> "WatchList":
        """An entry also gets the wordings of the catalogue's problems that its examples are wordings of."""
        rows = []
        for name, entry in listed.items():
            examples = [] if entry.hidden else entry.examples or [name]
            rows += [(name, text, True) for text in dict.fromkeys([*examples, *_borrowed(examples, study)])]
            rows += [(name, text, False) for text in entry.counterexamples if examples]
        table = pd.DataFrame(rows, columns=["watch", "text", "belongs"])
        table = table.astype({"watch": "str", "text": "str", "belongs": bool})
        return cls(table, study.profiles_of(table["text"].tolist()))

    def find(
        self, passages: pd.DataFrame, counts: sparse.csr_array, glanced: Profiles, profiler: Profiler, readers: Readers
    ) -> np.ndarray:
        """The entry that each passage matches, or None. `counts` and `glanced` are its words and the student's profile."""
        found, belongs = np.full(len(passages), None, object), self.examples["belongs"].to_numpy()
        if not belongs.any():
            return found
        handicaps = np.where(passages["kind"].isin(PROBLEMS), 0, TUNING.doubtful_handicap)
        rows = np.flatnonzero(self._closeness(counts, glanced)[:, belongs].max(1) - handicaps >= TUNING.watch_screen)
        if not len(rows):
            return found
        texts = passages["text"].to_numpy(object)[rows]
        closeness = self._closeness(counts[rows], profiler.read(counts[rows], readers.encode(texts)))
        names = self.examples["watch"].to_numpy(object)
        for veto in np.flatnonzero(~belongs):
            own = belongs & (names == names[veto])
            closeness[np.ix_(closeness[:, veto] >= closeness[:, own].max(1), own)] = 0
        best = np.where(belongs, closeness, -1).argmax(1)
        strength = closeness[np.arange(len(rows)), best] - handicaps[rows]

        matches = strength >= TUNING.watch_sure
        asked = np.flatnonzero(~matches & (strength >= TUNING.watch_likely))
        odds = readers.entails(texts[asked], self.examples["text"].iloc[best[asked]])
        needed = TUNING.watch_odds - TUNING.watch_odds_per_likeness * (strength[asked] - TUNING.watch_likely)
        matches[asked] = odds >= needed
        found[rows[matches]] = names[best[matches]]
        return found

    def _closeness(self, counts: sparse.csr_array, profiles: Profiles) -> np.ndarray:
        """As `Profiles.likeness`, but by the share of an example's words that a passage has, however long it is."""
        words = self.profiles.words.copy()
        words.data[words.indices >= COLUMNS] = 0
        held = (counts @ (unit_rows(words) ** 2).T).toarray()
        return (1 - TUNING.word_share) * (profiles.meanings @ self.profiles.meanings.T) + TUNING.word_share * held**2


def _borrowed(examples: list[str], study: Study) -> list[str]:
    wordings = study.catalogue.table
    if wordings.empty or not examples:
        return []
    likeness = study.profiles_of(examples).likeness(study.seeds.prototypes)
    is_meant = [len(rows) > 0 for rows in nearest(likeness, TUNING.watch_borrow)]
    return wordings["text"][wordings["name"].isin(study.seeds.table["name"][is_meant])].tolist()
