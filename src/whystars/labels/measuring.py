"""How well mentions agree with labelled reviews that no model learned from."""

from typing import Any

import numpy as np
import pandas as pd

from whystars.aspects.listing import read_aspects
from whystars.core.escalation import text_keys
from whystars.core.layout import Layout
from whystars.labels.files import CONFLICT, MEASURE, match_aspects, read_labels
from whystars.sentiment.verdicts import verdict_names

PAIR = ["review_id", "aspect"]
VERDICT = [*PAIR, "sentiment", "score", "confidence"]
RESAMPLES = 1000


def load_labels(paths: Layout, share: float, most: int) -> pd.DataFrame:
    """The workspace's labels of the reviews that it holds, with which are `held_out`."""
    labels = match_aspects(read_labels(paths.labels), read_aspects(paths.resolved / "aspects.yaml"))
    sampled = pd.read_parquet(paths.sample / "reviews.parquet", columns=["review_id"])["review_id"]
    labels = labels[labels["review_id"].isin(sampled)]
    return labels.assign(held_out=hold_out(labels, share, most))


def hold_out(labels: pd.DataFrame, share: float, most: int) -> pd.Series:
    """Reviews marked `measure`, and a share of the unmarked, but at most `most` of those.

    A review that has taught is never held out when more are labelled.
    """
    use = labels["use"].groupby(labels["review_id"]).transform("max")
    lots = text_keys(labels["review_id"])
    drawn = np.unique(lots[(use == "") & (lots < share * 2**63)])[:most]
    return (use == MEASURE) | np.isin(lots, drawn)


def measure(mentions: pd.DataFrame, labels: pd.DataFrame, seed: int = 0) -> dict[str, Any]:
    """Each figure as its value and its 95% interval, from resampling the reviews.

    A review's verdict on an aspect is its stronger side. A pair labelled both ways counts for `aspect_f1` alone.
    """
    reviews = labels["review_id"].unique()
    said = labels[labels["aspect"] != ""].groupby(PAIR)["sentiment"]
    gold = said.first().where(said.nunique() == 1, CONFLICT)
    found = verdict_names(mentions[mentions["review_id"].isin(reviews)], PAIR)
    pairs = pd.concat({"gold": gold, "found": found}, axis=1)
    there, clear, right = pairs.notna(), pairs["gold"] != CONFLICT, pairs["gold"] == pairs["found"]
    fractions = {
        "aspect_f1": (2 * there.all(axis=1), there.sum(axis=1)),
        "pair_f1": (2 * right, there.sum(axis=1) * clear),
        "sentiment_accuracy": (right, there.all(axis=1) & clear),
    }
    draws = np.random.default_rng(seed).multinomial(len(reviews), np.ones(len(reviews)) / len(reviews), RESAMPLES)
    weights, figures = np.vstack([np.ones(len(reviews)), draws]), {}
    for name, parts in fractions.items():
        above, below = (weights @ part.groupby("review_id").sum().reindex(reviews, fill_value=0) for part in parts)
        value, *resampled = above / np.maximum(below, 1)
        low, high = np.quantile(resampled, [0.025, 0.975])
        figures[name] = {"value": round(value, 4), "low": round(low, 4), "high": round(high, 4)}
    return figures
