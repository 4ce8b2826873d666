"""The language model's labels of random passages that taught no model, against the published ones."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import binomtest

from whystars.core.escalation import text_keys
from whystars.core.tables import PASSAGE
from whystars.llm.excerpts import RESERVED, is_reserved, lots
from whystars.llm.teacher import NONE, Verdict


def draw_reviews(
    ids: pd.Series, sampled: Collection[str], labelled: Collection[str], passages: int
) -> tuple[set, bool]:
    """Enough random reviews for so many passages, and whether they all lie outside the models' sample."""
    wanted, ids = 2 * RESERVED * passages, ids[~ids.isin(list(labelled))]
    outside = ids[~ids.isin(list(sampled))]
    is_outside = len(outside) >= wanted
    pool = outside if is_outside else ids
    return set(pool.iloc[np.argsort(text_keys(pool), kind="stable")[:wanted]]), is_outside


def draw_passages(passages: pd.DataFrame, most: int, seed: int) -> pd.DataFrame:
    """A random few of the reserved passages."""
    reserved = passages[is_reserved(passages)]
    # By place and not by text, so that a wording that is often used is as often drawn, and no more.
    places = pd.DataFrame({"text": reserved["review_id"] + " " + reserved["start"].astype("str")})
    return reserved.iloc[np.argsort(lots(places, seed), kind="stable")[:most]]


def agreement(
    passages: pd.DataFrame, verdicts: Sequence[Verdict | None], mentions: pd.DataFrame, remarks: pd.DataFrame
) -> dict[str, Any]:
    """In how many cases the two agree: on all of a passage's aspects, on a shared aspect's sentiment, and on which
    kind of problem it is, if any. A passage without a verdict is left out.
    """
    published: dict[tuple, dict[str, str]] = {}
    for row in mentions.itertuples():
        published.setdefault((row.review_id, row.start), {})[row.aspect] = row.sentiment
    kinds = remarks.set_index(PASSAGE)["kind"].dropna().to_dict()
    cases: dict[str, list[bool]] = {"aspects": [], "sentiment": [], "kind": []}
    for place, verdict in zip(passages[PASSAGE].itertuples(index=False, name=None), verdicts, strict=True):
        if verdict:
            ours = published.get(place, {})
            cases["aspects"].append(ours.keys() == verdict.opinions.keys())
            cases["sentiment"] += [ours[name] == side for name, side in verdict.opinions.items() if name in ours]
            cases["kind"].append(_problem(kinds.get(place, NONE)) == _problem(verdict.kind))
    return {name: _share(agreed) for name, agreed in cases.items() if agreed}


def _problem(kind: str) -> str:
    """Only problems are published with their kind on every passage."""
    return NONE if kind == "praise" else kind


def _share(agreed: list[bool]) -> dict[str, float]:
    interval = binomtest(sum(agreed), len(agreed)).proportion_ci(method="wilson")
    figures = {"value": np.mean(agreed), "low": interval.low, "high": interval.high}
    return {"cases": len(agreed)} | {name: round(float(value), 4) for name, value in figures.items()}
