"""A trained model's second opinion on the label-free mentions.

It reads all sentences of a small dataset. On a large one it teaches a student, and reads where that is unsure.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from whystars.core.escalation import text_keys
from whystars.core.settings import Device
from whystars.core.storage import read_json
from whystars.core.tables import SENTIMENTS
from whystars.languages.language import Language
from whystars.sentiment.odds import ODDS, chances, with_verdicts
from whystars.supervised.cascade import Cascade, Questions
from whystars.supervised.correction import Correction
from whystars.supervised.ontology import Ontology
from whystars.supervised.sentences import Sentences
from whystars.supervised.settings import CorrectionSettings, SupervisedSettings


@dataclass(frozen=True)
class Reviser:
    """`network` returns the trained model, which is loaded only if a sentence needs it."""

    name: ClassVar[str]

    folder: Path
    network: Callable[[], Any]
    cascade: Cascade

    @classmethod
    def fit(cls, folder: Path, sentences: Sentences, budget: int, growth: float, device: Device) -> Self:
        """Teach the student of the model in `folder`, and store it there. Half of the `budget` goes to its examples."""
        network = cache(lambda: cls._load_network(folder, device))
        like, vectors = sentences.label_free.sentiment.student, sentences.label_free.segmenter.vectors
        examples = max(budget // 2, 1)
        cascade = Cascade.fit(like, vectors, cls._questions(sentences, network), examples, budget - examples, growth)
        cascade.save(folder / "student")
        return cls(folder, network, cascade)

    @classmethod
    def load(cls, folder: Path, language: Language, device: Device) -> Self:
        """The reviser that `fit` stored in `folder`."""
        return cls(folder, cache(lambda: cls._load_network(folder, device)), Cascade.load(folder / "student", language))

    def revise(self, sentences: Sentences) -> pd.DataFrame:
        """The mentions, with who they were `judged_by`."""
        raise NotImplementedError

    @staticmethod
    def _load_network(folder: Path, device: Device) -> Any:
        raise NotImplementedError

    @staticmethod
    def _questions(sentences: Sentences, network: Callable[[], Any]) -> Questions:
        raise NotImplementedError


class BertPairReviser(Reviser):
    """Adds, drops and judges mentions. The labels correct the label-free odds, and the network's are mixed in.

    `examples.json` counts the sentences that taught the network each aspect. Its share grows with them.
    """

    name = "bert-pair"

    def revise(self, sentences: Sentences) -> pd.DataFrame:
        """The mentions, with those added that it finds and without those that it denies."""
        fast, slow = self.cascade.predict(self._questions(sentences, self.network))
        correction = Correction.load(self.folder / "correction")
        of_presence, of_opinions = network_shares(np.array(read_json(self.folder / "examples.json")))
        presence = of_presence * slow[..., 0] + (1 - of_presence) * correction.presence(sentences)
        presence -= CorrectionSettings.threshold
        mentions = sentences.mentions_in(presence > 0)
        cells = sentences.cells(mentions)
        odds = of_opinions * slow[cells][:, 1:] + (1 - of_opinions) * correction.opinions(sentences, mentions)

        # One verdict on a sentence cannot replace two opposite ones on its clauses. It says which is the surer.
        opposed = sentences.are_opposed(mentions)
        support = chances(odds)[np.arange(len(odds)), pd.Index(SENTIMENTS).get_indexer(mentions["sentiment"])]
        confidence = expit(presence[cells].astype(float) * np.where(opposed, support, 1))
        revised = with_verdicts(mentions, np.where(opposed[:, None], mentions[ODDS], odds).astype(np.float32))
        judge = np.where((slow != fast).any((1, 2))[cells[0]], self.name, "student")
        return revised.assign(confidence=confidence.round(3), judged_by=judge)

    @staticmethod
    def _load_network(folder: Path, device: Device) -> Any:
        from whystars.supervised.bert_pair import BertPair

        return BertPair.load(folder, device)

    @staticmethod
    def _questions(sentences: Sentences, network: Callable[[], Any]) -> Questions:
        def ask(rows: np.ndarray) -> np.ndarray:
            found = network().predict_proba(texts[rows])
            return np.concatenate([_logit(1 - found[..., :1]), _odds_of(found[..., 1:])], axis=-1)

        texts = sentences.table["text"].to_numpy(object)
        return text_keys(texts), sentences.table, ask


class HaabsaReviser(Reviser):
    """Judges the mentions that are already found."""

    name = "haabsa"

    def revise(self, sentences: Sentences) -> pd.DataFrame:
        """The same mentions, with its verdicts."""
        fast, slow = self.cascade.predict(self._questions(sentences, self.network))
        asked, ontology = np.flatnonzero((slow != fast).any(1)), Ontology.read(self.folder / "ontology.yaml")
        judge = np.full(len(slow), "student", object)
        for row, target in zip(asked, sentences.targets(sentences.mentions.iloc[asked]).itertuples(), strict=True):
            ruling = ontology.judge(
                target.text, (target.start, target.end), target.aspect, self.cascade.student.grams.language
            )
            judge[row] = f"rule ({ruling[1]})" if ruling else "network"
        return with_verdicts(sentences.mentions, slow).assign(judged_by=pd.array(judge, "str"))

    @staticmethod
    def _load_network(folder: Path, device: Device) -> Any:
        from whystars.supervised.haabsa import Haabsa

        return Haabsa.load(folder, device)

    @staticmethod
    def _questions(sentences: Sentences, network: Callable[[], Any]) -> Questions:
        targets = sentences.targets(sentences.mentions)
        keys = text_keys(map(repr, targets.itertuples(index=False, name=None)))
        texts = sentences.passages[["text", "fold"]].iloc[sentences.rows_of(sentences.mentions)]
        return keys, texts, lambda rows: _odds_of(network().judge(targets.iloc[rows])[0])


REVISERS = {kind.name: kind for kind in (BertPairReviser, HaabsaReviser)}


def network_shares(examples: np.ndarray) -> tuple[np.ndarray, float]:
    """BERT-pair's share in each aspect's presence, and in all opinions, from the examples of each aspect."""
    settings, total = SupervisedSettings, examples.sum()
    of_presence = settings.presence_share * examples / (examples + settings.presence_examples)
    return of_presence, settings.opinion_share * total / (total + settings.opinion_examples)


def _odds_of(sides: np.ndarray) -> np.ndarray:
    """ODDS from weights of negative, neutral and positive."""
    negative, neutral, positive = np.moveaxis(sides + 1e-9, -1, 0)
    polar = negative + positive
    return _logit(np.stack([polar / (polar + neutral), positive / polar], axis=-1))


def _logit(chance: np.ndarray) -> np.ndarray:
    return logit(chance.clip(SupervisedSettings.surest, 1 - SupervisedSettings.surest)).astype(np.float32)
