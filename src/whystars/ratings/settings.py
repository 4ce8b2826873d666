"""The `ratings` and `summary` sections of params.yaml."""

from whystars.settings import Settings


class RatingSettings(Settings):
    """Parameters."""


class SummarySettings(Settings):
    """Parameters."""
