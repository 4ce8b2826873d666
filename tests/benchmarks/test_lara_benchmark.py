import io
import tarfile

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from whystars.benchmarks import lara, printed_lrr
from whystars.benchmarks.tripadvisor import ASPECTS, read_reviews
from whystars.ratings.lrr import Documents


def test_measures_by_hand():
    gold = np.array([[1.0, 2.0], [2.0, 4.0], [3.0, 3.0]])
    predicted = np.array([[1.0, 2.0], [2.0, 2.0], [3.0, 3.0]])
    # Across aspects: agreeing, one side constant, both constant. Across hotels: 1 and 0. Less means: 0, -1, 1.
    assert lara.measure(predicted, gold) == pytest.approx([4 / 6, 2 / 3, 0.5, 1.0, 0])


def test_average_precision_counts_only_the_ten_best():
    gold = np.arange(20.0)[:, None]
    predicted = gold.copy()
    predicted[0] = 99
    assert lara.measure(predicted, gold)[3] == pytest.approx(sum(n / (n + 1) for n in range(1, 10)) / 10)


def test_reader_keeps_missing_ratings_missing_and_drops_cut_texts(tmp_path):
    record = "<Author>a\r\n<Content>{}\r\n<Date>Jan 1, 2009\r\n<Rating>{}\t\r\n\r\n"
    content = record.format("Fine.", "5\t4\t-1\t3\t3\t3\t3\t0") + record.format("Cut showReview(1", "5\t" * 7 + "5")
    with tarfile.open(tmp_path / "texts.tar", "w") as archive:
        entry = tarfile.TarInfo("Texts/hotel_42_parsed.txt")
        entry.size = len(content)
        archive.addfile(entry, io.BytesIO(content.encode()))
    reviews = read_reviews(tmp_path / "texts.tar")
    assert reviews[["hotel", "text", "rating", "value"]].to_numpy().tolist() == [["42", "Fine.", 5, 4]]
    assert reviews[["room", "business service"]].isna().all(axis=None)


def test_the_printed_form_is_least_squares_on_the_weighted_words_and_centring_levels_the_aspects(monkeypatch):
    monkeypatch.setattr(printed_lrr, "RIDGES", (0.01,))
    random = np.random.default_rng(0)
    words, weights = random.dirichlet(np.ones(5), (30, 2)), random.dirichlet([5, 5], 30)
    stars = random.uniform(1, 5, 30)
    documents = Documents(np.ones((30, 2)), sparse.csr_array(words.reshape(60, 5)), np.ones((60, 1)))
    model, design = printed_lrr.PrintedLrr(documents, stars), (weights[..., None] * words).reshape(30, 10)
    beta = np.linalg.solve(design.T @ design + 0.01 * np.eye(10), design.T @ stars)
    assert model.ratings(weights, rounds=0) == pytest.approx((words * beta.reshape(2, 5)).sum(2))
    assert model.ratings(weights, rounds=0, centred=True).mean(0) == pytest.approx(stars.mean())


def test_methods_that_read_text_beat_copying_the_overall_rating(monkeypatch):
    monkeypatch.setattr(lara, "ROUNDS", 0)
    monkeypatch.setattr(lara, "RIDGES", (0.2,))
    monkeypatch.setattr(printed_lrr, "RIDGES", (0.01,))
    monkeypatch.setattr(printed_lrr, "ROUNDS", 1)
    random, nouns = np.random.default_rng(0), ["price", "bed", "street", "dust", "desk", "waiter", "internet"]
    rows = []
    for hotel, quality in enumerate(random.random((60, 7))):
        for good in random.random((8, 7)) < quality:
            text = " ".join(f"The {noun} was {'good' if g else 'bad'}." for noun, g in zip(nouns, good, strict=True))
            rows.append((hotel, text, round(1 + 4 * good.mean()), *(1 + 4.0 * good)))
    table = lara.compare(pd.DataFrame(rows, columns=["hotel", "text", "rating", *ASPECTS]), [[n] for n in nouns], 1)
    table = table.set_index("method")
    assert (table.rho_aspect[["LRR, as printed", "LRR, paper", "LRR, code", "global prediction", "SVR-O"]] > 0.5).all()
    assert table.mse["LRR, code"] < table.mse["overall rating"]
