"""Latent rating regression as its paper prints it: s_di = β_i · W_di, with no intercept and no centring.

A corpus of hotels has far fewer documents than words, so the M-step for β is solved exactly, in its dual form.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

import numpy as np

from whystars.ratings.lrr import SMALLEST_VARIANCE, VARIANTS, Documents, LatentRatingRegression

RIDGES = (1e-5, 1e-4, 1e-3, 1e-2)
ROUNDS = 10
FOLDS = 4


@dataclass(frozen=True)
class PrintedLrr:
    """`documents` must have a row of features for every aspect, be it of zeros."""

    documents: Documents
    stars: np.ndarray

    @cached_property
    def products(self) -> np.ndarray:
        """W_di · W_ei, as aspects × documents × documents."""
        k, features = self.documents.present.shape[1], self.documents.features
        return np.array([(features[i::k] @ features[i::k].T).toarray() for i in range(k)])

    def ratings(self, start: np.ndarray, rounds: int | None = None, centred: bool = False) -> np.ndarray:
        """s for every document, from the weights `start`.

        The ridge, and the `rounds` of EM unless given, are those that best predict the stars of held-out documents.
        """
        held = np.arange(len(self.stars)) % FOLDS == 0
        tried = range(ROUNDS + 1) if rounds is None else [rounds]
        steps = {ridge: list(islice(self._steps(start, ~held, ridge, centred), max(tried) + 1)) for ridge in RIDGES}

        def error(choice: tuple[float, int]) -> float:
            ratings, mean = steps[choice[0]][choice[1]]
            return float(np.mean((ratings[held] @ mean - self.stars[held]) ** 2))

        ridge, rounds = min(product(RIDGES, tried), key=error)
        return next(islice(self._steps(start, np.ones_like(held), ridge, centred), rounds, None))[0]

    def _steps(
        self, start: np.ndarray, taught: np.ndarray, ridge: float, centred: bool
    ) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Every document's s, and μ, after each M-step on the `taught` ones."""
        stars, weights, documents = self.stars[taught], start[taught], self.documents.take(taught)
        products, level, k = self.products[:, :, taught], stars.mean() * centred, start.shape[1]
        if centred:
            products = products - products.mean(2, keepdims=True)
            products -= products[:, taught].mean(1, keepdims=True)
        among_taught = products[:, taught]
        while True:
            kernel = np.einsum("di,ide,ei->de", weights, among_taught, weights)
            dual = np.linalg.solve(kernel + ridge * np.eye(len(stars)), stars - level)
            ratings = level + np.einsum("ide,ei->di", products, weights * dual[:, None])
            mean = weights.mean(0)
            yield ratings, mean
            # The E-step is the library's. It reads the ratings as given, so its model needs no words.
            covariance = np.cov(weights.T, bias=True) + SMALLEST_VARIANCE * np.eye(k)
            noise = max(float(np.mean((ridge * dual) ** 2)), SMALLEST_VARIANCE)
            empty = np.zeros(0)
            model = LatentRatingRegression(VARIANTS["paper"], empty, empty, empty, mean, covariance, noise)
            weights = model.latent(ratings[taught], documents, stars)
