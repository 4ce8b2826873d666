"""The `tokenize` and `word2vec` sections of params.yaml."""

from pydantic import NonNegativeFloat, PositiveFloat, PositiveInt

from whystars.core.settings import Settings


class TokenizeSettings(Settings):
    """Two words become a phrase when seen together `phrase_count` times and scoring above `phrase_score`."""

    phrase_count: PositiveInt = 5
    phrase_score: PositiveFloat = 10.0


class Word2VecSettings(Settings):
    """`anchor` is the length of the pretrained vectors: the longer, the less the user's text turns them.

    The result is the trained vector plus `pretrained_weight` times the pretrained one.
    """

    words: PositiveInt = 12_000
    window: PositiveInt = 5
    epochs: PositiveInt = 5
    anchor: PositiveFloat = 2.0
    pretrained_weight: NonNegativeFloat = 0.7
