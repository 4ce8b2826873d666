"""The `report` section of params.yaml, and the bounds on the size of the page."""

from dataclasses import dataclass

from pydantic import Field

from whystars.core.settings import Settings


class ReportSettings(Settings):
    """The page."""

    title: str | None = Field(None, description="The heading of the page")


@dataclass(frozen=True)
class PageLimits:
    """How much the page holds."""

    # What mail servers commonly let through.
    page_bytes: int = 10_000_000
    # A phone still filters this many at every keystroke.
    reviews: int = 10_000
    # Where not all fit, a review longer than this is taken last: it would crowd out a hundred others.
    long_review_bytes: int = 50_000
