"""The most that a language model's teaching could add: one that knows the training sentences' gold labels."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from whystars.benchmarks.gold_teacher import GoldAsker
from whystars.benchmarks.in_memory import Pipeline, pretrained_models
from whystars.benchmarks.semeval import Labelled
from whystars.core.progress import logger
from whystars.llm.excerpts import Excerpts
from whystars.llm.teacher import LanguageModelTeacher
from whystars.llm.teaching import Classroom
from whystars.scoring.label_free import LabelFree

# Its labels tell the teacher the sentiment of a sentence that has no aspect.
NO_ASPECT = "anecdotes/miscellaneous"


def run(judged: Sequence[int], runs: int) -> pd.DataFrame:
    """Rows of `dataset, method, measure, value`. Only the test sentences are scored, and the teacher sees none."""
    train, test = Labelled.load("restaurants", others=[NO_ASPECT]), Labelled.load("restaurants", is_test=True)
    pipeline = Pipeline.learn(pd.concat([train.reviews, test.reviews], ignore_index=True), *pretrained_models())
    return measure(pipeline, train, test, judged, runs)


def measure(pipeline: Pipeline, train: Labelled, test: Labelled, judged: Sequence[int], runs: int) -> pd.DataFrame:
    """As `run`, for a pipeline that holds the sentences of both."""
    passages, aspects = pipeline.passages, list(train.seeds)
    models = LabelFree(pipeline.segmenter(train.seeds), pipeline.opinions[0], {}, pipeline.encoder, pipeline.teacher)
    local = models.read(passages)
    classroom = Classroom.of(
        local.passages, local.about, models.sentiment.student.grams, pipeline.vectors, models.encoder
    )
    teacher = LanguageModelTeacher(GoldAsker(train.reviews, train.gold, passages, aspects))
    scored, rows = replace(test, gold=test.gold[test.gold["aspect"].isin(aspects)]), []
    for count, seed in [(0, 0), *((count, seed) for count in judged for seed in range(runs))]:
        lessons = classroom.teach(teacher, Excerpts.of(train.reviews), train.seeds, count, seed)
        mentions = replace(models, pupil=lessons.pupil).read(passages).mentions
        aspect_f1, pair_f1 = scored.opinion_f1(mentions[mentions["review_id"].isin(test.reviews["review_id"])])
        logger.info("%d judged passages, seed %d: pair F1 %.3f", lessons.judged, seed, pair_f1)
        rows += [
            ("restaurants", f"{count} judged", *figure) for figure in (("aspect F1", aspect_f1), ("pair F1", pair_f1))
        ]
    return pd.DataFrame(rows, columns=["dataset", "method", "measure", "value"])
