import numpy as np
from scipy import sparse

from whystars.core.linear import fit_ridge
from whystars.core.vectors import unit
from whystars.text.glossary import Meanings


def test_ridge_matches_its_closed_form():
    random = np.random.default_rng(0)
    features, targets = random.random((30, 5)), random.normal(size=(30, 3))
    expected = np.linalg.solve(features.T @ features + 0.5 * np.eye(5), features.T @ targets)
    np.testing.assert_allclose(fit_ridge(sparse.csr_array(features), targets, 0.5, 40), expected, atol=1e-3)


def test_a_words_meaning_is_recovered_from_its_passages_however_wrong_its_vector_alone():
    random = np.random.default_rng(0)
    meanings, alone = (unit(random.normal(size=(40, 64))).astype(np.float32) for _ in range(2))
    counts = (random.random((600, 40)) < 0.1).astype(np.float32)
    counts[:, -1] = 0
    subject = unit(random.normal(size=64))
    vectors = unit(unit(counts @ meanings) + subject).astype(np.float32)
    found = Meanings.fit(list(map(str, range(40))), [sparse.csr_array(counts)], [([], vectors)], alone)
    assert (found.in_use[:-1] @ meanings.T).argmax(1).tolist() == list(range(39))
    assert found.in_use[-1] @ found.alone[-1] > 0.999
