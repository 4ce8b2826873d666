"""What labels teach without a transformer: linear corrections to the label-free model's log-odds.

Every weight has a normal prior around zero. So with no labels the answer stays near the label-free one, and it moves
as far as the labels bear out: a few shift each aspect's threshold, and hundreds teach words.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
from scipy import sparse

from whystars.core.linear import Features, fit_logistic, logits
from whystars.core.storage import load_model, save_model
from whystars.core.tables import SENTIMENTS
from whystars.sentiment.odds import ODDS
from whystars.supervised.sentences import ABSENT, UNKNOWN, Sentences
from whystars.supervised.settings import CorrectionSettings

NEUTRAL, POSITIVE = map(SENTIMENTS.index, ("neutral", "positive"))


@dataclass(frozen=True)
class Correction:
    """Weights with a column for each aspect's presence, and for a mention's ODDS. `centre` is the usual meaning."""

    centre: np.ndarray
    presence_weights: np.ndarray
    opinion_weights: np.ndarray

    @classmethod
    def fit(cls, sentences: Sentences, labels: np.ndarray) -> Self:
        """`labels` are sentences × aspects."""
        centre, rows = sentences.meanings.mean(0), np.flatnonzero((labels != UNKNOWN).any(1))
        is_present = np.where(labels == UNKNOWN, np.nan, labels != ABSENT)
        start = sentences.odds[rows, :, 0] + CorrectionSettings.threshold
        presence = _fit(_words(sentences, rows, centre, CorrectionSettings.presence_spread), is_present[rows], start)

        mentions = sentences.mentions_in(labels >= 0)
        mentions = mentions[~sentences.are_opposed(mentions)]
        sides = labels[sentences.cells(mentions)]
        targets = np.c_[sides != NEUTRAL, np.where(sides == NEUTRAL, np.nan, sides == POSITIVE)]
        features, start = _opinion_features(sentences, mentions, centre)
        return cls(centre, presence, _fit(features, targets, start))

    def presence(self, sentences: Sentences) -> np.ndarray:
        """Sentences × aspects, as log-odds. An aspect is worth a mention above the `threshold`."""
        words = _words(sentences, np.arange(len(sentences.table)), self.centre, CorrectionSettings.presence_spread)
        return sentences.odds[..., 0] + CorrectionSettings.threshold + logits(words, self.presence_weights)

    def opinions(self, sentences: Sentences, mentions: pd.DataFrame) -> np.ndarray:
        """Mentions × ODDS."""
        features, start = _opinion_features(sentences, mentions, self.centre)
        return start + logits(features, self.opinion_weights)

    def save(self, folder: Path) -> None:
        """Write it into a folder of its own."""
        save_model(folder, {}, vars(self))

    @classmethod
    def load(cls, folder: Path) -> Self:
        """What `save` wrote."""
        return cls(**load_model(folder)[1])


def _words(sentences: Sentences, rows: np.ndarray, centre: np.ndarray, spread: float) -> list[Features]:
    return [spread * sentences.grams[rows], spread * (sentences.meanings[rows] - centre)]


def _opinion_features(
    sentences: Sentences, mentions: pd.DataFrame, centre: np.ndarray
) -> tuple[list[Features], np.ndarray]:
    """The features, and the log-odds to correct. Labels often go by the whole sentence, so that counts too."""
    settings, (rows, aspects) = CorrectionSettings, sentences.cells(mentions)
    own, whole, clauses = mentions[ODDS].to_numpy(np.float32), sentences.glance[rows], sentences.readings[rows]
    odds, chances = np.split(clauses, [len(ODDS)], axis=1)
    signals = [
        settings.odds_spread * np.c_[own, np.abs(own[:, 1]), whole, odds],
        settings.chance_spread * chances,
        settings.intercept_spread * np.eye(len(sentences.aspects), dtype=np.float32)[aspects],
    ]
    start = settings.own_share * own + settings.context_share * (whole + odds)
    return [*_words(sentences, rows, centre, settings.opinion_spread), np.hstack(signals)], start


def _fit(features: list[Features], targets: np.ndarray, start: np.ndarray) -> np.ndarray:
    """The first features are grams. One that no example holds keeps a weight of zero, and stays out of the search."""
    grams, *others = features
    used = np.unique(sparse.csr_array(grams).indices)
    firmness = CorrectionSettings.intercept_spread**-2
    fitted = fit_logistic([grams[:, used], *others], targets, 1.0, offsets=start, intercept_penalty=firmness)
    of_grams = np.zeros((grams.shape[1], targets.shape[1]), np.float32)
    of_grams[used] = fitted[: len(used)]
    return np.vstack([of_grams, fitted[len(used) :]])
