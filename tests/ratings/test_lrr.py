from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import approx_fprime, minimize
from scipy.special import softmax

from whystars.ratings.lrr import VARIANTS, Documents, LatentRatingRegression, _WordStep, project_on_simplex


def corpus(count, weights, seed=0):
    """Each aspect has a good word, a bad word and a filler. The first two swap meanings in the second aspect."""
    random = np.random.default_rng(seed)
    frequencies = random.dirichlet([1, 1, 1], (count, len(weights)))
    ratings = 3 + 2 * (frequencies[..., 0] - frequencies[..., 1]) * np.array([1, -1, 1])
    cells = count * len(weights)
    lengths = random.uniform(9, 11, ratings.shape)
    documents = Documents(lengths, sparse.csr_array(frequencies.reshape(cells, 3)), np.ones((cells, 1)))
    return documents, ratings, ratings @ weights + random.normal(0, 0.1, count)


def test_projection_by_hand():
    points = np.array([[0.5, 0.5, 0.5], [2.0, 0.0, -1.0], [0.9, 0.5, -1e9]])
    np.testing.assert_allclose(project_on_simplex(points), [[1 / 3] * 3, [1, 0, 0], [0.7, 0.3, 0]])


@pytest.mark.parametrize("form", VARIANTS)
def test_planted_aspect_ratings_are_recovered_from_overall_ratings(form):
    documents, truth, stars = corpus(400, np.array([0.4, 0.3, 0.3]))
    found = LatentRatingRegression.fit(documents, stars, VARIANTS[form]).ratings(documents)
    assert min(np.corrcoef(found[:, i], truth[:, i])[0, 1] for i in range(3)) > 0.9


def test_blend_recovers_planted_weights():
    documents, truth, stars = corpus(1000, np.array([0.6, 0.3, 0.1]))
    cued = Documents(documents.lengths, documents.features * 0, np.c_[documents.cues, (truth.ravel() - 3) / 2])
    model = LatentRatingRegression.fit(cued, stars, VARIANTS["blend"])
    np.testing.assert_allclose(model.usual_weights(cued).mean(0), [0.6, 0.3, 0.1], atol=0.02)
    np.testing.assert_allclose(model.ratings(cued), truth, atol=0.1)


@pytest.mark.parametrize("form", VARIANTS)
def test_the_e_step_finds_what_a_general_solver_finds(form):
    documents, _, stars = corpus(40, np.array([0.4, 0.3, 0.3]))
    model = replace(LatentRatingRegression.fit(documents, stars, VARIANTS[form]), noise=0.2, emphasis=0.0)
    stars = stars + 0.5
    found, precision = model.weights(documents, stars), np.linalg.inv(model.covariance)
    to_weights = softmax if model.variant.softmax else np.asarray
    simplex = {"bounds": [(0, 1)] * 3, "constraints": {"type": "eq", "fun": lambda x: x.sum() - 1}}

    def loss(x, s, r):
        fit = (to_weights(x) @ s - r) ** 2 / model.noise + model.variant.pull * to_weights(x) @ (s - r) ** 2
        return fit + (x - model.mean) @ precision @ (x - model.mean)

    for weights, s, r in zip(found[:8], model.ratings(documents), stars, strict=False):
        best = minimize(loss, model.mean, (s, r), tol=1e-10, **({} if model.variant.softmax else simplex))
        np.testing.assert_allclose(weights, to_weights(best.x), atol=2e-3)


@pytest.mark.parametrize("form", ["code", "blend"])
def test_the_m_step_has_the_gradient_of_its_loss(form):
    documents, _, stars = corpus(20, np.array([0.4, 0.3, 0.3]))
    model = LatentRatingRegression.fit(documents, stars, VARIANTS[form])
    step, weights = _WordStep(model, documents, stars), None if form == "blend" else model.weights(documents, stars)
    point = step.start + np.random.default_rng(0).normal(0, 0.1, len(step.start))
    numeric = approx_fprime(point, lambda x: step.loss_and_gradient(x, weights, model.variant.pull)[0])
    exact = step.loss_and_gradient(point, weights, model.variant.pull)[1]
    fitted = slice(None) if form == "blend" else slice(step.cuts[-1], None)
    np.testing.assert_allclose(exact[fitted], numeric[fitted], rtol=1e-3, atol=1e-3)
