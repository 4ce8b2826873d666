"""BERT-pair's experiments on SemEval-2014 and SentiHood, with the measures of its authors' code."""

import re
import time
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from whystars.benchmarks.registry import fetch
from whystars.benchmarks.runs import Figures, Run, Runs
from whystars.core.settings import Device
from whystars.labels.corpora import read_semeval, read_sentihood
from whystars.supervised.bert_pair import NONE, BertPair
from whystars.supervised.settings import BertPairSettings

ASPECTS = {
    "semeval": ["price", "anecdotes", "food", "ambience", "service"],
    "sentihood": ["general", "price", "safety", "transit location"],
}
SENTIMENTS = {"semeval": ["positive", "negative", "neutral", "conflict"], "sentihood": ["positive", "negative"]}
# The measures that we have published figures of. All are of BERT-base, and `best` is the best variant for each.
_KNOWN = [
    *(("semeval", measure) for measure in ("detection F1", "4-way accuracy", "3-way accuracy", "binary accuracy")),
    *(("sentihood", measure) for measure in ("strict accuracy", "macro-F1", "sentiment accuracy")),
]
PUBLISHED = {
    "published, single": dict(zip(_KNOWN, (90.89, 83.7, 86.9, 93.3, 73.7, 81.0, 85.5), strict=True)),
    "published, best": dict(zip(_KNOWN, (92.18, 85.9, 89.9, 95.6, 79.8, 87.9, 93.6), strict=True)),
}


@dataclass(frozen=True)
class Units:
    """Sentences, each with one target or with none, and their opinions."""

    texts: list[str]
    opinions: list[dict[str, str]]
    targets: list[str] | None = None


def run(runs: Runs, encoder: str, device: Device, **settings: Any) -> pd.DataFrame:
    """Train each variant with these `BertPairSettings`, and measure it on the test sentences."""
    load = cache(lambda dataset, split: (_semeval if dataset == "semeval" else _sentihood)(split))

    def measure(run: Run) -> Figures:
        train, test = load(run.dataset, "train"), load(run.dataset, "test")
        aspects, sentiments = ASPECTS[run.dataset], SENTIMENTS[run.dataset]
        gold = np.array([[[NONE, *sentiments].index(found.get(a, NONE)) for a in aspects] for found in test.opinions])
        chosen = BertPairSettings.model_validate({"variant": run.method, **settings})
        is_resumed, started = any(run.checkpoints.iterdir()), time.perf_counter()
        model = BertPair(aspects, sentiments, chosen, encoder, run.seed, device)
        model.fit(train.texts, train.opinions, train.targets, run.checkpoints)
        trained = time.perf_counter()
        scores = model.predict_proba(test.texts, test.targets)
        costs = {} if is_resumed else {"training seconds": trained - started}
        costs["units a second"] = len(gold) / (time.perf_counter() - trained)
        figures = (semeval_figures if run.dataset == "semeval" else sentihood_figures)(gold, scores)
        return {name: 100 * value for name, value in figures.items()} | costs

    return runs.collect(__name__, {"encoder": encoder, **settings}, measure)


def semeval_figures(gold: np.ndarray, scores: np.ndarray) -> dict[str, float]:
    """`gold` is units × aspects, and `scores` has the labels too: none, positive, negative, neutral, conflict."""
    present, found = gold > 0, scores.argmax(-1) > 0
    counted = present.any(1)
    figures = {"detection F1": 2 * (present & found).sum() / (present.sum() + found[counted].sum())}
    for name, labels in (("4-way", 4), ("3-way", 3), ("binary", 2)):
        pairs = present & (gold <= labels)
        figures[f"{name} accuracy"] = (scores[pairs][:, 1 : labels + 1].argmax(-1) + 1 == gold[pairs]).mean()
    return figures


def sentihood_figures(gold: np.ndarray, scores: np.ndarray) -> dict[str, float]:
    """The labels are none, positive and negative. Macro-F1 averages over the units that have a gold aspect."""
    present, found = gold > 0, scores.argmax(-1) > 0
    counted = present.any(1)
    both = (present & found)[counted].sum(1)
    precision, recall = (both / found[counted].sum(1).clip(1)).mean(), (both / present[counted].sum(1)).mean()
    negative = scores[..., 2] / scores[..., 1:].sum(-1)
    aspects = range(gold.shape[1])
    return {
        "strict accuracy": (scores.argmax(-1) == gold).all(1).mean(),
        "macro-F1": 2 * precision * recall / max(precision + recall, 1e-9),
        "aspect AUC": float(np.mean([roc_auc_score(~present[:, a], scores[:, a, 0]) for a in aspects])),
        "sentiment accuracy": ((negative > 0.5) == (gold == 2))[present].mean(),
        "sentiment AUC": float(
            np.mean([roc_auc_score(gold[present[:, a], a] == 2, negative[present[:, a], a]) for a in aspects])
        ),
    }


def _semeval(split: str) -> Units:
    rows = read_semeval(fetch(f"semeval/ABSA-14_Restaurants_{'Train_Data' if split == 'train' else 'Test_Gold'}.xml"))
    rows["aspect"] = rows["aspect"].str.removesuffix("/miscellaneous")
    sentences = [group for _, group in rows.groupby("review_id", sort=False)]
    return Units([group["text"].iloc[0] for group in sentences], [_opinions(group, "semeval") for group in sentences])


def _sentihood(split: str) -> Units:
    rows = read_sentihood(fetch(f"sentihood/sentihood-{split}.json"))
    rows["aspect"] = rows["aspect"].str.replace("-", " ")
    texts, opinions, targets = [], [], []
    for _, group in rows.groupby("review_id", sort=False):
        text = group["text"].iloc[0]
        for number in (1, 2) if "LOCATION2" in text else (1,):
            texts.append(re.sub(r"LOCATION(\d)", r"location - \1", text).strip().lower())
            targets.append(f"location - {number}")
            opinions.append(_opinions(group[group["start"] == text.find(f"LOCATION{number}")], "sentihood"))
    return Units(texts, opinions, targets)


def _opinions(rows: pd.DataFrame, dataset: str) -> dict[str, str]:
    return {row.aspect: row.sentiment for row in rows.itertuples() if row.aspect in ASPECTS[dataset]}
