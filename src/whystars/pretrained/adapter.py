"""The shipped adapter: small changes to the default teacher's weights, and a head, that make it read reviews.

`python -m whystars.pretrained.training` makes it from the corpus.
"""

import unicodedata
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

ADAPTER = Path(__file__).parent / "corpus/adapter.safetensors"


def has_adapter(revision: str) -> bool:
    """Whether the adapter was trained on the teacher of this revision."""
    with safe_open(ADAPTER, "numpy") as file:
        return file.metadata()["revision"] == revision


def weight_changes() -> dict[str, np.ndarray]:
    """What to add to each weight matrix, by its name within the base model."""
    arrays = {name: array.astype(np.float32) for name, array in load_file(ADAPTER).items()}
    layers = [name.removesuffix(".up") for name in arrays if name.endswith(".up")]
    return {f"{layer}.weight": arrays[f"{layer}.up"] @ arrays[f"{layer}.down"] for layer in layers}


def head_weights() -> np.ndarray:
    """(2 × width + 1) × READING, for the last layer's first state and its mean. The intercepts come last."""
    return load_file(ADAPTER)["head"].astype(np.float32)


def spell_symbols(text: str) -> str:
    """The text with each emoji replaced by its name, which a language model knows better."""
    if text.isascii():
        return text
    marks = {"So": lambda symbol: f" ({unicodedata.name(symbol, '').lower()}) ", "Sk": lambda _: "", "Cf": lambda _: ""}
    spelled = (marks.get(unicodedata.category(symbol), str)(symbol) for symbol in text.replace("\ufe0f", ""))
    return " ".join("".join(spelled).split())
