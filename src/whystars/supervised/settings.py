"""The `supervised`, `bert_pair` and `haabsa` sections of params.yaml."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from whystars.core.settings import Settings

LABEL_FREE = "label-free"
Variant = Literal["one-pass", "qa-m", "nli-m", "qa-b", "nli-b", "single"]


class SupervisedSettings(Settings):
    """`auto` uses labels if there are any, and keeps the label-free model unless another beats it.

    A method's name selects it outright. With no labels, it then learns from the label-free model's surest mentions.
    """

    method: Literal["auto", "label-free", "bert-pair", "haabsa"] = "auto"
    held_out: float = Field(default=0.25, gt=0, lt=1)
    imitated: NonNegativeInt = 3000
    budget: NonNegativeInt = 20_000

    def trains(self, method: str, has_labels: bool) -> bool:
        """Whether the model of this name is to be trained."""
        return self.method == method or (self.method == "auto" and has_labels)


class BertPairSettings(Settings):
    """Fine-tuning. The defaults suit a small encoder on a processor."""

    variant: Variant = "one-pass"
    epochs: PositiveInt = 8
    rate: PositiveFloat = 1e-4
    batch_size: PositiveInt = 16
    dropout: float = Field(default=0.0, ge=0, lt=1)
    train_embeddings: bool = False
    max_tokens: PositiveInt = 128


PAPER_ENCODER = "google-bert/bert-base-uncased"
PAPER_SETTINGS = {
    "epochs": 4,
    "batch_size": 24,
    "rate": 2e-5,
    "dropout": 0.1,
    "train_embeddings": True,
    "max_tokens": 512,
}


class HaabsaSettings(Settings):
    """`attention` is the paper's number of the hierarchical method, or 0 for none."""

    attention: int = Field(default=4, ge=0, le=4)
    hops: PositiveInt = 3
    units: PositiveInt = 300
    embeddings: Literal["contextual", "static"] = "contextual"
    epochs: PositiveInt = 8
    rate: PositiveFloat = 1e-3
    batch_size: PositiveInt = 32
    dropout: float = Field(default=0.5, ge=0, lt=1)
