"""Estimate drivers, groups and trends, and count the issues, over the reviews in view."""

from collections.abc import Iterator

import pandas as pd

from whystars.aspects.listing import read_aspects
from whystars.core.layout import Layout
from whystars.core.storage import read_json
from whystars.core.tables import write_table
from whystars.issues.model import IssueModel
from whystars.ratings.model import RatingModel
from whystars.reading.dataset import Dataset, Part
from whystars.runner.stage import Stage
from whystars.summary import issues, themes
from whystars.summary.opinions import MENTION_COLUMNS
from whystars.summary.schemas import SCHEMAS
from whystars.summary.settings import SummarySettings, ViewSettings
from whystars.summary.summarize import summarize
from whystars.summary.view import View

# Themes compare the last reviews of the later files with the last of those that were learned from.
THEME_REVIEWS = 20_000


def run(stage: Stage) -> None:
    paths, settings = stage.paths, stage.settings("summary", SummarySettings)
    dataset, details = Dataset(paths.ingested), read_json(paths.resolved / "details.json")
    view, parts = View.of(dataset, stage.settings("view", ViewSettings)), dataset.parts()

    def scored(table: str, columns: list[str] | None = None) -> Iterator[pd.DataFrame]:
        return (pd.read_parquet(paths.scored_part(table, number), columns=columns) for number in range(len(parts)))

    seeds = read_aspects(paths.resolved / "aspects.yaml")
    details = {name: {"words": words} | details.get(name, {}) for name, words in seeds.items()}
    opinions = zip(scored("mentions", MENTION_COLUMNS), scored("ratings"), strict=True)
    regression = RatingModel.load(paths.rating_model)
    summary = summarize(view, opinions, details, settings, stage.seed, regression.form)
    tables, unit, known = summary.tables, summary.figures["period"], IssueModel.load(paths.issues).issues
    tables["aspect_words"] = regression.telling_words()
    tables |= issues.count_issues(view, scored("remarks"), known, tables["aspects"], unit, settings.min_group_reviews)

    learned = read_json(paths.sample / "summary.json")["files"]
    later = _stretch(paths, view, {n: part for n, part in enumerate(parts) if part.file not in learned})
    earlier = _stretch(paths, view, {n: part for n, part in enumerate(parts) if part.file in learned and later.total})
    tables["themes"] = themes.find_themes(later, earlier, lambda texts: stage.encoder().encode(texts))

    schemas = SCHEMAS | issues.SCHEMAS | {"themes": themes.SCHEMA}
    for name, table in tables.items():
        write_table(table, paths.summary / f"{name}.parquet", schemas[name])
    stage.summarize(paths.summary, summary.notices, **summary.figures, later_reviews=later.total)


def _stretch(paths: Layout, view: View, parts: dict[int, Part]) -> themes.Stretch:
    remarks, total = [pd.DataFrame()], 0
    for number in reversed(parts):
        ids = parts[number].fresh()["review_id"]
        ids = ids[ids.isin(view.rows["review_id"][view.own]) & ~ids.isin(parts[number].replaced())]
        found = pd.read_parquet(paths.scored_part("remarks", number))
        remarks.append(found[found["review_id"].isin(ids)])
        if (total := total + len(ids)) >= THEME_REVIEWS:
            break
    return themes.Stretch(pd.concat(remarks), total)
