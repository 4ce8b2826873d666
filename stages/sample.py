"""Draw the reviews that the models learn from."""

import csv
from pathlib import Path

from whystars.errors import InputError
from whystars.reading.dataset import Dataset
from whystars.reading.sampling import draw_sample
from whystars.reading.settings import SampleSettings
from whystars.stage import Stage
from whystars.tables import REVIEWS, write_table


def run(stage: Stage) -> None:
    paths = stage.paths
    settings = stage.settings("sample", SampleSettings)
    sample = draw_sample(Dataset(paths.ingested), settings, stage.seed, _labelled_ids(paths.labels))
    write_table(sample.reviews.to_pandas(), paths.sample / "reviews.parquet", REVIEWS)
    stage.summarize(
        paths.sample, sample.notices, reviews=len(sample.reviews), population=sample.population, scale=sample.scale
    )


def _labelled_ids(path: Path) -> set[str]:
    with path.open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream, restval=""))
    if rows and "review_id" not in rows[0]:
        raise InputError(f"{path.name} has no review_id column. Its header is: review_id,aspect,sentiment.")
    return {row["review_id"].strip() for row in rows} - {""}
