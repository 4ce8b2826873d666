"""Frozen vectors of word pieces, split around a target."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
import transformers
from safetensors import safe_open
from safetensors.torch import save_file

from whystars.core.atomic import draft_of
from whystars.core.settings import Device
from whystars.pretrained.devices import choose_device, has_half_precision
from whystars.pretrained.transformer import quiet_transformers
from whystars.supervised.settings import HaabsaSettings
from whystars.supervised.training import batches_by_length

BATCH_SIZE = 32

Parts = tuple[torch.Tensor, torch.Tensor, torch.Tensor]


class PieceVectors:
    """Contextual vectors are the sum of the encoder's last four layers; static ones are its input table."""

    def __init__(self, folder: Path, contextual: bool, device: Device = "auto") -> None:
        quiet_transformers()
        self.device = choose_device(device)
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        dtype = torch.bfloat16 if has_half_precision(self.device) else torch.float32
        self.model = transformers.AutoModel.from_pretrained(folder, dtype=dtype, use_safetensors=True)
        self.model.to(self.device).eval()
        self.contextual = contextual
        self.identity = f"{folder.resolve()} {contextual}"
        self.width: int = (
            self.model.config.hidden_size if contextual else self.model.get_input_embeddings().embedding_dim
        )

    def around(self, texts: Sequence[str], spans: Sequence[tuple[int, int]], cache: Path | None = None) -> list[Parts]:
        """The left context, the target and the reversed right context of each span.

        `cache` is a folder that keeps each text's vectors, so that no text is encoded twice.
        """
        keys = {text: _digest(self.identity, text) for text in texts}
        vectors = _kept_vectors(cache, set(keys.values())) if cache else {}
        if new := [text for text, key in keys.items() if key not in vectors]:
            found = dict(zip((keys[text] for text in new), self._vectors(new), strict=True))
            if cache:
                with draft_of(cache / f"{_digest(*found)}.safetensors") as draft:
                    save_file(found, draft)
            vectors |= found
        offsets = dict(zip(keys, self._tokenize(list(keys), with_offsets=True)["offset_mapping"], strict=True))
        rows = zip(texts, spans, strict=True)
        return [_split(vectors[keys[text]], np.array(offsets[text]), *span) for text, span in rows]

    def _tokenize(self, texts: list[str], with_offsets: bool = False) -> dict[str, list]:
        longest = min(self.tokenizer.model_max_length, 512)
        return dict(self.tokenizer(texts, truncation=True, max_length=longest, return_offsets_mapping=with_offsets))

    def _vectors(self, texts: list[str]) -> list[torch.Tensor]:
        encoded = self._tokenize(texts)
        lengths = np.array([len(ids) for ids in encoded["input_ids"]])
        found: dict[int, torch.Tensor] = {}
        for length in np.unique(lengths):
            alike = np.flatnonzero(lengths == length)
            for rows in (alike[batch] for batch in batches_by_length(lengths[alike], BATCH_SIZE)):
                batch = {key: torch.tensor([v[row] for row in rows], device=self.device) for key, v in encoded.items()}
                with torch.no_grad():
                    if self.contextual:
                        states = torch.stack(
                            self.model(**batch, output_hidden_states=True).hidden_states[-HaabsaSettings.layers :]
                        )
                        states = states.float().sum(0)
                    else:
                        states = self.model.get_input_embeddings()(batch["input_ids"])
                found.update(zip(rows.tolist(), states.cpu().half(), strict=True))
        # Rows of one batch share their memory, which a file of tensors may not.
        return [found[row].clone() for row in range(len(texts))]


def _digest(*parts: str) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def _kept_vectors(cache: Path, keys: set[str]) -> dict[str, torch.Tensor]:
    vectors: dict[str, torch.Tensor] = {}
    for path in sorted(cache.glob("*.safetensors")):
        with safe_open(path, "pt") as file:
            vectors |= {key: file.get_tensor(key) for key in keys.intersection(file.keys())}
    return vectors


def _split(vectors: torch.Tensor, offsets: np.ndarray, start: int, end: int) -> Parts:
    """Special tokens have no width, and are dropped."""
    starts, ends = offsets.T
    real = ends > starts
    left, right = real & (ends <= start), real & (starts >= end)
    left_part, target, right_part = (vectors[torch.from_numpy(rows)] for rows in (left, real & ~left & ~right, right))
    return (
        left_part[-HaabsaSettings.longest_context :],
        target[: HaabsaSettings.longest_target],
        right_part[: HaabsaSettings.longest_context].flip(0),
    )
