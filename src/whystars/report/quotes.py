"""The few passages that stand for an issue, or for one side of an aspect: sure ones, and typical of it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import regex
from scipy import sparse

from whystars.core.tables import PASSAGE
from whystars.languages.language import UNSPACED
from whystars.report.holding import Reviews
from whystars.report.wording import first_words, last_words, width

FEATURED = 3
SIDES = {"negative": -1, "positive": 1}
# Widths of passages, and how well each reads as a quote: it should say enough, and one thing only.
READABLE = (10, 30, 70, 160), (0.3, 1, 1, 0.3)
# In Latin letters: the most of a passage that is shown, and the text on each side.
LONGEST, CONTEXT = 220, 70
# This many passages show well enough which words are typical.
MOST_COMPARED = 200
# A word's rate among a thing's passages is pulled toward its usual rate by this many.
PRIOR_PASSAGES = 20
# The cosine with an earlier quote at which a passage only repeats it.
REPETITION = 0.6
# A language in which this share of a thing's passages is written gets a quote, if there is room.
HEARD_SHARE = 0.15
# These join their words, or a word and its endings, so pairs of letters stand in for words.
_JOINED = rf"{UNSPACED.pattern[1:-1]}\p{{Hangul}}"
_RUN = regex.compile(rf"([{_JOINED}]+)|([^\W{_JOINED}]+)")


@dataclass(frozen=True)
class Quote:
    """A `passage` with the text `before` and `after` it, its `tone`, and the facts of its review."""

    before: str
    passage: str
    after: str
    tone: str
    rating: float
    date: pd.Timestamp
    group: str | None
    language: str

    @property
    def alone(self) -> str:
        """The passage without its context. An ellipsis shows that it begins inside a sentence."""
        goes_on = self.passage[:1].islower() and self.before.rstrip(" ")[-1:] not in ".!?\n"
        return "…" * goes_on + self.passage.strip(" ,;，、")


def aspect_quotes(reviews: Reviews, own_words: Mapping[str, Sequence[str]]) -> dict[tuple[str, str], list[Quote]]:
    """The quotes of each aspect and sentiment, best first. `own_words` has the words that define each aspect.

    A passage with none of them is not a sure one, nor is one that is on another aspect too, or names one. One that has
    none and whose words are more like another aspect's is never quoted.
    """
    mentions = reviews.mentions
    is_shared = mentions.groupby(PASSAGE).aspect.transform("nunique") > 1
    sure = mentions.confidence * mentions.score.abs() * np.where(is_shared, 0.5, 1)
    polar = mentions.assign(sure=sure)[(mentions.sentiment != "neutral") & (mentions.kind != "request")]
    rows, words = _candidates(polar, ["aspect", "sentiment"], reviews)
    aspects, _ = pd.factorize(rows.aspect)
    likeness = _likeness(words, aspects)
    is_astray = likeness.max(1, initial=0) > likeness[np.arange(len(rows)), aspects]
    patterns = {name: _any_of([name, *listed]) for name, listed in own_words.items()}
    pairs = list(zip(rows.aspect, rows.passage, strict=True))
    is_named = np.array([bool(patterns[aspect].search(passage)) for aspect, passage in pairs], bool)
    names = _any_of(list(own_words))
    names_another = [bool({*names.findall(passage)} - {aspect.casefold()}) for aspect, passage in pairs]
    sure = rows.sure * np.where(is_named, 1, 0.2) * np.where(is_astray | np.array(names_another, bool), 0.1, 1)
    kept = np.flatnonzero(is_named | ~is_astray)
    return _featured(rows.assign(sure=sure, tone=rows.sentiment).take(kept), words[kept], ["aspect", "sentiment"])


def issue_quotes(reviews: Reviews, tones: pd.Series) -> dict[str, list[Quote]]:
    """The quotes of each issue in `tones`, which gives their colour, best first.

    A passage is the surer, the more it takes the issue's side and the more words of the issue's name it has.
    """
    passages = reviews.issue_passages[reviews.issue_passages.issue.isin(tones.index)]
    scores = reviews.mentions.groupby(PASSAGE, as_index=False).score.mean()
    # pandas cannot merge two empty tables on Arrow strings.
    scored = passages.astype({"review_id": object}).merge(scores.astype({"review_id": object}), "left", PASSAGE)
    rows, words = _candidates(scored, ["issue"], reviews)
    tone = rows.issue.map(tones)
    # A request has no side, and a passage on no aspect has no score.
    leaning = (rows.score * tone.map(SIDES).astype(float)).fillna(0).clip(lower=0)
    suits = np.array([_suits_name(*pair) for pair in zip(rows.issue, rows.wording, strict=True)])
    sure = rows.confidence**2 * (1 + leaning) * suits
    featured = _featured(rows.assign(tone=tone, sure=sure), words, ["issue"])
    return {issue: quotes for (issue,), quotes in featured.items()}


def excerpt(text: str, start: int, end: int) -> tuple[str, str, str]:
    """What stands before the passage, the passage, and what stands after it. Every cut is between words."""
    before, after = text[max(start - 2 * CONTEXT, 0) : start], text[end : end + 2 * CONTEXT]
    if width(before) > CONTEXT:
        before = "…" + last_words(before, CONTEXT)
    if width(text[start : min(end, start + LONGEST + 1)]) > LONGEST:
        return before, first_words(text[start:end], LONGEST) + "…", ""
    if width(after) > CONTEXT:
        after = first_words(after, CONTEXT) + "…"
    return before, text[start:end], after


def _any_of(words: Sequence[str]) -> re.Pattern[str]:
    """Matches where one of the words or phrases begins."""
    starts = ("" if regex.match(f"[{_JOINED}]", word) else r"\b" for word in words)
    return re.compile("|".join(start + re.escape(word.casefold()) for start, word in zip(starts, words, strict=True)))


def _words(text: str) -> list[str]:
    return [
        piece
        for joined, word in _RUN.findall(text)
        for piece in ([word] if word else [joined[at : at + 2] for at in range(max(len(joined) - 1, 1))])
    ]


def _suits_name(name: str, wording: str) -> float:
    """A factor from 1 to 5 for the name's words that the passage has, but a small one if it only repeats the name."""
    words = _words(name.casefold())
    if len(set(wording.split()) - set(words)) < 2:
        return 0.3
    # By their beginnings, so that "wait" is found in "waited".
    return 1 + 4 * sum(f" {word}" in f" {wording}" for word in words) / max(len(words), 1)


