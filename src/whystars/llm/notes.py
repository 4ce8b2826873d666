"""What the language model did in the last run, as the report and the app show it."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from whystars.core.layout import Layout
from whystars.core.storage import read_json


@dataclass(frozen=True)
class Notes:
    """`jobs` has the summary of each stage that asked it anything. It is empty without a language model."""

    jobs: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    @classmethod
    def read(cls, paths: Layout) -> "Notes":
        """An earlier release wrote none, and a run may be writing them."""
        summaries = {}
        for job, folder in paths.llm.items():
            with suppress(FileNotFoundError, ValueError):
                summaries[job] = read_json(folder / "summary.json")
        return cls({job: summary for job, summary in summaries.items() if "model" in summary})

    @property
    def model(self) -> str | None:
        """Its name."""
        return next((summary["model"] for summary in self.jobs.values()), None)

    @property
    def is_trusted(self) -> bool:
        """Whether it passed the check sentences."""
        return bool((self.figure("aspects", "check") or {}).get("is_trusted"))

    @property
    def questions(self) -> int:
        """How many were put to it, whether their answers were stored or new."""
        return sum(summary["questions"] for summary in self.jobs.values())

    @property
    def fallbacks(self) -> int:
        """How many of those got no usable answer."""
        return sum(count for summary in self.jobs.values() for count in summary["faults"].values())

    def figure(self, job: str, name: str) -> Any:
        """One entry of a job's summary, or None."""
        return self.jobs.get(job, {}).get(name)

    def on(self, noun: str, name: str) -> dict[str, Any]:
        """An aspect's or issue's `description`, what to `merge` it into and what to `split` it into; each or None."""
        naming = self.figure(f"{noun}s", "naming") or {}
        return {what: naming.get(f"{what}s", {}).get(name) for what in ("description", "merge", "split")}

    def proposals(self, noun: str, shown: Collection[str]) -> list[tuple[str, str, str, list[str]]]:
        """The noun, the name, `merge` or `split`, and what into, for the aspects or issues that are still shown."""
        notes = {name: self.on(noun, name) for name in shown}
        merges = [(noun, name, "merge", [said["merge"]]) for name, said in notes.items() if said["merge"] in notes]
        return merges + [(noun, name, "split", said["split"]) for name, said in notes.items() if said["split"]]

    def as_json(self) -> dict[str, Any]:
        """All of it, by job."""
        return {job: dict(summary) for job, summary in self.jobs.items()}
