"""A filter, as the page keeps it in its address."""

import datetime
from typing import Any, Literal
from urllib.parse import parse_qsl

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, model_validator

Comparison = Literal["is", "min", "max"]
Kind = Literal["praise", "complaint", "fault", "request"]


class Filter(BaseModel):
    """Which reviews to show. Every part must hold; of several groups, languages, ratings or values, any one.

    With an aspect, `sentiment` is the review's stronger side on it, and `kind` is that of a passage on it.
    `columns` holds a comparison, the name of one of the user's columns, and a value.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    aspect: str | None = None
    no_aspect: bool = False
    sentiment: Literal["negative", "neutral", "positive"] | None = None
    kind: Kind | None = None
    issue: str | None = None
    subissue: str | None = None
    watch: str | None = None
    words: str = Field(default="", max_length=500)
    meaning: str = Field(default="", max_length=500)
    # The least cosine of a passage with the search. Paraphrases mostly lie above it, and other subjects below.
    likeness: float = Field(default=0.45, ge=0, le=1)
    group: list[str] = []
    language: list[str] = []
    rating: list[FiniteFloat] = []
    since: datetime.date | None = None
    until: datetime.date | None = None
    columns: list[tuple[Comparison, str, str]] = []

    @model_validator(mode="before")
    @classmethod
    def _from_address(cls, given: Any) -> Any:
        """Read a query string, in which `min:Age=30` is a condition on a column."""
        if not isinstance(given, str):
            return given
        values: dict[str, Any] = {"group": [], "language": [], "rating": [], "columns": []}
        for key, value in parse_qsl(given):
            comparison, colon, column = key.partition(":")
            if colon:
                values["columns"].append((comparison, column, value))
            elif key in ("group", "language", "rating"):
                values[key].append(value)
            else:
                values[key] = value
        return values
