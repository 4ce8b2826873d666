"""Make what the package ships from the corpus: `python -m whystars.pretrained.training`.

The teacher's upper layers get low-rank changes, trained with a head for each part of a reading.
"""

import argparse
import logging
import string
from typing import Any

import numpy as np
import pandas as pd
import torch
import transformers
from safetensors.torch import save_file
from torch import nn

from whystars.core.settings import Settings
from whystars.pretrained.adapter import adapter_path, spell_symbols
from whystars.pretrained.aligning import AlignmentSettings, draw_targets, train_encoder
from whystars.pretrained.corpus import ENGLISH, corpus_languages, read_clauses, read_examples, reading_targets
from whystars.pretrained.corpus.claims import draw_claims
from whystars.pretrained.corpus.vectors import SHIPPED, SHIPPED_MULTILINGUAL, ship_vectors
from whystars.pretrained.corpus.words import english_words
from whystars.pretrained.encoder import PublishedEncoder
from whystars.pretrained.hub import (
    ENCODER,
    MULTILINGUAL_ENCODER,
    MULTILINGUAL_TEACHER,
    PINNED,
    TEACHER,
    describe,
    locate,
)
from whystars.pretrained.low_rank import add_low_rank, draw_batches, train, trained_arrays
from whystars.pretrained.models import open_encoder
from whystars.pretrained.protocols import READING, Encoder
from whystars.pretrained.screen import ship_screen
from whystars.pretrained.store import NO_STORE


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
    # These give near but wrong claims the log-odds that the English teacher gives them, for which the bars were set.
    claim_scale: float = 1.5
    claim_offset: float = -4.0


# It is four times as large, and has twice the examples.
MULTILINGUAL = AdapterSettings(layers=8, epochs=1, rate=1e-3, praise_offset=0.3)
# In each language.
CLAIMS = 900


class AdaptedTeacher(nn.Module):
    """A DeBERTa whose only trainable weights are the adapter's. It has an output for each of `questions`."""

    def __init__(self, model: dict[str, str], settings: AdapterSettings, questions: int) -> None:
        super().__init__()
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(locate(model))
        self.base = transformers.AutoModel.from_pretrained(locate(model), dtype=torch.float32).requires_grad_(False)
        self.head = nn.Linear(2 * self.base.config.hidden_size, questions)
        self.settings = settings
        for layer in self.base.encoder.layer:
            layer.attention.self.register_forward_pre_hook(_trim_distances, with_kwargs=True)
        add_low_rank(self.base.encoder.layer[-settings.layers :], settings.rank)

    def forward(self, texts: list[str | tuple[str, str]]) -> torch.Tensor:
        """Texts, or pairs of a text and a claim, × questions, as log-odds."""
        most = self.settings.max_tokens
        batch = self.tokenizer(texts, padding=True, truncation=True, max_length=most, return_tensors="pt")
        states = self.base(**batch.to(self.base.device)).last_hidden_state
        mask = batch["attention_mask"][..., None]
        return self.head(torch.cat([states[:, 0], (states * mask).sum(1) / mask.sum(1)], dim=1))

    def arrays(self) -> dict[str, torch.Tensor]:
        """The adapter, as `adapter.py` reads it."""
        head = torch.vstack([self.head.weight.T, self.head.bias]).detach()
        head[-1, READING.index("polarity")] += self.settings.praise_offset
        head[:, len(READING) :] *= self.settings.claim_scale
        head[-1, len(READING) :] += self.settings.claim_offset
        return trained_arrays(self.base) | {"head": head.cpu().half().contiguous()}


def train_adapter(teacher: AdaptedTeacher, examples: pd.DataFrame) -> None:
    """Train on rows of `read_examples()`, and on those of `draw_claims`, whose answer is the last output."""
    random, settings = np.random.default_rng(0), teacher.settings
    examples = examples.reindex(columns=["sentiment", "kind", "specific", "text", "claim", "holds"])
    is_claim = examples["claim"].notna().to_numpy()
    targets = np.full((len(examples), len(READING) + 1), np.nan, np.float32)
    targets[~is_claim, :-1] = reading_targets(examples[~is_claim].astype({"specific": bool}))
    targets[is_claim, -1] = examples["holds"][is_claim]
    texts, claims = list(map(spell_symbols, examples["text"])), examples["claim"].fillna("").tolist()

    def careless(row: int) -> str | tuple[str, str]:
        is_lower, is_unfinished = random.random(2) < settings.carelessness
        text = texts[row].lower() if is_lower else texts[row]
        text = text.rstrip(string.punctuation.replace(")", "") + "。！") if is_unfinished else text
        return (text, claims[row]) if claims[row] else text

    def loss_of(rows: np.ndarray) -> torch.Tensor:
        odds = teacher(list(map(careless, rows))).float()
        wanted = torch.tensor(targets[rows, : odds.shape[1]], device=odds.device)
        losses = nn.functional.binary_cross_entropy_with_logits(odds, wanted.nan_to_num(), reduction="none")
        return (losses * ~wanted.isnan()).sum() / len(rows)

    joined = [f"{text} {claim}" for text, claim in zip(texts, claims, strict=True)]
    lengths = np.array(list(map(len, teacher.tokenizer(joined)["input_ids"])))
    train(teacher, list(draw_batches(lengths, settings.batch_size, settings.epochs, random)), loss_of, settings.rate)


