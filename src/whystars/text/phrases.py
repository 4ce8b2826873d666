"""Learning bigram phrases, such as `battery life`, with gensim's detector."""

from collections.abc import Iterable

from gensim.models.phrases import Phrases

from whystars.text import english
from whystars.text.passages import Passage
from whystars.text.settings import TokenizeSettings
from whystars.text.tokenizer import content_runs


def learn_phrases(passages: Iterable[Passage], settings: TokenizeSettings) -> frozenset[str]:
    """Keep compounds of nouns only: `great service` as one token would hide the word that names the aspect."""
    runs = ([word for word, _, _ in run] for passage in passages for run in content_runs(passage))
    detector = Phrases(runs, min_count=settings.phrase_count, threshold=settings.phrase_score)
    return frozenset(pair for pair in detector.export_phrases() if all(map(english.is_noun, pair.split("_"))))
