import numpy as np
import pytest
import torch
from sklearn.metrics import adjusted_rand_score

from whystars.aspects.autoencoder import AspectAutoencoder, Bags, Negatives
from whystars.aspects.centroids import find_centroids
from whystars.aspects.topic_settings import THOROUGH_STEPS, VARIANTS, TopicSettings
from whystars.core.errors import InputError


def fit(planted_topics, seed=0, **settings):
    model = AspectAutoencoder(TopicSettings(**{"epochs": 2, "steps_per_epoch": 5} | settings), seed)
    return model.fit(
        planted_topics.documents,
        planted_topics.vectors,
        planted_topics.counts,
        find_centroids(planted_topics.vectors, 3, 0),
    )


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def softmax(scores):
    return np.exp(scores) / np.exp(scores).sum()


@pytest.mark.parametrize("method", VARIANTS)
def test_the_loss_is_the_papers_formula_worked_one_document_at_a_time(planted_topics, method):
    network = fit(planted_topics, method=method).network_
    arrays = {name: tensor.numpy() for name, tensor in network.tensors().items()}
    documents = [[0], [1, 9, 9, 20], [17, 3]]
    negatives = np.random.default_rng(0).normal(size=(3, 20, 12)).astype(np.float32)
    scale = (lambda vectors: vectors) if method == "abae-paper" else unit
    vectors, frequencies = scale(planted_topics.vectors), planted_topics.counts / planted_topics.counts.sum()

    hinges = []
    for rows, others in zip(documents, negatives, strict=True):
        e = vectors[rows]
        weights = 1e-3 / (1e-3 + frequencies[rows, None]) if method == "aatm" else 1
        g = e @ arrays["attention"] @ (weights * e).mean(0)
        a = softmax(np.tanh(g + arrays["attention_bias"]) if method == "abae" else g)
        z = e.mean(0) if method == "abae-no-attention" else a @ e
        r = scale(softmax(arrays["projection"] @ z + arrays["projection_bias"]) @ arrays["topics"])
        hinges.append(np.maximum(0, 1 - r @ scale(z) + scale(others) @ r).sum())
    overlap = np.linalg.norm(unit(arrays["topics"]) @ unit(arrays["topics"]).T - np.eye(3))
    expected = sum(hinges) + overlap if method == "abae-paper" else np.mean(hinges) + 0.1 * overlap**2

    loss = network.loss(Bags.of(documents), network.scale(torch.tensor(negatives)))
    assert loss.item() == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize(("method", "expected"), [("abae", [[0, 8]]), ("aatm", [[0], [8]])])
def test_negatives_are_document_means_for_abae_and_single_words_for_aatm(planted_topics, method, expected):
    model = fit(planted_topics, method=method)
    drawn = Negatives(model.network_, Bags.of([[0, 8]]), np.random.default_rng(0)).draw(2).flatten(0, 1)
    wanted = [unit(model.embeddings_[rows].mean(0)) for rows in expected]
    np.testing.assert_allclose(np.unique(drawn.numpy(), axis=0), np.unique(wanted, axis=0), atol=1e-5)


@pytest.mark.parametrize("method", VARIANTS)
def test_planted_topics_are_recovered(planted_topics, method):
    model = fit(planted_topics, method=method, epochs=3, steps_per_epoch=200, batch_size=10)
    assert adjusted_rand_score(planted_topics.labels, model.predict_proba(planted_topics.documents).argmax(1)) == 1
    assert model.losses_[-1] < model.losses_[0]


def test_the_seed_decides_the_result(planted_topics):
    assert np.array_equal(fit(planted_topics).topics_, fit(planted_topics).topics_)
    assert not np.array_equal(fit(planted_topics).topics_, fit(planted_topics, seed=1).topics_)


def test_the_epoch_with_the_lowest_loss_is_kept(planted_topics):
    longer = fit(planted_topics, epochs=12, steps_per_epoch=1, batch_size=1)
    best = int(np.argmin(longer.losses_)) + 1
    assert best < 12
    assert np.array_equal(longer.topics_, fit(planted_topics, epochs=best, steps_per_epoch=1, batch_size=1).topics_)


@pytest.mark.parametrize("method", ["abae", "aatm"])
def test_embeddings_move_only_when_asked(planted_topics, method):
    before = planted_topics.vectors.copy()
    assert np.allclose(fit(planted_topics, method=method).embeddings_, unit(before), atol=1e-5)
    assert not np.allclose(
        fit(planted_topics, method=method, train_embeddings=True).embeddings_, unit(before), atol=1e-3
    )
    assert np.array_equal(planted_topics.vectors, before)


def test_a_reloaded_model_gives_a_document_the_same_shares_in_any_batch(planted_topics, tmp_path):
    model = fit(planted_topics, method="aatm")
    model.save(tmp_path)
    loaded = AspectAutoencoder.load(tmp_path)

    shares = loaded.predict_proba([list(range(24)) * 20, [], [3, 4]])

    assert np.array_equal(loaded.predict_proba(planted_topics.documents), model.predict_proba(planted_topics.documents))
    assert loaded.losses_ == model.losses_
    np.testing.assert_allclose(shares[1:], [[1 / 3] * 3, model.predict_proba([[3, 4]])[0]], atol=1e-6)
    assert loaded.predict_proba([]).shape == (0, 3)


def test_documents_without_words_are_refused(planted_topics):
    with pytest.raises(InputError, match="No sentence has a word"):
        AspectAutoencoder(TopicSettings(), 0).fit(
            [[], []], planted_topics.vectors, planted_topics.counts, planted_topics.vectors[:3]
        )


def test_schedules():
    assert [TopicSettings().steps(documents) for documents in (10, 1000, 5_000_000)] == [15, 20, 50]
    assert [TopicSettings().steps(count, THOROUGH_STEPS) for count in (10, 10_000, 5_000_000)] == [80, 200, 250]
    assert TopicSettings(schedule="published").steps(101) == 1000
    assert TopicSettings(schedule="published", method="aatm").steps(101) == 3
    assert TopicSettings(schedule="published", steps_per_epoch=7).steps(101) == 7


def test_centroids_lean_toward_heavy_words():
    vectors = np.array([[0.0], [1.0], [10.0], [11.0]])
    centroids = find_centroids(vectors, 2, 0, weights=np.array([3, 1, 1, 1]))
    assert sorted(centroids[:, 0]) == pytest.approx([0.25, 10.5])
