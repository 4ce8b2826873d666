"""The `sentiment` section of params.yaml."""

from whystars.settings import Settings


class SentimentSettings(Settings):
    """Parameters."""
