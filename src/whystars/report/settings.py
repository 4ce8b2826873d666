"""The `report` section of params.yaml."""

from pydantic import Field

from whystars.core.settings import Settings


class ReportSettings(Settings):
    """The page."""

    title: str | None = Field(None, description="The heading of the page")
