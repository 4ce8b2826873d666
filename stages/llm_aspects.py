"""Put the check sentences to the user's language model, and let it name and describe the aspects."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from whystars.llm.session import consulting, fallback_notices, stand_idle
from whystars.llm.settings import LlmSettings
from whystars.runner.stage import Stage

if TYPE_CHECKING:
    from whystars.llm.teacher import LanguageModelTeacher

JOB = "aspects"


def run(stage: Stage) -> None:
    settings = stage.settings("llm", LlmSettings)
    if settings.url:
        _consult(stage, settings)
    else:
        stand_idle(stage.paths, JOB)
        stage.summarize(stage.paths.llm[JOB], [])


def _consult(stage: Stage, settings: LlmSettings) -> None:
    from whystars.core.storage import read_json
    from whystars.llm.check import examine
    from whystars.llm.teacher import LanguageModelTeacher

    shares, language = settings.shares(), read_json(stage.paths.sample / "summary.json")["language"]
    with consulting(stage.paths, JOB, settings, shares.check + shares.aspect_names) as consultation:
        teacher = LanguageModelTeacher(consultation)
        check = examine(teacher, language) if shares.check else None
        naming = _name(stage, teacher, settings, settings.language_for(language)) if settings.names else None
    notices = fallback_notices(consultation.tally(), "the check sentences and the aspects") + settings.shortfall()
    if check and not check["is_trusted"]:
        notices.append(
            f"{settings.model} labelled {check['right']} of {check['sentences']} check sentences rightly, so it is "
            "not trusted to teach, and its second opinion says little. Try a larger model."
        )
    stage.summarize(
        stage.paths.llm[JOB], notices, model=settings.model, **consultation.tally(), check=check, naming=naming
    )


def _name(stage: Stage, teacher: "LanguageModelTeacher", settings: LlmSettings, language: str) -> dict[str, Any]:
    import pandas as pd

    from whystars.aspects.listing import read_aspects, write_aspects
    from whystars.llm.aspect_clusters import aspect_clusters
    from whystars.llm.excerpts import Excerpts
    from whystars.llm.given_names import GivenNames
    from whystars.llm.naming import Namer

    paths = stage.paths
    own, given = read_aspects(paths.user_aspects), GivenNames(paths.llm_answers / JOB, settings.model, language)
    aspects = own or read_aspects(paths.discovered / "aspects.yaml")
    clusters = aspect_clusters(
        aspects,
        own or given.among(read_aspects(paths.known_aspects)),
        pd.read_parquet(paths.passages / "passages.parquet", columns=["review_id", "start", "end", "text"]),
        Excerpts.of(pd.read_parquet(paths.sample / "reviews.parquet")),
        stage.encoder(),
    )
    naming = Namer(teacher, "aspect", language).name(clusters, settings.shares().aspect_names)
    given.add(naming.renamed.values())
    if naming.renamed:
        renamed = {naming.renamed.get(name, name): words for name, words in aspects.items()}
        write_aspects(paths.llm[JOB] / "aspects.yaml", renamed)
    return asdict(naming)
