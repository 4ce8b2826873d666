"""The `discovery` and `segment` sections of params.yaml."""

from typing import Literal

from pydantic import NonNegativeInt, PositiveInt

from whystars.core.settings import Settings


class DiscoverySettings(Settings):
    """`aspects` fixes their number; by default the data decides it, up to `most_aspects`."""

    aspects: PositiveInt | None = None
    most_aspects: PositiveInt = 16
    known: Literal["names", "all", "only"] = "names"
    wordnet: bool = True


class SegmentSettings(Settings):
    """Chi-square adds `new_words` to each aspect in each of `rounds`.

    The encoder reads `training_passages` to teach the classifiers, and about `encoder_budget` doubtful ones more.
    """

    rounds: NonNegativeInt = 10
    new_words: PositiveInt = 5
    training_passages: PositiveInt = 15_000
    encoder_budget: NonNegativeInt = 20_000
