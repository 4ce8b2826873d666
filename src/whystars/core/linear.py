"""The regressions that scikit-learn lacks: logistic on soft targets, and sparse ridge on many targets at once."""

from typing import TypeAlias

import numpy as np
from scipy import sparse, special
from threadpoolctl import threadpool_limits

Features: TypeAlias = np.ndarray | sparse.csr_array


def fit_logistic(
    blocks: list[Features],
    targets: np.ndarray,
    penalty: float,
    importance: np.ndarray | None = None,
    steps: int = 150,
    offsets: np.ndarray | float = 0,
    intercept_penalty: float = 1e-2,
) -> np.ndarray:
    """Return weights (features + 1, classes), the intercepts last, for blocks of features that share their rows.

    Each class has its own sigmoid. The penalty is `penalty / 2 * |W|²`. A target that is NaN does not count, and the
    others count by their `importance`. The search takes at most `steps`. The weights correct the log-odds `offsets`.
    """
    from scipy import optimize  # Slow to import, and scoring does not need it.

    shape = (sum(block.shape[1] for block in blocks) + 1, targets.shape[1])
    counted = (~np.isnan(targets) * (1 if importance is None else importance)).astype(np.float32)
    targets = np.nan_to_num(targets).astype(np.float32)

    def objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(shape).astype(np.float32)
        scores = logits(blocks, weights) + offsets
        error = counted * (special.expit(scores) - targets)
        loss = (counted * (np.logaddexp(0, scores) - targets * scores)).sum(dtype=float)
        # By default the intercepts are barely penalised: just enough to stay finite when a class has no examples.
        shrunk = np.vstack([penalty * weights[:-1], intercept_penalty * weights[-1]])
        gradient = np.vstack([*(block.T @ error for block in blocks), error.sum(0)]) + shrunk
        return loss + (shrunk * weights).sum(dtype=float) / 2, gradient.ravel().astype(float)

    options = {"maxiter": steps, "ftol": 1e-6, "maxcor": 6}
    # NumPy and SciPy each bring a pool of threads, and the two would take turns spinning on the same cores.
    with threadpool_limits(1, "blas"):
        result = optimize.minimize(objective, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B", options=options)
    return result.x.reshape(shape).astype(np.float32)


def logits(blocks: list[Features], weights: np.ndarray) -> np.ndarray:
    """Rows × classes, for the weights that `fit_logistic` returned."""
    edges = np.cumsum([block.shape[1] for block in blocks])
    parts = np.split(weights, edges)
    return sum((block @ part for block, part in zip(blocks, parts, strict=False)), parts[-1])


def fit_ridge(features: sparse.csr_array, targets: np.ndarray, penalty: float, steps: int) -> np.ndarray:
    """Weights (features × targets), by conjugate gradients on all targets at once. SciPy takes one at a time."""
    transposed = features.T.tocsr()
    scale = 1 / ((transposed**2).sum(axis=1)[:, None] + penalty)
    residual = transposed @ targets
    weights, direction = np.zeros_like(residual), scale * residual
    size = np.vdot(residual, direction)
    for _ in range(steps):
        if size < 1e-9:
            break
        image = transposed @ (features @ direction) + penalty * direction
        step = size / np.vdot(direction, image)
        weights += step * direction
        residual -= step * image
        scaled = scale * residual
        size, before = np.vdot(residual, scaled), size
        direction = scaled + size / before * direction
    return weights
