"""A sentence encoder from a Hugging Face folder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers

from whystars.core.errors import InputError
from whystars.core.settings import Device
from whystars.core.storage import read_json
from whystars.core.vectors import unit
from whystars.pretrained.hub import POOLING_FILE, PROMPTS_FILE
from whystars.pretrained.transformer import Transformer

# By the names that sentence-transformers gives them. States are texts × tokens × dimensions, with no padding.
POOLINGS = {
    "mean_tokens": lambda states: states.mean(1),
    "cls_token": lambda states: states[:, 0],
    "max_tokens": lambda states: states.amax(1),
    "lasttoken": lambda states: states[:, -1],
}


class TransformerEncoder(Transformer):
    """An `Encoder` that pools and prompts as its folder says. One that says nothing gets the mean, and no prompt."""

    def __init__(self, folder: Path, device: Device = "auto") -> None:
        super().__init__(folder, transformers.AutoModel, device)
        self.pooling = _pooling(folder)
        prompts = read_json(folder / PROMPTS_FILE) if (folder / PROMPTS_FILE).exists() else {}
        self.prompt = prompts.get("prompts", {}).get(prompts.get("default_prompt_name") or "query", "")

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """Texts × dimensions, each row at unit length."""
        if not len(texts):
            return np.zeros((0, self.model.config.hidden_size), np.float32)
        return unit(self.apply(self._pool, "Encoding", [self.prompt + text for text in texts]))

    def _pool(self, output: Any) -> torch.Tensor:
        return POOLINGS[self.pooling](output.last_hidden_state.float())


def _pooling(folder: Path) -> str:
    if not (folder / POOLING_FILE).exists():
        return "mean_tokens"
    config = read_json(folder / POOLING_FILE)
    modes = [key.removeprefix("pooling_mode_") for key, is_on in config.items() if "_mode_" in key and is_on]
    if len(modes) != 1 or modes[0] not in POOLINGS:
        raise InputError(f"The encoder in {folder} pools by {modes}. whystars knows one of {', '.join(POOLINGS)}.")
    return modes[0]
