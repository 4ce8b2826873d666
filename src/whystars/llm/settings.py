"""The `llm` section of params.yaml, and how its budget of calls is shared among the jobs."""

import os
import sys
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator

from whystars.core.errors import InputError
from whystars.core.settings import Settings
from whystars.languages.names import language_code, language_name

KEY_VARIABLE = "OPENAI_API_KEY"
FLAGS = {"llm": "llm.url", "llm_model": "llm.model"}
CHECK_SENTENCES = 24
# Two calls for each cluster, and a few for merges.
ASPECT_CALLS, ISSUE_CALLS = 64, 240
PASSAGES_PER_ISSUE_PASSAGE = 4
# The rest of the budget is left for second tries.
PLANNED_SHARE = 0.9


@dataclass(frozen=True)
class Shares:
    """The most questions that each job may put."""

    check: int
    aspect_names: int
    passages: int
    issue_names: int
    issue_passages: int
    second_opinion: int

    @property
    def total(self) -> int:
        """Those of all jobs."""
        return sum(vars(self).values())


class LlmSettings(Settings):
    """Without a `url`, no language model is asked."""

    url: str | None = None
    model: str | None = None
    budget: NonNegativeInt = 1000
    names: bool = True
    teach: bool = True
    second_opinion: bool = True
    language: str | None = Field(default=None, max_length=40)
    passages: NonNegativeInt = 300
    sample: NonNegativeInt = 100
    parallel: PositiveInt = Field(default=4, le=64)
    timeout: float = Field(default=120, gt=0, le=3600)

    @field_validator("url")
    @classmethod
    def _without_secrets(cls, url: str | None) -> str | None:
        # Not a ValueError, whose message would repeat the address, and with it the key.
        if not url or not url.strip():
            return None
        key = api_key()
        # A key as short as `ollama` is a placeholder, and may well be the name of the host.
        if any(mark in url for mark in "@?#") or (len(key) >= 12 and key in unquote(url)):
            raise InputError(
                "The language model's address is stored in the workspace, so it may hold no key, password or query. "
                f"Give --llm the bare address, and put the key in the environment as {KEY_VARIABLE}."
            )
        if not _is_address(url.strip()):
            raise InputError("--llm takes the address of a server, such as http://localhost:11434/v1.")
        return url.strip()

    @property
    def host(self) -> str:
        """Who gets the text."""
        return urlsplit(self.url or "").netloc

    def check_complete(self) -> None:
        """Refuse a server without a model."""
        if self.url and not self.model:
            raise InputError("--llm needs --llm-model NAME: the model, as that server calls it.")

    def shares(self) -> Shares:
        """They depend on the settings alone, so that stored answers never change which questions are put."""
        left = int(PLANNED_SHARE * self.budget) if self.url else 0
        left -= (check := CHECK_SENTENCES * ((self.teach or self.second_opinion) and left > CHECK_SENTENCES))
        left -= (aspects := min(ASPECT_CALLS, left // 3) * self.names)
        passages = self.passages * (self.teach and check > 0)
        wanted = (
            passages,
            ISSUE_CALLS * self.names,
            passages // PASSAGES_PER_ISSUE_PASSAGE,
            self.sample * self.second_opinion,
        )
        return Shares(check, aspects, *(min(count, count * left // max(sum(wanted), 1)) for count in wanted))

    def shortfall(self) -> list[str]:
        """The sentence on what the budget cuts, if it cuts anything."""
        cut, whole = self.shares(), self.model_copy(update={"budget": sys.maxsize // 2}).shares()
        if cut == whole:
            return []
        return [
            f"`llm.budget` allows {cut.total:,} of up to {whole.total:,} questions to the language model: "
            f"{cut.check} check sentences, {cut.aspect_names + cut.issue_names:,} on names, "
            f"{cut.passages + cut.issue_passages:,} for teaching and {cut.second_opinion:,} for the second opinion."
        ]

    def language_for(self, code: str) -> str:
        """The language of names, for reviews whose main language has this code."""
        return language_name((language_code(self.language) or self.language) if self.language else code)

    def calls_for(self, questions: int) -> int:
        """The part of the budget that goes with so many of the planned questions, second tries included."""
        return self.budget * questions // max(self.shares().total, 1)


def api_key() -> str:
    """The key, which is read from the environment and from nowhere else."""
    return os.environ.get(KEY_VARIABLE, "").strip()


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and " " not in url
    except ValueError:
        return False
