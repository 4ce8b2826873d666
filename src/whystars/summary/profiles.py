"""How far each group lies from the usual opinion on each aspect, with all its aspects shrunk together.

Groups' profiles are normal, with a covariance that EM learns. So an aspect that few of a group's reviews mention
borrows from those that go with it in other groups, as check-in goes with service.
"""

from typing import NamedTuple

import numpy as np

from whystars.summary.settings import GROUPS


class Profiles(NamedTuple):
    """Each aspect's `typical` value; groups × aspects, the `deviations` from it and their `variances`."""

    typical: np.ndarray
    deviations: np.ndarray
    variances: np.ndarray


def estimate_profiles(values: np.ndarray, group: np.ndarray, aspect: np.ndarray, shape: tuple[int, int]) -> Profiles:
    """From one value for each opinion, with its group's and its aspect's position in `shape`. Each aspect needs one."""
    cell = np.ravel_multi_index((group, aspect), shape)
    counts, totals = (np.bincount(cell, weights, shape[0] * shape[1]).reshape(shape) for weights in (None, values))
    means, typical = totals / counts.clip(1), totals.sum(0) / counts.sum(0)
    # One opinion's worth of the overall variance keeps this above zero when every cell has one opinion.
    squares = np.bincount(aspect, (values - means[group, aspect]) ** 2) + values.var() + 1e-12
    within = squares / (counts.sum(0) - np.count_nonzero(counts, 0) + 1)
    seen, precision = means - typical, counts / within

    largest = np.argsort(-counts.sum(1), kind="stable")[: GROUPS.most_learned_from]
    between = _covariance(seen[largest], precision[largest], GROUPS.usual_spread**2 * within)
    deviations, variances = np.empty(shape), np.empty(shape)
    for start in range(0, shape[0], GROUPS.most_learned_from):
        batch = slice(start, start + GROUPS.most_learned_from)
        deviations[batch], covariances = _posterior(seen[batch], precision[batch], between)
        variances[batch] = covariances.diagonal(axis1=1, axis2=2)

    # Where nearly everyone is pleased, scores have little room to differ, so the aspects' spreads are evened out.
    spreads = np.sqrt(between.diagonal())
    stretch = (spreads.mean() / spreads).clip(1 / GROUPS.most_stretch, GROUPS.most_stretch)
    return Profiles(typical, deviations * stretch, variances * stretch**2)


def _covariance(seen: np.ndarray, precision: np.ndarray, usual: np.ndarray) -> np.ndarray:
    """EM under an inverse-Wishart prior, in which aspects are independent and have the `usual` variances."""
    between, weight = np.diag(usual), len(usual) + 2
    for _ in range(GROUPS.rounds):
        deviations, covariances = _posterior(seen, precision, between)
        between = (deviations.T @ deviations + covariances.sum(0) + weight * np.diag(usual)) / (len(seen) + weight)
    return between


def _posterior(seen: np.ndarray, precision: np.ndarray, between: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    covariances = np.linalg.inv(np.linalg.inv(between) + precision[:, :, None] * np.eye(len(between)))
    return np.einsum("gij,gj->gi", covariances, precision * seen), covariances
