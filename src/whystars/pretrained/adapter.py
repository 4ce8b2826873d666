"""The shipped adapters: small changes to a default model's weights, and a teacher's head, that make it read reviews.

`python -m whystars.pretrained.training` makes them from the corpus.
"""

import unicodedata
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from whystars.pretrained.hub import MULTILINGUAL_ENCODER, MULTILINGUAL_TEACHER, PINNED, TEACHER

# By the revision of the model that each was trained on.
ADAPTERS = {
    PINNED[TEACHER]: "adapter",
    PINNED[MULTILINGUAL_TEACHER]: "multilingual_adapter",
    PINNED[MULTILINGUAL_ENCODER]: "encoder_adapter",
}


def has_adapter(revision: str) -> bool:
    """Whether an adapter was trained on the model of this revision."""
    return revision in ADAPTERS


def adapter_path(revision: str) -> Path:
    """The file of such a model's adapter."""
    from whystars.pretrained.corpus import FOLDER  # Every run imports this module, and that one is slow to import.

    return FOLDER / f"{ADAPTERS[revision]}.safetensors"


def weight_changes(revision: str) -> dict[str, np.ndarray]:
    """What to add to each weight matrix, by its name within the base model."""
    arrays = {name: array.astype(np.float32) for name, array in load_file(adapter_path(revision)).items()}
    layers = [name.removesuffix(".up") for name in arrays if name.endswith(".up")]
    return {f"{layer}.weight": arrays[f"{layer}.up"] @ arrays[f"{layer}.down"] for layer in layers}


def head_weights(revision: str) -> np.ndarray:
    """(2 × width + 1) × READING, for the last layer's first state and its mean. The intercepts come last.

    A further column, if there is one, judges claims.
    """
    return load_file(adapter_path(revision))["head"].astype(np.float32)


def apply_head(states: np.ndarray, head: np.ndarray) -> np.ndarray:
    """Log-odds for each row of states."""
    # BLAS adds up in an order that depends on the size of the batch, and einsum does not.
    return np.einsum("ti,io->to", states, head[:-1]) + head[-1]


def spell_symbols(text: str) -> str:
    """The text with each emoji replaced by its name, which a language model knows better."""
    if text.isascii():
        return text
    marks = {"So": lambda symbol: f" ({unicodedata.name(symbol, '').lower()}) ", "Sk": lambda _: "", "Cf": lambda _: ""}
    spelled = (marks.get(unicodedata.category(symbol), str)(symbol) for symbol in text.replace("\ufe0f", ""))
    return " ".join("".join(spelled).split())
