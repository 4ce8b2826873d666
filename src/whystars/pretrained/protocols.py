"""What models may ask of a pretrained encoder and of a teacher. Texts are plain: markup is already taken out."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

# What a reading says of a passage: that it voices an opinion; that the opinion is positive; that it takes both sides;
# that it asks for something; that a complaint is about something broken; and that it names what is good or wrong.
READING = ("opinion", "polarity", "mixed", "request", "fault", "specific")


class Encoder(Protocol):
    """Turns texts into vectors whose cosines say how alike they are in meaning.

    `revision` names its weights: equal revisions give equal vectors.
    """

    revision: str

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """Texts × dimensions, each row at unit length."""


class Teacher(Protocol):
    """A slow and careful reader. Its answers are calibrated log-odds: above 0 is more likely than not."""

    def read(self, texts: Sequence[str]) -> np.ndarray:
        """Texts × READING."""

    def entails(self, texts: Sequence[str], claims: Sequence[str]) -> np.ndarray:
        """That each text implies its claim."""
