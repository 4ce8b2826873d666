"""Latent rating regression (Wang, Lu and Zhai, KDD 2010), vectorised over documents.

Document d has word frequencies W_di for each aspect i, and an overall rating r_d from 1 to 5:

    s_di = link(b_i + β_i · W_di)        r_d ~ N(α_d · s_d, δ²)        α_d on the simplex

`paper` draws α_d from N(μ, Σ). `code`, the authors' later form, sets α_d = softmax(η_d) with η_d ~ N(μ, I), takes exp
as the link, and adds π Σ_i α_di (s_di − r_d)² to the loss. Both are fitted by hard EM.

`blend` is ours. Stars tell only the product of an aspect's weight and the spread of its ratings, so it puts all
aspects on one scale: they share the slope of the mentions' sentiment and a part of β. Then μ can be fitted together
with β. It also lets the mean of η_d grow with the logarithm of the aspect's length in that document.

In every form the words are centred within their aspect. With free intercepts, hard EM drives the aspects' means
far apart, so that the weights alone can match any rating.

Where documents come in groups, r_d is what is left of the rating once its group's level o_g is taken off. The levels
are fitted with β, so an aspect gets no weight for being praised where the stars are higher anyway.
"""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import softmax

SMALLEST_VARIANCE = 1e-3
FIRST_PULL = 2.0
WEIGHT_STEPS = 40
SIMPLEX_STEPS = 300
WORD_STEPS = 100
SMALLEST_GAIN = 1e-4
# A group's level is shrunk as if it had this many more documents at level zero. So a difference between groups counts
# for at most that many documents a group, and a file with one review for each product can still be learned from.
LEVEL_PRIOR = 2.0


@dataclass(frozen=True)
class Variant:
    """One form of the model. `pull` is π, `ridge` is λ, and `rounds` limits EM."""

    ridge: float
    pull: float = 0.0
    exponential: bool = False
    softmax: bool = True
    pooled: bool = False
    rounds: int = 10


VARIANTS = {
    "paper": Variant(ridge=2.0, softmax=False),
    "code": Variant(ridge=2.0, pull=0.5, exponential=True),
    "blend": Variant(ridge=2.0, pooled=True, rounds=0),
}


@dataclass(frozen=True)
class Documents:
    """`lengths` (D × k) is the amount of text on each aspect, and 0 where a document lacks it.

    `features` (V columns) and `cues` (dense, with one slope for all aspects, starting with a constant) have a row for
    each of the other cells, in row-major order.
    """

    lengths: np.ndarray
    features: sparse.csr_array
    cues: np.ndarray

    @cached_property
    def present(self) -> np.ndarray:
        """D × k: where a document has text on an aspect."""
        return self.lengths > 0

    @cached_property
    def log_lengths(self) -> np.ndarray:
        """D × k, and 0 where an aspect is absent."""
        return np.log(np.where(self.present, self.lengths, 1))

    @cached_property
    def aspect(self) -> np.ndarray:
        """The aspect of each row of `features`."""
        return np.nonzero(self.present)[1]

    @cached_property
    def design(self) -> sparse.csr_array:
        """The features moved to their aspect's block of k · V columns, so that one product gives every s_di."""
        rows, width = self.features.shape
        shift = np.repeat(self.aspect * width, np.diff(self.features.indptr))
        parts = (self.features.data, self.features.indices + shift, self.features.indptr)
        return sparse.csr_array(parts, shape=(rows, width * self.present.shape[1]))

    def take(self, chosen: np.ndarray) -> "Documents":
        """The documents where `chosen` is true."""
        cells = np.flatnonzero(chosen[np.nonzero(self.present)[0]])
        return Documents(self.lengths[chosen], self.features[cells], self.cues[cells])


