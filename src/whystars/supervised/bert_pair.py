"""BERT-pair (Sun, Huang and Qiu, NAACL 2019), its BERT-single baseline, and our one-pass model.

A unit is a text, with its target if it has one. Each of its aspects gets one label, of which the first is `none`.

    qa-m, nli-m    the text beside a question about one aspect: a softmax over the labels
    qa-b, nli-b    a claim about one aspect and label beside the text: yes or no
    single         the text alone, with one network for each target and aspect
    one-pass       the text alone, with its target marked: every aspect from one encoding

The auxiliary sentences are those of the authors' code.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import torch
import transformers
from scipy.special import softmax

from whystars.core.errors import InputError
from whystars.core.progress import track
from whystars.core.settings import Device
from whystars.core.storage import load_model, save_model
from whystars.pretrained.devices import choose_device
from whystars.pretrained.hub import ENCODER, Pretrained, describe, locate
from whystars.pretrained.transformer import quiet_transformers
from whystars.supervised import training
from whystars.supervised.pair_networks import OnePassHead, PooledHead, attention_for_training, load_encoder
from whystars.supervised.settings import BertPairSettings, SupervisedSettings

NONE, UNKNOWN = "none", -1
PREDICTION_BATCH = 64

Opinions = Mapping[str, str | None]


def auxiliary(variant: str, aspect: str, label: str, target: str | None) -> str:
    """The second sentence of a pair, as the paper words it for this variant."""
    if variant == "qa-m":
        return f"what do you think of the {aspect} of {target or 'it'} ?"
    if variant == "qa-b":
        return f"the polarity of the aspect {aspect} {f'of {target} - ' if target else ''}is {label} ."
    return " - ".join(filter(None, [label if variant == "nli-b" else None, target, aspect]))


@dataclass(frozen=True)
class _Rows:
    """One network's inputs. `cells` indexes a units × aspects (× labels) array, a row at a time."""

    segments: list[tuple[str, ...]]
    cells: tuple[np.ndarray, ...]


