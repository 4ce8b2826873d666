"""The base of every section of params.yaml. Each part of the library defines the sections that it reads."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, model_validator

Device = Literal["auto", "cpu", "cuda", "mps"]


class Settings(BaseModel):
    """Frozen and validated; an unknown key is an error.

    `retired` maps each key that a release had, and that no longer does anything, to a sentence that says why. Such a
    key is accepted with any value, and whoever set it is shown the sentence.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    retired: ClassVar[Mapping[str, str]] = {}

    @model_validator(mode="before")
    @classmethod
    def _without_retired_keys(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        return {key: value for key, value in given.items() if key not in cls.retired}
