"""The `supervised`, `bert_pair` and `haabsa` sections of params.yaml."""

import math
from typing import ClassVar, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from whystars.core.settings import Settings

LABEL_FREE = "label-free"
Variant = Literal["one-pass", "qa-m", "nli-m", "qa-b", "nli-b", "single"]


class SupervisedSettings(Settings):
    """`auto` uses labels if there are any, and takes the model that `choose_method` finds best.

    A method's name selects it outright. With no labels, it then learns from the label-free model's surest mentions.
    """

    method: Literal["auto", "label-free", "bert-pair", "haabsa"] = "auto"
    held_out: float = Field(default=0.25, gt=0, lt=1)
    most_held_out: PositiveInt = 400
    imitated: NonNegativeInt = 3000
    training_budget: PositiveInt = 8000
    budget: NonNegativeInt = 20_000

    # The label-free chances, of presence or absence and of a sentiment, from which an answer is imitated.
    sure: ClassVar = 0.7
    sure_side: ClassVar = 0.5
    # This share of the examples stays out of training, to choose an epoch or to measure a student.
    validation: ClassVar = 0.1
    # As in BERT's own fine-tuning.
    warm_up: ClassVar = 0.1
    weight_decay: ClassVar = 0.01
    fewest_epochs: ClassVar = 3
    # No `effort` lowers the budget below this. A student of fewer answers would undo what the labels taught.
    least_budget: ClassVar = 2000
    # BERT-pair's share in the log-odds tends to the first figure, and is half of it with this many examples: of
    # the aspect for its presence, and of all aspects for an opinion. The network learns to find before it can judge.
    presence_share: ClassVar = 0.75
    presence_examples: ClassVar = 35
    opinion_share: ClassVar = 0.3
    opinion_examples: ClassVar = 300
    # No chance counts as nearer to 0 or 1 than this, so that one model cannot silence the other.
    surest: ClassVar = 0.002

    def epochs(self, most: int, sentences: int) -> int:
        """How often BERT-pair reads this many sentences."""
        return min(most, max(self.fewest_epochs, math.ceil(self.training_budget / sentences)))

    def trains(self, method: str, has_labels: bool) -> bool:
        """Whether the model of this name is to be trained."""
        return self.method == method or (self.method == "auto" and has_labels)


class CorrectionSettings(Settings):
    """A spread is the standard deviation of the weights' prior: how far labels are expected to move them."""

    # In log-odds. F1 is highest where a mention is made from a chance of a third, and not from a half.
    threshold: ClassVar = -0.75
    # Of words, which say more of an aspect than the sentiment model has left for them to say of an opinion.
    presence_spread: ClassVar = 3.0
    opinion_spread: ClassVar = 1.5
    intercept_spread: ClassVar = 0.3
    odds_spread: ClassVar = 0.1
    chance_spread: ClassVar = 0.5
    # Before any label: the weight of a mention's own log-odds, and that of its sentence's and of its clauses' mean.
    own_share: ClassVar = 0.5
    context_share: ClassVar = 0.15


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

    # As published: the encoder's last layers that are summed, and the most tokens of a context and of a target.
    layers: ClassVar = 4
    longest_context: ClassVar = 80
    longest_target: ClassVar = 19
    # A word enters the ontology if its passages lean this far to one side, after a few of each are added.
    purity: ClassVar = 0.85
    added_uses: ClassVar = 2
    fewest_uses: ClassVar = 4
