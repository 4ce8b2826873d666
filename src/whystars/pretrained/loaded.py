"""What the encoder and the teacher share: a network that is loaded on demand, behind the store of answers."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from whystars.core.fingerprints import fingerprint
from whystars.core.settings import Device
from whystars.pretrained.hub import locate
from whystars.pretrained.network import Form, Network, find_device, load_network
from whystars.pretrained.store import AnswerStore


class PretrainedModel:
    """`model` is the name and revision that `describe` found. Nothing is loaded while the store has the answers."""

    def __init__(self, model: dict[str, str], device: Device, store: AnswerStore) -> None:
        self.model, self.device, self.store = model, device, store
        self.revision = model["revision"]

    @cached_property
    def folder(self) -> Path:
        """Where its files lie."""
        return locate(self.model)

    def network(self, form: Form) -> Network:
        """The network, which the process keeps loaded."""
        return load_network(self.folder, self.revision, find_device(self.device), form)

    def recall(self, question: str, texts: Sequence[str], compute: Callable[[list[str]], np.ndarray]) -> np.ndarray:
        """As `AnswerStore.recall`, for one kind of question."""
        return self.store.recall(f"{self._identity} {question}", texts, compute)

    @cached_property
    def _identity(self) -> str:
        # Another device or other code gives other last digits.
        return f"{self.revision} {find_device(self.device)} {fingerprint(type(self).__module__)}"
