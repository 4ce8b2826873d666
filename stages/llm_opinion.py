"""Let the user's language model label random passages that taught no model, and count how often the results agree."""

from typing import TYPE_CHECKING

from whystars.core.layout import Layout
from whystars.llm.session import consulting, fallback_notices, stand_idle
from whystars.llm.settings import LlmSettings
from whystars.runner.stage import Stage

if TYPE_CHECKING:
    import pandas as pd

JOB = "opinion"


def run(stage: Stage) -> None:
    settings = stage.settings("llm", LlmSettings)
    if settings.shares().second_opinion:
        _consult(stage, settings)
    else:
        stand_idle(stage.paths, JOB)
        stage.summarize(stage.paths.llm[JOB], [])


def _consult(stage: Stage, settings: LlmSettings) -> None:
    from whystars.aspects.listing import read_aspects
    from whystars.core.progress import logger
    from whystars.llm.excerpts import Excerpts
    from whystars.llm.second_opinion import agreement, draw_passages
    from whystars.llm.teacher import LanguageModelTeacher
    from whystars.reading.fields import field_edges, place_in_fields
    from whystars.text.tokenizer import Tokenizer

    paths, most = stage.paths, settings.shares().second_opinion
    reviews, mentions, remarks, is_outside = _draw(paths, most)
    passages = place_in_fields(Tokenizer.load(paths.text_model).passages(reviews, field_edges(reviews)), reviews)
    passages = draw_passages(passages, most, stage.seed)
    with consulting(paths, JOB, settings, most) as consultation:
        aspects = read_aspects(paths.resolved / "aspects.yaml")
        verdicts = LanguageModelTeacher(consultation).judge(Excerpts.of(reviews).in_context(passages), aspects)
    agreed = agreement(passages, verdicts, mentions, remarks)
    if agreed:
        shares = ", ".join(f"{name} {figure['value']:.0%}" for name, figure in agreed.items())
        logger.info("Model-labelled agreement on %d random passages: %s.", agreed["aspects"]["cases"], shares)
    notices = fallback_notices(consultation.tally(), "the second opinion")
    figures = {"agreement": agreed, "is_outside_sample": is_outside}
    stage.summarize(paths.llm[JOB], notices, model=settings.model, **consultation.tally(), **figures)


def _draw(paths: Layout, passages: int) -> tuple["pd.DataFrame", "pd.DataFrame", "pd.DataFrame", bool]:
    """Random reviews with their published mentions and remarks, and whether all lie outside the sample."""
    import pandas as pd

    from whystars.labels.files import read_labels
    from whystars.llm.second_opinion import draw_reviews
    from whystars.reading.dataset import Dataset

    parts = Dataset(paths.ingested).parts()
    ids = [part.read(["review_id"])["review_id"].filter(part.is_fresh()).to_pandas() for part in parts]
    ids = [own[~own.isin(part.replaced())] for own, part in zip(ids, parts, strict=True)]
    sampled = pd.read_parquet(paths.sample / "reviews.parquet", columns=["review_id"])["review_id"]
    labelled = read_labels(paths.labels)["review_id"] if paths.has_labels() else ()
    drawn, is_outside = draw_reviews(pd.concat(ids), sampled, labelled, passages)
    tables: list[list[pd.DataFrame]] = [[], [], []]
    for number, (part, own) in enumerate(zip(parts, ids, strict=True)):
        if len(wanted := own[own.isin(drawn)]) or not number:
            scored = [pd.read_parquet(paths.scored_part(name, number)) for name in ("mentions", "remarks")]
            for found, table in zip(tables, [part.fresh(), *scored], strict=True):
                found.append(table[table["review_id"].isin(wanted)])
    reviews, mentions, remarks = (pd.concat(found, ignore_index=True) for found in tables)
    return reviews, mentions, remarks, is_outside
