"""BERT-pair's experiments on SemEval-2014 and SentiHood, with the measures of its authors' code."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from whystars.benchmarks.registry import fetch
from whystars.core.progress import logger
from whystars.labels.corpora import read_semeval, read_sentihood
from whystars.supervised.bert_pair import NONE, BertPair
from whystars.supervised.settings import BertPairSettings

ASPECTS = {
    "semeval": ["price", "anecdotes", "food", "ambience", "service"],
    "sentihood": ["general", "price", "safety", "transit location"],
}
SENTIMENTS = {"semeval": ["positive", "negative", "neutral", "conflict"], "sentihood": ["positive", "negative"]}
# BERT-base, and the best variant for each measure.
PUBLISHED = {
    ("semeval", "detection F1"): 92.18,
    ("semeval", "4-way accuracy"): 85.9,
    ("semeval", "3-way accuracy"): 89.9,
    ("semeval", "binary accuracy"): 95.6,
    ("sentihood", "strict accuracy"): 79.8,
    ("sentihood", "macro-F1"): 87.9,
    ("sentihood", "sentiment accuracy"): 93.6,
}


@dataclass(frozen=True)
class Units:
    """Sentences, each with one target or with none, and their opinions."""

    texts: list[str]
    opinions: list[dict[str, str]]
    targets: list[str] | None = None


def run(datasets: Sequence[str], variants: Sequence[str], runs: int, encoder: str, **settings: Any) -> pd.DataFrame:
    """Train each variant `runs` times on each dataset, and return the table of figures."""
    rows = []
    for dataset in datasets:
        load, measure = (_semeval, semeval_figures) if dataset == "semeval" else (_sentihood, sentihood_figures)
        train, test = load("train"), load("test")
        labels = [NONE, *SENTIMENTS[dataset]]
        gold = np.array([[labels.index(found.get(a, NONE)) for a in ASPECTS[dataset]] for found in test.opinions])
        for variant, seed in ((variant, seed) for variant in variants for seed in range(runs)):
            logger.info("Training %s on %s", variant, dataset)
            chosen = BertPairSettings.model_validate({"variant": variant, **settings})
            started = time.perf_counter()
            model = BertPair(ASPECTS[dataset], SENTIMENTS[dataset], chosen, encoder, seed)
            model.fit(train.texts, train.opinions, train.targets)
            trained = time.perf_counter()
            scores = model.predict_proba(test.texts, test.targets)
            costs = {
                "training seconds": trained - started,
                "units a second": len(gold) / (time.perf_counter() - trained),
            }
            figures = {name: 100 * value for name, value in measure(gold, scores).items()} | costs
            rows += [(dataset, variant, name, value) for name, value in figures.items()]
    return pd.DataFrame(rows, columns=["dataset", "method", "measure", "value"])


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
