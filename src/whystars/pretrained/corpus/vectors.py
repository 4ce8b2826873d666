"""An encoder's vectors for the corpus. Those of the default encoder are shipped, and any other's are computed."""

import hashlib
from collections.abc import Sequence

import numpy as np
from safetensors.numpy import load_file, save_file

from whystars.core.vectors import unit
from whystars.pretrained.corpus import FOLDER, read_passages, read_problems
from whystars.pretrained.protocols import Encoder

SHIPPED = FOLDER / "vectors.safetensors"


def passage_vectors(encoder: Encoder) -> np.ndarray:
    """One unit vector for each row of `read_passages()`."""
    return _vectors(encoder, read_passages()["text"].tolist())


def problem_vectors(encoder: Encoder) -> np.ndarray:
    """One unit vector for each row of `read_problems()`."""
    return _vectors(encoder, read_problems()["text"].tolist())


def ship_vectors(encoder: Encoder) -> None:
    """Write this encoder's vectors into the package, at one byte for each number."""
    arrays = {}
    for texts in (read_passages()["text"].tolist(), read_problems()["text"].tolist()):
        vectors = encoder.encode(texts)
        arrays[_key(encoder, texts)] = np.round(127 * vectors / np.abs(vectors).max(1, keepdims=True)).astype(np.int8)
    save_file(arrays, SHIPPED)


def _vectors(encoder: Encoder, texts: list[str]) -> np.ndarray:
    shipped = load_file(SHIPPED).get(_key(encoder, texts))
    return encoder.encode(texts) if shipped is None else unit(shipped.astype(np.float32))


def _key(encoder: Encoder, texts: Sequence[str]) -> str:
    return hashlib.sha256("\n".join([encoder.revision, *texts]).encode()).hexdigest()
