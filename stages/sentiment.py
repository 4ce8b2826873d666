"""Teach the student, with the teacher's answers to what it doubts, and read the opinion of each sampled passage."""

import pandas as pd

from whystars.core.storage import read_json, write_json
from whystars.core.tables import PASSAGE, write_table
from whystars.runner.stage import Stage
from whystars.sentiment.settings import SentimentSettings
from whystars.sentiment.teaching import teach
from whystars.text.vectors import WordVectors


def run(stage: Stage) -> None:
    paths, teacher = stage.paths, stage.teacher()
    columns = [*PASSAGE, "text", "fold", "stars", "field", "leaning"]
    passages = pd.read_parquet(paths.passages / "passages.parquet", columns=columns)
    settings = stage.settings("sentiment", SentimentSettings)
    settings = settings.model_copy(update={"teacher_budget": stage.budget(settings.teacher_budget)})
    growth = read_json(paths.passages / "summary.json")["growth"]
    model = teach(passages, WordVectors.load(paths.vectors), teacher, settings, growth)
    model.save(paths.sentiment)
    write_json(paths.sentiment / "teacher.json", stage.pretrained("teacher"))
    write_table(model.read(passages, teacher).drop(columns=["text", "stars"]), paths.opinions / "passages.parquet")
    stage.summarize(paths.opinions, [], judged_by_teacher=len(model.escalation.keys), agreement=model.agreement)
