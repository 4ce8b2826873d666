"""Find the issues with the user's language model, which names them and files the passages on their edges."""

from typing import Any

from whystars.llm.notes import Notes
from whystars.llm.session import consulting, fallback_notices, stand_idle
from whystars.llm.settings import LlmSettings
from whystars.runner.stage import Stage

JOB = "issues"


def run(stage: Stage) -> None:
    settings = stage.settings("llm", LlmSettings)
    to_file = settings.shares().issue_passages if Notes.read(stage.paths).figure("teach", "has_taught") else 0
    if to_file or settings.shares().issue_names:
        _consult(stage, settings, to_file)
    else:
        stand_idle(stage.paths, JOB)
        stage.summarize(stage.paths.llm[JOB], [])


def _consult(stage: Stage, settings: LlmSettings, to_file: int) -> None:
    from dataclasses import asdict, replace

    import pandas as pd
    from whystars.stages.issues import fit_issues, read_lists

    from whystars.core.storage import read_json
    from whystars.issues.evidence import Evidence, Group
    from whystars.llm.excerpts import Excerpts
    from whystars.llm.given_names import GivenNames
    from whystars.llm.issue_lessons import issue_clusters, teach_issues
    from whystars.llm.naming import Namer
    from whystars.llm.teacher import LanguageModelTeacher

    paths, lists, to_name = stage.paths, read_lists(stage), settings.shares().issue_names
    language = settings.language_for(read_json(paths.sample / "summary.json")["language"])
    given = GivenNames(paths.llm_answers / JOB, settings.model, language)
    # The user's list takes an issue over by its name, so a name that it knows must stay.
    fixed = {*given.among(lists.known), *lists.own, *(name for entry in lists.own.values() for name in entry.was)}
    excerpts = Excerpts.of(pd.read_parquet(paths.sample / "reviews.parquet"))
    figures: dict[str, Any] = {}

    def revise(groups: list[Group], evidence: Evidence) -> list[Group]:
        if to_name:
            clusters = issue_clusters(groups, set(map(str.casefold, fixed)), evidence, excerpts)
            naming = Namer(teacher, "issue", language).name(clusters, to_name)
            given.add(naming.renamed.values())
            groups = [g if g.is_hidden else replace(g, name=naming.renamed.get(g.name, g.name)) for g in groups]
            for name, entry in lists.own.items():
                if len(entry.was) == 1 and entry.was[0] in naming.descriptions:
                    naming.descriptions[name] = naming.descriptions[entry.was[0]]
            figures["naming"] = asdict(naming)
        groups, figures["judged"] = teach_issues(groups, evidence, excerpts, teacher, to_file)
        return groups

    with consulting(paths, JOB, settings, to_name + to_file) as consultation:
        teacher = LanguageModelTeacher(consultation)
        fit_issues(stage, lists, revise).save(paths.llm[JOB] / "model")
    notices = fallback_notices(consultation.tally(), "the issues")
    stage.summarize(paths.llm[JOB], notices, model=settings.model, **consultation.tally(), **figures)