def _candidates(passages: pd.DataFrame, by: list[str], reviews: Reviews) -> tuple[pd.DataFrame, sparse.csr_array]:
    """A bounded number of passages for each value of `by`, with their reviews, and their words as unit TF-IDF rows."""
    rows = passages.merge(reviews.rows.assign(text=reviews.rows.text.astype(object)), on="review_id")
    rows = rows.sort_values(["turn", "start"]).groupby(by).head(MOST_COMPARED).reset_index(drop=True)
    spans = zip(rows.text, rows.start, np.minimum(rows.end, rows.start + 2 * LONGEST), strict=True)
    texts = [text[start:end].casefold() for text, start, end in spans]
    found = [sorted(set(_words(text))) for text in texts]
    codes, known = pd.factorize(np.array([word for words in found for word in words], object))
    weights = np.log((len(rows) + 1) / np.bincount(codes, minlength=len(known)))[codes]
    owners = np.repeat(np.arange(len(rows)), np.array(list(map(len, found)), int))
    weights /= np.sqrt(np.bincount(owners, weights**2))[owners]
    words = sparse.csr_array((weights, (owners, codes)), (len(rows), len(known)))
    return rows.assign(passage=texts, wording=list(map(" ".join, found))), words


def _likeness(words: sparse.csr_array, classes: np.ndarray) -> np.ndarray:
    """Each passage's mean cosine with the passages of each class, leaving itself out."""
    members = np.eye(classes.max(initial=-1) + 1)[classes]
    return (words @ (words.T @ members) - members).clip(0) / np.maximum(members.sum(0) - members, 1)


