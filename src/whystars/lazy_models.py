"""The encoder and the teacher, each loaded when it is first asked. Importing them alone takes seconds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from whystars.pretrained import locate

if TYPE_CHECKING:
    from whystars.sentiment.teacher import Teacher
    from whystars.text.encoder import Encoder


@dataclass(frozen=True)
class LazyModels:
    """Each is a name and a revision."""

    encoder: dict[str, str]
    teacher: dict[str, str]

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        return self._encoder.encode(texts)

    def judge(self, texts: Sequence[str], things: Sequence[str]) -> np.ndarray:
        return self._teacher.judge(texts, things)

    def entails(self, texts: Sequence[str], claims: Sequence[str]) -> np.ndarray:
        return self._teacher.entails(texts, claims) if len(texts) else np.zeros(0)

    @cached_property
    def _encoder(self) -> "Encoder":
        from whystars.text.encoder import Encoder

        return Encoder(locate(self.encoder))

    @cached_property
    def _teacher(self) -> "Teacher":
        from whystars.sentiment.teacher import Teacher

        return Teacher(locate(self.teacher))