class BertPair:
    """Finds each aspect's sentiment in a text, or `none`.

    `encoder` is a Hugging Face name or a folder. An opinion is a mapping such as `{"food": "positive"}`; an aspect
    that it lacks is `none`, and one that it maps to None is not learned from.
    """

    def __init__(
        self,
        aspects: Sequence[str],
        sentiments: Sequence[str] = ("negative", "neutral", "positive"),
        settings: BertPairSettings | None = None,
        encoder: Pretrained = ENCODER,
        seed: int = 0,
        device: Device = "auto",
    ) -> None:
        self.aspects, self.labels = list(aspects), [NONE, *sentiments]
        self.settings, self.encoder, self.seed = settings or BertPairSettings(), encoder, seed
        self.device = choose_device(device)
        self.networks_: dict[str, torch.nn.Module] = {}

    def fit(
        self,
        texts: Sequence[str],
        opinions: Sequence[Opinions],
        targets: Sequence[str] | None = None,
        checkpoints: Path | None = None,
        validation: float = SupervisedSettings.validation,
    ) -> Self:
        """Train, or go on from an earlier fit. A `validation` share of the texts chooses the epoch, if any."""
        texts, gold = list(texts), self._gold(opinions)
        if not self.networks_:
            self._open(describe(self.encoder))
        # Units that share a text stay on one side.
        codes, distinct = pd.factorize(np.array(texts, object))
        held = training.hold_out(len(distinct), validation, self.seed)[codes]
        for number, (name, rows) in enumerate(self._rows(texts, targets)):
            if name not in self.networks_:
                self.networks_[name] = network = self._new_network()
                if isinstance(network, OnePassHead):
                    network.expect((((gold > 0).sum(0) + 0.5) / ((gold != UNKNOWN).sum(0) + 1)).tolist())
            self._train(self.networks_[name], rows, gold, held, checkpoints and checkpoints / f"{number}.safetensors")
        return self

    def predict_proba(self, texts: Sequence[str], targets: Sequence[str] | None = None) -> np.ndarray:
        """Texts × aspects × `labels`."""
        scores = np.zeros((len(texts), len(self.aspects), len(self.labels)))
        for name, rows in self._rows(list(texts), targets) if len(texts) else ():
            if name not in self.networks_:
                raise InputError("This model was not trained, or not on this target. Call `fit` first.")
            logits = self._logits(self.networks_[name], self._tokenize(rows), np.arange(len(rows.segments)))
            chances = softmax(logits.astype(float), -1)
            scores[rows.cells] = chances[:, 1] if self._is_binary else chances
        return scores / scores.sum(-1, keepdims=True)

    def predict(self, texts: Sequence[str], targets: Sequence[str] | None = None) -> pd.DataFrame:
        """A row for each text and a column for each aspect."""
        return pd.DataFrame(np.array(self.labels)[self.predict_proba(texts, targets).argmax(-1)], columns=self.aspects)

    def save(self, folder: Path) -> None:
        """Write the model into a folder that `load` opens on any machine."""
        config = {"aspects": self.aspects, "sentiments": self.labels[1:], "settings": self.settings.model_dump()}
        arrays: dict[str, np.ndarray] = {}
        for number, network in enumerate(self.networks_.values()):
            arrays |= training.learned_arrays(network, f"{number}.")
        save_model(folder, config | {"encoder": self._pretrained, "networks": list(self.networks_)}, arrays)

    @classmethod
    def load(cls, folder: Path, device: Device = "auto") -> Self:
        """The model that `save` wrote, in this or any earlier release."""
        config, arrays = load_model(folder)
        settings = BertPairSettings(**config["settings"])
        model = cls(config["aspects"], config["sentiments"], settings, config["encoder"]["name"], device=device)
        model._open(config["encoder"])
        for number, name in enumerate(config["networks"]):
            model.networks_[name] = model._new_network()
            training.load_arrays(model.networks_[name], arrays, f"{number}.")
        return model

    @property
    def _is_binary(self) -> bool:
        return self.settings.variant.endswith("-b")

    def _open(self, pretrained: dict[str, str]) -> None:
        quiet_transformers()
        self._pretrained, self._folder = pretrained, locate(pretrained)
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(self._folder)

    def _new_network(self) -> torch.nn.Module:
        settings = self.settings
        torch.manual_seed(self.seed)
        encoder = load_encoder(self._folder, settings.dropout, settings.train_embeddings)
        width = transformers.AutoConfig.from_pretrained(self._folder).hidden_size
        if settings.variant == "one-pass":
            return OnePassHead(encoder, width, len(self.aspects), len(self.labels), settings.dropout).to(self.device)
        return PooledHead(encoder, width, 2 if self._is_binary else len(self.labels), settings.dropout).to(self.device)

    def _gold(self, opinions: Sequence[Opinions]) -> np.ndarray:
        gold = np.zeros((len(opinions), len(self.aspects)), int)
        for row, opinion in enumerate(opinions):
            for aspect, label in opinion.items():
                if aspect not in self.aspects or label not in (None, *self.labels):
                    raise InputError(
                        f"Opinion {row} is `{aspect}: {label}`. The aspects are {', '.join(self.aspects)}, and the "
                        f"labels {', '.join(self.labels)}."
                    )
                gold[row, self.aspects.index(aspect)] = UNKNOWN if label is None else self.labels.index(label)
        return gold

    def _rows(self, texts: list[str], targets: Sequence[str] | None) -> Iterator[tuple[str, _Rows]]:
        variant, units = self.settings.variant, range(len(texts))
        about = [""] * len(texts) if targets is None else list(targets)
        if variant == "one-pass":
            marked = [text.replace(it, f"* {it} *") if it else text for text, it in zip(texts, about, strict=True)]
            yield "", _Rows([(text,) for text in marked], (np.array(units),))
        elif variant == "single":
            for target, (column, aspect) in product(sorted(set(about)), enumerate(self.aspects)):
                own = np.flatnonzero(np.array(about) == target)
                yield f"{target}\n{aspect}", _Rows([(texts[unit],) for unit in own], (own, np.full(len(own), column)))
        else:
            labels = range(len(self.labels) if self._is_binary else 1)
            cells = list(product(units, range(len(self.aspects)), labels))
            pairs = [(texts[u], auxiliary(variant, self.aspects[a], self.labels[y], about[u])) for u, a, y in cells]
            index = tuple(np.array(cells).T)
            yield "", _Rows([pair[::-1] for pair in pairs], index) if self._is_binary else _Rows(list(pairs), index[:2])

    def _tokenize(self, rows: _Rows) -> dict[str, list[list[int]]]:
        columns = map(list, zip(*rows.segments, strict=True))
        return dict(self._tokenizer(*columns, truncation=True, max_length=self.settings.max_tokens))

    def _forward(self, network: torch.nn.Module, tokens: dict[str, list], rows: np.ndarray) -> torch.Tensor:
        batch = self._tokenizer.pad({key: [values[row] for row in rows] for key, values in tokens.items()})
        return network({key: torch.tensor(values, device=self.device) for key, values in batch.items()}).float()

    def _logits(self, network: torch.nn.Module, tokens: dict[str, list], rows: np.ndarray) -> np.ndarray:
        """A batch holds rows of one length, so that no answer depends on padding."""
        lengths = np.array([len(tokens["input_ids"][row]) for row in rows])
        alike = [np.flatnonzero(lengths == length) for length in np.unique(lengths)]
        batches = [batch for same in alike for batch in np.array_split(same, -(-len(same) // PREDICTION_BATCH))]
        with torch.no_grad(), training.mixed_precision(network):
            outputs = [self._forward(network, tokens, rows[batch]).cpu().numpy() for batch in track(batches, "Judging")]
        return np.concatenate(outputs)[np.argsort(np.concatenate(batches))]

    def _train(
        self, network: torch.nn.Module, rows: _Rows, gold: np.ndarray, held: np.ndarray, checkpoint: Path | None
    ) -> None:
        tokens, answers = self._tokenize(rows), gold[rows.cells[:2]]
        if self._is_binary:
            answers = np.where(answers == UNKNOWN, UNKNOWN, answers == rows.cells[2])
        known = (answers != UNKNOWN).reshape(len(answers), -1).any(1)
        taught, checked = (np.flatnonzero(known & (held[rows.cells[0]] == side)) for side in (False, True))

        def loss(batch: np.ndarray) -> torch.Tensor:
            logits = self._forward(network, tokens, taught[batch]).flatten(0, -2)
            wanted = torch.tensor(answers[taught[batch]].ravel(), device=logits.device)
            return torch.nn.functional.cross_entropy(logits, wanted, ignore_index=UNKNOWN)

        def accuracy() -> float:
            right = self._logits(network, tokens, checked).argmax(-1) == answers[checked]
            return float(right[answers[checked] != UNKNOWN].mean())

        settings = self.settings
        schedule = training.Schedule(settings.epochs, settings.rate, settings.batch_size, self.seed)
        lengths = np.array([len(tokens["input_ids"][row]) for row in taught], int)
        with attention_for_training(network.encoder, self.device):
            training.train(network, lengths, loss, accuracy if len(checked) else None, schedule, checkpoint)
