"""Learning bigram phrases, such as `battery life`, with gensim's detector."""

import numpy as np
from gensim.models.phrases import Phrases

from whystars.text.passages import Passages
from whystars.text.scan import Tokens
from whystars.text.settings import TokenizeSettings
from whystars.text.tokenizer import content_words


def learn_phrases(split: Passages, settings: TokenizeSettings) -> frozenset[str]:
    """Keep compounds of nouns only: `great service` as one token would hide the word that names the aspect."""
    words, adjacent = content_words(split)
    runs = Tokens(words.names, words.name, np.cumsum(~adjacent) - 1, int((~adjacent).sum())).lists().to_pylist()
    detector = Phrases(runs, min_count=settings.phrase_count, threshold=settings.phrase_score)
    return frozenset(pair for pair in detector.export_phrases() if all(map(split.language.is_noun, pair.split("_"))))
