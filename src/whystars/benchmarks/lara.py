"""The aspect-rating experiment of Wang, Lu and Zhai (KDD 2010, Table 6). A document is all reviews of one hotel."""

import re
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pandas as pd
from nltk.stem import PorterStemmer
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.svm import SVR

from whystars.aspects.chi_square import assign, grow_keywords
from whystars.benchmarks.registry import fetch
from whystars.benchmarks.tripadvisor import ASPECTS, read_keywords, read_reviews
from whystars.core.progress import logger
from whystars.languages import get_language
from whystars.ratings.features import SMALLEST_COUNT, scale_rows
from whystars.ratings.lrr import VARIANTS, Documents, LatentRatingRegression, Variant
from whystars.text.scan import masked
from whystars.text.sentences import split_sentences

FEWEST_REVIEWS = 20
ROUNDS, WORDS_PER_ROUND = 10, 5
FOLDS = 4
RIDGES = (0.002, 0.02, 0.2, 2.0)
TOP = 10
MEASURES = ["mse", "rho_aspect", "rho_review", "map_at_10"]
PUBLISHED = {"published: LRR": [0.896, 0.464, 0.618, 0.379], "published: SVR-A": [0.306, 0.557, 0.673, 0.473]}


@dataclass(frozen=True)
class Sentences:
    """Each sentence's word counts, its aspects (a mask), its hotel's position and its review's stars."""

    counts: sparse.csr_array
    assigned: np.ndarray
    hotel: np.ndarray
    stars: np.ndarray
    hotels: int

    def documents(self) -> Documents:
        """W, with a zero row for an aspect that a hotel's reviews never mention."""
        (sentence, aspect), k = np.nonzero(self.assigned), self.assigned.shape[1]
        cells = (np.ones(len(sentence)), (self.hotel[sentence] * k + aspect, sentence))
        counts = sparse.csr_array(cells, shape=(self.hotels * k, len(self.hotel))) @ self.counts
        lengths = counts.sum(1)
        return Documents(lengths.reshape(-1, k) + 1, scale_rows(counts, lengths), np.ones((len(lengths), 1)))

    def average(self, levels: np.ndarray, otherwise: np.ndarray) -> np.ndarray:
        """The mean level of each hotel's sentences on each aspect, or the hotel's `otherwise` where there are none."""
        means = pd.DataFrame(np.where(self.assigned, levels, np.nan)).groupby(self.hotel).mean().to_numpy()
        return np.where(np.isnan(means), otherwise[:, None], means)


def run() -> pd.DataFrame:
    """The paper's four measures for each method."""
    reviews = read_reviews(fetch("tripadvisor/Texts.tar.xz")).dropna()
    reviews = reviews[reviews.groupby("hotel").text.transform("size") >= FEWEST_REVIEWS]
    logger.info("%d reviews of %d hotels rate every aspect", len(reviews), reviews.hotel.nunique())
    return compare(reviews, read_keywords(fetch("tripadvisor/init_aspect_keywords.csv")))


def compare(reviews: pd.DataFrame, keywords: list[list[str]]) -> pd.DataFrame:
    """Only the methods marked as supervised see the guests' aspect ratings."""
    means = reviews.groupby("hotel")[["rating", *ASPECTS]].mean()
    overall, gold = means.rating.to_numpy(), means[ASPECTS].to_numpy()
    copied = np.tile(overall[:, None], len(ASPECTS))
    sentences = segment(reviews, keywords)
    documents = sentences.documents()
    variants = {f"LRR, {form}": tune_ridge(documents, overall, VARIANTS[form]) for form in ("paper", "code")}
    variants["LRR, code, authors' ridge"] = VARIANTS["code"]
    predictions = {
        method: LatentRatingRegression.fit(documents, overall, variant).ratings(documents)
        for method, variant in variants.items()
    }
    predictions |= {
        "local prediction": sentences.average(sentences.stars[:, None], overall),
        "global prediction": sentences.average(likeliest_levels(sentences), overall),
        "SVR-O": support_vector_ratings(documents, copied),
        "SVR-A (supervised)": support_vector_ratings(documents, gold),
        "overall rating": copied,
        "overall rating + offsets (supervised)": copied + (gold - copied).mean(0),
    }
    rows = {method: measure(predicted, gold) for method, predicted in predictions.items()} | PUBLISHED
    return pd.DataFrame.from_dict(rows, "index", columns=MEASURES).rename_axis("method").reset_index()


