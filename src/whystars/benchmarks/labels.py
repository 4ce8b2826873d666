"""What labels add: `whystars run` with ever more of SemEval's training labels, judged on its test sentences."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from whystars.aspects.listing import write_aspects
from whystars.benchmarks.semeval import Labelled
from whystars.benchmarks.speed import WHYSTARS
from whystars.benchmarks.timing import time_run
from whystars.core.layout import Layout
from whystars.core.progress import logger


def run(
    datasets: Sequence[str], sizes: Sequence[int], runs: int, assignments: Sequence[str], keep: Path | None
) -> pd.DataFrame:
    """Rows of `dataset, method, measure, value`. The method is the number of labelled sentences."""
    flags, rows = [word for assignment in assignments for word in ("--set", assignment)], []
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
        for dataset in datasets:
            training, test = Labelled.load(dataset), Labelled.load(dataset, is_test=True)
            unlabelled = _run_without_labels(training, test, (keep or Path(scratch)).resolve() / dataset)
            workspaces = [(0, unlabelled)]
            for seed in range(runs):
                for size in sorted(sizes):
                    logger.info("%s with %s labels", dataset, f"{size:,}")
                    workspace = unlabelled.with_name(f"{size}-labels-{seed}")
                    _run_with_labels(unlabelled, workspace, draw_labels(training, size, seed), flags)
                    workspaces.append((size, workspace))
            for size, workspace in workspaces:
                mentions = pd.read_parquet(Layout(workspace).results / "mentions.parquet")
                figures = test.opinion_f1(mentions[mentions["review_id"].isin(test.reviews["review_id"])])
                rows += [(dataset, size, *figure) for figure in zip(("aspect F1", "pair F1"), figures, strict=True)]
    return pd.DataFrame(rows, columns=["dataset", "method", "measure", "value"])


def draw_labels(corpus: Labelled, size: int, seed: int) -> pd.DataFrame:
    """The labels of `size` sentences, or of all if there are fewer. A larger draw holds every smaller one."""
    drawn = corpus.reviews[["review_id"]].sample(frac=1, random_state=seed).head(size)
    return drawn.merge(corpus.gold, "left", "review_id")


def _run_without_labels(training: Labelled, test: Labelled, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    pd.concat([training.reviews, test.reviews]).to_csv(folder / "reviews.csv", index=False)
    write_aspects(folder / "aspects.yaml", training.seeds)
    arguments = ["reviews.csv", "--id=review_id", "--text=text", "--aspects=aspects.yaml", "--workspace=no-labels"]
    time_run(WHYSTARS, arguments, folder)
    return folder / "no-labels"


def _run_with_labels(unlabelled: Path, workspace: Path, labels: pd.DataFrame, flags: list[str]) -> None:
    if not workspace.exists():
        shutil.copytree(unlabelled, workspace)
    labels.to_csv(workspace.with_suffix(".csv"), index=False)
    time_run(WHYSTARS, [f"--workspace={workspace}", f"--labels={workspace}.csv", *flags], workspace.parent)
