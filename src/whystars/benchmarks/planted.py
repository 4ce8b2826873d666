"""Reviews of real sentences, whose stars follow from effects that are known."""

import numpy as np
import pandas as pd

from whystars.benchmarks.semeval import Labelled

# Each aspect's effect in stars, and the share of reviews that mention it. Counting mentions gives the wrong order.
TRUTH = pd.DataFrame(
    {"effect": [1.5, 1.0, 0.5, 0.0], "share": [0.4, 0.6, 0.5, 0.8]}, ["service", "food", "ambience", "price"]
)
SIDES = {1: "positive", -1: "negative"}
MIDDLE_STARS, NOISE_STARS = 3, 0.4


def plant(corpus: Labelled, size: int, seed: int = 0) -> pd.DataFrame:
    """`review_id, text, rating` of about `size` reviews, joined from the corpus' sentences that have one aspect."""
    random = np.random.default_rng(seed)
    single = corpus.gold.drop_duplicates("review_id", keep=False).merge(corpus.reviews, on="review_id")
    pools = {opinion: rows["text"].tolist() for opinion, rows in single.groupby(["aspect", "sentiment"])}

    def sentence(aspect: str, sign: int) -> str:
        pool = pools[aspect, SIDES[sign]]
        return pool[random.integers(len(pool))]

    shape = size, len(TRUTH)
    signs = random.choice(list(SIDES), shape) * (random.random(shape) < TRUTH["share"].to_numpy())
    signs = signs[signs.any(axis=1)]
    texts = [" ".join(sentence(*said) for said in zip(TRUTH.index, row, strict=True) if said[1]) for row in signs]
    stars = MIDDLE_STARS + signs @ TRUTH["effect"].to_numpy() / 2 + random.normal(0, NOISE_STARS, len(signs))
    return pd.DataFrame({"review_id": map(str, range(len(texts))), "text": texts, "rating": stars.round().clip(1, 5)})


def worst_error(effects: pd.Series) -> float:
    """In stars. An aspect with no estimate counts as one of no effect."""
    return float((effects.reindex(TRUTH.index).fillna(0) - TRUTH["effect"]).abs().max())