@dataclass
class LatentRatingRegression:
    """β is `words` (k × V), b `intercepts`, μ `mean`, Σ `covariance` and δ² `noise`.

    `slopes` belong to the cues, and `emphasis` to the logarithm of the lengths. `levels` has o for each group that it
    was fitted on. Its methods take and give ratings without those.
    """

    variant: Variant
    words: np.ndarray
    intercepts: np.ndarray
    slopes: np.ndarray
    mean: np.ndarray
    covariance: np.ndarray
    noise: float = 1.0
    emphasis: float = 0.0
    levels: np.ndarray = field(default_factory=lambda: np.zeros(0))

    @classmethod
    def fit(
        cls, documents: Documents, stars: np.ndarray, variant: Variant, groups: np.ndarray | None = None
    ) -> "LatentRatingRegression":
        """Every document needs a rating and at least one aspect. `groups` numbers each one's group from 0."""
        k, width = documents.present.shape[1], documents.features.shape[1]
        slopes = np.zeros(documents.cues.shape[1])
        slopes[0] = np.log(stars.mean()) if variant.exponential else stars.mean()
        mean, covariance = (np.zeros(k), np.eye(k)) if variant.softmax else (np.full(k, 1 / k), np.eye(k) / k**2)
        model = cls(variant, np.zeros((k, width)), np.zeros(k), slopes, mean, covariance)
        step = _WordStep(model, documents, stars, groups)
        weights = documents.lengths / documents.lengths.sum(1, keepdims=True)
        loss = step.solve(None if variant.pooled else weights, FIRST_PULL if variant.pull else 0.0)
        for _ in range(variant.rounds):
            ratings = model.ratings(documents)
            latent = model.latent(ratings, documents, step.within)
            weights = _masked_softmax(latent, documents.present) if variant.softmax else latent
            model.mean = latent.mean(0)
            if not variant.softmax:
                centred = latent - model.mean
                model.covariance = centred.T @ centred / len(stars) + SMALLEST_VARIANCE * np.eye(k)
            model.noise = _mean_square((weights * ratings).sum(1) - step.within)
            previous, loss = loss, step.solve(weights, variant.pull)
            if abs(previous - loss) <= SMALLEST_GAIN * len(stars):
                break
        if variant.pooled:
            model.noise = _mean_square(model.overall(documents) - step.within)
        return model

    def ratings(self, documents: Documents) -> np.ndarray:
        """s, D × k, from the text alone; 0 where an aspect is absent."""
        ratings = np.zeros(documents.present.shape)
        linear = documents.design @ self.words.ravel() + self.intercepts[documents.aspect]
        linear += (documents.cues * self.slopes).sum(1)
        ratings[documents.present] = np.exp(np.minimum(linear, 10)) if self.variant.exponential else linear
        return ratings

    def overall(self, documents: Documents) -> np.ndarray:
        """The overall rating that the text predicts."""
        return (self.usual_weights(documents) * self.ratings(documents)).sum(1)

    def usual_weights(self, documents: Documents) -> np.ndarray:
        """α, D × k, before a document's rating is seen."""
        return _masked_softmax(self._usual_logits(documents), documents.present)

    def weights(self, documents: Documents, stars: np.ndarray) -> np.ndarray:
        """α, D × k. A document whose stars are NaN gets the usual weights."""
        latent = self.latent(self.ratings(documents), documents, np.nan_to_num(stars))
        weights = _masked_softmax(latent, documents.present) if self.variant.softmax else latent * documents.present
        return np.where(np.isnan(stars)[:, None], self.usual_weights(documents), weights)

    def _usual_logits(self, documents: Documents) -> np.ndarray:
        return (self.mean if self.variant.softmax else np.log(self.mean + 1e-9)) + self.emphasis * documents.log_lengths

    def latent(self, ratings: np.ndarray, documents: Documents, stars: np.ndarray) -> np.ndarray:
        """The E-step: η or α. Steps are counted, not stopped early, so no document depends on its batch."""
        misses = np.where(documents.present, ratings - stars[:, None], 0)
        return (self._best_logits if self.variant.softmax else self._best_on_simplex)(misses, documents)

    def _best_logits(self, misses: np.ndarray, documents: Documents) -> np.ndarray:
        """Damped Gauss-Newton on η. The Hessian is a diagonal plus rank one, so each step has a closed form."""
        usual, costs = self._usual_logits(documents), self.variant.pull * misses**2 / 2
        logits = usual.copy()
        for _ in range(WEIGHT_STEPS):
            weights = _masked_softmax(logits, documents.present)
            error = _dot(weights, misses)
            slope = weights * (misses - error)
            force = error * slope / self.noise + weights * (costs - _dot(weights, costs))
            gradient, diagonal = force + logits - usual, 1 + np.abs(force).max(1, keepdims=True)
            along = _dot(slope, gradient) / (self.noise * diagonal + _dot(slope, slope))
            logits -= (gradient - along * slope) / diagonal
        return logits

    def _best_on_simplex(self, misses: np.ndarray, documents: Documents) -> np.ndarray:
        """Accelerated projected gradient on the paper's quadratic programme."""
        precision = np.linalg.inv(self.covariance)
        step = 1 / (_dot(misses, misses) / self.noise + np.linalg.eigvalsh(precision)[-1])
        weights = ahead = self.usual_weights(documents)
        for number in range(SIMPLEX_STEPS):
            gradient = _dot(ahead, misses) * misses / self.noise + (ahead - self.mean) @ precision
            moved = np.where(documents.present, ahead - step * gradient, -1e9)
            previous, weights = weights, project_on_simplex(moved)
            ahead = weights + number / (number + 3) * (weights - previous)
        return weights


