import io
import tarfile

import numpy as np
import pandas as pd
import pytest

from whystars.benchmarks import lara
from whystars.benchmarks.tripadvisor import ASPECTS, read_reviews


def test_measures_by_hand():
    gold = np.array([[1.0, 2.0], [2.0, 4.0], [3.0, 3.0]])
    predicted = np.array([[1.0, 2.0], [2.0, 2.0], [3.0, 3.0]])
    # Across aspects: agreeing, one side constant, both constant. Across hotels: 1 and 0.
    assert lara.measure(predicted, gold) == pytest.approx([4 / 6, 2 / 3, 0.5, 1.0])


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


def test_methods_that_read_text_beat_copying_the_overall_rating(monkeypatch):
    monkeypatch.setattr(lara, "ROUNDS", 0)
    monkeypatch.setattr(lara, "RIDGES", (0.2,))
    random, nouns = np.random.default_rng(0), ["price", "bed", "street", "dust", "desk", "waiter", "internet"]
    rows = []
    for hotel, quality in enumerate(random.random((60, 7))):
        for good in random.random((8, 7)) < quality:
            text = " ".join(f"The {noun} was {'good' if g else 'bad'}." for noun, g in zip(nouns, good, strict=True))
            rows.append((hotel, text, round(1 + 4 * good.mean()), *(1 + 4.0 * good)))
    table = lara.compare(pd.DataFrame(rows, columns=["hotel", "text", "rating", *ASPECTS]), [[n] for n in nouns])
    table = table.set_index("method")
    assert (table.rho_aspect[["LRR, paper", "LRR, code", "global prediction", "SVR-O"]] > 0.5).all()
    assert table.mse["LRR, code"] < table.mse["overall rating"]
