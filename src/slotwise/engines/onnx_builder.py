"""A stack of layers as an ONNX graph, written straight from the weights.

Rounding to int8 turns a difference in a last bit into another word. So all that comes before a
rounding is computed alike for a token, bit for bit, whatever padding, drafts or other rows
share its pass: each token has its own scale, and attention always has two queries or more.
"""

from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from slotwise.engines.backbone import (
    BART_POSITION_OFFSET,
    HIDDEN,
    Attention,
    Backbone,
    FeedForward,
    Module,
    Norm,
    Stack,
    as_array,
)

Precision = Literal["int8", "fp32"]

RUNTIME_OPERATORS = "com.microsoft"
_TINY = np.float32(1e-12)


class StackInputs(NamedTuple):
    embedded: str
    positions: str
    bias: str
    """Of the attention scores. Empty for none."""
    real: str


class _Rounded(NamedTuple):
    """Activations in 8 bits."""

    values: str
    zero: int
    largest: str
    """For each token, the magnitude that 255 stands for."""


class Graph:
    def __init__(self, backbone: Backbone, precision: Precision) -> None:
        self._backbone = backbone
        self._precision = precision
        self._graph = helper.make_graph([], "slotwise", [], [])
        self._rounded: dict[str, _Rounded] = {}

    def input(self, name: str, kind: int, rank: int) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def output(self, value: str, name: str, first: bool = False) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        described = helper.make_tensor_value_info(name, TensorProto.FLOAT, None)
        self._graph.output.insert(0 if first else len(self._graph.output), described)

    def constant(self, value: Any) -> str:
        name = f"constant_{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        return self._node(operator, inputs, 1, attributes)[0]

    def save(self, path: Path) -> None:
        sets = [helper.make_opsetid("", 23), helper.make_opsetid(RUNTIME_OPERATORS, 1)]
        model = helper.make_model(self._graph, opset_imports=sets, ir_version=10)
        helper.set_model_props(model, {"precision": self._precision})
        onnx.save(model, path)

    def stack(self, stack: Stack, inputs: StackInputs | None = None) -> str:
        """Without `inputs`, the graph gets those that `OnnxEngine` feeds."""
        hidden, positions, bias, real = inputs or (
            self.input("embedded", TensorProto.FLOAT, 3),
            self.input("positions", TensorProto.INT64, 1),
            self._bias(stack, self.input("distances", TensorProto.INT64, 2)),
            self.input("real", TensorProto.INT32, 2),
        )
        if stack.positions is not None:
            scale = self.constant(np.float32(self._backbone.embedding_scale))
            table = self.constant(as_array(stack.positions)[BART_POSITION_OFFSET:])
            placed = self.node(
                "Add", self.node("Mul", hidden, scale), self.node("Gather", table, positions)
            )
            hidden = self._normalise(placed, stack.norm)
        for depth, layer in enumerate(stack.layers):
            own = layer.attention
            given = self._before(hidden, own.norm)
            # A pass of a few tokens pays more for each product than for its size.
            parts = (own.query, own.key, own.value)
            if stack.is_causal:
                query, *pair = self._linears(given, parts)
                hidden = self._attend(stack, own, hidden, query, [*pair, "", "", bias], depth)
            else:
                query, *pair = (self.linear(given, one) for one in parts)
                hidden = self._attend(stack, own, hidden, query, [*pair, "", real, bias])
            if cross := layer.cross_attention:
                query = self.linear(self._before(hidden, cross.norm), cross.query)
                hidden = self._attend(
                    stack, cross, hidden, query, [*self._pair("memory", depth), "", real]
                )
            hidden = self._feed_forward(hidden, layer.feed_forward)
        return self._normalise(hidden, stack.norm) if self._backbone.norms_first else hidden

    def linear(self, given: str, module: Module, after_relu: bool = False) -> str:
        weight = as_array(module.weight)
        if self._precision == "fp32":
            given = self.node("Relu", given) if after_relu else given
            product = self.node("MatMul", given, self.constant(weight.T))
        else:
            if given not in self._rounded:
                self._rounded[given] = self._round(given, after_relu)
            values, zero, largest = self._rounded[given]
            integers, scales = _in_int8(weight)
            product = self.node(
                "MatMulIntegerToFloat",
                values,
                self.constant(integers.T),
                largest,
                self.constant(scales / np.float32(255 - zero)),
                self.constant(np.uint8(zero)),
                domain=RUNTIME_OPERATORS,
            )
        bias = module.bias
        return product if bias is None else self.node("Add", product, self.constant(as_array(bias)))

    def _linears(self, given: str, modules: Sequence[Module]) -> list[str]:
        """Several of one size, as one product."""
        weight = np.concatenate([as_array(one.weight) for one in modules])
        biases = [as_array(one.bias) for one in modules if one.bias is not None]
        joined = SimpleNamespace(weight=weight, bias=np.concatenate(biases) if biases else None)
        split = {"axis": 2, "num_outputs": len(modules)}
        return self._node("Split", [self.linear(given, joined)], len(modules), split)

    def _round(self, given: str, after_relu: bool) -> _Rounded:
        """With a zero of 0, negative numbers are cut off, which is the ReLU."""
        zero, last_axis = 0 if after_relu else 128, self.constant([-1])
        if after_relu:
            largest = self.node("ReduceMax", given, last_axis)
            largest = self.node("Clip", largest, self.constant(_TINY))
        else:
            largest = self.node("ReduceMax", self.node("Abs", given), last_axis)
        step, offset = self.constant(np.float32(1 / (255 - zero))), self.constant(np.uint8(zero))
        values = self.node("QuantizeLinear", self.node("Div", given, largest), step, offset)
        return _Rounded(values, zero, largest)

    def _node(
        self, operator: str, inputs: Sequence[str], outputs: int, attributes: Any
    ) -> list[str]:
        names = [f"value_{len(self._graph.node)}_{at}" for at in range(outputs)]
        self._graph.node.append(helper.make_node(operator, inputs, names, **attributes))
        return names

    def _pair(self, prefix: str, depth: int) -> list[str]:
        return [self.input(f"{prefix}_{k}_{depth}", TensorProto.FLOAT, 4) for k in ("key", "value")]

    def _bias(self, stack: Stack, distances: str) -> str:
        if stack.relative_bias is None:
            table = np.zeros((3, stack.heads), np.float32)
        else:
            table = as_array(stack.relative_bias)[stack.distance_buckets]
        reach = len(table) // 2
        if stack.is_causal:
            table[reach + 1 :] = HIDDEN
        clipped = self.node("Clip", distances, self.constant(-reach), self.constant(reach))
        index = self.node("Add", clipped, self.constant(reach))
        if stack.is_causal:
            index = self.node("Pad", index, self.constant([0, 0, 1, 0]))
        return self.node("Gather", self.constant(table.T[None]), index, axis=2)

    def _attend(
        self,
        stack: Stack,
        part: Attention,
        hidden: str,
        query: str,
        operands: list[str],
        cached_at: int | None = None,
    ) -> str:
        past = [] if cached_at is None else self._pair("past", cached_at)
        if stack.is_causal:
            # The runtime sums in another order for a lone query, so a blank one goes with it.
            query = self.node("Pad", query, self.constant([0, 0, 0, 0, 1, 0]))
        mixed, *present = self._node(
            "MultiHeadAttention",
            [query, *operands, *past],
            1 + len(past),
            {
                "domain": RUNTIME_OPERATORS,
                "num_heads": stack.heads,
                "scale": stack.attention_scale,
                "mask_filter_value": HIDDEN,
            },
        )
        for value, name in zip(present, past, strict=True):
            self.output(value, name.replace("past", "present"))
        if stack.is_causal:
            mixed = self.node("Slice", mixed, *(self.constant([one]) for one in (0, -1, 1)))
        return self._after(hidden, self.linear(mixed, part.output), part.norm)

    def _feed_forward(self, hidden: str, part: FeedForward) -> str:
        given = self._before(hidden, part.norm)
        inner, activation = self.linear(given, part.up), self._backbone.activation
        if activation == "relu" and not part.gated_by:
            return self._after(hidden, self.linear(inner, part.down, after_relu=True), part.norm)
        if activation == "relu":
            inner = self.node("Relu", inner)
        else:
            inner = self.node("Gelu", inner, approximate="none" if activation == "gelu" else "tanh")
        if part.gated_by:
            inner = self.node("Mul", inner, self.linear(given, part.gated_by))
        return self._after(hidden, self.linear(inner, part.down), part.norm)

    def _before(self, hidden: str, norm: Norm) -> str:
        return self._normalise(hidden, norm) if self._backbone.norms_first else hidden

    def _after(self, hidden: str, update: str, norm: Norm) -> str:
        hidden = self.node("Add", hidden, update)
        return hidden if self._backbone.norms_first else self._normalise(hidden, norm)

    def _normalise(self, hidden: str, norm: Norm) -> str:
        weight = self.constant(as_array(norm.weight))
        if norm.bias is None:
            return self.node("RMSNormalization", hidden, weight, epsilon=norm.epsilon)
        bias = self.constant(as_array(norm.bias))
        return self.node("LayerNormalization", hidden, weight, bias, epsilon=norm.epsilon)


def _in_int8(weight: Any) -> tuple[Any, Any]:
    """A matrix as integers, and each row's scale.

    AVX2 sums the products of two neighbours in 16 bits, so no two of one sign may exceed 128.
    """
    even = np.pad(weight, ((0, 0), (0, weight.shape[1] % 2)))
    reach = np.maximum(np.abs(even[:, ::2] + even[:, 1::2]).max(axis=1), np.abs(weight).max(axis=1))
    scales = np.maximum(reach, _TINY) / np.float32(127)
    return np.rint(weight / scales[:, None]).astype(np.int8), scales