class _WordStep:
    """The M-step for β, by L-BFGS. The parameters are: slopes, μ, emphasis, the shared part of β, and each own part."""

    def __init__(
        self, model: LatentRatingRegression, documents: Documents, stars: np.ndarray, groups: np.ndarray | None = None
    ) -> None:
        self.model, self.documents, self.stars, self.groups = model, documents, stars, groups
        self.document = np.nonzero(documents.present)[0]
        k, width = model.words.shape
        self.centres = documents.design.sum(0).reshape(k, width) / documents.present.sum(0).clip(1)[:, None]
        sizes = [len(model.slopes), k, 1, width, k * width]
        self.cuts = np.cumsum(sizes)[:-1]
        self.parameters = np.r_[model.slopes, np.zeros(sum(sizes[1:]))]
        self.start = self.parameters.copy()
        ridge = model.variant.ridge
        self.penalty = np.repeat([0.1, 1, 1, ridge / 2, ridge], sizes)

    @property
    def within(self) -> np.ndarray:
        """The stars, less their group's level."""
        return self.stars if self.groups is None else self.stars - self.model.levels[self.groups]

    def solve(self, weights: np.ndarray | None, pull: float) -> float:
        """Update the model and return the loss. With no `weights` given, the usual ones are fitted as well."""
        model, documents = self.model, self.documents
        alpha = (model.usual_weights(documents) if weights is None else weights)[documents.present]
        # Rare words have far less curvature than the slopes; unscaled, L-BFGS would crawl.
        curvature = (alpha**2 / model.noise + pull * alpha) * (
            self.stars.mean() ** 2 if model.variant.exponential else 1
        )
        own = (documents.design.power(2).T @ curvature).reshape(model.words.shape)
        by_aspect = np.bincount(documents.aspect, curvature, len(own)) / 4
        diagonal = np.r_[curvature @ documents.cues**2, by_aspect, by_aspect.sum(), own.sum(0), own.ravel()]
        scale = (diagonal + self.penalty) ** -0.5

        def scaled_loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
            loss, gradient = self.loss_and_gradient(scaled * scale, weights, pull)
            return loss, gradient * scale

        options = {"maxiter": WORD_STEPS, "ftol": 1e-6, "maxcor": 5}
        best = minimize(scaled_loss, self.parameters / scale, jac=True, method="L-BFGS-B", options=options)
        self.parameters = best.x * scale
        return self.loss_and_gradient(self.parameters, weights, pull)[0] + len(self.stars) * np.log(model.noise)

    def loss_and_gradient(
        self, parameters: np.ndarray, weights: np.ndarray | None, pull: float
    ) -> tuple[float, np.ndarray]:
        """Also sets the model to `parameters`."""
        model, documents, document = self.model, self.documents, self.document
        model.slopes, mean, emphasis, shared, own = np.split(parameters, self.cuts)
        model.words = shared + own.reshape(model.words.shape)
        model.intercepts = -(model.words * self.centres).sum(1)
        if weights is None:
            model.mean, model.emphasis = mean, float(emphasis[0])
        alpha = (model.usual_weights(documents) if weights is None else weights)[documents.present]
        ratings = model.ratings(documents)[documents.present]
        if self.groups is not None:
            # The best levels have a closed form, so the gradient can treat them as fixed.
            unexplained = self.stars - np.bincount(document, alpha * ratings, len(self.stars))
            model.levels = np.bincount(self.groups, unexplained) / (np.bincount(self.groups) + LEVEL_PRIOR)
        misses = ratings - self.within[document]
        errors = np.bincount(document, alpha * misses, len(self.stars))
        moved = parameters - self.start
        loss = errors @ errors / model.noise + pull * alpha @ misses**2 + self.penalty @ moved**2
        loss += (1 / model.noise + pull) * LEVEL_PRIOR * model.levels @ model.levels

        by_rating = alpha * (errors[document] / model.noise + pull * misses)
        by_linear = by_rating * ratings if model.variant.exponential else by_rating
        by_logit = by_rating * (misses - errors[document]) * (weights is None)
        by_word = (documents.design.T @ by_linear).reshape(model.words.shape)
        by_word -= np.bincount(documents.aspect, by_linear, len(mean))[:, None] * self.centres
        gradient = np.r_[
            by_linear @ documents.cues,
            np.bincount(documents.aspect, by_logit, len(mean)),
            by_logit @ documents.log_lengths[documents.present],
            by_word.sum(0) * model.variant.pooled,
            by_word.ravel(),
        ]
        return loss, 2 * (gradient + self.penalty * moved)


def _mean_square(errors: np.ndarray) -> float:
    return max(float(np.mean(errors**2)), SMALLEST_VARIANCE)


def _dot(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return (first * second).sum(1, keepdims=True)


def _masked_softmax(logits: np.ndarray, present: np.ndarray) -> np.ndarray:
    return softmax(np.where(present, logits, -1e9), axis=1) * present


def project_on_simplex(points: np.ndarray) -> np.ndarray:
    """The nearest non-negative rows that sum to 1."""
    totals = np.cumsum(-np.sort(-points, axis=1), axis=1)
    return np.maximum(points - ((totals - 1) / np.arange(1, points.shape[1] + 1)).max(1, keepdims=True), 0)
