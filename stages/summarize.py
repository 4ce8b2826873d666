"""Estimate drivers, groups and trends, and count the issues, over the reviews in view."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
import pyarrow.parquet as pq

from whystars.aspects.listing import read_aspects
from whystars.core.storage import read_json
from whystars.core.tables import write_table
from whystars.ratings.model import RatingModel
from whystars.reading.dataset import Dataset
from whystars.runner.stage import Stage
from whystars.summary.opinions import MENTION_COLUMNS
from whystars.summary.settings import SummarySettings, ViewSettings
from whystars.summary.summarize import TABLES, summarize
from whystars.summary.themes import Texts
from whystars.summary.version_columns import read_versions
from whystars.summary.view import View
from whystars.summary.voices import PASSAGE_COLUMNS, Voices


def run(stage: Stage) -> None:
    """Write every summary table, and the figures and notices that go with them."""
    paths, settings = stage.paths, stage.settings("summary", SummarySettings)
    dataset, details = Dataset(paths.ingested), read_json(paths.resolved / "details.json")
    view, parts = View.of(dataset, stage.settings("view", ViewSettings)), len(dataset.parts())

    def scored(table: str, columns: list[str] | None = None) -> Iterator[pd.DataFrame]:
        for number in range(parts):
            with pq.ParquetFile(paths.scored_part(table, number)) as file:
                yield file.read(columns).to_pandas()

    def group(remarks: pd.DataFrame) -> pd.DataFrame:
        # Imported late, because only files that came after learning need them.
        from whystars.issues.emerging import group_remarks
        from whystars.issues.readers import Readers
        from whystars.text.vectors import load_language

        return group_remarks(remarks, Readers(stage.encoder(), stage.teacher(), load_language(paths.vectors)))

    seeds = read_aspects(paths.resolved / "aspects.yaml")
    known = pd.read_parquet(paths.issues / "issues.parquet")
    later = _later(dataset, view, read_json(paths.sample / "summary.json")["files"])
    regression = RatingModel.load(paths.rating_model)
    summary = summarize(
        view,
        zip(scored("mentions", MENTION_COLUMNS), scored("ratings"), strict=True),
        {name: {"words": words} | details.get(name, {}) for name, words in seeds.items()},
        settings,
        stage.seed,
        regression.form,
        voices=Voices.collect(
            view, known, zip(scored("issue_passages", PASSAGE_COLUMNS), scored("remarks"), strict=True)
        ),
        texts=Texts(lambda: scored("issue_passages"), lambda: scored("remarks"), later, group),
        versions=read_versions(dataset, view),
    )
    for name, table in (summary.tables | {"aspect_words": regression.telling_words()}).items():
        write_table(table, paths.summary / f"{name}.parquet", TABLES[name])
    stage.summarize(paths.summary, summary.notices, **summary.figures, later_reviews=int((later & view.own).sum()))


def _later(dataset: Dataset, view: View, learned: list[str]) -> np.ndarray:
    """A mask of the view's reviews that came, or were edited, in files that the models did not learn from."""
    later = np.zeros(len(view.rows), bool)
    for part in dataset.parts():
        if part.file not in learned:
            places = view.positions(part.read(["review_id"])["review_id"].filter(part.is_fresh()).to_pandas())
            later[places[places >= 0]] = True
    return later
