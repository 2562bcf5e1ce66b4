"""T5 and BART described in one shape, which training, the engine and the export all read.

The description points at the Hugging Face model's own modules, so training changes that model.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers
from torch import Tensor, nn

from slotwise.core.errors import ModelError

HIDDEN = -1e9
"""Added to the attention score of a position that must not be seen."""


@dataclass(frozen=True)
class Norm:
    weight: Tensor
    bias: Tensor | None
    """`None` for T5's norm, which does not subtract the mean either."""
    epsilon: float


@dataclass(frozen=True)
class Attention:
    query: nn.Linear
    key: nn.Linear
    value: nn.Linear
    output: nn.Linear
    norm: Norm


@dataclass(frozen=True)
class FeedForward:
    up: nn.Linear
    gated_by: nn.Linear | None
    down: nn.Linear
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
    positions: Tensor | None = None
    relative_bias: Tensor | None = None
    distance_buckets: Tensor | None = None
    """The row of `relative_bias` for each distance from -reach to +reach."""

    def distance_bias(self) -> Tensor:
        """(distances from -reach to +reach, heads): what attention adds to a score."""
        if self.relative_bias is None:
            bias = self.norm.weight.new_zeros(3, self.heads)
        else:
            bias = self.relative_bias[self.distance_buckets]
        ahead = torch.arange(len(bias), device=bias.device) > len(bias) // 2
        return bias.masked_fill(ahead[:, None] & self.is_causal, HIDDEN)


@dataclass(frozen=True)
class Backbone:
    encoder: Stack
    decoder: Stack
    embeddings: Tensor
    embedding_scale: float
    output_embeddings: Tensor
    output_scale: float
    activation: str
    norms_first: bool


def load_model(name: str | Path) -> Any:
    """A T5 or BART checkpoint, by hub name or folder."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        kind = transformers.AutoConfig.from_pretrained(name).model_type
        if kind not in _DESCRIBERS:
            raise ModelError(f"{name}: is a {kind} model; slotwise takes T5 and BART")
        return transformers.AutoModelForSeq2SeqLM.from_pretrained(name, dtype=torch.float32)
    except (OSError, ValueError) as error:
        raise ModelError(f"{name}: cannot load this model: {str(error).splitlines()[0]}") from error


def describe(model: Any) -> Backbone:
    backbone = _DESCRIBERS[model.config.model_type](model)
    if backbone.activation not in ("relu", "gelu", "gelu_new"):
        raise ModelError(f"the activation {backbone.activation!r} is not supported")
    return backbone


def _describe_t5(model: Any) -> Backbone:
    config = model.config

    def norm(module: Any) -> Norm:
        return Norm(module.weight, None, config.layer_norm_epsilon)

    def attention(module: Any, norm_module: Any) -> Attention:
        return Attention(module.q, module.k, module.v, module.o, norm(norm_module))

    def layer(block: Any) -> Layer:
        first, *cross, last = block.layer
        dense = last.DenseReluDense
        up, gated_by = (dense.wi_0, dense.wi_1) if config.is_gated_act else (dense.wi, None)
        return Layer(
            attention(first.SelfAttention, first.layer_norm),
            attention(cross[0].EncDecAttention, cross[0].layer_norm) if cross else None,
            FeedForward(up, gated_by, dense.wo, norm(last.layer_norm)),
        )

    def stack(module: Any, is_causal: bool) -> Stack:
        first, reach = (
            module.block[0].layer[0].SelfAttention,
            config.relative_attention_max_distance,
        )
        buckets = first._relative_position_bucket(
            torch.arange(-reach, reach + 1, device=model.device),
            bidirectional=not is_causal,
            num_buckets=config.relative_attention_num_buckets,
            max_distance=reach,
        )
        return Stack(
            [layer(block) for block in module.block],
            config.num_heads,
            attention_scale=1.0,
            is_causal=is_causal,
            norm=norm(module.final_layer_norm),
            relative_bias=first.relative_attention_bias.weight,
            distance_buckets=buckets,
        )

    return Backbone(
        stack(model.encoder, is_causal=False),
        stack(model.decoder, is_causal=True),
        model.shared.weight,
        embedding_scale=1.0,
        output_embeddings=model.lm_head.weight,
        output_scale=config.d_model**-0.5 if config.scale_decoder_outputs else 1.0,
        activation=config.dense_act_fn,
        norms_first=True,
    )


def _describe_bart(model: Any) -> Backbone:
    config = model.config

    def norm(module: Any) -> Norm:
        return Norm(module.weight, module.bias, module.eps)

    def attention(module: Any, after: Any) -> Attention:
        return Attention(module.q_proj, module.k_proj, module.v_proj, module.out_proj, norm(after))

    def stack(module: Any, heads: int, is_causal: bool) -> Stack:
        layers = [
            Layer(
                attention(one.self_attn, one.self_attn_layer_norm),
                attention(one.encoder_attn, one.encoder_attn_layer_norm) if is_causal else None,
                FeedForward(one.fc1, None, one.fc2, norm(one.final_layer_norm)),
            )
            for one in module.layers
        ]
        scale = (config.d_model // heads) ** -0.5
        embedding_norm = norm(module.layernorm_embedding)
        return Stack(layers, heads, scale, is_causal, embedding_norm, module.embed_positions.weight)

    return Backbone(
        stack(model.model.encoder, config.encoder_attention_heads, is_causal=False),
        stack(model.model.decoder, config.decoder_attention_heads, is_causal=True),
        model.model.shared.weight,
        embedding_scale=config.d_model**0.5 if config.scale_embedding else 1.0,
        output_embeddings=model.lm_head.weight,
        output_scale=1.0,
        activation=config.activation_function,
        norms_first=False,
    )


BART_POSITION_OFFSET = 2
_DESCRIBERS = {"t5": _describe_t5, "bart": _describe_bart}
