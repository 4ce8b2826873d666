"""The teacher: a pretrained inference model, asked whether a passage praises a thing and whether it faults it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import transformers

from whystars.core.errors import InputError
from whystars.core.settings import Device
from whystars.languages.language import Language
from whystars.pretrained.transformer import Transformer

# Calibrated on SemEval's training sentences. An inference model denies readily, so even odds lie well below zero.
OPINION_OFFSET, OPINION_SLOPE, WORDING_WEIGHT = 2.8, 0.7, 1.5
POLARITY_OFFSET, POLARITY_SLOPE = 1.0, 0.4
UNRELATED_ODDS = -5.5


class InferenceTeacher(Transformer):
    """Any sequence classifier with an `entailment` label can be the teacher."""

    def __init__(self, folder: Path, language: Language, device: Device = "auto") -> None:
        super().__init__(folder, transformers.AutoModelForSequenceClassification, device)
        self.language, self.questions = language, language.questions
        labels = {label.lower(): row for row, label in self.model.config.id2label.items()}
        if "entailment" not in labels:
            raise InputError(
                f"The teacher must be a natural-language inference model, but its labels are {sorted(labels)}. "
                "Set pretrained.teacher to a model with an `entailment` label."
            )
        self.entailment = labels["entailment"]
        self._vagueness: dict[str, float] = {}
        for module in self.model.modules():
            if getattr(module, "position_buckets", 0) > 0 and hasattr(module, "pos_ebd_size"):
                module.register_forward_pre_hook(_trim_positions, with_kwargs=True)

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
        logits = self.apply(lambda output: output.logits, "Teacher", texts, claims)
        return logits[:, self.entailment] - np.logaddexp.reduce(np.delete(logits, self.entailment, axis=1), axis=1)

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


def _trim_positions(attention: Any, args: tuple, kwargs: dict[str, Any]) -> tuple[tuple, dict[str, Any]]:
    """DeBERTa scores every token against 512 distances. Keeping those that can occur is exact, and twice as fast."""
    middle = len(kwargs["rel_embeddings"]) // 2
    attention.pos_ebd_size = span = min(args[0].shape[1], middle)
    return args, kwargs | {"rel_embeddings": kwargs["rel_embeddings"][middle - span : middle + span]}
