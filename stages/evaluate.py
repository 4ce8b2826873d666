"""Measure accuracy, coherence, coverage, agreement with the teacher and held-out error in stars."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from whystars.aspects.coherence import npmi
from whystars.aspects.lexicon import as_term
from whystars.aspects.listing import read_aspects
from whystars.core.layout import Layout
from whystars.core.storage import read_json, write_json
from whystars.labels.measuring import VERDICT, load_labels, measure
from whystars.reading.dataset import Dataset
from whystars.report.spreadsheets import as_text
from whystars.runner.stage import Stage
from whystars.summary.coverage import measure_coverage, refit_advice
from whystars.supervised.choosing import FEWEST_TO_CHOOSE
from whystars.supervised.settings import SupervisedSettings
from whystars.text.vectors import join_tokens

TOP_WORDS = 10


def run(stage: Stage) -> None:
    paths = stage.paths
    aspects = read_aspects(paths.resolved / "aspects.yaml")
    sample = read_json(paths.sample / "summary.json")
    whole, later, shares = measure_coverage(_parts(paths, sample["files"]), list(aspects))

    passages = pd.read_parquet(paths.passages / "passages.parquet", columns=["review_id", "tokens"])
    documents = join_tokens(passages, "review_id")
    language = stage.language
    coherence = npmi([[as_term(word, language) for word in words[:TOP_WORDS]] for words in aspects.values()], documents)

    opinions = read_json(paths.opinions / "summary.json")
    accuracy, notices = _accuracy(stage) if paths.has_labels() else (None, [])
    figures = {
        "coherence": round(float(np.mean(coherence)), 4),
        "coverage": {"reviews": round(whole.of_reviews, 4), "text": round(whole.of_text, 4)},
        "student_agreement": opinions["agreement"],
        "judged_by_teacher": opinions["judged_by_teacher"],
        "heldout_stars": read_json(paths.rating_model / "summary.json")["heldout"],
        "accuracy": accuracy,
    }
    write_json(paths.metrics / "metrics.json", {name: value for name, value in figures.items() if value is not None})
    by_aspect = pd.DataFrame({"aspect": list(aspects), "coverage": shares.to_numpy(), "coherence": coherence})
    by_aspect["aspect"] = as_text(by_aspect["aspect"])
    by_aspect.round(4).to_csv(paths.metrics / "aspects.csv", index=False)
    losses = read_json(paths.topics / "summary.json").get("losses", [])
    curve = pd.DataFrame({"epoch": range(1, len(losses) + 1), "loss": losses})
    curve.round(4).to_csv(paths.metrics / "topic_loss.csv", index=False)
    notices += refit_advice(whole, later, sample["reviews"] < sample["population"])
    stage.summarize(paths.evaluation, notices, **figures)


def _accuracy(stage: Stage) -> tuple[dict[str, Any] | None, list[str]]:
    """Each model's figures, and the notices. The chosen model's are of the published mentions, to which issues add."""
    paths, settings = stage.paths, stage.settings("supervised", SupervisedSettings)
    selected = read_json(paths.selected / "summary.json")
    method, held_out = selected["method"], selected["held_out"]
    if not held_out:
        return None, ["No labelled review is held out, so accuracy was not measured. Label more with `whystars label`."]
    labels = load_labels(paths, settings.held_out, settings.most_held_out).query("held_out")
    wanted = [("review_id", "in", labels["review_id"].unique().tolist())]
    published = pd.read_parquet(paths.scored / "mentions", columns=VERDICT, filters=wanted)
    accuracy = selected["accuracy"] | {method: measure(published, labels, stage.seed)}

    scores = {name: figures["pair_f1"]["value"] for name, figures in accuracy.items()}
    listed = ", ".join(f"{name} {score:.2f}" for name, score in scores.items())
    notice = f"F1 of aspect and sentiment on {held_out:,} held-out reviews: {listed}. Using {method}."
    if held_out < FEWEST_TO_CHOOSE:
        notice += " So few reviews cannot tell the models apart. Label more with `whystars label`."
    elif settings.method == "auto" and scores[method] < max(scores.values()):
        notice += " So small a gap is noise."
    return accuracy, [notice]


def _parts(paths: Layout, learned: list[str]) -> Iterator[tuple[bool, pd.DataFrame, pd.DataFrame]]:
    for number, part in enumerate(Dataset(paths.ingested).parts()):
        reviews = part.fresh()
        mentions = pd.read_parquet(
            paths.scored_part("mentions", number), columns=["review_id", "start", "end", "aspect"]
        )
        yield part.file not in learned, reviews[~reviews["review_id"].isin(part.replaced())], mentions
