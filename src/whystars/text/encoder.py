"""Running pretrained transformers on many short texts."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers

from whystars.progress import track
from whystars.text.vectors import unit

TOKENS_PER_BATCH = 2048
# Passages are at most about 40 words, so only strings of symbols are ever cut.
MAX_TOKENS = 128


def choose_device() -> str:
    return "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"


def has_half_precision(device: str) -> bool:
    """Half precision is twice as fast on a processor that has it, and far slower on one that has not."""
    return device == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def quiet_transformers() -> None:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()


class Transformer:
    """A model from a folder, on the GPU if there is one."""

    def __init__(self, folder: Path, kind: Any) -> None:
        quiet_transformers()
        self.device = choose_device()
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        dtype = torch.bfloat16 if has_half_precision(self.device) else torch.float32
        self.model = kind.from_pretrained(folder, dtype=dtype, use_safetensors=True).to(self.device).eval()

    def apply(
        self, read: Callable[[Any], torch.Tensor], label: str, texts: Sequence[str], pairs: Sequence[str] | None = None
    ) -> np.ndarray:
        """Return `read(output)` for each text. A batch holds texts of one length, so nothing is padded."""
        encoded = self.tokenizer(
            list(texts), None if pairs is None else list(pairs), truncation=True, max_length=MAX_TOKENS
        )
        lengths = np.array([len(ids) for ids in encoded["input_ids"]])
        batches = []
        for length in np.unique(lengths):
            rows = np.flatnonzero(lengths == length)
            batches += np.array_split(rows, -(-len(rows) * length // TOKENS_PER_BATCH))
        # Short and long batches take turns, which keeps the estimate of the time left steady.
        batches = [batches[i] for i in np.random.default_rng(0).permutation(len(batches))]
        outputs = []
        with torch.inference_mode():
            for rows in track(batches, label):
                batch = {key: torch.tensor([v[row] for row in rows], device=self.device) for key, v in encoded.items()}
                outputs.append(read(self.model(**batch)).float().cpu().numpy())
        return np.concatenate(outputs)[np.argsort(np.concatenate(batches))]


class Encoder(Transformer):
    """A sentence encoder: the mean of the last layer, at unit length."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, transformers.AutoModel)

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        if not len(texts):
            return np.zeros((0, self.model.config.hidden_size), np.float32)
        return unit(self.apply(lambda output: output.last_hidden_state.float().mean(1), "Encoding", texts))
