"""The `issues` section of params.yaml."""

from pydantic import NonNegativeInt

from whystars.core.settings import Settings


class IssueSettings(Settings):
    """With up to `budget` problems in the data, the encoder reads all of them for the user's phrases."""

    most: NonNegativeInt = 100
    most_praise: NonNegativeInt = 15
    budget: NonNegativeInt = 5_000
