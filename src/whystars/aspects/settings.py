"""The `discovery` and `segment` sections of params.yaml."""

from whystars.settings import Settings


class DiscoverySettings(Settings):
    """Parameters."""


class SegmentSettings(Settings):
    """Parameters."""
