import re
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone

import whystars
from whystars.summary.news import find_news

SAMPLE = pd.read_csv(whystars.BUNDLE / "data/raw/sample.csv").dropna()


def test_importing_loads_no_library_and_changes_no_variable():
    code = "import os, sys; e = dict(os.environ); import whystars; print(e == os.environ, 'numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["True", "False"]


def test_loaded_results_have_tables_a_summary_and_a_model(demo_workspace):
    results = whystars.load(demo_workspace)
    assert set(results.mentions.aspect) == set(results.aspects.aspect)
    assert "<td>food</td>" in results._repr_html_()
    assert "pooled over" in repr(results)
    found = results.score(["The pizza was awful.", None, "Lovely staff."])
    assert found[["review_id", "sentiment"]].to_numpy().tolist() == [["0", "negative"], ["2", "positive"]]
    with pytest.raises(AttributeError, match="no table `aspect`"):
        _ = results.aspect


def test_the_export_has_a_row_for_each_review_with_a_column_for_each_aspect(demo_workspace, tmp_path):
    results = whystars.load(demo_workspace)
    results.export(tmp_path / "all.xlsx")
    results.export(tmp_path / "csv")
    sheet, aspects = (
        pd.read_excel(tmp_path / "all.xlsx", "reviews", engine="calamine"),
        results.aspects.set_index("aspect"),
    )
    assert sheet.text.tolist() == results.reviews.text.tolist()
    assert (sheet[aspects.index] == "negative").sum().tolist() == aspects.negative.tolist()
    assert sheet.shape == pd.read_csv(tmp_path / "csv/reviews.csv").shape


def test_a_dataframe_joins_a_workspace_and_brings_an_emerging_theme(demo_workspace, tmp_path):
    workspace = shutil.copytree(demo_workspace, tmp_path / "workspace")
    before, later = whystars.load(workspace).mentions, SAMPLE[:60].assign(id=lambda table: "new" + table.id)
    later["date"] = pd.date_range("2026-01-02", periods=60, freq="12h").strftime("%Y-%m-%d")
    later["review"] += np.resize([" The app login keeps failing.", " Login is broken again.", ""], 60)
    results = whystars.analyze(later, workspace=workspace, progress=False)
    pd.testing.assert_frame_equal(results.mentions[: len(before)], before)
    assert re.search("log ?in", results.themes.theme[0])
    events = list(find_news(workspace / "results").values())
    emerged = [facts["description"] for event, facts in events if event == "theme.emerged"]
    assert any(results.themes.theme[0] in description for description in emerged)
    news = dict(events)
    assert news["watch.matched"]["text"] in news["watch.matched"]["description"]
    with pytest.raises(whystars.InputError, match="no group `Atlantis`"):
        whystars.analyze(workspace=workspace, focus="Atlantis")


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["ABAE", "AATM"])
def test_a_topic_model_alone_parts_two_subjects(kind):
    random = np.random.default_rng(0)
    subjects = [
        ["pizza", "soup", "salad", "bread", "pasta", "cheese"],
        ["battery", "screen", "keyboard", "cable", "charger", "mouse"],
    ]
    texts = ["The {} and the {} were good.".format(*random.choice(subjects[n % 2], 2, False)) for n in range(200)]
    model = clone(getattr(whystars, kind)(topics=2, epochs=2)).fit(texts)
    food, laptop = model.predict(["I liked the soup.", "The screen broke."])
    assert model.topic_names_[food] in subjects[0]
    assert model.topic_names_[laptop] in subjects[1]
    assert model.predict_proba([""]).tolist() == [[0.5, 0.5]]


@pytest.mark.slow
def test_lara_alone_rates_the_aspects_that_a_text_mentions():
    sides = np.random.default_rng(0).integers(2, size=(300, 2))
    texts = [f"The room was {('filthy', 'spotless')[a]}. The waiter was {('rude', 'kind')[b]}." for a, b in sides]
    model = whystars.LARA({"room": ["room"], "staff": ["waiter"]}).fit(texts, 1 + 2 * sides.sum(1))
    ratings = model.predict(["The room was spotless. The waiter was rude.", "The waiter was kind."])["rating"]
    assert ratings.room[0] > ratings.staff[0] < ratings.staff[1]
    assert np.isnan(ratings.room[1])
