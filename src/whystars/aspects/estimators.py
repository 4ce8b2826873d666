"""ABAE and AATM alone, on plain texts, in scikit-learn's manner."""

from collections.abc import Iterable
from typing import Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted

from whystars.aspects.autoencoder import AspectAutoencoder
from whystars.aspects.centroids import topic_starts
from whystars.aspects.naming import choose_name
from whystars.aspects.taxonomy import Taxonomy
from whystars.aspects.topic_settings import THOROUGH_STEPS, Method, TopicSettings
from whystars.aspects.topic_words import rank_words, topical_rows, topical_sentences
from whystars.core.errors import InputError
from whystars.core.settings import Device
from whystars.languages import DEFAULT_LANGUAGE, get_language
from whystars.pretrained.hub import ENCODER, describe
from whystars.pretrained.models import open_encoder
from whystars.text.passages import split_passages
from whystars.text.phrases import learn_phrases
from whystars.text.settings import TokenizeSettings, Word2VecSettings
from whystars.text.tokenizer import Tokenizer, as_reviews
from whystars.text.word2vec import learn_vectors

TOP_WORDS = 20


class ABAE(BaseEstimator):
    """Topics by attention-based aspect extraction (He et al., 2017). `method` is as `topics.method` in params.yaml.

    Fitting sets `topic_words_`, each topic's nearest words, and `topic_names_`.
    """

    def __init__(
        self,
        topics: int = 14,
        method: Method = "abae",
        epochs: int = 15,
        encoder: str = ENCODER,
        seed: int = 0,
        device: Device = "auto",
        language: str = DEFAULT_LANGUAGE,
    ) -> None:
        self.topics = topics
        self.method = method
        self.epochs = epochs
        self.encoder = encoder
        self.seed = seed
        self.device = device
        self.language = language

    def fit(self, texts: Iterable[str], y: None = None) -> Self:
        """Learn word vectors and topics from the texts."""
        reviews, language = as_reviews(texts), get_language(self.language)
        split = split_passages(reviews["text"], language)
        self.tokenizer_ = Tokenizer(language, learn_phrases(split, TokenizeSettings()))
        passages = self.tokenizer_.table(reviews, split)
        if not passages["tokens"].list.len().any():
            raise InputError("The texts hold no words to learn from.")
        encoder = open_encoder(describe(self.encoder), self.device)
        vectors = self.vectors_ = learn_vectors(passages, encoder, language, Word2VecSettings(), self.seed)
        starts = topic_starts(vectors, self.topics, self.seed)
        sentences = topical_sentences(passages, vectors)
        steps = TopicSettings().steps(sum(map(bool, sentences)), THOROUGH_STEPS)
        settings = TopicSettings(method=self.method, epochs=self.epochs, steps_per_epoch=steps)
        self.model_ = AspectAutoencoder(settings, self.seed, self.device)
        self.model_.fit(sentences, vectors.matrix, vectors.counts, starts)

        rows, taxonomy = topical_rows(vectors), Taxonomy.open()
        ranked = rank_words(self.model_.topics_, [vectors.words[row] for row in rows], vectors.matrix[rows], TOP_WORDS)
        self.topic_words_, self.topic_names_ = [], []
        for _, topic in ranked.groupby("topic"):
            words, own, nearness = (
                topic["word"].tolist(),
                topic["word"].map(vectors.index),
                topic["similarity"].to_numpy(),
            )
            weights = np.sqrt(vectors.counts[own]) * nearness.clip(0.01) ** 2
            self.topic_words_.append([vectors.spellings[row] for row in own])
            self.topic_names_.append(self.topic_words_[-1][choose_name(words, weights, nearness, taxonomy)])
        return self

    def predict_proba(self, texts: Iterable[str]) -> np.ndarray:
        """Texts × topics. A text with no known word gets equal shares."""
        check_is_fitted(self)
        reviews = as_reviews(texts)
        passages = self.tokenizer_.passages(reviews)
        whole = passages.assign(sentence=pd.factorize(passages["review_id"])[0])
        documents = dict(zip(passages["review_id"].unique(), topical_sentences(whole, self.vectors_), strict=True))
        return self.model_.predict_proba([documents.get(review, []) for review in reviews["review_id"]])

    def predict(self, texts: Iterable[str]) -> np.ndarray:
        """The number of each text's main topic."""
        return self.predict_proba(texts).argmax(1)


class AATM(ABAE):
    """Topics by the attention-based autoencoder topic model (Tian and Fang, 2019)."""

    def __init__(
        self,
        topics: int = 14,
        method: Method = "aatm",
        epochs: int = 15,
        encoder: str = ENCODER,
        seed: int = 0,
        device: Device = "auto",
        language: str = DEFAULT_LANGUAGE,
    ) -> None:
        super().__init__(topics, method, epochs, encoder, seed, device, language)
