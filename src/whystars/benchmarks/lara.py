"""The aspect-rating experiment of Wang, Lu and Zhai (KDD 2010, Table 6). A document is all reviews of one hotel."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain

import numpy as np
import pandas as pd
from nltk.stem import PorterStemmer
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.svm import SVR

from whystars.aspects.chi_square import assign, grow_keywords
from whystars.aspects.settings import SegmentSettings
from whystars.benchmarks.printed_lrr import PrintedLrr
from whystars.benchmarks.registry import fetch
from whystars.benchmarks.tripadvisor import ASPECTS, read_keywords, read_reviews
from whystars.core.errors import InputError
from whystars.core.progress import logger
from whystars.languages import get_language
from whystars.ratings.features import SMALLEST_COUNT, scale_rows
from whystars.ratings.lrr import VARIANTS, Documents, LatentRatingRegression, Variant
from whystars.text.scan import masked
from whystars.text.sentences import split_sentences

ROUNDS, WORDS_PER_ROUND = 10, 5
FOLDS = 4
RIDGES = (0.002, 0.02, 0.2, 2.0)
TOP = 10
MEASURES = ["mse", "rho_aspect", "rho_review", "map_at_10", "rho_aspect_without_levels"]
PUBLISHED = {"published: LRR": [0.896, 0.464, 0.618, 0.379], "published: SVR-A": [0.306, 0.557, 0.673, 0.473]}


@dataclass(frozen=True)
class Sentences:
    """Each sentence's word counts, its aspects (a mask), its hotel's position and its review's stars.

    `seeds` marks each aspect's first keywords, as words × aspects.
    """

    counts: sparse.csr_array
    seeds: np.ndarray
    assigned: np.ndarray
    hotel: np.ndarray
    stars: np.ndarray
    hotels: int

    def bootstrapped(self, loyalty: float) -> "Sentences":
        """Assigned by the keywords that chi-square adds to the seeds. The paper asks no `loyalty` of them."""
        keywords = grow_keywords(self.counts, self.seeds, np.ones_like(self.seeds), ROUNDS, WORDS_PER_ROUND, loyalty)
        return replace(self, assigned=assign(self.counts, keywords))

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


def run(runs: int, fewest_reviews: int) -> pd.DataFrame:
    """MEASURES for each method and seed."""
    reviews = read_reviews(fetch("tripadvisor/Texts.tar.xz")).dropna()
    reviews = reviews[reviews.groupby("hotel").text.transform("size") >= fewest_reviews]
    if reviews.hotel.nunique() < TOP:
        raise InputError(f"Fewer than {TOP} hotels have {fewest_reviews} reviews. Lower --fewest-reviews.")
    logger.info("%d reviews of %d hotels rate every aspect", len(reviews), reviews.hotel.nunique())
    return compare(reviews, read_keywords(fetch("tripadvisor/init_aspect_keywords.csv")), runs)


def compare(reviews: pd.DataFrame, keywords: list[list[str]], runs: int) -> pd.DataFrame:
    """Only the methods marked as supervised see the guests' aspect ratings. Only a random start has several runs."""
    means = reviews.groupby("hotel")[["rating", *ASPECTS]].mean()
    overall, gold = means.rating.to_numpy(), means[ASPECTS].to_numpy()
    sentences = segment(reviews, keywords).bootstrapped(loyalty=0.0)
    rows = []
    for method, ratings in chain(_as_printed(sentences, overall, runs), _others(sentences, overall, gold)):
        logger.info("Measured: %s", method)
        rows.append((method, *measure(ratings, gold)))
    rows += [(name, *figures, np.nan) for name, figures in PUBLISHED.items()]
    table = pd.DataFrame(rows, columns=["method", *MEASURES])
    return table.assign(seed=table.groupby("method").cumcount())


