"""Topics learned by rebuilding each document from a few topic vectors.

ABAE (He, Lee, Ng and Dahlmeier, 2017) and AATM (Tian and Fang, 2019) are variants of one network. For a document
with word vectors e_i (rows of E, V x d), and parameters M (d x d), W (K x d), b (K) and T (K x d):

    y = mean of e_i     a = softmax(e_i' M y)     z = sum of a_i e_i     p = softmax(W z + b)     r = T' p
    loss = sum over negatives n_j of max(0, 1 - r.z + r.n_j) + λ |T T' - I|, with the rows of T at unit length

docs/topic-models.md lists the variants and our departures from the papers.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.optim.adam import adam

from whystars.aspects.topic_settings import VARIANTS, TopicSettings, Variant
from whystars.core.errors import InputError
from whystars.core.progress import track
from whystars.core.settings import Device
from whystars.core.storage import load_model, save_model
from whystars.pretrained.devices import choose_device

# The methods' published values, which are not tuned here.
NEGATIVES = 20
ADAM: dict[str, Any] = {"lr": 0.001, "beta1": 0.9, "beta2": 0.999, "eps": 1e-8}
ADAM |= {"weight_decay": 0.0, "amsgrad": False, "maximize": False}
PENALTY_WEIGHT = 0.1
MAX_GRADIENT_NORM = 10.0
SIF_SMOOTHING = 1e-3
PREDICTION_BATCH = 2000


def _unit(vectors: Tensor) -> Tensor:
    return vectors / (torch.linalg.vector_norm(vectors, dim=-1, keepdim=True) + 1e-7)


@dataclass(frozen=True)
class Bags:
    """Documents laid end to end, so that nothing is padded."""

    words: np.ndarray
    lengths: np.ndarray
    starts: np.ndarray

    @classmethod
    def of(cls, documents: Sequence[Sequence[int]]) -> "Bags":
        """From each document's rows of the word vectors."""
        lengths = np.array([len(document) for document in documents], np.int64)
        return cls(np.fromiter(chain.from_iterable(documents), np.int64), lengths, lengths.cumsum() - lengths)

    def __len__(self) -> int:
        return len(self.lengths)

    def take(self, rows: np.ndarray) -> "Bags":
        """The documents at these rows."""
        lengths = self.lengths[rows]
        starts = lengths.cumsum() - lengths
        places = np.arange(lengths.sum()) + np.repeat(self.starts[rows] - starts, lengths)
        return Bags(self.words[places], lengths, starts)

    def owners(self) -> Tensor:
        """The document of each word."""
        return torch.as_tensor(np.repeat(np.arange(len(self)), self.lengths))

    def mean(self, table: Tensor) -> Tensor:
        """The mean of each document's rows of `table`."""
        return functional.embedding_bag(torch.as_tensor(self.words), table, torch.as_tensor(self.starts))

    def weighted_sum(self, table: Tensor, weights: Tensor) -> Tensor:
        """The sum of each document's rows of `table`, with one weight for each word."""
        words, starts = torch.as_tensor(self.words), torch.as_tensor(self.starts)
        return functional.embedding_bag(words, table, starts, mode="sum", per_sample_weights=weights)