def _featured(rows: pd.DataFrame, words: sparse.csr_array, by: list[str]) -> dict[tuple, list[Quote]]:
    is_fragment = [text[start : start + 1].islower() for text, start in zip(rows.text, rows.start, strict=True)]
    fit = np.interp(list(map(width, rows.passage)), *READABLE) * np.where(is_fragment, 0.6, 1)
    sure = rows.sure.to_numpy() * np.where(_against_rating(rows), 0.3, 1)
    sources = np.array([pd.factorize(rows[column])[0] for column in ("review_id", "wording")])
    languages = rows.language.value_counts().index.get_indexer(rows.language)
    usual, chosen = np.bincount(words.indices, minlength=words.shape[1]) / max(len(rows), 1), []
    for places in rows.groupby(by).indices.values():
        own = words[places]
        cosines = (own @ own.T).toarray()
        # Alone, the cosine favours long passages of common words, and the lift short ones of rare words.
        typical = np.sqrt((cosines.sum(1) - cosines.diagonal()) / len(places) + 1e-3) * _lift(own, usual)
        # Only the surer half competes on equal terms.
        merit = typical * fit[places] * sure[places] * np.where(sure[places] >= np.median(sure[places]), 1, 0.5)
        chosen += places[_varied(merit, cosines, sources[:, places], languages[places])].tolist()
    featured: dict[tuple, list[Quote]] = {}
    for row in rows.take(chosen).to_dict("records"):
        featured.setdefault(tuple(row[column] for column in by), []).append(_quote(row))
    return featured


def _against_rating(rows: pd.DataFrame) -> pd.Series:
    """Praise in a review with a low rating, or the reverse, is the likeliest to be misread."""
    middle = (rows.rating.min() + rows.rating.max()) / 2
    return (rows.rating - middle) * rows.tone.map(SIDES).astype(float) < 0


def _lift(own: sparse.csr_array, usual: np.ndarray) -> np.ndarray:
    """How many times commoner each passage's words are among the other passages of `own` than `usual`, on average."""
    others = np.bincount(own.indices)[own.indices] - 1
    rates = usual[own.indices]
    lifts = np.log((others / rates + PRIOR_PASSAGES) / (own.shape[0] - 1 + PRIOR_PASSAGES))
    lengths = np.diff(own.indptr)
    owners = np.repeat(np.arange(own.shape[0]), lengths)
    return np.exp(np.bincount(owners, lifts, own.shape[0]) / lengths.clip(1))


def _varied(merit: np.ndarray, cosines: np.ndarray, sources: np.ndarray, languages: np.ndarray) -> list[int]:
    """The positions of the best passages in turn. No two have the same code in any row of `sources`.

    Each of the common `languages` is heard once before any is heard twice. The main one, 0, is heard first, since
    readers know it.
    """
    chosen: list[int] = []
    is_unheard = np.bincount(languages)[languages] >= HEARD_SHARE * len(languages)
    while len(chosen) < FEATURED and merit.max() > -np.inf:
        is_due = is_unheard & (merit > -np.inf)
        is_due &= (languages == 0) | ~is_due[languages == 0].any()
        best = int((np.where(is_due, merit, -np.inf) if is_due.any() else merit).argmax())
        is_unheard &= languages != languages[best]
        chosen.append(best)
        repeats = (sources == sources[:, [best]]).any(0)
        merit = np.where(repeats, -np.inf, merit * (1 - np.minimum(cosines[best] / REPETITION, 0.9)))
    return chosen


def _quote(row: dict) -> Quote:
    group = row["group"] if pd.notna(row["group"]) else None
    before, passage, after = excerpt(row["text"], row["start"], row["end"])
    return Quote(before, passage, after, row["tone"], row["rating"], row["date"], group, row["language"])