def _as_printed(sentences: Sentences, overall: np.ndarray, runs: int) -> Iterator[tuple[str, np.ndarray]]:
    """The paper's model, and then the same with one thing changed."""
    printed = PrintedLrr(sentences.documents(), overall)
    lengths = printed.documents.lengths
    equal = np.full(lengths.shape, 1 / len(ASPECTS))
    yield "LRR, as printed", printed.ratings(equal)
    for seed in range(runs):
        mean = np.random.default_rng(seed).random(len(ASPECTS))
        yield "as printed, random start", printed.ratings(np.tile(mean / mean.sum(), (len(overall), 1)))
    yield "as printed, start from text shares", printed.ratings(lengths / lengths.sum(1, keepdims=True))
    yield "as printed, 10 rounds of EM", printed.ratings(equal, rounds=10)
    yield "as printed, words centred", printed.ratings(equal, centred=True)
    guarded = sentences.bootstrapped(SegmentSettings.keyword_loyalty)
    yield "as printed, guarded keywords", PrintedLrr(guarded.documents(), overall).ratings(equal)
    seeded = replace(sentences, assigned=assign(sentences.counts, sentences.seeds))
    yield "as printed, seed words alone", PrintedLrr(seeded.documents(), overall).ratings(equal)


def _others(sentences: Sentences, overall: np.ndarray, gold: np.ndarray) -> Iterator[tuple[str, np.ndarray]]:
    """The library's forms, and the baselines."""
    documents, copied = sentences.documents(), np.tile(overall[:, None], len(ASPECTS))
    variants = {f"LRR, {form}": tune_ridge(documents, overall, VARIANTS[form]) for form in ("paper", "code")}
    for method, variant in (variants | {"LRR, code, authors' ridge": VARIANTS["code"]}).items():
        yield method, LatentRatingRegression.fit(documents, overall, variant).ratings(documents)
    yield "local prediction", sentences.average(sentences.stars[:, None], overall)
    yield "global prediction", sentences.average(likeliest_levels(sentences), overall)
    kernels = rbf_kernels(documents)
    yield "SVR-O", support_vector_ratings(kernels, copied)
    yield "SVR-A (supervised)", support_vector_ratings(kernels, gold)
    yield "overall rating", copied
    yield "overall rating + offsets (supervised)", copied + (gold - copied).mean(0)


def segment(reviews: pd.DataFrame, keywords: list[list[str]]) -> Sentences:
    """The paper's preprocessing. Sentences are assigned by the seed words."""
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
    hotel, hotels = pd.factorize(reviews.hotel, sort=True)
    stars = reviews.rating.to_numpy()[review]
    return Sentences(counts, seeds, assign(counts, seeds), hotel[review], stars, len(hotels))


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


def rbf_kernels(documents: Documents) -> list[np.ndarray]:
    """For each aspect, the kernel between hotels that scikit-learn's SVR uses by default."""
    k = documents.present.shape[1]
    parts = (documents.features[i::k] for i in range(k))
    return [rbf_kernel(part, gamma=1 / (part.shape[1] * (part.power(2).mean() - part.mean() ** 2))) for part in parts]


def support_vector_ratings(kernels: list[np.ndarray], targets: np.ndarray) -> np.ndarray:
    """Cross-validated predictions of one regression per aspect."""
    model, folds = SVR(kernel="precomputed"), KFold(FOLDS, shuffle=True, random_state=0)
    return np.column_stack([cross_val_predict(model, *pair, cv=folds) for pair in zip(kernels, targets.T, strict=True)])


def measure(predicted: np.ndarray, gold: np.ndarray) -> list[float]:
    """MEASURES for hotels × aspects. The last is ours: it first takes each aspect's mean off both sides."""

    def mean_of(score: Callable[[np.ndarray, np.ndarray], float], first: np.ndarray, second: np.ndarray) -> float:
        return float(np.mean([score(*pair) for pair in zip(first, second, strict=True)]))

    return [
        float(np.mean((predicted - gold) ** 2)),
        mean_of(_correlation, predicted, gold),
        mean_of(_correlation, predicted.T, gold.T),
        mean_of(_average_precision, predicted.T, gold.T),
        mean_of(_correlation, predicted - predicted.mean(0), gold - gold.mean(0)),
    ]


def _correlation(first: np.ndarray, second: np.ndarray) -> float:
    """Pearson's, but as in the authors' code 0 if one side is constant and 1 if both are."""
    constant = [np.ptp(values) < 1e-9 for values in (first, second)]
    return float(all(constant) if any(constant) else np.corrcoef(first, second)[0, 1])


def _average_precision(predicted: np.ndarray, gold: np.ndarray) -> float:
    ranked, relevant = (np.argsort(-values, kind="stable")[:TOP] for values in (predicted, gold))
    hits = np.isin(ranked, relevant)
    return float((hits * np.cumsum(hits) / np.arange(1, len(hits) + 1)).sum() / len(hits))
