"""Which aspects a passage is about.

The lexicon labels passages softly. A classifier on sentence embeddings learns from those labels, and so finds
passages with no keyword. A second one, on word vectors, learns from the first and spares the encoder on large data.
"""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from whystars.aspects.affinity import Anchors
from whystars.aspects.lexicon import Lexicon, as_term
from whystars.aspects.listing import Seeds
from whystars.aspects.settings import SegmentSettings
from whystars.core.escalation import Escalation, doubt_threshold, text_keys
from whystars.core.linear import fit_logistic, logits
from whystars.core.storage import load_model, save_model
from whystars.core.vectors import unit
from whystars.pretrained.protocols import Encoder
from whystars.text.markup import plain
from whystars.text.terms import count_terms
from whystars.text.vectors import WordVectors

# A passage whose best word has this affinity is as likely about the aspect as not, at the usual coverage.
EVEN_AFFINITY, AFFINITY_SCALE, USUAL_COVERAGE = 0.45, 0.1, 0.3
PROTOTYPE_WEIGHT, PROTOTYPE_FLOOR = 0.3, 0.2
LEXICON_WEIGHT = 0.25
# Where the aspects cover most of the talk, a passage is likely about one of them: its likeliest gains odds.
LEAD_WEIGHT, LEAD_FROM = 1.6, 0.35
# Evidence is divided by this to weigh about as much as a unit vector does.
EVIDENCE_FEATURE = 0.3
PENALTY = 1.5
ROWS_AT_A_TIME = 30_000


