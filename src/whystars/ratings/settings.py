"""The `ratings` and `summary` sections of params.yaml."""

from typing import Literal

from pydantic import Field

from whystars.settings import Settings

Form = Literal["blend", "paper", "code"]
PeriodUnit = Literal["day", "week", "month", "quarter", "year"]


class RatingSettings(Settings):
    """The latent rating regression."""

    form: Form = Field("blend", description="`paper` and `code` read words alone; `blend` adds the mentions' sentiment")
    vocabulary: int = Field(4000, ge=1, description="The most frequent words that get a weight")


class SummarySettings(Settings):
    """Drivers, groups and trends."""

    driver_reviews: int = Field(20_000, ge=100, description="The most rated reviews that effects are estimated from")
    min_group_reviews: int = Field(5, ge=1, description="A group with fewer reviews is not ranked")
    period: PeriodUnit | None = Field(None, description="null: chosen from the span of the dates")
    false_discovery_rate: float = Field(0.05, gt=0, lt=1, description="The share of flagged changes that may be luck")
