"""The teacher: a pretrained inference model, which judges claims about a passage and reads its opinion."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from whystars.core.errors import InputError
from whystars.core.storage import read_json
from whystars.pretrained.adapter import apply_head, has_adapter, head_weights, spell_symbols
from whystars.pretrained.loaded import PretrainedModel
from whystars.pretrained.network import Output, run_network
from whystars.pretrained.protocols import READING

# A model without an adapter reads this many passages of the corpus, once, and a head is fitted to its states.
HEAD_EXAMPLES, HEAD_PENALTY = 2000, 100.0


class InferenceTeacher(PretrainedModel):
    """A `Teacher` from any sequence classifier with an `entailment` label."""

    def read(self, texts: Sequence[str]) -> np.ndarray:
        """Texts × READING, as log-odds."""
        if not len(texts):
            return np.zeros((0, len(READING)), np.float32)
        return self.recall("read", texts, self._compute_reading)

    def entails(self, texts: Sequence[str], claims: Sequence[str]) -> np.ndarray:
        """The log-odds that each text implies its claim."""
        if not len(texts):
            return np.zeros(0, np.float32)
        pairs = [f"{claim}\0{text}" for text, claim in zip(texts, claims, strict=True)]
        return self.recall("entailment", pairs, self._compute_entailment)[:, 0]

    def _compute_reading(self, texts: list[str]) -> np.ndarray:
        return apply_head(self._compute_states(texts), self._head[:, : len(READING)])

    def _compute_states(self, texts: Sequence[str], claims: Sequence[str] | None = None) -> np.ndarray:
        def pool(output: Output) -> np.ndarray:
            return np.hstack([output.states[:, 0], output.states.mean(1)])

        network = self.network("adapted" if has_adapter(self.revision) else "classifier")
        return run_network(network, pool, "Teacher" if claims else "Reading", list(map(spell_symbols, texts)), claims)

    @cached_property
    def _head(self) -> np.ndarray:
        if has_adapter(self.revision):
            return head_weights(self.revision)
        # Every run imports this module, and these are slow to import.
        from whystars.core.linear import fit_logistic
        from whystars.pretrained.corpus import read_examples, reading_targets

        examples = read_examples().sample(HEAD_EXAMPLES, random_state=0)
        states = self.recall("states", examples["text"].tolist(), self._compute_states)
        mean, spread = states.mean(0), states.std(0) + 1e-3
        weights = fit_logistic([(states - mean) / spread], reading_targets(examples), HEAD_PENALTY)
        slopes = weights[:-1] / spread[:, None]
        return np.vstack([slopes, weights[-1] - mean @ slopes])

    def _compute_entailment(self, pairs: list[str]) -> np.ndarray:
        claims, texts = zip(*(pair.split("\0", 1) for pair in pairs), strict=True)
        if has_adapter(self.revision) and self._head.shape[1] > len(READING):
            return apply_head(self._compute_states(texts, claims), self._head[:, len(READING) :])
        column = self._entailment_column()

        def odds(output: Output) -> np.ndarray:
            logits = np.asarray(output.logits)
            return logits[:, [column]] - np.logaddexp.reduce(np.delete(logits, column, axis=1), axis=1, keepdims=True)

        return run_network(self.network("classifier"), odds, "Teacher", texts, claims)

    def _entailment_column(self) -> int:
        named = read_json(self.folder / "config.json").get("id2label", {})
        labels = {label.lower(): int(column) for column, label in named.items()}
        if "entailment" not in labels:
            raise InputError(
                f"The teacher must be a natural-language inference model, but its labels are {sorted(labels)}. "
                "Set pretrained.teacher to a model with an `entailment` label."
            )
        return labels["entailment"]
