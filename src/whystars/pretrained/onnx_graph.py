"""BERT's and DeBERTa's layers as an ONNX graph that multiplies in 8 bits, built straight from their weights.

An exported graph would need torch loaded, and ONNX Runtime's own quantizer scales a whole batch at once, so that a
text's answer would depend on its neighbours. Here each token has its own scale, and integer products are exact.
"""

from collections.abc import Mapping
from itertools import count
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

# Processors without VNNI add pairs of products in 16 bits, which weights of 8 full bits could overflow.
WEIGHT_LEVELS, ACTIVATION_LEVELS = 63, 127
CONTRIBUTED = "com.microsoft"
PROJECTIONS = {"bert": ("query", "key", "value"), "deberta-v2": ("query_proj", "key_proj", "value_proj")}
# What a config must say for the graph to be the model. A key that it lacks has its first value here.
REQUIRED: dict[str, dict[str, list]] = {
    "bert": {"hidden_act": ["gelu"], "position_embedding_type": ["absolute"], "is_decoder": [False]},
    "deberta-v2": {"hidden_act": ["gelu"], "pooler_hidden_act": ["gelu"], "conv_kernel_size": [0]},
}
DEBERTA_V3 = {"share_att_key": True, "position_biased_input": False, "norm_rel_ebd": "layer_norm", "type_vocab_size": 0}
# Up to half as many tokens apart, each distance has a bucket of its own.
POSITION_BUCKETS = 256

Weights = Mapping[str, np.ndarray]


def can_build(config: Mapping[str, Any]) -> bool:
    """Whether `build_graph` computes the model with this Hugging Face config."""
    kind = config.get("model_type")
    if kind not in REQUIRED or any(config.get(key, known[0]) not in known for key, known in REQUIRED[kind].items()):
        return False
    is_v3 = DEBERTA_V3.items() <= config.items() and config.get("position_buckets") == POSITION_BUCKETS
    return kind == "bert" or (is_v3 and all(part in config.get("pos_att_type", "") for part in ("c2p", "p2c")))


def distance_inputs(tokens: int) -> dict[str, np.ndarray]:
    """DeBERTa's further inputs: the distances that can occur, and where each pair of tokens finds its own."""
    query, key = np.indices((tokens, tokens))
    distances = np.arange(1 - tokens, tokens)
    column = query - key + tokens - 1
    return {
        "distances": distances + POSITION_BUCKETS,
        "by_query": query * len(distances) + column,
        "by_key": key * len(distances) + column,
    }


def build_graph(config: Mapping[str, Any], weights: Weights) -> bytes:
    """From `embeddings`, summed but not yet normalized, to the last layer's states. Both are texts × tokens × width."""
    graph = _Graph(config, weights)
    states = graph.normalize("embeddings", "embeddings.LayerNorm")
    for number in range(config["num_hidden_layers"]):
        states = graph.layer(states, f"encoder.layer.{number}")
    outputs = [helper.make_tensor_value_info(states, TensorProto.FLOAT, None)]
    inputs = [helper.make_tensor_value_info("embeddings", TensorProto.FLOAT, ["texts", "tokens", graph.width])]
    if graph.is_relative:
        inputs += [helper.make_tensor_value_info(name, TensorProto.INT64, None) for name in distance_inputs(1)]
    versions = [helper.make_opsetid("", 17), helper.make_opsetid(CONTRIBUTED, 1)]
    built = helper.make_graph(graph.nodes, "transformer", inputs, outputs, graph.constants)
    return helper.make_model(built, opset_imports=versions, ir_version=9).SerializeToString()


