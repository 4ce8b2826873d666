"""Which aspects a passage is about.

Words and headings label passages softly. A classifier on sentence embeddings learns from those labels, and so finds
passages with no keyword. A second one, on word vectors, learns from the first and spares the encoder on large data.
"""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

from whystars.aspects.affinity import Anchors
from whystars.aspects.headings import Filing
from whystars.aspects.labelling import SUREST, coverage_prior, join_headings, label_by_words, word_odds
from whystars.aspects.lexicon import Lexicon, as_term
from whystars.aspects.listing import Seeds
from whystars.aspects.settings import SegmentSettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.core.escalation import Escalation, doubt_threshold, text_keys
from whystars.core.linear import fit_logistic, logits
from whystars.core.storage import load_model, save_model
from whystars.core.vectors import unit
from whystars.pretrained.protocols import Encoder
from whystars.text.markup import plain
from whystars.text.terms import count_terms
from whystars.text.vectors import WordVectors

FORMAT = 2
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
        taxonomy: Taxonomy | None = None,
    ) -> "Segmenter":
        """`growth` is the size of the whole dataset over that of these passages, for the encoder's budget."""
        lexicon = Lexicon.grow(seeds, passages["tokens"], vectors, encoder, settings, taxonomy or Taxonomy(None))
        filing = Filing.of(passages, settings.training_passages, vectors, encoder)
        evidence = lexicon.evidence(filing.passages["tokens"])
        centre = filing.embeddings.mean(0)
        embeddings = unit(filing.embeddings - centre)

        prior = coverage_prior(evidence)
        labels = label_by_words(evidence, embeddings)
        if settings.headings:
            labels = join_headings(labels, evidence, filing, list(seeds))
        labels += prior
        smoothed = logits([embeddings], fit_logistic([embeddings], expit(labels), settings.penalty))
        answers = smoothed + settings.label_weight * (labels.clip(-SUREST, SUREST) - smoothed)
        # Both learn from the answers, so that a later file mentions each aspect as often as the sample would.
        slow_weights, fast_weights = (
            fit_logistic(features, expit(answers), settings.student_penalty)
            for features in (_features(embeddings, evidence), _word_features(filing.passages, vectors, evidence))
        )

        things = [_thing(name, words, vectors) for name, words in seeds.items()]
        escalation = Escalation(1.0, filing.keys, answers.astype(np.float32))
        model = cls(list(seeds), things, vectors, lexicon, prior, centre, slow_weights, fast_weights, escalation)
        return model._within_budget(passages, settings.encoder_budget, growth)

    def predict_proba(self, passages: pd.DataFrame, encoder: Encoder) -> np.ndarray:
        """The probability that each passage is about each aspect."""
        settings, odds = SegmentSettings, self._resolve(passages, encoder)
        crowding = np.interp(len(self.aspects), settings.lead_aspects, (0, 1))
        lead = settings.caution + settings.lead_weight * max(self.prior - settings.lead_from, 0)
        odds[np.arange(len(odds)), odds.argmax(1)] += crowding * lead
        return expit(odds - settings.caution)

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
        scale = np.eye(aspects) * SegmentSettings.evidence_feature / SegmentSettings.affinity_scale
        weights = np.vstack([np.zeros((words, aspects)), scale, word_odds(np.zeros(aspects), self.prior)])
        nothing = Escalation(1.0, self.escalation.keys[:0], self.escalation.answers[:0])
        return replace(self, fast_weights=weights, escalation=nothing)

    def _within_budget(self, passages: pd.DataFrame, budget: int, growth: float) -> "Segmenter":
        """The same model, with the doubt from which the encoder reads `budget` more passages of the dataset."""
        if not budget:
            return self
        keys, rows = np.unique(text_keys(passages["text"]), return_index=True)
        unread = rows[len(self.escalation.keys) :]
        share = budget / max(len(keys) * growth - len(self.escalation.keys), 1)
        doubts = _doubts(self._fast(passages.iloc[unread if len(unread) else rows]))
        return replace(self, escalation=replace(self.escalation, threshold=doubt_threshold(doubts, share)))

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
            return logits(_features(embeddings, evidence), self.slow_weights)

        fast = self._fast(passages)
        return self.escalation.resolve(text_keys(passages["text"]), fast, _doubts(fast), slow)

    def save(self, folder: Path) -> None:
        """Write all but the word vectors."""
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
        save_model(folder, config, arrays, FORMAT)

    @classmethod
    def load(cls, folder: Path, vectors: WordVectors) -> "Segmenter":
        """What `save` wrote, with the word vectors that it was fitted on."""
        config, arrays = load_model(folder, FORMAT)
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


def _thing(name: str, words: list[str], vectors: WordVectors) -> str:
    is_used = as_term(name, vectors.language) in vectors.index
    return (name if is_used else words[0]).replace("_", " ").lower()


def _features(meanings: np.ndarray, evidence: np.ndarray) -> list:
    return [meanings, evidence / SegmentSettings.evidence_feature]


def _word_features(passages: pd.DataFrame, vectors: WordVectors, evidence: np.ndarray) -> list:
    return _features(unit(count_terms(passages["tokens"], vectors.index) @ vectors.matrix), evidence)


def _doubts(odds: np.ndarray) -> np.ndarray:
    """1 where some aspect is at even odds, toward 0 where all are settled."""
    return 2 * expit(-np.abs(odds).min(1))
