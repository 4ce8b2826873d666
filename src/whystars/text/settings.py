"""The `tokenize` and `word2vec` sections of params.yaml."""

from whystars.settings import Settings


class TokenizeSettings(Settings):
    """Parameters."""


class Word2VecSettings(Settings):
    """Parameters."""
