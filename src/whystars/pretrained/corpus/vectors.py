"""An encoder's vectors for the corpus. Those of the default encoders are shipped, and any other's are computed."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save_file

from whystars.core.vectors import unit
from whystars.pretrained.corpus import ENGLISH, FOLDER, read_passages, read_problems
from whystars.pretrained.protocols import Encoder

SHIPPED, SHIPPED_MULTILINGUAL = FOLDER / "vectors.safetensors", FOLDER / "multilingual_vectors.safetensors"


def passage_vectors(encoder: Encoder, code: str = ENGLISH) -> np.ndarray:
    """One unit vector for each row of `read_passages(code)`."""
    return known_vectors(encoder, read_passages(code)["text"].tolist())


def problem_vectors(encoder: Encoder, code: str = ENGLISH) -> np.ndarray:
    """One unit vector for each row of `read_problems(code)`."""
    return known_vectors(encoder, read_problems(code)["text"].tolist())


def ship_vectors(encoder: Encoder, codes: Iterable[str], path: Path, words: Sequence[str] = ()) -> None:
    """Write this encoder's vectors of these languages and words into the package, at one byte for each number."""
    arrays = {}
    lists = [read(code)["text"].tolist() for code in codes for read in (read_passages, read_problems)]
    for texts in filter(None, [*lists, list(words)]):
        vectors = encoder.encode(texts)
        arrays[_key(encoder, texts)] = np.round(127 * vectors / np.abs(vectors).max(1, keepdims=True)).astype(np.int8)
    save_file(arrays, path)


def known_vectors(encoder: Encoder, texts: list[str]) -> np.ndarray:
    """The vectors of a list of texts that may be among the shipped ones."""
    key = _key(encoder, texts)
    for path in FOLDER.glob("*vectors.safetensors"):
        with safe_open(path, "numpy") as file:
            if key in file.keys():  # noqa: SIM118
                return unit(file.get_tensor(key).astype(np.float32))
    return encoder.encode(texts)


def _key(encoder: Encoder, texts: Sequence[str]) -> str:
    return hashlib.sha256("\n".join([encoder.revision, *texts]).encode()).hexdigest()
