"""Multi-hop left-centre-right rotatory attention, with hierarchical attention (Truşcă et al., ICWE 2020, section 4).

Three bidirectional LSTMs read the left context, the target and the right context, into H^l, H^t and H^r. Each hop is

    r^l = att(H^l, t^l)    r^r = att(H^r, t^r)    t^l = att(H^t, r^l)    t^r = att(H^t, r^r)

from t^l = t^r = the mean of H^t, where att(H, q) = Σ_i softmax_i(tanh(h_i A q + c)) h_i.
Our departure: the embeddings are brought to unit variance, since sums of four layers would saturate the LSTMs.
"""

from collections.abc import Sequence

import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from whystars.supervised.settings import HaabsaSettings

# The groups of (r^l, r^r, t^l, t^r) that each method rescales, and whether it does so after every hop.
METHODS = {
    0: ([], False),
    1: ([slice(0, 4)], False),
    2: ([slice(0, 4)], True),
    3: ([slice(0, 2), slice(2, 4)], False),
    4: ([slice(0, 2), slice(2, 4)], True),
}

States = tuple[torch.Tensor, torch.Tensor]


class Reader(nn.Module):
    """A bidirectional LSTM, as two plain ones on padded rows: packed rows train many times slower on a processor."""

    def __init__(self, inputs: int, settings: HaabsaSettings) -> None:
        super().__init__()
        self.onward, self.backward = (nn.LSTM(inputs, settings.units, batch_first=True) for _ in range(2))
        self.dropout = nn.Dropout(settings.dropout)

    def forward(self, texts: list[torch.Tensor]) -> States:
        """Read texts of tokens × inputs, and return their padded states with the mask of those present."""
        device, inputs = next(self.parameters()).device, self.onward.input_size
        values = self.dropout(
            nn.functional.layer_norm(torch.cat([text.float() for text in texts]).to(device), [inputs])
        )
        lengths = [len(text) for text in texts]
        # The last row is there so that a batch of empty contexts still has a step.
        padded = pad_sequence([*values.split(lengths), values.new_zeros(1, inputs)], batch_first=True)[:-1]
        steps, ends = torch.arange(padded.shape[1], device=device), torch.tensor(lengths, device=device)[:, None]
        present = steps < ends
        turn = torch.where(present, ends - 1 - steps, steps)[..., None]
        backward = self.backward(padded.gather(1, turn.expand_as(padded)))[0]
        hidden = torch.cat([self.onward(padded)[0], backward.gather(1, turn.expand_as(backward))], -1)
        return hidden.float() * present[..., None], present


class Attention(nn.Module):
    """att(H, q). An empty context gives a zero vector."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.matrix = nn.Parameter(torch.empty(width, width).uniform_(-0.01, 0.01))
        self.bias = nn.Parameter(torch.zeros(1))

    def forward(self, states: States, query: torch.Tensor) -> torch.Tensor:
        """The states' average, weighted by their attention to `query`: texts × width."""
        hidden, present = states
        scores = torch.tanh((hidden * (query @ self.matrix.T)[:, None]).sum(-1) + self.bias)
        weights = scores.masked_fill(~present, -1e9).softmax(-1) * present
        return (weights[..., None] * hidden).sum(1)


class LcrRot(nn.Module):
    """Takes each row's left, target and right embeddings (tokens × `inputs`), and gives rows × `classes` logits."""

    def __init__(self, inputs: int, classes: int, settings: HaabsaSettings) -> None:
        super().__init__()
        width = 2 * settings.units
        self.hops = settings.hops
        self.groups, self.every_hop = METHODS[settings.attention]
        self.readers = nn.ModuleList(Reader(inputs, settings) for _ in range(3))
        self.attentions = nn.ModuleList(Attention(width) for _ in range(4))
        self.raters = nn.ModuleList(nn.Linear(width, 1) for _ in self.groups)
        self.dropout = nn.Dropout(settings.dropout)
        self.output = nn.Linear(4 * width, classes)

    def forward(self, rows: Sequence[Sequence[torch.Tensor]]) -> torch.Tensor:
        """Take each row's left context, target and right context, and return the logits of its sentiments."""
        left, target, right = (self.readers[part]([row[part] for row in rows]) for part in range(3))
        queries = [target[0].sum(1) / target[1].sum(1, keepdim=True).clamp(min=1)] * 2
        for hop in range(self.hops):
            contexts = [self.attentions[0](left, queries[0]), self.attentions[1](right, queries[1])]
            targets = [self.attentions[2](target, contexts[0]), self.attentions[3](target, contexts[1])]
            vectors = torch.stack([*contexts, *targets], 1)
            if self.groups and (self.every_hop or hop == self.hops - 1):
                vectors = self.rescale(vectors)
            queries = [vectors[:, 2], vectors[:, 3]]
        return self.output(self.dropout(vectors.flatten(1)))

    def rescale(self, vectors: torch.Tensor) -> torch.Tensor:
        """v_j ← ω_j v_j within each group, with ω = softmax_j(tanh(v_j · u + c))."""
        groups = [vectors[:, group] for group in self.groups]
        return torch.cat([v * torch.tanh(rate(v)).softmax(1) for v, rate in zip(groups, self.raters, strict=True)], 1)
