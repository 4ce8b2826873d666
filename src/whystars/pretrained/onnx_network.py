"""BERT and DeBERTa on a processor, in ONNX Runtime. Neither torch nor transformers is loaded."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from safetensors import safe_open
from scipy.special import ndtr
from tokenizers import Tokenizer

from whystars.core.storage import read_json
from whystars.pretrained.adapter import weight_changes
from whystars.pretrained.network import MAX_TOKENS, Form, Output, Tokenized
from whystars.pretrained.onnx_graph import build_graph, can_build, distance_inputs

TABLES = ("word", "position", "token_type")
NUMBERS = {"F32": "<f4", "F16": "<f2"}


class OnnxNetwork:
    """A `Network` whose answer for a text is the same to the last bit in any batch."""

    # A batch's widest layer then fits in a core's own cache.
    tokens_per_batch = 256
    is_threaded = True

    def __init__(self, folder: Path, revision: str, form: Form) -> None:
        config = read_json(folder / "config.json")
        weights = {_bare(name): array for name, array in _mapped(folder / "model.safetensors").items()}
        if form == "adapted":
            weights |= {name: weights[name] + change for name, change in weight_changes(revision).items()}
        self._is_relative = config["model_type"] == "deberta-v2"
        tables = TABLES[:1] if self._is_relative else TABLES
        self._tables = {name: weights[f"embeddings.{name}_embeddings.weight"] for name in tables}
        names = [f"{layer}.{part}" for layer in ("pooler.dense", "classifier") for part in ("weight", "bias")]
        self._classifier = [weights[name].astype(np.float32) for name in names] if form == "classifier" else []

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(build_graph(config, weights), options, ["CPUExecutionProvider"])

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(min(MAX_TOKENS, config["max_position_embeddings"]))

    @staticmethod
    def can_run(folder: Path, config: Mapping[str, Any], form: Form) -> bool:
        """Whether the model in this folder is one that the graph computes, with its weights under the usual names."""
        if not (can_build(config) and (folder / "tokenizer.json").exists()):
            return False
        needed = {"embeddings.LayerNorm.weight", *["classifier.weight"] * (form == "classifier")}
        with safe_open(folder / "model.safetensors", "numpy") as file:
            types = {_bare(name): file.get_slice(name).get_dtype() for name in file.keys()}  # noqa: SIM118
        return all(types.get(name) in NUMBERS for name in needed)

    def tokenize(self, texts: Sequence[str], pairs: Sequence[str] | None) -> Tokenized:
        """Each text's token ids and segment ids."""
        encodings = map(self._tokenizer.encode, texts, [None] * len(texts) if pairs is None else pairs)
        return [(encoding.ids, encoding.type_ids) for encoding in encodings]

    def forward(self, ids: np.ndarray, segments: np.ndarray) -> Output:
        """The states of texts × tokens."""
        rows = {"word": ids, "position": np.arange(ids.shape[1]), "token_type": segments}
        inputs = {"embeddings": sum(table[rows[name]].astype(np.float32) for name, table in self._tables.items())}
        (states,) = self._session.run(None, inputs | (distance_inputs(ids.shape[1]) if self._is_relative else {}))
        return Output(states, self._classify(states[:, 0]) if self._classifier else None)

    def _classify(self, first_tokens: np.ndarray) -> np.ndarray:
        # BLAS adds up in an order that depends on the size of the batch, and einsum does not.
        pooler, pooler_bias, classifier, bias = self._classifier
        pooled = np.einsum("ti,oi->to", first_tokens, pooler) + pooler_bias
        pooled = pooled * ndtr(pooled) if self._is_relative else np.tanh(pooled)
        return np.einsum("ti,oi->to", pooled, classifier) + bias


def _mapped(path: Path) -> dict[str, np.ndarray]:
    """A safetensors file's weights, left on disk: of a table of 250,000 tokens, a file of reviews uses few rows."""
    content = np.asarray(np.memmap(path, mode="r"))
    size = int(content[:8].view("<u8")[0])
    header, data = json.loads(content[8 : 8 + size].tobytes()), content[8 + size :]
    return {
        name: data[slice(*entry["data_offsets"])].view(NUMBERS[entry["dtype"]]).reshape(entry["shape"])
        for name, entry in header.items()
        if entry.get("dtype") in NUMBERS
    }


def _bare(name: str) -> str:
    return name.removeprefix("bert.").removeprefix("deberta.")
