"""Training the multilingual encoder's adapter, which teaches it the language of reviews.

As published, it gives much the same vector to many Korean passages, and to terse complaints in any language.
It learns to give a text the vector of its English counterpart, as it was first taught (Reimers and Gurevych, 2020).
"""

import numpy as np
import pandas as pd
import torch
import transformers
from torch import nn

from whystars.core.settings import Settings
from whystars.core.vectors import unit
from whystars.pretrained.corpus import FOLDER, corpus_languages, read_clauses, read_passages, read_problems
from whystars.pretrained.hub import locate
from whystars.pretrained.low_rank import add_low_rank, draw_batches, train, trained_arrays
from whystars.pretrained.protocols import Encoder


class AlignmentSettings(Settings):
    """The usual values for LoRA and for a contrastive loss."""

    rank: int = 16
    epochs: int = 1
    rate: float = 1.5e-3
    batch_size: int = 64
    temperature: float = 0.07
    # Of the loss that holds a vector to its target, beside the one that parts it from other texts' targets.
    closeness: float = 6.0
    # True translations say more than wordings that only share a problem, so they are read this many times.
    translation_repeats: int = 2


def read_translated() -> pd.DataFrame:
    """`english, text`: each language's clauses, and Korean for some of the English passages."""
    korean = pd.read_csv(FOLDER / "languages/ko/translations.csv", keep_default_na=False)
    return pd.concat([korean, read_clauses(corpus_languages())[korean.columns]])


def draw_targets(published: Encoder, settings: AlignmentSettings) -> tuple[list[str], np.ndarray]:
    """Texts, and the vector that each should have."""
    english = read_problems()
    vectors = pd.DataFrame(published.encode(english["text"].tolist())).groupby(english["name"].to_numpy()).mean()
    problems = unit(unit(vectors.to_numpy()) + published.encode(vectors.index.tolist()) / 2)
    # English keeps its vectors, and so do whole passages in the languages that the encoder reads well.
    texts = [*read_passages()["text"][::2], *english["text"][::3], *vectors.index]
    texts += [text for code in corpus_languages() if code != "ko" for text in read_passages(code)["text"][::2]]
    targets = [published.encode(texts)]
    for table in map(read_problems, corpus_languages()):
        own, meant = published.encode(table["text"].tolist()), problems[vectors.index.get_indexer(table["name"])]
        # A wording keeps what is its own as far as it was understood.
        targets.append(unit(meant + (own * meant).sum(1, keepdims=True).clip(0) * own))
        texts += table["text"].tolist()
    translated = pd.concat([read_translated()] * settings.translation_repeats)
    return [*texts, *translated["text"]], np.vstack([*targets, published.encode(translated["english"].tolist())])


def train_encoder(
    model: dict[str, str], texts: list[str], targets: np.ndarray, settings: AlignmentSettings
) -> dict[str, torch.Tensor]:
    """The adapter's arrays."""
    torch.manual_seed(0)
    tokenizer = transformers.AutoTokenizer.from_pretrained(locate(model))
    base = transformers.AutoModel.from_pretrained(locate(model), dtype=torch.float32).requires_grad_(False)
    add_low_rank(base.encoder.layer, settings.rank)

    def loss_of(rows: np.ndarray) -> torch.Tensor:
        batch = tokenizer([texts[row] for row in rows], padding=True, return_tensors="pt").to(base.device)
        states = base(**batch).last_hidden_state * batch["attention_mask"][..., None]
        with torch.autocast("cpu", enabled=False):
            cosines = nn.functional.normalize(states.float().sum(1)) @ torch.tensor(targets[rows]).to(base.device).T
        # Soft labels, since two texts of a batch may mean the same.
        alike = torch.tensor(targets[rows] @ targets[rows].T / settings.temperature).softmax(1).to(base.device)
        parting = nn.functional.cross_entropy(cosines / settings.temperature, alike)
        return parting + settings.closeness * (1 - cosines.diagonal().mean())

    lengths = np.array(list(map(len, tokenizer(texts)["input_ids"])))
    batches = list(draw_batches(lengths, settings.batch_size, settings.epochs, np.random.default_rng(0)))
    train(base, batches, loss_of, settings.rate)
    return trained_arrays(base)
