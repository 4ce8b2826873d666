"""The shipped adapters: small changes to a default teacher's weights, and a head, that make it read reviews.

`python -m whystars.pretrained.training` makes them from the corpus.
"""

import unicodedata
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from whystars.pretrained.hub import MULTILINGUAL_TEACHER, PINNED, TEACHER

# By the revision of the teacher that each was trained on.
ADAPTERS = {
    PINNED[TEACHER]: Path(__file__).parent / "corpus/adapter.safetensors",
    PINNED[MULTILINGUAL_TEACHER]: Path(__file__).parent / "corpus/multilingual_adapter.safetensors",
}


def has_adapter(revision: str) -> bool:
    """Whether an adapter was trained on the teacher of this revision."""
    return revision in ADAPTERS


def weight_changes(revision: str) -> dict[str, np.ndarray]:
    """What to add to each weight matrix, by its name within the base model."""
    arrays = {name: array.astype(np.float32) for name, array in load_file(ADAPTERS[revision]).items()}
    layers = [name.removesuffix(".up") for name in arrays if name.endswith(".up")]
    return {f"{layer}.weight": arrays[f"{layer}.up"] @ arrays[f"{layer}.down"] for layer in layers}


def head_weights(revision: str) -> np.ndarray:
    """(2 × width + 1) × READING, for the last layer's first state and its mean. The intercepts come last."""
    return load_file(ADAPTERS[revision])["head"].astype(np.float32)


def spell_symbols(text: str) -> str:
    """The text with each emoji replaced by its name, which a language model knows better."""
    if text.isascii():
        return text
    marks = {"So": lambda symbol: f" ({unicodedata.name(symbol, '').lower()}) ", "Sk": lambda _: "", "Cf": lambda _: ""}
    spelled = (marks.get(unicodedata.category(symbol), str)(symbol) for symbol in text.replace("\ufe0f", ""))
    return " ".join("".join(spelled).split())
