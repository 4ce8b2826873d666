"""Sparing the multilingual teacher, which is four times as slow as the English one.

A shipped head reads the multilingual encoder's vector of a passage, which the aspects need anyway. Only what it doubts
goes to the teacher.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy.special import expit

from whystars.core.linear import fit_logistic
from whystars.languages.endings import as_statement
from whystars.pretrained.adapter import apply_head
from whystars.pretrained.corpus import FOLDER
from whystars.pretrained.protocols import READING, Encoder, Teacher

SCREEN = FOLDER / "screen.safetensors"
PENALTY = 0.05
# The chance of a wrong sentiment or kind from which the teacher is asked.
DOUBT = 0.25
# The head's share in the answer then. The two err differently.
HEAD_SHARE = 0.25


@dataclass(frozen=True)
class ScreenedTeacher:
    """A `Teacher`. `encoder` is the one that the head was fitted to."""

    teacher: Teacher
    encoder: Encoder

    def read(self, texts: Sequence[str]) -> np.ndarray:
        """Texts × READING, as log-odds."""
        if not len(texts):
            return self.teacher.read(texts)
        texts = list(map(as_statement, texts))
        odds = apply_head(self.encoder.encode(texts), load_file(SCREEN)["head"])
        rows = np.flatnonzero(doubts(odds) > DOUBT)
        odds[rows] += (1 - HEAD_SHARE) * (self.teacher.read([texts[row] for row in rows.tolist()]) - odds[rows])
        return odds

    def entails(self, texts: Sequence[str], claims: Sequence[str]) -> np.ndarray:
        """The teacher's own answers."""
        return self.teacher.entails(texts, claims)


def unscreened(teacher: Teacher) -> Teacher:
    """For questions that need to know how sure the teacher itself is."""
    return teacher.teacher if isinstance(teacher, ScreenedTeacher) else teacher


def doubts(odds: np.ndarray) -> np.ndarray:
    """For readings: the chance that the sentiment is wrong, and half the chance that a request is missed or made up.

    The head cannot tell two praises from a praise and a complaint, so all that may be mixed is in doubt.
    """
    chance, unsure = (dict(zip(READING, expit(values).T, strict=True)) for values in (odds, -np.abs(odds)))
    return unsure["opinion"] + chance["opinion"] * (unsure["polarity"] + unsure["request"] / 2 + chance["mixed"])


def ship_screen(vectors: np.ndarray, targets: np.ndarray) -> None:
    """Fit the head to the corpus' vectors, and write it into the package."""
    save_file({"head": fit_logistic([vectors], targets, PENALTY, steps=400)}, SCREEN)
