"""What the stages of the language model share: opening a consultation, and standing idle without one."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from whystars.core.layout import Layout
from whystars.llm.consultation import Consultation
from whystars.llm.settings import LlmSettings
from whystars.llm.store import Store, has_answers


@contextmanager
def consulting(paths: Layout, job: str, settings: LlmSettings, questions: int) -> Iterator[Consultation]:
    """The consultation of a job that has planned so many questions."""
    settings.check_complete()
    calls = 0 if paths.llm_offline.exists() else settings.calls_for(questions)
    is_new = not has_answers(paths.llm_answers, settings.model or "")
    consultation = Consultation(settings, _store(paths, job), calls, is_new)
    yield consultation
    consultation.close()


def stand_idle(paths: Layout, job: str) -> None:
    """Keep a job's stored answers for the day that it is switched on again, unless the reviews have changed."""
    _store(paths, job).close()


def fallback_notices(tally: dict[str, Any], about: str) -> list[str]:
    """The sentence on the questions of a `tally` that got no usable answer, if there are any."""
    faults = ", ".join(f"{count:,} {fault}" for fault, count in tally["faults"].items())
    failed = f"{sum(tally['faults'].values()):,} of {tally['questions']:,}"
    notice = f"{failed} questions to the language model about {about} got no usable answer ({faults})."
    return [f"{notice} The local models' answers stand there."] if faults else []


def _store(paths: Layout, job: str) -> Store:
    # The second opinion draws on all the reviews, and the other jobs on the sample.
    basis = paths.ingested / "summary.json" if job == "opinion" else paths.sample / "reviews.parquet"
    return Store(paths.llm_answers / job, _digest(basis))


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:8]
