"""Give each of the sample's mentions its opinion."""

import shutil

import pandas as pd

from whystars.core.tables import MENTIONS, write_table
from whystars.runner.stage import Stage
from whystars.sentiment.mentions import annotate
from whystars.sentiment.model import SentimentModel


def run(stage: Stage) -> None:
    paths = stage.paths
    if paths.pupil.exists():
        paths.annotated.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(paths.llm["teach"] / "mentions.parquet", paths.annotated / "mentions.parquet")
        return
    candidates = pd.read_parquet(paths.segments / "mentions.parquet")
    passages = pd.read_parquet(paths.opinions / "passages.parquet")
    mentions = annotate(candidates, passages, SentimentModel.load(paths.sentiment, stage.language), stage.teacher())
    write_table(mentions, paths.annotated / "mentions.parquet", MENTIONS)
