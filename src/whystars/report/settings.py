"""The `report` section of params.yaml."""

from whystars.settings import Settings


class ReportSettings(Settings):
    """Parameters."""

    title: str | None = None
