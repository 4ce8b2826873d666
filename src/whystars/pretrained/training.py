"""Make what the package ships from the corpus: `python -m whystars.pretrained.training`.

The teacher's upper layers get low-rank changes (LoRA, Hu et al. 2021), trained with a head for each part of a reading.
"""

import argparse
import logging
import string
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
import torch
import transformers
from safetensors.torch import save_file
from torch import nn

from whystars.core.progress import logger
from whystars.core.settings import Settings
from whystars.pretrained.adapter import ADAPTERS, spell_symbols
from whystars.pretrained.corpus import ENGLISH, corpus_languages, read_examples, reading_targets
from whystars.pretrained.corpus.vectors import SHIPPED, SHIPPED_MULTILINGUAL, ship_vectors
from whystars.pretrained.corpus.words import english_words
from whystars.pretrained.devices import choose_device, has_half_precision
from whystars.pretrained.hub import ENCODER, MULTILINGUAL_ENCODER, MULTILINGUAL_TEACHER, TEACHER, describe, locate
from whystars.pretrained.models import open_encoder
from whystars.pretrained.protocols import READING
from whystars.pretrained.screen import ship_screen


class AdapterSettings(Settings):
    """The usual values for LoRA. The lowest layers know spelling and grammar, and need no change."""

    layers: int = 9
    rank: int = 8
    epochs: int = 2
    rate: float = 1.5e-3
    batch_size: int = 32
    max_tokens: int = 64
    # Real reviews often lack capitals and full stops, so this share of the examples loses each.
    carelessness: float = 0.25
    # The corpus has three complaints to two praises. These log-odds make the two sides even.
    praise_offset: float = 0.4


# It is four times as large, and has twice the examples.
MULTILINGUAL = AdapterSettings(layers=8, epochs=1, rate=1e-3, praise_offset=0.3)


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


class AdaptedTeacher(nn.Module):
    """A DeBERTa whose only trainable weights are the adapter's."""

    def __init__(self, model: dict[str, str], settings: AdapterSettings) -> None:
        super().__init__()
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(locate(model))
        self.base = transformers.AutoModel.from_pretrained(locate(model), dtype=torch.float32).requires_grad_(False)
        self.head = nn.Linear(2 * self.base.config.hidden_size, len(READING))
        self.settings = settings
        for layer in self.base.encoder.layer:
            layer.attention.self.register_forward_pre_hook(_trim_distances, with_kwargs=True)
        for layer in self.base.encoder.layer[-settings.layers :]:
            for name, module in list(layer.named_modules()):
                if isinstance(module, nn.Linear):
                    layer.set_submodule(name, LowRank(module, settings.rank))

    def forward(self, texts: list[str]) -> torch.Tensor:
        """Texts × READING, as log-odds."""
        most = self.settings.max_tokens
        batch = self.tokenizer(texts, padding=True, truncation=True, max_length=most, return_tensors="pt")
        states = self.base(**batch.to(self.base.device)).last_hidden_state
        mask = batch["attention_mask"][..., None]
        return self.head(torch.cat([states[:, 0], (states * mask).sum(1) / mask.sum(1)], dim=1))

    def arrays(self) -> dict[str, torch.Tensor]:
        """The adapter, as `adapter.py` reads it."""
        trained = {name: weight for name, weight in self.base.named_parameters() if weight.requires_grad}
        head = torch.vstack([self.head.weight.T, self.head.bias])
        head[-1, READING.index("polarity")] += self.settings.praise_offset
        return {name: weight.detach().cpu().half().contiguous() for name, weight in (trained | {"head": head}).items()}


def train_adapter(
    model: dict[str, str], texts: Sequence[str], targets: np.ndarray, settings: AdapterSettings
) -> AdaptedTeacher:
    """Train on texts × READING targets, in which NaN means that a question does not arise."""
    torch.manual_seed(0)
    device = choose_device()
    teacher = AdaptedTeacher(model, settings).to(device).eval()
    batches = list(_batches([spell_symbols(text) for text in texts], settings))
    optimizer = torch.optim.AdamW([weight for weight in teacher.parameters() if weight.requires_grad], settings.rate)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, len(batches) // 15, len(batches))
    for step, (rows, batch) in enumerate(batches):
        with torch.autocast("cpu", enabled=has_half_precision(device)):
            odds = teacher(batch).float()
        wanted = torch.tensor(targets[rows], device=device)
        losses = nn.functional.binary_cross_entropy_with_logits(odds, wanted.nan_to_num(), reduction="none")
        loss = (losses * ~wanted.isnan()).sum() / len(rows)
        loss.backward()
        nn.utils.clip_grad_norm_(teacher.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step % 25 == 0:
            logger.info("Step %d of %d: loss %.3f", step, len(batches), loss.item())
    return teacher


def _batches(texts: list[str], settings: AdapterSettings) -> Iterator[tuple[np.ndarray, list[str]]]:
    """Batches of texts of about one length, which spares most of the padding."""
    random = np.random.default_rng(0)
    lengths = np.array([len(text) for text in texts])

    def careless(text: str) -> str:
        is_lower, is_unfinished = random.random(2) < settings.carelessness
        text = text.lower() if is_lower else text
        return text.rstrip(string.punctuation.replace(")", "") + "。！") if is_unfinished else text

    for _ in range(settings.epochs):
        order = np.argsort(lengths * random.uniform(0.8, 1.25, len(texts)))
        batches = np.array_split(order, -(-len(texts) // settings.batch_size))
        for at in random.permutation(len(batches)):
            yield batches[at], [careless(texts[row]) for row in batches[at]]


def _trim_distances(attention: Any, args: tuple, kwargs: dict[str, Any]) -> tuple[tuple, dict[str, Any]]:
    """DeBERTa scores every token against 512 distances. Keeping those that can occur is exact, and twice as fast."""
    middle = len(kwargs["rel_embeddings"]) // 2
    attention.pos_ebd_size = span = min(args[0].shape[1], middle)
    return args, kwargs | {"rel_embeddings": kwargs["rel_embeddings"][middle - span : middle + span]}


def train_multilingual() -> None:
    """Write the multilingual teacher's adapter and screen, and the multilingual encoder's vectors."""
    encoder, codes = open_encoder(describe(MULTILINGUAL_ENCODER)), corpus_languages()
    ship_vectors(encoder, [ENGLISH, *codes], SHIPPED_MULTILINGUAL, english_words()[0])
    everything = read_examples([ENGLISH, *codes])
    ship_screen(encoder.encode(everything["text"].tolist()), reading_targets(everything))
    _ship_adapter(describe(MULTILINGUAL_TEACHER), everything, MULTILINGUAL)


def train_english() -> None:
    """Write the English teacher's adapter, and the English encoder's vectors."""
    ship_vectors(open_encoder(describe(ENCODER)), [ENGLISH], SHIPPED)
    _ship_adapter(describe(TEACHER), read_examples(), AdapterSettings())


def _ship_adapter(teacher: dict[str, str], examples: pd.DataFrame, settings: AdapterSettings) -> None:
    adapted = train_adapter(teacher, examples["text"].tolist(), reading_targets(examples), settings)
    save_file(adapted.arrays(), ADAPTERS[teacher["revision"]], {"revision": teacher["revision"]})


def main() -> None:
    """Write all that the package ships, or that of the one kind that is named."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    kinds = {"english": train_english, "multilingual": train_multilingual}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", nargs="?", choices=kinds)
    kind = parser.parse_args().kind
    for train in [kinds[kind]] if kind else kinds.values():
        train()


if __name__ == "__main__":
    main()
