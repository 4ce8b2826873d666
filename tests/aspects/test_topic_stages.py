import importlib
from unittest.mock import patch

import numpy as np
import pandas as pd
import pytest

from whystars.core.layout import Layout
from whystars.core.storage import load_model, read_json, write_json
from whystars.core.tables import write_table
from whystars.languages.english import ENGLISH
from whystars.runner.stage import Stage
from whystars.text.vectors import WordVectors

PARAMS = {"seed": 0, "device": "auto", "kmeans": {"clusters": 3}, "topics": {"epochs": 2, "steps_per_epoch": 20}}


def run_stages(root, vectors, sentences):
    """Each sentence becomes two passages."""
    paths = Layout(root)
    rows = [(number, part) for number, words in enumerate(sentences) for part in (words[:2], words[2:])]
    write_table(pd.DataFrame(rows, columns=["sentence", "tokens"]), paths.passages / "passages.parquet")
    write_json(paths.needs / "discovery.json", True)
    with patch.object(WordVectors, "load", return_value=vectors):
        for name in ("kmeans", "topics"):
            importlib.import_module(f"whystars.stages.{name}").run(Stage(name, paths, PARAMS))
    return paths


def vectors_of(words, counts, matrix, topical):
    return WordVectors(words, counts, topical, matrix, matrix[0], [], words, counts, ENGLISH)


def contents(root):
    return {path.relative_to(root): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def test_stages_find_the_planted_words_and_write_equal_bytes_twice(tmp_path, planted_topics):
    words = [f"{'abc'[row // 8]}{row}" for row in range(24)]
    vectors = vectors_of(
        words=words, counts=planted_topics.counts, matrix=planted_topics.vectors, topical=np.arange(24) % 8 != 0
    )
    sentences = [[words[row] for row in rows] for rows in planted_topics.documents] + [["a0", "unknown"]]

    paths = run_stages(tmp_path / "first", vectors, sentences)
    run_stages(tmp_path / "second", vectors, sentences)

    ranked = pd.read_parquet(paths.topics / "words.parquet")
    assert list(ranked) == ["topic", "rank", "word", "similarity"]
    assert not {"a0", "b8", "c16"} & set(ranked["word"])
    groups = ranked[ranked["rank"] <= 7].groupby("topic")["word"].agg(lambda top: "".join(top.str[0]))
    assert sorted(groups) == ["a" * 7, "b" * 7, "c" * 7]
    config, arrays = load_model(paths.topics)
    assert len(config["losses"]) == 2
    assert arrays["topics"].shape == (3, 12)
    summary = read_json(paths.topics / "summary.json")
    assert (summary["sentences"], summary["without_topical_words"]) == (len(planted_topics.documents), 1)
    assert contents(tmp_path / "first") == contents(tmp_path / "second")


@pytest.mark.parametrize(("topical", "topics"), [([True, False, False], 1), ([True] * 3, 2), ([False] * 3, 2)])
def test_a_vocabulary_of_three_words_gets_fewer_topics(tmp_path, topical, topics):
    words = ["soup", "staff", "nice"]
    vectors = vectors_of(words=words, counts=np.array([3, 2, 1]), matrix=np.eye(3), topical=np.array(topical))

    paths = run_stages(tmp_path, vectors, [["soup", "nice"], ["staff"]])

    assert pd.read_parquet(paths.topics / "words.parquet")["topic"].nunique() == topics
    assert "not 3" in read_json(paths.centroids / "summary.json")["notices"][0]