def segment(reviews: pd.DataFrame, keywords: list[list[str]]) -> Sentences:
    """The paper's preprocessing and unguarded bootstrapping."""
    stem = cache(PorterStemmer().stem)

    def stems(text: str) -> list[str]:
        return [stem(word) for word in re.findall(r"[a-z]{2,}", text.lower()) if word not in get_language().stop_words]

    split, texts = split_sentences(masked(reviews.text), get_language()), reviews.text.tolist()
    review, starts, ends = (values[split.opens] for values in (split.words.row, split.start, split.end))
    sentences = (texts[row][start:end] for row, start, end in zip(review, starts, ends, strict=True))
    vectorizer = CountVectorizer(analyzer=stems, dtype=float)
    counts = sparse.csr_array(vectorizer.fit_transform(sentences))
    common = np.flatnonzero(counts.sum(0) >= SMALLEST_COUNT)
    counts, words = counts[:, common], pd.Index(vectorizer.get_feature_names_out()[common])
    seeds = np.column_stack([words.isin(stems(" ".join(listed))) for listed in keywords])
    assigned = assign(counts, grow_keywords(counts, seeds, np.ones_like(seeds), ROUNDS, WORDS_PER_ROUND))
    hotel, hotels = pd.factorize(reviews.hotel, sort=True)
    return Sentences(counts, assigned, hotel[review], reviews.rating.to_numpy()[review], len(hotels))


def tune_ridge(documents: Documents, overall: np.ndarray, variant: Variant) -> Variant:
    """The ridge that best predicts the overall rating of held-out hotels."""
    held = np.arange(len(overall)) % FOLDS == 0

    def error(candidate: Variant) -> float:
        model = LatentRatingRegression.fit(documents.take(~held), overall[~held], candidate)
        return float(np.mean((model.overall(documents.take(held)) - overall[held]) ** 2))

    return min((replace(variant, ridge=ridge) for ridge in RIDGES), key=error)


def likeliest_levels(sentences: Sentences) -> np.ndarray:
    """For each sentence and aspect, the star level whose smoothed unigram model suits the sentence best."""
    levels, likeliest = np.unique(sentences.stars), []
    for about in sentences.assigned.T:
        counts = sentences.counts.T @ (about[:, None] & (sentences.stars[:, None] == levels)).astype(float) + 1
        likeliest.append(levels[(sentences.counts @ np.log(counts / counts.sum(0))).argmax(1)])
    return np.column_stack(likeliest)


def support_vector_ratings(documents: Documents, targets: np.ndarray) -> np.ndarray:
    """Cross-validated predictions of one RBF regression per aspect."""
    k, folds = targets.shape[1], KFold(FOLDS, shuffle=True, random_state=0)
    features = documents.features.copy()
    # libsvm takes only 32-bit indices.
    features.indices, features.indptr = sparse.safely_cast_index_arrays(features)
    return np.column_stack([cross_val_predict(SVR(), features[i::k], targets[:, i], cv=folds) for i in range(k)])


def measure(predicted: np.ndarray, gold: np.ndarray) -> list[float]:
    """MEASURES for hotels × aspects."""
    return [
        float(np.mean((predicted - gold) ** 2)),
        float(np.mean([_correlation(*pair) for pair in zip(predicted, gold, strict=True)])),
        float(np.mean([_correlation(*pair) for pair in zip(predicted.T, gold.T, strict=True)])),
        float(np.mean([_average_precision(*pair) for pair in zip(predicted.T, gold.T, strict=True)])),
    ]


def _correlation(first: np.ndarray, second: np.ndarray) -> float:
    """Pearson's, but as in the authors' code 0 if one side is constant and 1 if both are."""
    constant = [np.ptp(values) < 1e-9 for values in (first, second)]
    return float(all(constant) if any(constant) else np.corrcoef(first, second)[0, 1])


def _average_precision(predicted: np.ndarray, gold: np.ndarray) -> float:
    ranked, relevant = (np.argsort(-values, kind="stable")[:TOP] for values in (predicted, gold))
    hits = np.isin(ranked, relevant)
    return float((hits * np.cumsum(hits) / np.arange(1, len(hits) + 1)).sum() / len(hits))
