"""The `view` and `summary` sections of params.yaml."""

import datetime
from typing import Any, Literal

from pydantic import Field, field_validator

from whystars.core.settings import Settings

PeriodUnit = Literal["day", "week", "month", "quarter", "year"]


class SummarySettings(Settings):
    """Drivers, groups and trends."""

    driver_reviews: int = Field(20_000, ge=100, description="The most rated reviews that effects are estimated from")
    min_group_reviews: int = Field(5, ge=1, description="A group with fewer reviews is not ranked")
    period: PeriodUnit | None = Field(None, description="null: chosen from the span of the dates")
    false_discovery_rate: float = Field(0.05, gt=0, lt=1, description="The share of flagged changes that may be luck")


class ViewSettings(Settings):
    """Which reviews are summarized, and how. No model depends on it."""

    focus: str | None = Field(None, description="the group that the findings are about")
    against: tuple[str, ...] = Field((), description="its peers, as in A,B; by default all other groups")
    by: str | None = Field(None, description="another column to group by")
    where: tuple[str, ...] = Field((), description="keep rows with COLUMN=VALUE; also !=, <, <=, > and >=")
    since: datetime.date | None = Field(None, description="the first day, as in 2025-01-31")
    until: datetime.date | None = Field(None, description="the last day")
    outcome: str | None = Field(None, description="a column of yes and no, or of numbers, to explain in place of stars")
    nps: bool = Field(False, description="the outcome is a 0 to 10 question: give effects in Net Promoter points")

    @field_validator("against", "where", mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        listed = [given] if isinstance(given, str) else given or ()
        return [item for item in listed if item != ""] if isinstance(listed, list | tuple) else given