@dataclass(frozen=True)
class Network:
    """The equations. In the papers' letters the tensors are E, γ / (γ + f), M, c, W, b and T."""

    variant: Variant
    embeddings: Tensor
    rarity: Tensor
    attention: Tensor
    attention_bias: Tensor
    projection: Tensor
    projection_bias: Tensor
    topics: Tensor

    def tensors(self) -> dict[str, Tensor]:
        """The weights by name."""
        return {name: value for name, value in vars(self).items() if isinstance(value, Tensor)}

    def copy(self) -> "Network":
        """The weights as they are now, on the processor."""
        return Network(
            self.variant, **{name: value.detach().to("cpu", copy=True) for name, value in self.tensors().items()}
        )

    def scale(self, vectors: Tensor) -> Tensor:
        """The vectors at the length that the variant compares them."""
        return vectors if self.variant.as_printed else _unit(vectors)

    def encode(self, bags: Bags) -> Tensor:
        """z, documents x d."""
        if self.variant.attention == "none":
            return bags.mean(self.embeddings)
        words, owners = torch.as_tensor(bags.words), bags.owners()
        if self.variant.context == "sif":
            y = bags.weighted_sum(self.embeddings, self.rarity[words] / torch.as_tensor(bags.lengths)[owners])
        else:
            y = bags.mean(self.embeddings)
        queries = functional.linear(y, self.attention).index_select(0, owners)
        g = (self.embeddings.index_select(0, words) * queries).sum(1)
        if self.variant.attention == "tanh":
            g = torch.tanh(g + self.attention_bias)
        peaks = torch.zeros(len(bags)).scatter_reduce(0, owners, g.detach(), "amax", include_self=False)
        a = torch.exp(g - peaks[owners])
        totals = torch.zeros(len(bags)).index_add(0, owners, a)
        return bags.weighted_sum(self.embeddings, a / totals.index_select(0, owners))

    def mixture(self, z: Tensor) -> Tensor:
        """p, documents x K."""
        return functional.linear(z, self.projection, self.projection_bias).softmax(1)

    def loss(self, bags: Bags, negatives: Tensor) -> Tensor:
        """`negatives` is documents x m x d, and has been through `scale`."""
        z = self.encode(bags)
        r = self.scale(self.mixture(z) @ self.topics)
        against = torch.bmm(r.unsqueeze(1), negatives.transpose(1, 2)).squeeze(1)
        hinge = (1 - (r * self.scale(z)).sum(1, keepdim=True) + against).relu().sum()
        directions = _unit(self.topics)
        overlap = directions @ directions.T - torch.eye(len(directions))
        if self.variant.as_printed:
            return hinge + torch.linalg.vector_norm(overlap)
        return hinge / len(bags) + PENALTY_WEIGHT * overlap.square().sum()


class Negatives:
    """Draws what a rebuilt document should not resemble: other documents' mean vectors, or single words."""

    def __init__(self, network: Network, corpus: Bags, random: np.random.Generator) -> None:
        self.network, self.random = network, random
        by_word = network.variant.negatives == "words"
        self.pool = Bags.of(np.unique(corpus.words)[:, None].tolist()) if by_word else corpus
        self.frozen = None if network.embeddings.requires_grad else self._vectors(self.pool)

    def _vectors(self, bags: Bags) -> Tensor:
        return self.network.scale(bags.mean(self.network.embeddings))

    def draw(self, documents: int) -> Tensor:
        """Documents × NEGATIVES × d."""
        rows = self.random.integers(len(self.pool), size=documents * NEGATIVES)
        if self.frozen is None:
            return self._vectors(self.pool.take(rows)).view(documents, NEGATIVES, -1)
        return self.frozen.index_select(0, torch.as_tensor(rows)).view(documents, NEGATIVES, -1)


class Adam:
    """Torch's Adam on these parameters. Its own class imports the compiler, which outlasts a short training."""

    def __init__(self, parameters: list[Tensor]) -> None:
        self.parameters = parameters
        self.means = [torch.zeros_like(value) for value in parameters]
        self.squares = [torch.zeros_like(value) for value in parameters]
        self.steps = [torch.zeros(()) for _ in parameters]

    def step(self) -> None:
        """Follow the gradients, and clear them. A variant leaves some parameters unused, and so without one."""
        used = [at for at, value in enumerate(self.parameters) if value.grad is not None]
        values, means, squares, steps = (
            [tensors[at] for at in used] for tensors in (self.parameters, self.means, self.squares, self.steps)
        )
        gradients = [value.grad for value in values if value.grad is not None]
        with torch.no_grad():
            adam(values, gradients, means, squares, [], steps, fused=True, **ADAM)
        for value in values:
            value.grad = None


