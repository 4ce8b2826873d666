"""Let the teacher judge a bounded sample of mentions, train the student, and annotate the sample."""

import pandas as pd

from whystars.core.storage import read_json, write_json
from whystars.core.tables import MENTIONS, write_table
from whystars.runner.stage import Stage
from whystars.sentiment.model import SentimentModel
from whystars.sentiment.settings import SentimentSettings
from whystars.text.vectors import WordVectors


def run(stage: Stage) -> None:
    paths = stage.paths
    candidates = pd.read_parquet(paths.segments / "mentions.parquet")
    passages = pd.read_parquet(paths.passages / "passages.parquet", columns=["text", "stars"])
    teacher = stage.teacher()
    settings = stage.settings("sentiment", SentimentSettings)
    settings = settings.model_copy(update={"teacher_budget": stage.budget(settings.teacher_budget)})
    growth = read_json(paths.passages / "summary.json")["growth"]
    model = SentimentModel.fit(candidates, passages, WordVectors.load(paths.vectors), teacher, settings, growth)
    model.save(paths.sentiment)
    write_json(paths.sentiment / "teacher.json", stage.pretrained("teacher"))
    write_table(model.annotate(candidates, teacher), paths.annotated / "mentions.parquet", MENTIONS)
    cascade = model.cascade
    stage.summarize(paths.annotated, [], judged_by_teacher=len(cascade.escalation.keys), agreement=cascade.agreement)
