"""The topic papers' measures, and the mappings from topics to labels that they need."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment
from sklearn.metrics import precision_recall_fscore_support
from sklearn.metrics.cluster import contingency_matrix
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.svm import LinearSVC

from whystars.benchmarks.vocabulary import Vocabulary
from whystars.core.vectors import unit

FOLDS = 5


def map_by_cues(topics: Sequence[Sequence[str]], cues: Mapping[str, Sequence[str]], vectors: Vocabulary) -> list[str]:
    """Give each topic the label whose cue words are nearest to its words, by the cosine of the mean vectors."""
    # Centred, because all word2vec vectors share one direction.
    matrix = unit(vectors.matrix - vectors.matrix.mean(0))

    def directions(groups: Sequence[Sequence[str]]) -> np.ndarray:
        return unit(np.array([matrix[rows].sum(0) for rows in vectors.rows(groups)]))

    nearest = (directions(topics) @ directions(list(cues.values())).T).argmax(1)
    return [list(cues)[label] for label in nearest]


def map_by_gold(start: Sequence[str], topics: np.ndarray, gold: Sequence[str], labels: Sequence[str]) -> list[str]:
    """Relabel one topic at a time while the weighted F1 rises. It sees the answers, so it is an upper bound only."""
    counts = pd.crosstab(topics, np.array(gold)).reindex(range(len(start)), fill_value=0)
    hits = counts.reindex(columns=labels, fill_value=0).to_numpy()
    sizes, support = counts.sum(axis=1).to_numpy(), np.array([gold.count(label) for label in labels])

    def quality(mapping: list[str]) -> float:
        chosen = np.array(mapping)[:, None] == np.array(labels)
        return float((support * (hits * chosen).sum(0) / np.maximum(sizes @ chosen + support, 1)).sum())

    mapping = list(start)
    while True:
        moves = [[*mapping[:k], label, *mapping[k + 1 :]] for k in range(len(mapping)) for label in [*labels, ""]]
        best = max(moves, key=quality)
        if quality(best) <= quality(mapping):
            return mapping
        mapping = best


def label_scores(gold: Sequence[str], predicted: Sequence[str], labels: Sequence[str]) -> pd.DataFrame:
    """A row per label. Predicting anything outside `labels` lowers recall and harms no precision."""
    figures = precision_recall_fscore_support(gold, predicted, labels=labels, zero_division=0)
    return pd.DataFrame(dict(zip(["precision", "recall", "F1", "support"], figures, strict=True)), index=labels)


def weighted_f1(scores: pd.DataFrame) -> float:
    """The mean of a table's `F1`, weighted by its `support`."""
    return float(np.average(scores["F1"], weights=scores["support"]))


def clustering_accuracy(gold: Sequence[str], clusters: np.ndarray) -> float:
    """Accuracy under the best one-to-one matching of clusters with classes."""
    counts = contingency_matrix(gold, clusters)
    return float(counts[linear_sum_assignment(counts, maximize=True)].sum() / len(gold))


def classification_accuracy(gold: Sequence[str], features: np.ndarray, seed: int) -> float:
    """The cross-validated accuracy of a linear SVM with default settings."""
    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=seed)
    return float(cross_val_score(LinearSVC(random_state=seed), features, np.array(gold), cv=folds).mean())
