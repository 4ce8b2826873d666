"""Made-up reviews and topics whose truth is known."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

EFFECTS = {"service": 1.4, "food": 0.8, "parking": 0.0}
TALK = {"service": 0.5, "food": 0.7, "parking": 0.9}
ADJECTIVES = {1: ["great", "lovely", "fine"], -1: ["awful", "poor", "bad"]}


def _compose(opinions):
    """Reviews and mentions from one list of (aspect, word, score) per review."""
    reviews, mentions = [], []
    for number, said in enumerate(opinions):
        text = ""
        for aspect, word, score in said:
            clause = f"The {aspect} was {word}."
            sentiment = "positive" if score > 0 else "negative" if score < 0 else "neutral"
            mentions.append((f"r{number}", len(text), len(text) + len(clause), clause, aspect, sentiment, score))
            text += clause + " "
        reviews.append((f"r{number}", text or "We went there."))
    columns = ["review_id", "start", "end", "text", "aspect", "sentiment", "score"]
    return (
        pd.DataFrame(reviews, columns=["review_id", "text"]).assign(rating=np.nan, date=pd.NaT, group=None),
        pd.DataFrame(mentions, columns=columns).assign(confidence=0.95, subaspect=None),
    )


def _planted(count=600, seed=0, praise=0.5):
    """Stars follow EFFECTS. `praise` is the chance of a positive opinion: one number, or reviews × aspects."""
    random = np.random.default_rng(seed)
    signs = np.where(random.random((count, 3)) < praise, 1, -1) * (random.random((count, 3)) < list(TALK.values()))
    words = random.integers(3, size=signs.shape)
    reviews, mentions = _compose(
        [
            (aspect, ADJECTIVES[sign][word], 0.98 * sign)
            for aspect, sign, word in zip(EFFECTS, *row, strict=True)
            if sign
        ]
        for row in zip(signs, words, strict=True)
    )
    stars = 3 + signs @ list(EFFECTS.values()) / 2 + random.normal(0, 0.4, count)
    return reviews.assign(rating=stars.round().clip(1, 5)), mentions


@pytest.fixture
def compose():
    return _compose


@pytest.fixture
def planted():
    return _planted


@pytest.fixture(scope="session")
def planted_topics():
    """Three topics of eight words each; a document takes all its words from one."""
    random = np.random.default_rng(0)
    vectors = (np.eye(12)[np.arange(24) // 8] + random.normal(0, 0.1, (24, 12))).astype(np.float32)
    labels = random.integers(3, size=150)
    documents = [(8 * label + random.choice(8, random.integers(2, 7), replace=False)).tolist() for label in labels]
    counts = np.bincount(np.concatenate(documents))
    return SimpleNamespace(vectors=vectors, labels=labels, documents=documents, counts=counts)
