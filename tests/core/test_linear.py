import numpy as np
import pytest
from scipy.special import expit

from whystars.core.linear import fit_logistic, logits


def test_logistic_regression_recovers_planted_weights_from_soft_targets():
    features = np.random.default_rng(0).normal(size=(500, 3)).astype(np.float32)
    planted = np.array([[1.0, 0], [-2, 0.5], [0, 1], [0.3, -1]])
    targets = expit(logits([features], planted))
    assert fit_logistic([features[:, :1], features[:, 1:]], targets, 0) == pytest.approx(planted, abs=0.03)


def test_a_missing_target_does_not_count_and_an_important_one_counts_more():
    nothing, targets = np.zeros((300, 1), np.float32), np.tile([[1.0], [0.0], [np.nan]], (100, 1))
    importance = np.tile([[3.0], [1.0], [9.0]], (100, 1))
    assert expit(fit_logistic([nothing], targets, 0, importance)[-1]) == pytest.approx([0.75], abs=0.005)


def test_offsets_are_corrected_only_as_far_as_the_penalty_allows():
    nothing, targets = np.zeros((100, 1), np.float32), np.full((100, 1), 0.5)
    assert fit_logistic([nothing], targets, 0, offsets=2.0)[-1] == pytest.approx([-2], abs=0.01)
    assert fit_logistic([nothing], targets, 0, offsets=2.0, intercept_penalty=1e5)[-1] == pytest.approx([0], abs=0.01)
