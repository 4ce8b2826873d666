"""LARA alone, on plain texts, in scikit-learn's manner. It needs no pretrained model."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted

from whystars.aspects.chi_square import grow_keywords
from whystars.aspects.lexicon import as_term
from whystars.core.errors import InputError
from whystars.languages import DEFAULT_LANGUAGE, get_language
from whystars.ratings.model import RatingModel
from whystars.ratings.settings import RatingSettings
from whystars.text.scan import Tokens
from whystars.text.terms import count_terms
from whystars.text.tokenizer import Tokenizer, as_reviews

NEW_WORDS = 5


class LARA(BaseEstimator):
    """Latent aspect rating analysis (Wang, Lu and Zhai, 2010). `aspects` maps each name to its seed words.

    Chi-square grows the seeds for `rounds`. Fitting sets `keywords_`, and `word_weights_` for each aspect.
    """

    def __init__(
        self,
        aspects: Mapping[str, Sequence[str]],
        form: Literal["paper", "code"] = "code",
        rounds: int = 2,
        language: str = DEFAULT_LANGUAGE,
    ) -> None:
        self.aspects = aspects
        self.form = form
        self.rounds = rounds
        self.language = language

    def fit(self, texts: Iterable[str], ratings: Sequence[float]) -> Self:
        """Grow the keywords, and learn their weights from each text's overall rating."""
        reviews, language = as_reviews(texts, ratings), get_language(self.language)
        passages = Tokenizer(language).passages(reviews)
        seeds = [{as_term(word, language) for word in words} for words in self.aspects.values()]
        terms = sorted(set(Tokens.of_lists(passages["tokens"]).names).union(*seeds))
        is_seed = np.array([[term in own for own in seeds] for term in terms])
        # Opinion words would draw every aspect toward praise in general.
        allowed = np.array([[language.is_noun(term)] * len(seeds) for term in terms])
        counts = count_terms(passages["tokens"], {term: row for row, term in enumerate(terms)})
        chosen = grow_keywords(counts, is_seed, allowed, self.rounds, NEW_WORDS)
        self.keywords_ = {name: np.array(terms)[chosen[:, at]].tolist() for at, name in enumerate(self.aspects)}
        settings = RatingSettings.model_validate({"form": self.form})
        self.model_ = RatingModel.fit(reviews, self._segments(passages), list(self.aspects), None, settings, language)
        if self.model_.regression is None:
            raise InputError("No rated text holds a seed word. Check the aspects and the ratings.")
        self.word_weights_ = self.model_.telling_words()
        return self

    def predict(self, texts: Iterable[str], ratings: Sequence[float] | None = None) -> pd.DataFrame:
        """Texts × (`rating` or `weight`, aspect), NaN where a text is silent. Its own rating sharpens the weights."""
        check_is_fitted(self)
        reviews = as_reviews(texts, ratings)
        found = self.model_.predict(reviews, self._segments(Tokenizer(self.model_.language).passages(reviews)))
        columns = pd.MultiIndex.from_product([["rating", "weight"], list(self.aspects)])
        wide = found.set_index(["review_id", "aspect"]).unstack()
        return wide.reindex(reviews["review_id"], columns=columns).reset_index(drop=True)

    def _segments(self, passages: pd.DataFrame) -> pd.DataFrame:
        """Each passage goes to the aspects whose keywords it has most of."""
        indexes = ({word: at for at, word in enumerate(words)} for words in self.keywords_.values())
        hits = np.stack([count_terms(passages["tokens"], index).sum(1) for index in indexes], axis=1)
        rows, columns = np.nonzero((hits > 0) & (hits == hits.max(1, keepdims=True)))
        return passages.iloc[rows].assign(aspect=np.array(list(self.aspects))[columns], score=0.0, confidence=1.0)
