"""The README's table, with stand-ins for the data, the runs and the baseline's models."""

import re

import numpy as np
import pandas as pd
import pytest

from whystars import BUNDLE
from whystars.benchmarks import baseline, command, planted, readme
from whystars.benchmarks.semeval import Labelled
from whystars.benchmarks.timing import Timing

SEEDS = {name: [name] for name in planted.TRUTH.index}


def corpus(_name="restaurants", is_test=False):
    """Two sentences of each aspect, and one of none."""
    rows = [(f"The {name} was {side}.", name, side) for name in SEEDS for side in ("positive", "negative")]
    table = pd.DataFrame([*rows, ("We came back.", None, None)], columns=["text", "aspect", "sentiment"])
    table["review_id"] = [f"{'test' * is_test}{number}" for number in table.index]
    return Labelled(table[["review_id", "text"]], table.dropna().drop(columns="text"), SEEDS)


@pytest.fixture(autouse=True)
def faultless_baseline(monkeypatch):
    class Encoder:
        def encode(self, texts):
            return np.array([[name in text for name in SEEDS] for text in texts], float)

    def judge(texts, **_):
        return [{"label": text.split()[-1].strip(".").upper()} for text in texts]

    monkeypatch.setattr(baseline, "describe", str)
    monkeypatch.setattr(baseline, "open_encoder", lambda _: Encoder())
    monkeypatch.setattr(baseline, "plain_pipeline", lambda: judge)


def test_planted_effects_are_there_for_a_faultless_reader_to_recover():
    reviews = planted.plant(corpus(), 3000)
    effects = baseline.plain_effects(reviews, baseline.Baseline().mentions(reviews, SEEDS))
    # The standard error of an effect is up to 0.03.
    assert planted.worst_error(effects) < 0.1
    assert planted.worst_error(effects.drop("service")) == 1.5


def test_a_run_sees_all_sentences_and_no_label_and_only_the_test_sentences_are_scored(monkeypatch, capsys):
    def run(_, arguments, folder):
        given = pd.read_csv(folder / arguments[0])
        assert (list(given), len(given)) == (["review_id", "text"], 18)
        wrong_on_training = corpus().gold.assign(aspect="price")
        half_right = corpus(is_test=True).gold.assign(sentiment="positive")
        (results := folder / "restaurants/results").mkdir(parents=True)
        pd.concat([wrong_on_training, half_right], ignore_index=True).assign(confidence=1.0).to_parquet(
            results / "mentions.parquet"
        )
        return Timing({"score": (1.0, 1.0)})

    monkeypatch.setattr(Labelled, "load", corpus)
    monkeypatch.setattr(readme, "time_run", run)
    command.main(["readme", "--rows", "restaurants"])
    rows = [line.split(" | ")[1:] for line in capsys.readouterr().out.splitlines()[2:]]
    assert rows == [["1.00", "1.00 |"], ["0.50", "1.00 |"]]


def test_the_readme_has_the_commands_rows_and_marks():
    table = readme.as_markdown(pd.DataFrame({"measure": list(readme.ROWS), "whystars": 1.0, "baseline": 1.0}))
    assert re.sub(r"[\d.]+", "#", table) in re.sub(r"[\d.]+", "#", (BUNDLE / "README.md").read_text("utf-8"))
