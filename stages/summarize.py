"""Estimate drivers, groups and trends from all scored reviews."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from whystars.aspects.listing import read_aspects
from whystars.ratings.model import RatingModel
from whystars.ratings.opinions import MENTION_COLUMNS
from whystars.ratings.schemas import SCHEMAS
from whystars.ratings.settings import SummarySettings
from whystars.ratings.summary import summarize
from whystars.reading.dataset import Dataset
from whystars.stage import Stage
from whystars.storage import read_json
from whystars.tables import write_table


def run(stage: Stage) -> None:
    paths = stage.paths
    dataset, details = Dataset(paths.ingested), read_json(paths.resolved / "details.json")
    seeds = read_aspects(paths.resolved / "aspects.yaml")
    summary = summarize(
        dataset.reviews(["review_id", "rating", "date", "group"]),
        dataset.textless(),
        _scored_parts(paths.scored),
        {name: {"words": words} | details.get(name, {}) for name, words in seeds.items()},
        dataset.summary["scale"],
        stage.settings("summary", SummarySettings),
        stage.seed,
    )
    summary.tables["aspect_words"] = RatingModel.load(paths.rating_model).telling_words()
    for name, table in summary.tables.items():
        write_table(table, paths.summary / f"{name}.parquet", SCHEMAS[name])
    stage.summarize(paths.summary, summary.notices, **summary.figures)


def _scored_parts(folder: Path) -> Iterator[tuple[pd.DataFrame, pd.DataFrame]]:
    """A part's mentions and its ratings have the same file name."""
    for path in sorted((folder / "mentions").glob("*.parquet")):
        yield pd.read_parquet(path, columns=MENTION_COLUMNS), pd.read_parquet(folder / "ratings" / path.name)