class AspectAutoencoder:
    """ABAE or AATM, as `settings.method` says. A document is a list of rows of the word vectors.

    Fitting sets `topics_` (K x d), `embeddings_` (V x d) and `losses_` (the mean loss of each epoch).
    """

    network_: Network
    losses_: list[float]

    def __init__(self, settings: TopicSettings, seed: int, device: Device = "auto") -> None:
        self.settings = settings
        self.seed = seed
        # Its batches are too small to gain from a GPU, so it trains on one only when told to.
        self.device = "cpu" if device == "auto" else choose_device(device)

    @property
    def topics_(self) -> np.ndarray:
        """T, topics × d."""
        return self.network_.topics.numpy()

    @property
    def embeddings_(self) -> np.ndarray:
        """The word vectors after training, V × d."""
        return self.network_.embeddings.numpy()

    def fit(
        self, documents: Sequence[Sequence[int]], vectors: np.ndarray, counts: np.ndarray, centroids: np.ndarray
    ) -> "AspectAutoencoder":
        """Learn from the documents that have words. `vectors` is V x d, `counts` V, and `centroids` K x d."""
        corpus = Bags.of([document for document in documents if len(document)])
        if not len(corpus):
            raise InputError("No sentence has a word that topics could be learned from. Add more reviews.")
        if centroids.shape[1] != vectors.shape[1] or len(counts) != len(vectors):
            raise ValueError(f"Vectors {vectors.shape}, counts {counts.shape} and centroids {centroids.shape} differ.")
        random = np.random.default_rng(self.seed)
        with _one_thread(), nullcontext() if self.device == "cpu" else torch.device(self.device):
            self._train(self._start(vectors, counts, centroids, random), corpus, random)
        return self

    def predict_proba(self, documents: Sequence[Sequence[int]]) -> np.ndarray:
        """The topic mixture of each document (documents x K). One without words gets equal shares."""
        corpus = Bags.of(documents)
        shares = np.full((len(corpus), len(self.topics_)), 1 / len(self.topics_), np.float32)
        filled = np.flatnonzero(corpus.lengths)
        with _one_thread():
            for start in range(0, len(filled), PREDICTION_BATCH):
                rows = filled[start : start + PREDICTION_BATCH]
                shares[rows] = self.network_.mixture(self.network_.encode(corpus.take(rows))).numpy()
        return shares

    def save(self, folder: Path) -> None:
        """Write the settings, the losses and the network."""
        config = {"settings": self.settings.model_dump(), "seed": self.seed, "losses": self.losses_}
        save_model(folder, config, {name: value.numpy() for name, value in self.network_.tensors().items()})

    @classmethod
    def load(cls, folder: Path) -> "AspectAutoencoder":
        """The model that `save` wrote."""
        config, arrays = load_model(folder)
        model = cls(TopicSettings.model_validate(config["settings"]), config["seed"])
        model.network_ = Network(VARIANTS[model.settings.method], **{k: torch.tensor(a) for k, a in arrays.items()})
        model.losses_ = config["losses"]
        return model

    def _start(
        self, vectors: np.ndarray, counts: np.ndarray, centroids: np.ndarray, random: np.random.Generator
    ) -> Network:
        def tensor(values: np.ndarray) -> Tensor:
            return torch.tensor(values, dtype=torch.float32)

        def glorot(*shape: int) -> Tensor:
            return tensor(random.uniform(-1, 1, shape) * math.sqrt(6 / sum(shape)))

        variant = VARIANTS[self.settings.method]
        topics, size = centroids.shape
        return Network(
            variant,
            embeddings=tensor(vectors) if variant.as_printed else _unit(tensor(vectors)),
            rarity=tensor(SIF_SMOOTHING / (SIF_SMOOTHING + counts / counts.sum())),
            attention=glorot(size, size),
            attention_bias=torch.zeros(1),
            projection=glorot(topics, size),
            projection_bias=torch.zeros(topics),
            topics=tensor(centroids) if variant.as_printed else _unit(tensor(centroids)),
        )

    def _train(self, network: Network, corpus: Bags, random: np.random.Generator) -> None:
        fixed = {"rarity"} if self.settings.train_embeddings else {"rarity", "embeddings"}
        parameters = [value.requires_grad_() for name, value in network.tensors().items() if name not in fixed]
        optimizer = Adam(parameters)
        negatives = Negatives(network, corpus, random)
        batches = _batches(corpus, self.settings.batch_size, random)
        steps = self.settings.steps(len(corpus))
        self.losses_ = []
        for _ in track(range(self.settings.epochs), "Learning topics"):
            total = 0.0
            for _ in range(steps):
                batch = next(batches)
                loss = network.loss(batch, negatives.draw(len(batch)))
                loss.backward()
                if not network.variant.as_printed:
                    torch.nn.utils.clip_grad_norm_(parameters, MAX_GRADIENT_NORM, foreach=self.device != "mps")
                optimizer.step()
                total += loss.item()
            self.losses_.append(total / steps)
            if network.variant.as_printed or self.losses_[-1] == min(self.losses_):
                self.network_ = network.copy()


def _batches(corpus: Bags, size: int, random: np.random.Generator) -> Iterator[Bags]:
    """An endless stream, reshuffled after each pass."""
    while True:
        order = random.permutation(len(corpus))
        for start in range(0, len(order), size):
            yield corpus.take(order[start : start + size])


@contextmanager
def _one_thread() -> Iterator[None]:
    """Batches are too small to share out, and the last digits would depend on the number of cores."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
