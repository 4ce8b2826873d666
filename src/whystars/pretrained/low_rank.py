"""Training low-rank changes to a frozen transformer (LoRA, Hu et al. 2021)."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
import torch
import transformers
from torch import nn

from whystars.core.progress import logger
from whystars.pretrained.devices import choose_device, has_half_precision


class LowRank(nn.Module):
    """A frozen linear layer plus `up @ down`, which starts at zero."""

    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(rank, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, rank))

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        """... × inputs to ... × outputs."""
        return self.frozen(states) + states @ self.down.T @ self.up.T


def add_low_rank(layers: Iterable[nn.Module], rank: int) -> None:
    """Give every linear module of these layers its trainable change."""
    for layer in layers:
        for name, module in list(layer.named_modules()):
            if isinstance(module, nn.Linear):
                layer.set_submodule(name, LowRank(module, rank))


def trained_arrays(model: nn.Module) -> dict[str, torch.Tensor]:
    """The changes, as `adapter.py` reads them."""
    trained = ((name, weight) for name, weight in model.named_parameters() if weight.requires_grad)
    return {name: weight.detach().cpu().half().contiguous() for name, weight in trained}


def draw_batches(lengths: np.ndarray, size: int, epochs: int, random: np.random.Generator) -> Iterator[np.ndarray]:
    """The rows of batches of about one length, which spares most of the padding."""
    for _ in range(epochs):
        order = np.argsort(lengths * random.uniform(0.9, 1.1, len(lengths)))
        batches = np.array_split(order, -(-len(lengths) // size))
        yield from (batches[at] for at in random.permutation(len(batches)))


def train(
    model: nn.Module, batches: Sequence[np.ndarray], loss_of: Callable[[np.ndarray], torch.Tensor], rate: float
) -> None:
    """Take one step for each batch."""
    device = choose_device()
    model.to(device).eval()
    is_half = has_half_precision(device)
    for module in model.modules() if is_half else ():
        # Else every step would convert the frozen weights anew.
        if isinstance(module, nn.Linear) and not module.weight.requires_grad:
            module.bfloat16()
    optimizer = torch.optim.AdamW([weight for weight in model.parameters() if weight.requires_grad], rate)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, len(batches) // 15, len(batches))
    for step, rows in enumerate(batches):
        with torch.autocast("cpu", enabled=is_half):
            loss = loss_of(rows)
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step % 25 == 0:
            logger.info("Step %d of %d: loss %.3f", step, len(batches), loss.item())
