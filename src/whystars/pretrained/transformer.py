"""Any Hugging Face transformer, on any device, in torch."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
import transformers

from whystars.pretrained.adapter import weight_changes
from whystars.pretrained.network import MAX_TOKENS, Form, Output, Tokenized


def quiet_transformers() -> None:
    """Keep the library's warnings and progress bars out of the user's terminal."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()


class TorchNetwork:
    """A `Network` in full precision."""

    tokens_per_batch = 2048
    is_threaded = False

    def __init__(self, folder: Path, revision: str, form: Form, device: str) -> None:
        quiet_transformers()
        kind = transformers.AutoModelForSequenceClassification if form == "classifier" else transformers.AutoModel
        self.device = device
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
        self.model = kind.from_pretrained(folder, dtype=torch.float32, use_safetensors=True).to(device).eval()
        for name, change in weight_changes(revision).items() if form == "adapted" else ():
            self.model.get_parameter(name).data += torch.tensor(change, device=device)

    def tokenize(self, texts: Sequence[str], pairs: Sequence[str] | None) -> Tokenized:
        """Each text's token ids and segment ids."""
        limits = {"truncation": True, "max_length": min(MAX_TOKENS, self.tokenizer.model_max_length)}
        found = self.tokenizer(list(texts), pairs and list(pairs), return_token_type_ids=True, **limits)
        return list(zip(found["input_ids"], found["token_type_ids"], strict=True))

    def forward(self, ids: np.ndarray, segments: np.ndarray) -> Output:
        """The states of texts × tokens. An encoder-decoder gives its decoder's."""
        batch = {"input_ids": ids, "token_type_ids": segments, "attention_mask": np.ones_like(ids)}
        taken = [name for name in batch if name in self.tokenizer.model_input_names]
        with torch.inference_mode():
            inputs = {name: torch.tensor(batch[name], device=self.device) for name in taken}
            output = self.model(**inputs, output_hidden_states=True)
        states = output.get("hidden_states") or output["decoder_hidden_states"]
        logits = output["logits"].cpu().numpy() if "logits" in output else None
        return Output(states[-1].cpu().numpy(), logits)
