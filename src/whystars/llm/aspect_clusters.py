"""Each aspect's typical passages, found by the encoder, since no classifier of aspects is taught yet."""

from collections.abc import Collection
from itertools import chain, zip_longest

import numpy as np
import pandas as pd

from whystars.aspects.listing import Seeds
from whystars.core.escalation import text_keys
from whystars.core.vectors import unit
from whystars.llm.excerpts import Excerpts
from whystars.llm.naming import HELD_OUT, SHOWN, Cluster
from whystars.pretrained.protocols import Encoder
from whystars.text.markup import plain

# The first by their hash, which the other stages read too.
PASSAGES_READ = 4000
# An aspect with few passages is named from those few, and not from what merely lies nearest.
LEAST_OF_BEST = 0.6


def aspect_clusters(
    aspects: Seeds, fixed: Collection[str], passages: pd.DataFrame, excerpts: Excerpts, encoder: Encoder
) -> list[Cluster]:
    """An aspect's seed words take turns in choosing its passages, so that these show all that it holds."""
    if not aspects:
        return []
    passages = passages.iloc[np.unique(text_keys(passages["text"]), return_index=True)[1][:PASSAGES_READ]]
    vectors = encoder.encode([plain(text) for text in passages["text"].tolist()])
    vectors = unit(vectors - vectors.mean(0))
    likeness = []
    for words in aspects.values():
        seeds = encoder.encode(words)
        likeness.append(vectors @ (seeds + unit(seeds.mean(0, keepdims=True))).T)
    owners = np.argmax([own.max(1) for own in likeness], axis=0)
    clusters = []
    for number, (name, own) in enumerate(zip(aspects, likeness, strict=True)):
        is_typical = (owners == number) & (own.max(1) >= LEAST_OF_BEST * own.max())
        best = np.flatnonzero(is_typical)[np.argsort(-own.max(1)[is_typical], kind="stable")]
        by_seed = [best[own.argmax(1)[best] == seed][:SHOWN] for seed in range(own.shape[1])]
        # In twos, since every other passage is held out.
        turns = zip_longest(*([rows[at : at + 2] for at in range(0, len(rows), 2)] for rows in by_seed), fillvalue=())
        rows = list(dict.fromkeys([*chain.from_iterable(chain.from_iterable(turns)), *best[: SHOWN + HELD_OUT]]))
        texts = excerpts.texts(passages.iloc[rows[: SHOWN + HELD_OUT]])
        clusters.append(Cluster(name, list(dict.fromkeys(texts)), name in fixed))
    return clusters
