"""Let a trusted language model label the most doubtful passages, and teach the pupil from that."""

from whystars.llm.notes import Notes
from whystars.llm.session import consulting, fallback_notices, stand_idle
from whystars.llm.settings import LlmSettings
from whystars.runner.stage import Stage

JOB = "teach"


def run(stage: Stage) -> None:
    settings = stage.settings("llm", LlmSettings)
    if settings.shares().passages and Notes.read(stage.paths).is_trusted:
        _teach(stage, settings)
    else:
        stand_idle(stage.paths, JOB)
        stage.summarize(stage.paths.llm[JOB], [])


def _teach(stage: Stage, settings: LlmSettings) -> None:
    from dataclasses import replace

    import pandas as pd

    from whystars.aspects.listing import read_aspects
    from whystars.core.tables import MENTIONS, write_table
    from whystars.llm.excerpts import Excerpts
    from whystars.llm.teacher import LanguageModelTeacher
    from whystars.llm.teaching import Classroom
    from whystars.scoring.label_free import LabelFree

    paths, most, folder = stage.paths, settings.shares().passages, stage.paths.llm[JOB]
    passages = pd.read_parquet(paths.passages / "passages.parquet")
    models = replace(LabelFree.load(paths, stage.device), pupil=None)
    local, grams = models.read(passages), models.sentiment.student.grams
    classroom = Classroom.of(local.passages, local.about, grams, models.segmenter.vectors, models.encoder)
    excerpts = Excerpts.of(pd.read_parquet(paths.sample / "reviews.parquet"))
    with consulting(paths, JOB, settings, most) as consultation:
        aspects = read_aspects(paths.resolved / "aspects.yaml")
        pupil, judged, contradicts = classroom.teach(
            LanguageModelTeacher(consultation), excerpts, aspects, most, stage.seed
        )
    notices = fallback_notices(consultation.tally(), "doubtful passages")
    if contradicts:
        notices.append(
            f"{settings.model} contradicts too much of what is clear in these reviews, so it is not trusted to teach."
        )
    if pupil:
        pupil.save(paths.pupil)
        taught = replace(models, pupil=pupil).read(passages)
        write_table(taught.mentions, folder / "mentions.parquet", MENTIONS)
        write_table(taught.passages[["kind", "specific"]], folder / "passages.parquet")
    stage.summarize(
        folder, notices, model=settings.model, **consultation.tally(), judged=judged, has_taught=bool(pupil)
    )
