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
from whystars.issues.catalogue import KnownTexts
from whystars.issues.listing import Listed
from whystars.issues.profiles import Profiler, Profiles, count_words, unit_rows
from whystars.issues.readers import Readers
from whystars.issues.settings import TUNING


@dataclass(frozen=True)
class WatchList:
    """`examples` has a row for each wording: its entry's name as `watch`, its `text`, and whether it `belongs`."""

    examples: pd.DataFrame
    profiles: Profiles

    @classmethod
    def of(cls, listed: Mapping[str, Listed], profiler: Profiler, readers: Readers, catalogue: KnownTexts) -> "WatchList":
        raise NotImplementedError