def _trim_distances(attention: Any, args: tuple, kwargs: dict[str, Any]) -> tuple[tuple, dict[str, Any]]:
    """DeBERTa scores every token against 512 distances. Keeping those that can occur is exact, and twice as fast."""
    middle = len(kwargs["rel_embeddings"]) // 2
    attention.pos_ebd_size = span = min(args[0].shape[1], middle)
    return args, kwargs | {"rel_embeddings": kwargs["rel_embeddings"][middle - span : middle + span]}


def train_multilingual_encoder() -> None:
    """Write the multilingual encoder's adapter, and what rests on it: its vectors and the teacher's screen."""
    model, codes, settings = describe(MULTILINGUAL_ENCODER), corpus_languages(), AlignmentSettings()
    published, encoder = PublishedEncoder(model, "auto", NO_STORE), open_encoder(model)
    save_file(train_encoder(model, *draw_targets(published, settings), settings), adapter_path(model["revision"]))
    ship_vectors(encoder, [ENGLISH, *codes], SHIPPED_MULTILINGUAL, english_words()[0])
    everything = pd.concat([read_examples([ENGLISH, *codes]), read_clauses(codes)])
    ship_screen(encoder.encode(everything["text"].tolist()), reading_targets(everything))


def train_multilingual_teacher() -> None:
    """Write the multilingual teacher's adapter."""
    teacher = _untrained(MULTILINGUAL_TEACHER, MULTILINGUAL, len(READING) + 1)
    second = second_round(PublishedEncoder(describe(MULTILINGUAL_ENCODER), "auto", NO_STORE))
    for examples in (read_examples([ENGLISH, *corpus_languages()]), second, last_round(second)):
        train_adapter(teacher, examples)
    save_file(teacher.arrays(), adapter_path(PINNED[MULTILINGUAL_TEACHER]))


def second_round(encoder: Encoder) -> pd.DataFrame:
    """The other languages once more, and claims: the multilingual teacher judges those badly until it is taught."""
    codes = corpus_languages()
    claims = [draw_claims(encoder, code, CLAIMS * (3 if code == ENGLISH else 1)) for code in (ENGLISH, *codes)]
    english = read_examples().sample(frac=0.4, random_state=0)
    return pd.concat([english, read_examples(codes), *claims], ignore_index=True)


def last_round(earlier: pd.DataFrame) -> pd.DataFrame:
    """Everyday clauses come last, since they are most like real reviews. Some earlier rows keep their lessons alive."""
    return pd.concat([read_clauses(corpus_languages()), earlier.sample(frac=0.25, random_state=0)], ignore_index=True)


def train_english() -> None:
    """Write the English teacher's adapter, and the English encoder's vectors."""
    ship_vectors(open_encoder(describe(ENCODER)), [ENGLISH], SHIPPED)
    teacher = _untrained(TEACHER, AdapterSettings(), len(READING))
    train_adapter(teacher, read_examples())
    save_file(teacher.arrays(), adapter_path(PINNED[TEACHER]))


def _untrained(name: str, settings: AdapterSettings, questions: int) -> AdaptedTeacher:
    torch.manual_seed(0)
    return AdaptedTeacher(describe(name), settings, questions)


def main() -> None:
    """Write all that the package ships, or that of the one kind that is named."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    kinds = {"english": train_english, "encoder": train_multilingual_encoder, "teacher": train_multilingual_teacher}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", nargs="?", choices=kinds)
    kind = parser.parse_args().kind
    for make in [kinds[kind]] if kind else kinds.values():
        make()


if __name__ == "__main__":
    main()
