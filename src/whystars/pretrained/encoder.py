"""A sentence encoder from a Hugging Face folder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from whystars.core.errors import InputError
from whystars.core.storage import read_json
from whystars.core.vectors import unit
from whystars.pretrained.adapter import has_adapter
from whystars.pretrained.hub import POOLING_FILE, PROMPTS_FILE
from whystars.pretrained.loaded import PretrainedModel
from whystars.pretrained.network import Form, run_network

# By the names that sentence-transformers gives them. States are texts × tokens × width, with no padding.
POOLINGS = {
    "mean_tokens": lambda states: states.mean(1),
    "cls_token": lambda states: states[:, 0],
    "max_tokens": lambda states: states.max(1),
    "lasttoken": lambda states: states[:, -1],
}


class TransformerEncoder(PretrainedModel):
    """An `Encoder` that pools and prompts as its folder says. One that says nothing gets the mean, and no prompt."""

    @property
    def form(self) -> Form:
        """With its shipped adapter, if it has one."""
        return "adapted" if has_adapter(self.revision) else "bare"

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """Texts × dimensions, each row at unit length."""
        if not len(texts):
            return self.encode([""])[:0]
        return unit(self.recall(f"{self.form} vector", texts, self._compute))

    def _compute(self, texts: list[str]) -> np.ndarray:
        pool, prompt = POOLINGS[_pooling(self.folder)], _prompt(self.folder)
        prompted = [prompt + text for text in texts]
        return unit(run_network(self.network(self.form), lambda output: pool(output.states), "Encoding", prompted))


class PublishedEncoder(TransformerEncoder):
    """Without any adapter, for training one."""

    form: Form = "bare"


def _prompt(folder: Path) -> str:
    config = read_json(folder / PROMPTS_FILE) if (folder / PROMPTS_FILE).exists() else {}
    return config.get("prompts", {}).get(config.get("default_prompt_name") or "query", "")


def _pooling(folder: Path) -> str:
    if not (folder / POOLING_FILE).exists():
        return "mean_tokens"
    config = read_json(folder / POOLING_FILE)
    modes = [key.removeprefix("pooling_mode_") for key, is_on in config.items() if "_mode_" in key and is_on]
    if len(modes) != 1 or modes[0] not in POOLINGS:
        raise InputError(f"The encoder in {folder} pools by {modes}. whystars knows one of {', '.join(POOLINGS)}.")
    return modes[0]
