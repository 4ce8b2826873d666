"""Running a pretrained transformer on many short texts, by whichever runtime suits the model and the machine."""

import shutil
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, Protocol

import numpy as np

from whystars.core.machine import usable_cores
from whystars.core.progress import track
from whystars.core.settings import Device
from whystars.core.storage import read_json

# Passages are at most about 40 words, so only strings of symbols are ever cut.
MAX_TOKENS = 128
# Tokenizing takes far more memory than the answers do.
TEXTS_AT_A_TIME = 2000

# Each text's token ids, and its segment ids.
Tokenized = list[tuple[list[int], list[int]]]
# A model's layers alone, with its own classifier on top, or with the shipped adapter.
Form = Literal["bare", "classifier", "adapted"]


@dataclass(frozen=True)
class Output:
    """For a batch: the last layer's states (texts × tokens × width), and a classifier's logits, if it has one."""

    states: np.ndarray
    logits: np.ndarray | None


class Network(Protocol):
    """A runtime. `is_threaded` says that batches should run side by side, one on each core."""

    tokens_per_batch: int
    is_threaded: bool

    def tokenize(self, texts: Sequence[str], pairs: Sequence[str] | None) -> Tokenized:
        """Cut at MAX_TOKENS, and not padded."""

    def forward(self, ids: np.ndarray, segments: np.ndarray) -> Output:
        """Both are texts × tokens."""


@cache
def find_device(wanted: Device) -> Device:
    """As `choose_device`, without loading torch on a machine that plainly has no GPU."""
    may_have_gpu = sys.platform == "darwin" or shutil.which("nvidia-smi")
    if wanted == "cpu" or (wanted == "auto" and not may_have_gpu):
        return "cpu"
    from whystars.pretrained.devices import choose_device

    return choose_device(wanted)


@lru_cache(maxsize=3)
def load_network(folder: Path, revision: str, device: Device, form: Form) -> Network:
    """ONNX Runtime for BERT and DeBERTa on a processor, and torch for all else. A process keeps the last three."""
    from whystars.pretrained.onnx_network import OnnxNetwork

    if device == "cpu" and OnnxNetwork.can_run(folder, read_json(folder / "config.json"), form):
        return OnnxNetwork(folder, revision, form)
    from whystars.pretrained.transformer import TorchNetwork

    return TorchNetwork(folder, revision, form, device)


def run_network(
    network: Network,
    read: Callable[[Output], np.ndarray],
    label: str,
    texts: Sequence[str],
    pairs: Sequence[str] | None = None,
) -> np.ndarray:
    """`read(output)` for each of at least one text. A batch holds texts of one length, so nothing is padded."""
    tokenized: Tokenized = []
    for start in range(0, len(texts), TEXTS_AT_A_TIME):
        some = slice(start, start + TEXTS_AT_A_TIME)
        tokenized += network.tokenize(texts[some], None if pairs is None else pairs[some])
    batches = _batches(np.array([len(ids) for ids, _ in tokenized]), network.tokens_per_batch)

    def run(rows: np.ndarray) -> np.ndarray:
        ids, segments = np.array([tokenized[row] for row in rows]).transpose(1, 0, 2)
        return read(network.forward(ids, segments))

    pool = ThreadPoolExecutor(usable_cores() if network.is_threaded else 1)
    try:
        outputs = [job.result() for job in track([pool.submit(run, rows) for rows in batches], label)]
    finally:
        pool.shutdown(cancel_futures=True)
    return np.concatenate(outputs)[np.argsort(np.concatenate(batches))]


def _batches(lengths: np.ndarray, tokens: int) -> list[np.ndarray]:
    batches = []
    for length in np.unique(lengths):
        rows = np.flatnonzero(lengths == length)
        batches += np.array_split(rows, -(-len(rows) * length // tokens))
    # Short and long batches take turns, which keeps the estimate of the time left steady.
    return [batches[at] for at in np.random.default_rng(0).permutation(len(batches))]
