"""Word2vec that continues from pretrained vectors, as AATM does (Tian and Fang, 2019)."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from gensim.models import Word2Vec

from whystars.core.vectors import unit
from whystars.languages import glossed
from whystars.languages.language import Language
from whystars.pretrained.protocols import Encoder
from whystars.text.glossary import learn_glossary
from whystars.text.settings import Word2VecSettings
from whystars.text.vectors import WordVectors, join_tokens
from whystars.text.vocabulary import count_tokens, describe_words


def learn_vectors(
    passages: pd.DataFrame, encoder: Encoder, language: Language, settings: Word2VecSettings, seed: int
) -> WordVectors:
    """The passages' vocabulary, with vectors that start from the encoder's and train on their sentences."""
    counts = count_tokens(passages, settings.words)
    words = counts["word"].tolist()
    start = encoder.encode(list(map(language.spelled, words)))
    origin = start.mean(0)
    if not language.is_english:
        glossary = learn_glossary(passages["text"], words, encoder, language)
        start, language = glossary.vectors, glossed(language, glossary.glosses)
    vocabulary = describe_words(counts, passages, language)
    return WordVectors(
        words=words,
        counts=vocabulary["count"].to_numpy(),
        topical=vocabulary["topical"].to_numpy(),
        matrix=train_word2vec(join_tokens(passages, "sentence"), words, start, settings, seed),
        origin=origin,
        subjects=vocabulary["word"][vocabulary["subject"]].tolist(),
        spellings=vocabulary["spelling"].tolist(),
        judged=vocabulary["judged"].to_numpy(),
        language=language,
    )


def train_word2vec(
    documents: Sequence[Sequence[str]], words: list[str], start: np.ndarray, settings: Word2VecSettings, seed: int
) -> np.ndarray:
    """Train the vectors of `words` (V x d, from `start`) on the documents, and return them centred, at unit length."""
    known = set(words)
    corpus = [[word for word in document if word in known] for document in documents]
    # One worker, because more make the result depend on timing.
    model = Word2Vec(
        vector_size=start.shape[1],
        window=settings.window,
        negative=settings.negatives,
        sg=1,
        min_count=1,
        workers=1,
        seed=seed,
    )
    model.build_vocab([*corpus, *([word] for word in words)])
    rows = [model.wv.key_to_index[word] for word in words]
    # The longer a vector starts, the less training turns it.
    start = unit(start - start.mean(0))
    model.wv.vectors[rows] = settings.anchor * start
    epochs = min(settings.epochs, settings.most_tokens // (sum(map(len, corpus)) + 1))
    model.train(corpus, total_examples=len(corpus), epochs=max(epochs, 1))
    trained = model.wv.vectors[rows]
    # On a large corpus training alone draws together words that only share sentences, as `food` and `ambience` do.
    return unit(unit(trained - trained.mean(0)) + settings.pretrained_weight * start).astype(np.float32)
