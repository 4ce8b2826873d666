from types import SimpleNamespace

import numpy as np
import pytest


@pytest.fixture(scope="session")
def planted():
    """Three topics of eight words each; a document takes all its words from one."""
    random = np.random.default_rng(0)
    vectors = (np.eye(12)[np.arange(24) // 8] + random.normal(0, 0.1, (24, 12))).astype(np.float32)
    labels = random.integers(3, size=150)
    documents = [(8 * label + random.choice(8, random.integers(2, 7), replace=False)).tolist() for label in labels]
    counts = np.bincount(np.concatenate(documents))
    return SimpleNamespace(vectors=vectors, labels=labels, documents=documents, counts=counts)
