"""The pretrained models and the language that issues are found with."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from whystars.languages.language import Language
from whystars.pretrained.protocols import READING, Encoder, Teacher
from whystars.pretrained.screen import unscreened
from whystars.text.markup import plain


@dataclass(frozen=True)
class Readers:
    """The encoder, the teacher and the reviews' language."""

    encoder: Encoder
    teacher: Teacher
    language: Language

    def encode(self, texts: Iterable[str]) -> np.ndarray:
        """One unit vector for each text, read without its markup."""
        return self.encoder.encode(list(map(plain, texts)))

    def entails(self, texts: Iterable[str], claims: Iterable[str]) -> np.ndarray:
        """The teacher's log-odds that each text implies its claim."""
        listed = list(map(plain, texts))
        if not listed:
            return np.zeros(len(listed), np.float32)
        return self.teacher.entails(listed, list(claims))

    def read(self, texts: Iterable[str]) -> pd.DataFrame:
        """The teacher's log-odds for each text, in the columns of READING."""
        listed = list(map(plain, texts))
        odds = np.zeros((len(listed), len(READING))) if not listed else unscreened(self.teacher).read(listed)
        return pd.DataFrame(odds, columns=list(READING))
