"""Running pretrained transformers on many short texts."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers

from whystars.core.progress import track
from whystars.core.settings import Device
from whystars.pretrained.devices import choose_device, has_half_precision

TOKENS_PER_BATCH = 2048
# Passages are at most about 40 words, so only strings of symbols are ever cut.
MAX_TOKENS = 128


def quiet_transformers() -> None:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()


class Transformer:
    """A model and its tokenizer from a folder. `kind` is one of transformers' automatic classes."""

    def __init__(self, folder: Path, kind: Any, device: Device) -> None:
        quiet_transformers()
        self.device = choose_device(device)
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
