"""The `kmeans` and `topics` sections of params.yaml."""

from whystars.settings import Settings


class KMeansSettings(Settings):
    """Parameters."""


class TopicSettings(Settings):
    """Parameters."""