@dataclass(frozen=True)
class Segmenter:
    """Fit with `Segmenter.fit`. Passages are rows with `text` and `tokens`.

    `things` has a word for each aspect: its name, or its first seed if no review uses the name.
    """

    aspects: list[str]
    things: list[str]
    vectors: WordVectors
    lexicon: Lexicon
    prior: float
    centre: np.ndarray
    slow_weights: np.ndarray
    fast_weights: np.ndarray
    escalation: Escalation

    @classmethod
    def fit(
        cls,
        passages: pd.DataFrame,
        seeds: Seeds,
        vectors: WordVectors,
        encoder: Encoder,
        settings: SegmentSettings,
        growth: float = 1.0,
    ) -> "Segmenter":
        """`growth` is the size of the whole dataset over that of these passages, for the encoder's budget."""
        lexicon = Lexicon.grow(seeds, passages["tokens"], vectors, encoder, settings)
        # Ordering by hash draws a random sample that barely changes when reviews are added.
        keys, rows = np.unique(text_keys(passages["text"]), return_index=True)
        taught = passages.iloc[rows[: settings.training_passages]]
        evidence = lexicon.evidence(taught["tokens"])
        embeddings = encoder.encode([plain(text) for text in taught["text"]])
        centre = embeddings.mean(0)
        embeddings = unit(embeddings - centre)

        # The more of the talk the listed aspects clearly cover, the likelier a doubtful passage is theirs too.
        coverage = np.clip((evidence.max(1) > EVEN_AFFINITY).mean(), 0.15, 0.6)
        prior = float(logit(coverage) - logit(USUAL_COVERAGE))
        prototypes = unit(expit(_odds(evidence, 0)).T @ embeddings)
        likeness = PROTOTYPE_WEIGHT * (embeddings @ prototypes.T - PROTOTYPE_FLOOR)
        slow_weights = fit_logistic([embeddings], expit(_odds(evidence + likeness, prior)), PENALTY)
        answers = _blend(logits([embeddings], slow_weights), evidence, prior)

        features = _word_features(taught, vectors, evidence)
        fast_weights = fit_logistic(features, expit(answers), PENALTY / 3)
        unseen = len(keys) * growth - len(taught)
        share = settings.encoder_budget / unseen if unseen > 0 else 1.0
        threshold = doubt_threshold(_doubts(logits(features, fast_weights)), share)
        escalation = Escalation(threshold, keys[: len(taught)], answers.astype(np.float32))
        things = [
            name if as_term(name, vectors.language) in vectors.index else words[0] for name, words in seeds.items()
        ]
        things = [thing.replace("_", " ").lower() for thing in things]
        return cls(list(seeds), things, vectors, lexicon, prior, centre, slow_weights, fast_weights, escalation)

    def predict_proba(self, passages: pd.DataFrame, encoder: Encoder) -> np.ndarray:
        """The probability that each passage is about each aspect."""
        odds = self._resolve(passages, encoder)
        odds[np.arange(len(odds)), odds.argmax(1)] += LEAD_WEIGHT * max(self.prior - LEAD_FROM, 0)
        return expit(odds)

    def remembering(self, passages: pd.DataFrame, encoder: Encoder) -> "Segmenter":
        """The same model, holding the encoder's answers for these passages so that scoring need not ask again."""
        keys, rows = np.unique(text_keys(passages["text"]), return_index=True)
        distinct = passages.iloc[rows]
        asked = np.isin(keys, self.escalation.keys) | (_doubts(self._fast(distinct)) > self.escalation.threshold)
        answers = self._resolve(distinct[asked], encoder)
        return replace(self, escalation=replace(self.escalation, keys=keys[asked], answers=answers))

    def without_classifiers(self) -> "Segmenter":
        """The model that goes by the lexicon's words alone, to measure what the classifiers add."""
        aspects, words = len(self.aspects), self.vectors.matrix.shape[1]
        scale = np.eye(aspects) * EVIDENCE_FEATURE / AFFINITY_SCALE
        weights = np.vstack([np.zeros((words, aspects)), scale, _odds(np.zeros(aspects), self.prior)])
        nothing = Escalation(1.0, self.escalation.keys[:0], self.escalation.answers[:0])
        return replace(self, fast_weights=weights, escalation=nothing)

    def _fast(self, passages: pd.DataFrame) -> np.ndarray:
        odds = np.zeros((len(passages), len(self.aspects)), np.float32)
        for start in range(0, len(passages), ROWS_AT_A_TIME):
            some = passages.iloc[start : start + ROWS_AT_A_TIME]
            features = _word_features(some, self.vectors, self.lexicon.evidence(some["tokens"]))
            odds[start : start + ROWS_AT_A_TIME] = logits(features, self.fast_weights)
        return odds

    def _resolve(self, passages: pd.DataFrame, encoder: Encoder) -> np.ndarray:
        def slow(rows: np.ndarray) -> np.ndarray:
            tokens = passages["tokens"].iloc[rows]
            evidence = self.lexicon.extended(tokens, self.vectors, encoder).evidence(tokens)
            embeddings = unit(encoder.encode([plain(text) for text in passages["text"].iloc[rows]]) - self.centre)
            return _blend(logits([embeddings], self.slow_weights), evidence, self.prior)

        fast = self._fast(passages)
        return self.escalation.resolve(text_keys(passages["text"]), fast, _doubts(fast), slow)

    def save(self, folder: Path) -> None:
        config = {
            "aspects": self.aspects,
            "things": self.things,
            "extra_terms": self.lexicon.terms[len(self.vectors.words) :],
            "prior": self.prior,
            "threshold": self.escalation.threshold,
        }
        arrays = {
            "affinity": self.lexicon.affinity,
            "keywords": self.lexicon.keywords,
            "anchors": self.lexicon.anchors.vectors,
            "owners": self.lexicon.anchors.owners,
            "centre": self.centre,
            "slow_weights": self.slow_weights,
            "fast_weights": self.fast_weights,
            "keys": self.escalation.keys,
            "answers": self.escalation.answers,
        }
        save_model(folder, config, arrays)

    @classmethod
    def load(cls, folder: Path, vectors: WordVectors) -> "Segmenter":
        config, arrays = load_model(folder)
        anchors = Anchors(arrays["anchors"], arrays["owners"])
        return cls(
            config["aspects"],
            config["things"],
            vectors,
            Lexicon([*vectors.words, *config["extra_terms"]], arrays["affinity"], arrays["keywords"], anchors),
            config["prior"],
            arrays["centre"],
            arrays["slow_weights"],
            arrays["fast_weights"],
            Escalation(config["threshold"], arrays["keys"], arrays["answers"]),
        )


def _odds(evidence: np.ndarray, prior: float) -> np.ndarray:
    return (evidence - EVEN_AFFINITY) / AFFINITY_SCALE + prior


def _blend(learned: np.ndarray, evidence: np.ndarray, prior: float) -> np.ndarray:
    return (1 - LEXICON_WEIGHT) * learned + LEXICON_WEIGHT * np.clip(_odds(evidence, prior), -4, 4)


def _word_features(passages: pd.DataFrame, vectors: WordVectors, evidence: np.ndarray) -> list:
    means = unit(count_terms(passages["tokens"], vectors.index) @ vectors.matrix)
    return [means, evidence / EVIDENCE_FEATURE]


def _doubts(odds: np.ndarray) -> np.ndarray:
    """1 where some aspect is at even odds, toward 0 where all are settled."""
    return 2 * expit(-np.abs(odds).min(1))
