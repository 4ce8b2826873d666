import json

import numpy as np
import pandas as pd
import pytest


@pytest.fixture
def january(workspace, reviews):
    frame = reviews(200).assign(id=[f"{number:03}" for number in range(200)])
    workspace.add("jan.csv", frame)
    workspace.ingest()
    return frame


def test_the_seed_decides_an_even_draw(workspace, january):
    first = workspace.sample(reviews=50)
    assert first.equals(workspace.sample(reviews=50))
    assert 15 < (first.review_id < "100").sum() < 35
    assert len(set(first.review_id) & set(workspace.sample(seed=1, reviews=50).review_id)) < 25
    summary = json.loads((workspace.paths.sample / "summary.json").read_text())
    assert (summary["reviews"], summary["population"], summary["scale"]) == (50, 200, [1, 5])


def test_files_that_are_not_listed_change_no_byte(workspace, january, reviews):
    workspace.sample(files=["jan.csv"], reviews=150)
    before = workspace.contents(workspace.paths.sample)
    workspace.add("feb.csv", january[:90])
    workspace.add("mar.csv", pd.concat([january[:20].assign(rating=0.5), reviews(30, start=200)]))
    workspace.ingest()
    workspace.sample(files=["jan.csv", "gone.csv"], reviews=150)
    assert workspace.contents(workspace.paths.sample) == before
    assert len(workspace.sample(files=["gone.csv"])) == 230


def test_labelled_reviews_are_always_in_it(workspace, january):
    workspace.add("mar.csv", pd.DataFrame({"id": ["new"], "text": ["Cold soup"]}))
    workspace.ingest()
    workspace.paths.labels.write_text("review_id,aspect,sentiment\n007,,\nnew,food,negative\nlost,,\n")
    ids = workspace.sample(files=["jan.csv"], reviews=3).review_id
    assert {"007", "new"} <= set(ids)
    assert ids.is_unique
    assert "lost" in (workspace.paths.sample / "summary.json").read_text()


def test_characters_bound_it_and_one_long_review_does_not_fill_it(workspace, january):
    workspace.add("mar.csv", pd.DataFrame({"text": ["The bed was soft. " * 270]}))
    workspace.ingest()
    lengths = workspace.sample(characters=5000).text.str.len()
    assert 4900 < lengths.sum() <= 5000
    assert lengths.max() < 100


@pytest.mark.parametrize("seed", range(8))
def test_files_of_no_row_or_one_join_a_dataset_and_leave_something_to_learn_from(seed, workspace, reviews):
    random = np.random.default_rng(seed)
    texts = random.choice(["", "N/A", "Cold soup"], seed % 2)
    columns = ["text", *random.choice(["cons", "title", "rating", "date", "id"], 2, replace=False)]
    workspace.add("1.csv", pd.DataFrame({"text": texts}).reindex(columns=columns))
    workspace.add("2.csv", reviews(20).assign(text="Good") if seed < 4 else reviews(20))
    summary = workspace.ingest().summary
    assert summary["rows"] == summary["usable"] + sum(summary["skipped"].values())
    assert summary["usable"] == 20 + list(texts).count("Cold soup")
    assert len(workspace.sample(files=["1.csv"])) == (1 if "Cold soup" in texts else 20)
    assert len(workspace.sample(reviews=1, characters=1)) == 1
