"""Latent rating regression (Wang, Lu and Zhai, KDD 2010), vectorised over documents.

Document d has word frequencies W_di for each aspect i, and an overall rating r_d from 1 to 5:

    s_di = link(b_i + β_i · W_di)        r_d ~ N(α_d · s_d, δ²)        α_d on the simplex

The paper draws α_d from N(μ, Σ). The authors' later code sets α_d = softmax(η_d) with η_d ~ N(μ, I), takes
exp as the link, and adds π Σ_i α_di (s_di − r_d)² to the loss. Both are fitted by hard EM.
docs/ratings.md lists our departures.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import softmax

SMALLEST_VARIANCE = 1e-3
FIRST_PULL = 2.0
WEIGHT_STEPS = 40
SIMPLEX_STEPS = 300
WORD_STEPS = 60
SMALLEST_GAIN = 1e-4


@dataclass(frozen=True)
class Variant:
    """One form of the model. `pull` is π and `ridge` is λ; without `noise`, δ² is estimated."""

    exponential: bool
    softmax: bool
    pull: float
    ridge: float
    noise: float | None = None
    rounds: int = 10


VARIANTS = {
    "paper": Variant(exponential=False, softmax=False, pull=0.0, ridge=2.0),
    "code": Variant(exponential=True, softmax=True, pull=0.5, ridge=2.0),
    "blend": Variant(exponential=False, softmax=True, pull=0.5, ridge=2.0, noise=0.5, rounds=4),
}


@dataclass(frozen=True)
class Documents:
    """`present` is D × k. `features` has a row for each of its true cells, in row-major order, and V columns."""

    present: np.ndarray
    features: sparse.csr_array

    @cached_property
    def design(self) -> sparse.csr_array:
        """The features moved to their aspect's block of k · V columns, so that one product gives every s_di."""
        rows, width = self.features.shape
        shift = np.repeat(np.nonzero(self.present)[1] * width, np.diff(self.features.indptr))
        parts = (self.features.data, self.features.indices + shift, self.features.indptr)
        return sparse.csr_array(parts, shape=(rows, width * self.present.shape[1]))

    def take(self, chosen: np.ndarray) -> "Documents":
        """The documents where `chosen` is true."""
        return Documents(self.present[chosen], self.features[np.flatnonzero(chosen[np.nonzero(self.present)[0]])])


