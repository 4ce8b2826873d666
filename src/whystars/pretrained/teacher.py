"""The teacher: a pretrained inference model, asked whether a passage praises a thing and whether it faults it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from whystars.core.errors import InputError
from whystars.core.settings import Device
from whystars.core.storage import read_json
from whystars.languages.language import Language
from whystars.pretrained.loaded import PretrainedModel
from whystars.pretrained.network import Output, run_network
from whystars.pretrained.store import AnswerStore

# Calibrated on SemEval's training sentences. An inference model denies readily, so even odds lie well below zero.
OPINION_OFFSET, OPINION_SLOPE, WORDING_WEIGHT = 2.8, 0.7, 1.5
POLARITY_OFFSET, POLARITY_SLOPE = 1.0, 0.4
UNRELATED_ODDS = -5.5


class InferenceTeacher(PretrainedModel):
    """Any sequence classifier with an `entailment` label can be the teacher."""

    is_classifier = True

    def __init__(self, model: dict[str, str], language: Language, device: Device, store: AnswerStore) -> None:
        super().__init__(model, device, store)
        self.language, self.questions = language, language.questions
        self._vagueness: dict[str, float] = {}

    @cached_property
    def _entailment(self) -> int:
        named = read_json(self.folder / "config.json").get("id2label", {})
        labels = {label.lower(): int(row) for row, label in named.items()}
        if "entailment" not in labels:
            raise InputError(
                f"The teacher must be a natural-language inference model, but its labels are {sorted(labels)}. "
                "Set pretrained.teacher to a model with an `entailment` label."
            )
        return labels["entailment"]

    def ask(self, texts: Sequence[str], things: Sequence[str]) -> np.ndarray:
        """The log-odds (n x 2) that each text is negative, and that it is positive, about its thing."""
        claims = [
            claim.format(thing) for thing in things for claim in (self.questions.complaint, self.questions.praise)
        ]
        return self.entails([text for text in texts for _ in range(2)], claims).reshape(-1, 2)

    def part_odds(self, part: str, whole: str) -> float:
        """The log-odds that talk of one thing is talk of another, as for pizza and food but not drinks and food."""
        # Anything implies a vague whole such as `quality`, so a whole is marked down by what unrelated things score.
        if whole not in self._vagueness:
            self._vagueness[whole] = max(
                0.0, float(np.mean(self._about(self.questions.unrelated, whole))) - UNRELATED_ODDS
            )
        return float(self._about([part], whole)[0]) - self._vagueness[whole]

    def _about(self, things: Sequence[str], whole: str) -> np.ndarray:
        return self.entails(
            list(map(self.questions.liked.format, things)), [self.questions.about.format(whole)] * len(things)
        )

    def entails(self, texts: Sequence[str], claims: Sequence[str]) -> np.ndarray:
        """The log-odds that each text implies its claim."""
        if not len(texts):
            return np.zeros(0, np.float32)
        pairs = [f"{claim}\0{text}" for text, claim in zip(texts, claims, strict=True)]
        return self.recall("entails", pairs, self._compute_entailment)[:, 0]

    def _compute_entailment(self, pairs: list[str]) -> np.ndarray:
        column = self._entailment

        def read(output: Output) -> np.ndarray:
            logits = np.asarray(output.logits)
            return logits[:, [column]] - np.logaddexp.reduce(np.delete(logits, column, axis=1), axis=1, keepdims=True)

        claims, texts = zip(*(pair.split("\0", 1) for pair in pairs), strict=True)
        return run_network(self.network, read, "Teacher", texts, claims)

    def judge(self, texts: Sequence[str], things: Sequence[str]) -> np.ndarray:
        """Two log-odds for each text: that it voices an opinion on its thing, and that the opinion is positive."""
        negative, positive = self.ask(texts, things).T
        words = [{word for word, _, _ in self.language.find_words(text)} for text in texts]
        lukewarm = np.array([not found.isdisjoint(self.language.lukewarm) for found in words])
        evaluative = np.array(
            [any(map(self.language.is_evaluative, found - self.language.lukewarm)) for found in words]
        )
        strength = np.maximum(negative, positive) + OPINION_OFFSET + WORDING_WEIGHT * (1.0 * evaluative - lukewarm)
        return np.stack([OPINION_SLOPE * strength, POLARITY_SLOPE * (positive - negative + POLARITY_OFFSET)], axis=1)

    def finds_opinion(self, texts: Sequence[str]) -> np.ndarray:
        """Whether each text clearly praises or faults something."""
        return self.ask(texts, [self.questions.anything] * len(texts)).max(1) > 0
