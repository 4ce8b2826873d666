"""A review mentions an aspect if it holds the first seed word. Each file is flagged as a change."""

import pandas as pd
from whystars.faults import strike

from whystars.aspects.listing import read_aspects
from whystars.core.tables import MENTIONS, RATINGS, write_table
from whystars.reading.dataset import Dataset
from whystars.summary.schemas import SCHEMAS


def run(stage):
    paths, dataset = stage.paths, Dataset(stage.paths.ingested)
    reviews, seeds = dataset.reviews(), read_aspects(paths.resolved / "aspects.yaml")
    found = {name: reviews[reviews.text.str.contains(words[0])] for name, words in seeds.items()}
    mentions = [{"review_id": review, "aspect": name} for name, rows in found.items() for review in rows.review_id]
    _write(mentions, paths.scored / "mentions/0.parquet", MENTIONS)
    strike(stage)
    _write(mentions, paths.scored / "ratings/0.parquet", RATINGS)
    aspects = [
        {"aspect": name, "reviews": len(rows), "positive": (rows.rating > 3).sum(), "negative": (rows.rating < 3).sum()}
        for name, rows in found.items()
    ]
    _write(aspects, paths.summary / "aspects.parquet", SCHEMAS["aspects"])
    changes = [{"label": name, "description": f"Something moved in {name}."} for name in dataset.summary["files"]]
    _write(changes, paths.summary / "changes.parquet", SCHEMAS["changes"])
    stage.summarize(paths.summary, [], by=None, focus=None, reviews=len(reviews), groups=0, outcome={"unit": "stars"})


def _write(rows, path, schema):
    write_table(pd.DataFrame([dict.fromkeys(schema.names) | row for row in rows]), path, schema)
