"""One training loop for the networks: batches of like length, the best epoch by held-out rows, and resuming."""

import json
import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from whystars.core.progress import logger, track
from whystars.pretrained.devices import has_half_precision
from whystars.supervised.settings import SupervisedSettings

# Rows are sorted by length within runs of this many batches, so batches differ from epoch to epoch.
SORTED_BATCHES = 30

Weights = dict[str, torch.Tensor]


@dataclass(frozen=True)
class Schedule:
    """AdamW, whose rate rises for a tenth of the steps and then falls to zero."""

    epochs: int
    rate: float
    batch_size: int
    seed: int = 0


def mixed_precision(network: torch.nn.Module) -> AbstractContextManager:
    """A context in which the network computes in half precision, where that is faster."""
    device = next(network.parameters()).device.type
    return torch.autocast("cpu", torch.bfloat16, enabled=has_half_precision(device))


def batches_by_length(lengths: np.ndarray, size: int, random: np.random.Generator | None = None) -> list[np.ndarray]:
    """Every row once. Without `random`, the shortest come first."""
    order = random.permutation(len(lengths)) if random else np.arange(len(lengths))
    reach = size * SORTED_BATCHES if random else max(len(order), 1)
    runs = [order[start : start + reach] for start in range(0, len(order), reach)]
    runs = [run[np.argsort(lengths[run], kind="stable")] for run in runs]
    batches = [run[start : start + size] for run in runs for start in range(0, len(run), size)]
    return [batches[at] for at in random.permutation(len(batches))] if random else batches


def hold_out(rows: int, share: float, seed: int) -> np.ndarray:
    """Which rows to keep out of training."""
    return np.random.default_rng(seed).permutation(rows) < int(share * rows)


def train(
    network: torch.nn.Module,
    lengths: np.ndarray,
    loss: Callable[[np.ndarray], torch.Tensor],
    quality: Callable[[], float] | None,
    schedule: Schedule,
    checkpoint: Path | None = None,
) -> list[float]:
    """Leave the network at its epoch of best `quality`, or else its last, and return each epoch's quality.

    `checkpoint` is a file that is renewed after each epoch. A training that finds it goes on to the same result.
    """
    trained: Weights = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
    groups = [
        {
            "params": [weight for weight in trained.values() if weight.dim() > 1],
            "weight_decay": SupervisedSettings.weight_decay,
        },
        {"params": [weight for weight in trained.values() if weight.dim() <= 1], "weight_decay": 0.0},
    ]
    optimizer = torch.optim.AdamW(groups, schedule.rate, eps=1e-6, fused=True)
    on_mps = next(network.parameters()).device.type == "mps"  # It has no `foreach` kernels.
    history: list[float] = []
    best: Weights = {}
    if checkpoint and checkpoint.exists():
        history, best = _resume(checkpoint, network, optimizer)
        logger.info("Resuming after epoch %d", len(history))
    for epoch in range(len(history), schedule.epochs):
        random = np.random.default_rng([schedule.seed, epoch])
        torch.manual_seed(int(random.integers(2**31)))
        batches = batches_by_length(lengths, schedule.batch_size, random)
        network.train()
        for step, rows in enumerate(track(batches, f"Epoch {epoch + 1} of {schedule.epochs}")):
            done = (epoch + (step + 0.5) / len(batches)) / schedule.epochs
            for group in optimizer.param_groups:
                group["lr"] = schedule.rate * min(
                    done / SupervisedSettings.warm_up, (1 - done) / (1 - SupervisedSettings.warm_up)
                )
            optimizer.zero_grad()
            with mixed_precision(network):
                error = loss(rows)
            error.backward()
            torch.nn.utils.clip_grad_norm_(trained.values(), 1.0, foreach=not on_mps)
            optimizer.step()
        network.eval()
        history.append(quality() if quality else 0.0)
        if history[-1] >= max(history[:-1], default=-math.inf):
            best = {name: weight.detach().clone() for name, weight in trained.items()}
        if checkpoint:
            _save(checkpoint, history, {"now": trained, "best": best}, optimizer)
    network.load_state_dict(best, strict=False)
    network.eval()
    return history


def _save(path: Path, history: list[float], weights: dict[str, Weights], optimizer: torch.optim.Optimizer) -> None:
    parts = weights | {str(number): state for number, state in optimizer.state_dict()["state"].items()}
    tensors = {f"{part}/{name}": value.detach().cpu() for part, named in parts.items() for name, value in named.items()}
    path.parent.mkdir(parents=True, exist_ok=True)
    save_file(tensors, path.with_suffix(".unfinished"), {"history": json.dumps(history)})
    path.with_suffix(".unfinished").replace(path)


def _resume(path: Path, network: torch.nn.Module, optimizer: torch.optim.Optimizer) -> tuple[list[float], Weights]:
    parts: dict[str, Weights] = {}
    for key, value in load_file(path).items():
        part, _, name = key.partition("/")
        parts.setdefault(part, {})[name] = value
    network.load_state_dict(parts.pop("now"), strict=False)
    best = parts.pop("best")
    optimizer.load_state_dict(optimizer.state_dict() | {"state": {int(key): state for key, state in parts.items()}})
    with safe_open(path, "pt") as file:
        return json.loads(file.metadata()["history"]), best


def learned_arrays(network: torch.nn.Module, prefix: str = "") -> dict[str, np.ndarray]:
    """The weights that training moves. The frozen ones are the pretrained model's."""
    weights = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
    return {prefix + name: weight.detach().cpu().numpy() for name, weight in weights.items()}


def load_arrays(network: torch.nn.Module, arrays: dict[str, np.ndarray], prefix: str = "") -> None:
    """Set the network's trainable weights from arrays that are named as they are, after `prefix`."""
    names = [name for name, weight in network.named_parameters() if weight.requires_grad]
    network.load_state_dict({name: torch.from_numpy(arrays[prefix + name]) for name in names}, strict=False)
    network.eval()
