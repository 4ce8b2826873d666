"""Measure each model on the held-out labels, and choose the one that scores the reviews."""

from typing import Any

from whystars.core.storage import read_json
from whystars.runner.stage import Stage
from whystars.supervised.choosing import FEWEST_TO_CHOOSE, choose_method
from whystars.supervised.settings import LABEL_FREE, SupervisedSettings


def run(stage: Stage) -> None:
    paths, settings = stage.paths, stage.settings("supervised", SupervisedSettings)
    summaries = {name: read_json(folder / "summary.json") for name, folder in paths.trained.items()}
    trained = [name for name, summary in summaries.items() if summary["trained"]]
    held_out, accuracy = _measure(stage, trained, settings) if paths.has_labels() else (0, {})
    method = settings.method if settings.method in trained else LABEL_FREE
    if settings.method == "auto":
        # BERT-pair starts from the label-free answers, and leaves them only as far as its labels bear out.
        method = "bert-pair" if summaries["bert-pair"].get("labelled") else LABEL_FREE
        if held_out >= FEWEST_TO_CHOOSE:
            method = choose_method({name: figures["pair_f1"] for name, figures in accuracy.items()}, method)
    stage.summarize(paths.selected, [], method=method, held_out=held_out, accuracy=accuracy)


def _measure(stage: Stage, trained: list[str], settings: SupervisedSettings) -> tuple[int, dict[str, Any]]:
    import pandas as pd

    from whystars.labels.measuring import load_labels, measure

    paths = stage.paths
    labels = load_labels(paths, settings.held_out, settings.most_held_out).query("held_out")
    if labels.empty:
        return 0, {}
    found = {LABEL_FREE: paths.annotated / "mentions.parquet"}
    found |= {name: paths.trained[name] / "held_out.parquet" for name in trained}
    accuracy = {name: measure(pd.read_parquet(path), labels, stage.seed) for name, path in found.items()}
    return labels["review_id"].nunique(), accuracy
