"""Teaching the student: from the corpus and the stars, and then from the teacher's answers to what it doubts."""

import numpy as np
import pandas as pd
from scipy.special import expit

from whystars.core.escalation import SMALLEST_SHARE, Escalation, doubt_threshold, text_keys
from whystars.languages.language import Language
from whystars.pretrained.corpus import ENGLISH, read_clauses, read_examples, reading_targets
from whystars.pretrained.protocols import READING, Teacher
from whystars.sentiment.grams import Grams
from whystars.sentiment.model import FAULT, OPINION, POLARITY, REQUEST, SPECIFIC, SentimentModel, ask, doubts
from whystars.sentiment.odds import chances
from whystars.sentiment.settings import SentimentSettings
from whystars.sentiment.student import Seen, Student, learn_stars
from whystars.text.vectors import WordVectors


def teach(
    passages: pd.DataFrame, vectors: WordVectors, teacher: Teacher, settings: SentimentSettings, growth: float = 1.0
) -> SentimentModel:
    """Learn from a sample's `text`, `fold`, `stars` (0 to 1, or NaN) and `leaning`.

    The dataset is `growth` times as large as the sample. The teacher reads at most its budget in all of it.
    """
    codes = vectors.language.codes
    corpus = pd.concat([read_examples([ENGLISH, *codes]), read_clauses(codes)], ignore_index=True)
    untaught, seen = _untaught(passages, corpus, vectors.language, settings)
    meanings = untaught.grams.meanings(vectors)
    corpus_rows, known = len(passages) + np.arange(len(corpus)), reading_targets(corpus)
    # Ordering by hash draws a random sample that barely changes when reviews are added.
    keys, rows, repeats = np.unique(text_keys(passages["text"]), return_index=True, return_counts=True)
    distinct, texts = seen.take(rows), passages["text"].iloc[rows]
    budget = min(settings.teacher_budget, len(keys))
    held_out = int(settings.held_out * budget)
    answers, is_asked = np.zeros((len(keys), len(READING)), np.float32), np.zeros(len(keys), bool)

    def put_to_teacher(chosen: np.ndarray) -> None:
        answers[chosen], is_asked[chosen] = ask(teacher, texts.iloc[chosen]), True

    def taught() -> Student:
        learned = np.flatnonzero(is_asked)[held_out:]
        targets = np.vstack([known, expit(answers[learned])])
        importance = np.vstack([np.full(known.shape, settings.corpus_weight), _relevance(answers[learned])])
        return untaught.taught(seen.take(np.r_[corpus_rows, rows[learned]]), meanings, targets, importance)

    put_to_teacher(np.arange(len(keys) if budget == len(keys) else held_out))
    student = taught()
    reserve = int(settings.reserve * budget)
    for_teaching = budget - reserve if reserve >= SMALLEST_SHARE * len(keys) * growth else budget
    lots = np.random.default_rng(0).exponential(size=len(keys))
    for rounds_left in range(settings.rounds, 0, -1):
        if (more := (for_teaching - is_asked.sum()) // rounds_left) > 0:
            worth = np.where(is_asked, -1, doubts(student.predict(distinct)) ** settings.doubt_power * repeats)
            put_to_teacher(np.argsort(-worth / lots, kind="stable")[:more])
            student = taught()

    fast = student.predict(distinct)
    doubt = doubts(fast)
    left, unseen = settings.teacher_budget - is_asked.sum(), len(keys) * growth - is_asked.sum()
    threshold = doubt_threshold(doubt if is_asked.all() else doubt[~is_asked], left / max(unseen, 1))
    put_to_teacher(np.flatnonzero(~is_asked & (doubt > threshold)))
    agrees = chances(fast[:held_out, :2]).argmax(1) == chances(answers[:held_out, :2]).argmax(1)
    agreement = round(float(agrees.mean()), 4) if held_out else None
    return SentimentModel(student, Escalation(threshold, keys[is_asked], answers[is_asked]), agreement)


def _untaught(
    passages: pd.DataFrame, corpus: pd.DataFrame, language: Language, settings: SentimentSettings
) -> tuple[Student, Seen]:
    """A student that knows the words and the stars, and how it sees the passages followed by the corpus."""
    texts = [*passages["text"].tolist(), *corpus["text"].tolist()]
    grams = Grams.learn(texts, language)
    counts, folds = grams.matrix(texts), passages["fold"].to_numpy()
    stars = passages["stars"].to_numpy(float) if settings.learn_from_stars else np.full(len(passages), np.nan)
    # A field such as Cons says more of its passages than the stars of the whole review do.
    leaning = np.asarray(passages.get("leaning", 0))
    stars = np.where(leaning != 0, leaning > 0, stars)
    student = Student(grams, learn_stars(counts[: len(passages)], folds, stars))
    return student, student.see_counts(counts, np.r_[folds, np.arange(len(corpus)) % 2])


def _relevance(odds: np.ndarray) -> np.ndarray:
    """For readings, the chance that each question arises: only an opinion has a side, and only a complaint a fault."""
    found, relevance = expit(odds), np.ones(odds.shape)
    relevance[:, [POLARITY, SPECIFIC]] = found[:, [OPINION]]
    relevance[:, FAULT] = found[:, OPINION] * (1 - found[:, POLARITY]) * (1 - found[:, REQUEST])
    return relevance
