"""Write the page."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from whystars.layout import Layout
from whystars.reading.dataset import Dataset
from whystars.report.page import render
from whystars.report.quotes import MENTION_COLUMNS, choose_quotes
from whystars.report.results import Results
from whystars.report.settings import ReportSettings
from whystars.stage import Stage
from whystars.storage import read_json


def run(stage: Stage) -> None:
    paths = stage.paths
    page = render(_read_results(paths), stage.settings("report", ReportSettings).title)
    paths.report.mkdir(parents=True, exist_ok=True)
    (paths.report / "report.html").write_bytes(page.encode())


def _read_results(paths: Layout) -> Results:
    folders = {
        "ingest": paths.ingested,
        "sample": paths.sample,
        "tokenize": paths.passages,
        "resolve": paths.resolved,
        "lrr": paths.rating_model,
        "summarize": paths.summary,
        "evaluate": paths.evaluation,
    }
    dataset = Dataset(paths.ingested)
    dates = dataset.reviews(["date"]).date.dropna()
    return Results(
        tables={path.stem: pd.read_parquet(path) for path in paths.summary.glob("*.parquet")},
        summaries={name: read_json(folder / "summary.json") for name, folder in folders.items()},
        details=read_json(paths.resolved / "details.json"),
        pretrained={path.stem: read_json(path) for path in sorted(paths.pretrained.glob("*.json"))},
        quotes=choose_quotes(_scored_parts(dataset, paths.scored)),
        dates=(dates.min(), dates.max()) if len(dates) else None,
    )


def _scored_parts(dataset: Dataset, folder: Path) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
    """The score stage numbers its files in the order of the dataset's parts."""
    for part, path in zip(dataset.parts(), sorted((folder / "mentions").glob("*.parquet")), strict=True):
        yield part.fresh(), pd.read_parquet(path, columns=MENTION_COLUMNS)