@dataclass
class LatentRatingRegression:
    """β is `words` (k × V), b `intercepts`, μ `mean`, Σ `covariance` and δ² `noise`."""

    variant: Variant
    words: np.ndarray
    intercepts: np.ndarray
    mean: np.ndarray
    covariance: np.ndarray
    noise: float

    @classmethod
    def fit(cls, documents: Documents, stars: np.ndarray, variant: Variant) -> "LatentRatingRegression":
        """Every document needs a rating and at least one aspect."""
        k, width = documents.present.shape[1], documents.features.shape[1]
        model = cls(
            variant,
            words=np.zeros((k, width)),
            intercepts=np.full(k, np.log(stars.mean()) if variant.exponential else stars.mean()),
            mean=np.zeros(k) if variant.softmax else np.full(k, 1 / k),
            covariance=np.eye(k) if variant.softmax else np.eye(k) / k**2,
            noise=variant.noise or 1.0,
        )
        loss = model._fit_words(
            documents, stars, model.usual_weights(documents.present), FIRST_PULL * bool(variant.pull)
        )
        for _ in range(variant.rounds):
            ratings = model.ratings(documents)
            latent = model._latent(ratings, documents.present, stars)
            weights = _masked_softmax(latent, documents.present) if variant.softmax else latent
            model.mean = latent.mean(0)
            if not variant.softmax:
                centred = latent - model.mean
                model.covariance = centred.T @ centred / len(stars) + SMALLEST_VARIANCE * np.eye(k)
            if variant.noise is None:
                model.noise = max(float(np.mean(((weights * ratings).sum(1) - stars) ** 2)), SMALLEST_VARIANCE)
            previous, loss = loss, model._fit_words(documents, stars, weights, variant.pull)
            if abs(previous - loss) <= SMALLEST_GAIN * previous:
                break
        return model

    def ratings(self, documents: Documents) -> np.ndarray:
        """s, D × k, from the text alone; 0 where an aspect is absent."""
        ratings = np.zeros(documents.present.shape)
        linear = documents.design @ self.words.ravel() + self.intercepts[np.nonzero(documents.present)[1]]
        ratings[documents.present] = np.exp(np.minimum(linear, 10)) if self.variant.exponential else linear
        return ratings

    def usual_weights(self, present: np.ndarray) -> np.ndarray:
        """α, D × k, before a document's rating is seen."""
        return _masked_softmax(self.mean if self.variant.softmax else np.log(self.mean + 1e-9), present)

    def weights(self, ratings: np.ndarray, present: np.ndarray, stars: np.ndarray) -> np.ndarray:
        """α, D × k. A document whose stars are NaN gets the usual weights."""
        weights, rated = self.usual_weights(present), ~np.isnan(stars)
        latent = self._latent(ratings[rated], present[rated], stars[rated])
        weights[rated] = _masked_softmax(latent, present[rated]) if self.variant.softmax else latent
        return weights

    def _latent(self, ratings: np.ndarray, present: np.ndarray, stars: np.ndarray) -> np.ndarray:
        """The E-step: η or α. Steps are counted, not stopped early, so no document depends on its batch."""
        misses = np.where(present, ratings - stars[:, None], 0)
        return self._best_logits(misses, present) if self.variant.softmax else self._best_on_simplex(misses, present)

    def _best_logits(self, misses: np.ndarray, present: np.ndarray) -> np.ndarray:
        """Damped Gauss-Newton on η. The Hessian is a diagonal plus rank one, so each step has a closed form."""
        logits, costs = np.tile(self.mean, (len(misses), 1)), self.variant.pull * misses**2 / 2
        for _ in range(WEIGHT_STEPS):
            weights = _masked_softmax(logits, present)
            error = (weights * misses).sum(1, keepdims=True)
            slope = weights * (misses - error)
            pulled = weights * (costs - (weights * costs).sum(1, keepdims=True))
            gradient = error * slope / self.noise + pulled + logits - self.mean
            diagonal = 1 + np.abs(error * slope / self.noise + pulled).max(1, keepdims=True, initial=0)
            along = (slope * gradient).sum(1, keepdims=True) / (
                self.noise * diagonal + (slope**2).sum(1, keepdims=True)
            )
            logits -= (gradient - along * slope) / diagonal
        return logits

    def _best_on_simplex(self, misses: np.ndarray, present: np.ndarray) -> np.ndarray:
        """Accelerated projected gradient on the paper's quadratic programme."""
        precision = np.linalg.inv(self.covariance)
        step = 1 / ((misses**2).sum(1, keepdims=True) / self.noise + np.linalg.eigvalsh(precision)[-1])
        weights = ahead = self.usual_weights(present)
        for number in range(SIMPLEX_STEPS):
            gradient = (ahead * misses).sum(1, keepdims=True) * misses / self.noise + (ahead - self.mean) @ precision
            previous, weights = weights, project_on_simplex(np.where(present, ahead - step * gradient, -1e9))
            ahead = weights + number / (number + 3) * (weights - previous)
        return weights

    def _fit_words(self, documents: Documents, stars: np.ndarray, weights: np.ndarray, pull: float) -> float:
        """The M-step for β and the unpenalised intercepts, by L-BFGS. Returns the loss."""
        document, aspect = np.nonzero(documents.present)
        alpha, k, ridge = weights[documents.present], len(self.intercepts), self.variant.ridge
        # Rare words have far less curvature than intercepts; unscaled, L-BFGS would crawl.
        curvature = (alpha**2 / self.noise + pull * alpha) * (stars[document] ** 2 if self.variant.exponential else 1)
        scale = (np.r_[np.bincount(aspect, curvature, k), documents.design.power(2).T @ curvature] + ridge) ** -0.5

        def loss_and_gradient(scaled: np.ndarray) -> tuple[float, np.ndarray]:
            self.intercepts, words = np.split(scaled * scale, [k])
            self.words = words.reshape(k, -1)
            ratings = self.ratings(documents)[documents.present]
            misses = ratings - stars[document]
            errors = np.bincount(document, alpha * misses, len(stars))
            loss = errors @ errors / self.noise + pull * alpha @ misses**2 + ridge * words @ words
            slopes = alpha * (errors[document] / self.noise + pull * misses)
            if self.variant.exponential:
                slopes *= ratings
            return loss, 2 * scale * np.r_[np.bincount(aspect, slopes, k), documents.design.T @ slopes + ridge * words]

        start = np.r_[self.intercepts, self.words.ravel()] / scale
        options = {"maxiter": WORD_STEPS, "ftol": 1e-6, "maxcor": 5}
        return loss_and_gradient(minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", options=options).x)[0]


def _masked_softmax(logits: np.ndarray, present: np.ndarray) -> np.ndarray:
    return softmax(np.where(present, logits, -1e9), axis=1) * present


def project_on_simplex(points: np.ndarray) -> np.ndarray:
    """The nearest non-negative rows that sum to 1."""
    totals = np.cumsum(-np.sort(-points, axis=1), axis=1)
    return np.maximum(points - ((totals - 1) / np.arange(1, points.shape[1] + 1)).max(1, keepdims=True), 0)