class _Graph:
    """Nodes in the making. Methods take and return the names of values; `prefix` names a module's weights."""

    def __init__(self, config: Mapping[str, Any], weights: Weights) -> None:
        self.config, self.weights = config, weights
        self.width, self.heads = config["hidden_size"], config["num_attention_heads"]
        self.is_relative = config["model_type"] == "deberta-v2"
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self._names = (f"v{number}" for number in count())

    def apply(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """Add a node. An input that is not a name becomes a constant."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self.nodes.append(helper.make_node(operator, names, [output := next(self._names)], **attributes))
        return output

    def layer(self, states: str, prefix: str) -> str:
        attended = self._linear(self._quantize(self._attend(states, prefix)), f"{prefix}.attention.output.dense")
        states = self.normalize(self.apply("Add", attended, states), f"{prefix}.attention.output.LayerNorm")
        wide = self._linear(self._quantize(states), f"{prefix}.intermediate.dense")
        narrow = self._linear(self._quantize(self.apply("Gelu", wide, domain=CONTRIBUTED)), f"{prefix}.output.dense")
        return self.normalize(self.apply("Add", narrow, states), f"{prefix}.output.LayerNorm")

    def normalize(self, states: str, prefix: str) -> str:
        epsilon = self.config["layer_norm_eps"]
        return self.apply("LayerNormalization", states, *self._parameters(prefix), epsilon=epsilon)

    def _attend(self, states: str, prefix: str) -> str:
        projections = [f"{prefix}.attention.self.{name}" for name in PROJECTIONS[self.config["model_type"]]]
        quantized = self._quantize(states)
        inputs = [self._linear(quantized, projection) for projection in projections]
        # DeBERTa's scores have three terms: content with content, and each side's content with the distance.
        scale = (self.width / self.heads * (3 if self.is_relative else 1)) ** -0.5
        if self.is_relative:
            by_query = self._distance_scores(inputs[0], projections[1], "by_query", scale)
            by_key = self._distance_scores(inputs[1], projections[0], "by_key", scale)
            inputs += ["", "", self.apply("Add", by_query, by_key)]
        return self.apply("MultiHeadAttention", *inputs, num_heads=self.heads, scale=scale, domain=CONTRIBUTED)

    def _distance_scores(self, content: str, projection: str, places: str, scale: float) -> str:
        """Texts × heads × tokens × tokens. Only the distances that occur are scored, which halves the time."""
        table = self.weights["encoder.rel_embeddings.weight"].astype(np.float32)
        gain, shift = self._parameters("encoder.LayerNorm")
        spread = np.sqrt(table.var(1, keepdims=True) + self.config["layer_norm_eps"])
        table = (table - table.mean(1, keepdims=True)) / spread * gain + shift
        matrix, bias = self._parameters(projection)
        by_head = (scale * (table @ matrix.T + bias)).reshape(len(table), self.heads, -1).transpose(1, 2, 0)
        heads = self.apply("Reshape", content, np.array([0, 0, self.heads, -1]))
        heads = self.apply("Transpose", heads, perm=[0, 2, 1, 3])
        scores = self.apply("MatMul", heads, self.apply("Gather", by_head, "distances", axis=2))
        return self.apply("Gather", self.apply("Reshape", scores, np.array([0, 0, -1])), places, axis=2)

    def _quantize(self, values: str) -> tuple[str, str]:
        """Bytes around 128, and the largest size in each token."""
        largest = self.apply("ReduceMax", self.apply("Abs", values), axes=[-1])
        largest = self.apply("Max", largest, np.float32(1e-12))
        step = np.float32(1 / ACTIVATION_LEVELS)
        return self.apply("QuantizeLinear", self.apply("Div", values, largest), step, np.uint8(128)), largest

    def _linear(self, quantized: tuple[str, str], prefix: str) -> str:
        matrix, bias = self._parameters(prefix)
        steps = np.abs(matrix).max(1).clip(1e-12) / WEIGHT_LEVELS
        levels = np.rint(matrix / steps[:, None]).astype(np.int8).T
        scales = np.float32(1 / ACTIVATION_LEVELS), steps
        product = self.apply("MatMulIntegerToFloat", quantized[0], levels, *scales, np.uint8(128), domain=CONTRIBUTED)
        return self.apply("Add", self.apply("Mul", product, quantized[1]), bias)

    def _parameters(self, prefix: str) -> list[np.ndarray]:
        return [self.weights[f"{prefix}.{part}"].astype(np.float32) for part in ("weight", "bias")]

    def _constant(self, value: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), name := next(self._names)))
        return name
