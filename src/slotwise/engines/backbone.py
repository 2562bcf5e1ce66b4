"""T5 and BART described in one shape, which training, both engines and the export all read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Weights: TypeAlias = Any
"""A torch tensor or a numpy array."""
Module: TypeAlias = Any
"""What has a `weight` and a `bias`: a torch module, or two arrays."""

HIDDEN = -1e9
"""Added to the attention score of a position that must not be seen."""
BART_POSITION_OFFSET = 2


@dataclass(frozen=True)
class Norm:
    weight: Weights
    bias: Weights | None
    """`None` for T5's norm, which does not subtract the mean either."""
    epsilon: float


@dataclass(frozen=True)
class Attention:
    query: Module
    key: Module
    value: Module
    output: Module
    norm: Norm


@dataclass(frozen=True)
class FeedForward:
    up: Module
    gated_by: Module | None
    down: Module
    norm: Norm


@dataclass(frozen=True)
class Layer:
    attention: Attention
    cross_attention: Attention | None
    feed_forward: FeedForward


@dataclass(frozen=True)
class Stack:
    layers: list[Layer]
    heads: int
    attention_scale: float
    is_causal: bool
    norm: Norm
    """T5 applies it last, BART to the embeddings."""
    positions: Weights | None = None
    relative_bias: Weights | None = None
    distance_buckets: NDArray[np.int64] | None = None
    """The row of `relative_bias` for each distance from -reach to +reach."""


@dataclass(frozen=True)
class Backbone:
    encoder: Stack
    decoder: Stack
    embeddings: Weights
    embedding_scale: float
    output_embeddings: Weights
    output_scale: float
    activation: str
    norms_first: bool


def as_array(weights: Weights) -> NDArray[np.float32]:
    is_array = isinstance(weights, np.ndarray)
    return np.asarray(weights if is_array else weights.detach().float().cpu(), np.float32)


def describe_t5(config: Any, module: Callable[[str], Module]) -> Backbone:
    """`module` finds a part by its name in Hugging Face's checkpoint."""

    def norm(name: str) -> Norm:
        return Norm(module(name).weight, None, config.layer_norm_epsilon)

    def attention(layer: str, kind: str) -> Attention:
        query, key, value, output = (module(f"{layer}.{kind}.{part}") for part in "qkvo")
        return Attention(query, key, value, output, norm(f"{layer}.layer_norm"))

    def feed_forward(layer: str) -> FeedForward:
        dense, is_gated = f"{layer}.DenseReluDense", config.is_gated_act
        return FeedForward(
            module(f"{dense}.wi_0" if is_gated else f"{dense}.wi"),
            module(f"{dense}.wi_1") if is_gated else None,
            module(f"{dense}.wo"),
            norm(f"{layer}.layer_norm"),
        )

    def stack(name: str, depth: int, is_causal: bool) -> Stack:
        blocks = [f"{name}.block.{at}.layer" for at in range(depth)]
        layers = [
            Layer(
                attention(f"{block}.0", "SelfAttention"),
                attention(f"{block}.1", "EncDecAttention") if is_causal else None,
                feed_forward(f"{block}.{2 if is_causal else 1}"),
            )
            for block in blocks
        ]
        table = module(f"{blocks[0]}.0.SelfAttention.relative_attention_bias").weight
        return Stack(
            layers,
            config.num_heads,
            attention_scale=1.0,
            is_causal=is_causal,
            norm=norm(f"{name}.final_layer_norm"),
            relative_bias=table,
            distance_buckets=_buckets(
                len(table), config.relative_attention_max_distance, is_causal
            ),
        )

    return Backbone(
        stack("encoder", config.num_layers, is_causal=False),
        stack("decoder", config.num_decoder_layers or config.num_layers, is_causal=True),
        module("shared").weight,
        embedding_scale=1.0,
        output_embeddings=module("lm_head").weight,
        output_scale=config.d_model**-0.5 if config.scale_decoder_outputs else 1.0,
        activation=config.dense_act_fn,
        norms_first=True,
    )


def _buckets(count: int, reach: int, is_causal: bool) -> NDArray[np.int64]:
    """Half of a direction's buckets hold one distance each, and the rest widen up to `reach`."""
    distances = np.arange(-reach, reach + 1)
    count = count if is_causal else count // 2
    sizes, exact = np.maximum(-distances, 0) if is_causal else np.abs(distances), count // 2
    share = np.log2(np.maximum(sizes, exact) / exact) / np.log2(reach / exact)
    wide = np.minimum(exact + (share * (count - exact)).astype(np.int64), count - 1)
    first = 0 if is_causal else count * (distances > 0)
    return np.asarray(first + np.where(sizes < exact, sizes, wide), np.int64)
