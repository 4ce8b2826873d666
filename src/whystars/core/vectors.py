"""Arithmetic on rows of vectors."""

import numpy as np


def unit(vectors: np.ndarray) -> np.ndarray:
    """The vectors at unit length. A zero vector stays zero."""
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-7)
