"""The networks of BERT-pair: an encoder under the paper's head, or under our head that judges every aspect."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
import transformers
from torch import nn

from whystars.pretrained.devices import has_half_precision

HEAD_SPREAD = 0.02


def load_encoder(folder: Path, dropout: float, train_embeddings: bool) -> nn.Module:
    """The transformer in `folder`, ready to be fine-tuned."""
    encoder = transformers.AutoModel.from_pretrained(folder, dtype=torch.float32, use_safetensors=True)
    # The table of word pieces is most of a small encoder, and a few hundred labels touch little of it.
    encoder.get_input_embeddings().requires_grad_(train_embeddings)
    for module in encoder.modules():
        if isinstance(module, nn.Dropout):
            module.p = dropout
    return encoder


@contextmanager
def attention_for_training(encoder: Any, device: str) -> Iterator[None]:
    """In half precision on a processor, the fused attention's backward pass would take a third of the training.

    Afterwards the encoder has its own again, which rounds as it did for the stored models of earlier releases.
    """
    own = encoder.config._attn_implementation
    encoder.set_attn_implementation("eager" if has_half_precision(device) else own)
    try:
        yield
    finally:
        encoder.set_attn_implementation(own)


class PooledHead(nn.Module):
    """A linear layer on the pooled first token (Sun, Huang and Qiu, 2019, section 2.3). Gives rows × outputs."""

    def __init__(self, encoder: nn.Module, width: int, outputs: int, dropout: float) -> None:
        super().__init__()
        self.encoder = encoder
        self.pooler = None if getattr(encoder, "pooler", None) else nn.Sequential(nn.Linear(width, width), nn.Tanh())
        self.dropout = nn.Dropout(dropout)
        self.output = nn.Linear(width, outputs)
        nn.init.normal_(self.output.weight, std=HEAD_SPREAD)
        nn.init.zeros_(self.output.bias)

    def forward(self, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        """The logits of a tokenized batch, from its first token."""
        encoded = self.encoder(**batch)
        pooled = self.pooler(encoded.last_hidden_state[:, 0]) if self.pooler else encoded.pooler_output
        return self.output(self.dropout(pooled))


class OnePassHead(nn.Module):
    """Each aspect attends to the tokens of one encoding. Gives rows × aspects × labels, with `none` first.

    Whether an aspect is present has weights of its own. Polarity shares its weights, so rare aspects borrow it.
    """

    # Adam moves every weight at about the encoder's rate, which is too slow for a head that starts from nothing.
    GAIN = 20.0

    def __init__(self, encoder: nn.Module, width: int, aspects: int, labels: int, dropout: float) -> None:
        super().__init__()
        self.encoder = encoder
        self.dropout = nn.Dropout(dropout)
        self.queries = nn.Parameter(torch.zeros(2, aspects, width))
        self.presence = nn.Parameter(torch.zeros(aspects, width))
        self.polarity = nn.Parameter(torch.zeros(width, labels - 1))
        self.bias = nn.Parameter(torch.zeros(aspects, labels))

    def expect(self, shares: list[float]) -> None:
        """Start from how often each aspect is present. From even odds, a short training learns only to say `none`."""
        with torch.no_grad():
            self.bias[:, 0] = torch.tensor(shares).logit() / self.GAIN

    def forward(self, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        """The logits of a tokenized batch, for all aspects at once."""
        states = self.dropout(self.encoder(**batch).last_hidden_state)
        scores = self.GAIN * torch.einsum("rtw,haw->hrat", states, self.queries).float()
        attention = scores.masked_fill(batch["attention_mask"][:, None] == 0, -1e9).softmax(-1)
        naming, judging = attention @ states
        present = self.GAIN * ((naming * self.presence).sum(-1) + self.bias[:, 0]).float()
        polarity = self.GAIN * (judging @ self.polarity + self.bias[:, 1:]).float()
        absent, present = (nn.functional.logsigmoid(sign * present)[..., None] for sign in (-1, 1))
        return torch.cat([absent, present + polarity.log_softmax(-1)], -1)
