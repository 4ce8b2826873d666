"""Measure each model on the held-out labels, and choose the one that scores the reviews."""

from typing import Any

from whystars.core.storage import read_json
from whystars.runner.stage import Stage
from whystars.supervised.choosing import choose_method
from whystars.supervised.settings import LABEL_FREE, SupervisedSettings

# On fewer held-out reviews, the winner would be chosen by luck.
FEWEST_TO_CHOOSE = 20


def run(stage: Stage) -> None:
    paths, settings = stage.paths, stage.settings("supervised", SupervisedSettings)
    trained = [name for name, folder in paths.trained.items() if read_json(folder / "summary.json")["trained"]]
    held_out, accuracy = _measure(stage, trained, settings.held_out) if paths.has_labels() else (0, {})
    method, notices = settings.method if settings.method in trained else LABEL_FREE, []
    if settings.method == "auto" and held_out >= FEWEST_TO_CHOOSE:
        method = choose_method({name: figures["pair_f1"] for name, figures in accuracy.items()})
    elif settings.method == "auto" and paths.has_labels():
        notices.append(
            f"Only {held_out} labelled reviews are held out, and it takes {FEWEST_TO_CHOOSE} to tell whether a trained "
            "model is better. Label more with `whystars label`."
        )
    if accuracy:
        scores = ", ".join(f"{name} {figures['pair_f1']['value']:.2f}" for name, figures in accuracy.items())
        notices.append(f"F1 of aspect and sentiment on {held_out:,} held-out reviews: {scores}. Using {method}.")
        is_behind = accuracy[method]["pair_f1"]["value"] < accuracy[LABEL_FREE]["pair_f1"]["value"]
        if settings.method == "auto" and is_behind:
            notices.append(f"So small a gap is noise, and {method} has learned from your labels.")
    stage.summarize(paths.selected, notices, method=method, held_out=held_out, accuracy=accuracy)


def _measure(stage: Stage, trained: list[str], share: float) -> tuple[int, dict[str, Any]]:
    import pandas as pd

    from whystars.labels.measuring import load_labels, measure

    paths = stage.paths
    labels = load_labels(paths, share).query("held_out")
    if labels.empty:
        return 0, {}
    found = {LABEL_FREE: paths.annotated / "mentions.parquet"}
    found |= {name: paths.trained[name] / "held_out.parquet" for name in trained}
    accuracy = {name: measure(pd.read_parquet(path), labels, stage.seed) for name, path in found.items()}
    return labels["review_id"].nunique(), accuracy
