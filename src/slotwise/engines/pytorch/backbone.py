"""A Hugging Face model as a `Backbone`, which points at its modules, so training changes it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
import transformers

from slotwise.core.errors import ModelError
from slotwise.engines.backbone import (
    BART_POSITION_OFFSET,
    Attention,
    Backbone,
    FeedForward,
    Layer,
    Norm,
    Stack,
    describe_t5,
)


def load_model(name: str | Path) -> Any:
    """A T5 or BART checkpoint, by hub name or folder."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
        if "/" in str(config._attn_implementation):  # transformers would fetch and import it
            raise ModelError(f"{name}: its config.json asks for attention code from the hub")
        if (kind := config.model_type) not in _DESCRIBERS:
            raise ModelError(f"{name}: is a {kind} model; slotwise takes T5 and BART")
        return transformers.AutoModelForSeq2SeqLM.from_pretrained(
            name, dtype=torch.float32, trust_remote_code=False
        )
    except (OSError, ValueError) as error:
        raise ModelError(f"{name}: cannot load this model: {str(error).splitlines()[0]}") from error


def describe(model: Any) -> Backbone:
    backbone = _DESCRIBERS[model.config.model_type](model)
    if backbone.activation not in ("relu", "gelu", "gelu_new"):
        raise ModelError(f"the activation {backbone.activation!r} is not supported")
    return backbone


def _describe_t5(model: Any) -> Backbone:
    return describe_t5(model.config, model.get_submodule)


def _describe_bart(model: Any) -> Backbone:
    config = model.config

    def attention(module: Any, after: Any) -> Attention:
        return Attention(module.q_proj, module.k_proj, module.v_proj, module.out_proj, _norm(after))

    def stack(module: Any, heads: int, is_causal: bool) -> Stack:
        layers = [
            Layer(
                attention(one.self_attn, one.self_attn_layer_norm),
                attention(one.encoder_attn, one.encoder_attn_layer_norm) if is_causal else None,
                FeedForward(one.fc1, None, one.fc2, _norm(one.final_layer_norm)),
            )
            for one in module.layers
        ]
        scale = (config.d_model // heads) ** -0.5
        embedding_norm = _norm(module.layernorm_embedding)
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


def describe_bert(model: Any) -> Backbone:
    """It is BART's encoder under other names. It has no decoder, so that is left empty."""
    config, first = model.config, model.embeddings

    def layer(one: Any) -> Layer:
        own, after = one.attention.self, one.attention.output
        return Layer(
            Attention(own.query, own.key, own.value, after.dense, _norm(after.LayerNorm)),
            None,
            FeedForward(
                one.intermediate.dense, None, one.output.dense, _norm(one.output.LayerNorm)
            ),
        )

    heads = config.num_attention_heads
    positions = first.position_embeddings.weight + first.token_type_embeddings.weight[0]
    encoder = Stack(
        [*map(layer, model.encoder.layer)],
        heads,
        (config.hidden_size // heads) ** -0.5,
        False,
        _norm(first.LayerNorm),
        torch.nn.functional.pad(positions, (0, 0, BART_POSITION_OFFSET, 0)),
    )
    words = first.word_embeddings.weight
    return Backbone(encoder, replace(encoder, layers=[]), words, 1.0, words, 1.0, "gelu", False)


def _norm(module: Any) -> Norm:
    return Norm(module.weight, module.bias, module.eps)


_DESCRIBERS = {"t5": _describe_t5, "bart": _describe_bart}
