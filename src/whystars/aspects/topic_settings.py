"""The `kmeans` and `topics` sections of params.yaml, and the published variants of the topic model."""

import math
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from pydantic import PositiveInt

from whystars.core.settings import Settings

Method = Literal["abae", "abae-paper", "abae-no-attention", "aatm", "aatm-avg"]

# The fewest and most batches in an epoch. The pipeline only needs the k-means start adjusted, since passages decide
# its aspects. Where the topics themselves are the result, fewer than THOROUGH_STEPS leave them undertrained.
ADAPTIVE_STEPS, THOROUGH_STEPS = (15, 50), (80, 250)


@dataclass(frozen=True)
class Variant:
    """What tells the methods apart. The defaults are those of ABAE's released code."""

    context: Literal["mean", "sif"] = "mean"
    attention: Literal["tanh", "linear", "none"] = "tanh"
    negatives: Literal["documents", "words"] = "documents"
    # The loss as the ABAE paper prints it: vectors at their own length, a sum over the batch, a plain norm as
    # the penalty, no clipping, and the last epoch kept.
    as_printed: bool = False
    # None is one pass over the documents.
    steps_per_epoch: int | None = 1000


_AATM = Variant(context="sif", attention="linear", negatives="words", steps_per_epoch=None)
VARIANTS: dict[Method, Variant] = {
    "abae": Variant(),
    "abae-paper": Variant(attention="linear", as_printed=True, steps_per_epoch=None),
    "abae-no-attention": Variant(attention="none"),
    "aatm": _AATM,
    "aatm-avg": replace(_AATM, context="mean"),
}


class KMeansSettings(Settings):
    """`clusters` is the number of topics. A small vocabulary gets fewer."""

    clusters: PositiveInt = 40

    # A cluster of fewer words is no topic.
    words_per_cluster: ClassVar = 4
    # The topic model moves the centroids anyway, so more restarts would only cost time.
    restarts: ClassVar = 3


class TopicSettings(Settings):
    """An `adaptive` schedule sizes an epoch to the corpus, within bounds; `published` is the method's own."""

    method: Method = "abae"
    train_embeddings: bool = False
    schedule: Literal["adaptive", "published"] = "adaptive"
    epochs: PositiveInt = 15
    batch_size: PositiveInt = 50
    steps_per_epoch: PositiveInt | None = None

    def steps(self, documents: int, bounds: tuple[int, int] = ADAPTIVE_STEPS) -> int:
        """The batches in one epoch. `steps_per_epoch` overrides either schedule."""
        if self.steps_per_epoch:
            return self.steps_per_epoch
        one_pass = math.ceil(documents / self.batch_size)
        if self.schedule == "published":
            return VARIANTS[self.method].steps_per_epoch or one_pass
        fewest, most = bounds
        return min(max(one_pass, fewest), most)
