"""The pretrained models and the language that issues are found with."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from whystars.languages.language import Language
from whystars.pretrained.protocols import Encoder, Teacher
from whystars.text.markup import plain


@dataclass(frozen=True)
class Readers:
    """The encoder, the teacher and the reviews' language. Work that asks the teacher nothing may leave it out."""

    encoder: Encoder
    teacher: Teacher | None
    language: Language

    def encode(self, texts: Iterable[str]) -> np.ndarray:
        """One unit vector for each text, read without its markup."""
        return self.encoder.encode(list(map(plain, texts)))

    def entails(self, texts: Iterable[str], claims: Iterable[str]) -> np.ndarray:
        """The teacher's log-odds that each text implies its claim."""
        listed = list(map(plain, texts))
        if not listed:
            return np.zeros(0, np.float32)
        if self.teacher is None:
            raise ValueError("These readers have no teacher.")
        return self.teacher.entails(listed, list(claims))
