"""The graphs that ONNX Runtime runs: a model's encoder and decoder, and a sentence encoder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from onnx import TensorProto

from slotwise.engines.backbone import (
    Backbone,
    as_array,
)
from slotwise.engines.drafts import DRAFTS_FILE, Drafts
from slotwise.engines.onnx_builder import RUNTIME_OPERATORS, Graph, Precision, StackInputs
from slotwise.engines.onnx_runtime import DECODER, EMBEDDINGS, ENCODER, OUTPUT_EMBEDDINGS

_TO_THE_END = np.iinfo(np.int64).max


def write_engine(
    backbone: Backbone,
    head: Sequence[int],
    drafts: Drafts,
    folder: Path,
    precision: Precision = "int8",
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    _write_encoder(backbone, precision, folder / ENCODER)
    _write_decoder(backbone, head, precision, folder / DECODER)
    drafts.write(folder / DRAFTS_FILE)
    embeddings, output_embeddings = map(as_array, (backbone.embeddings, backbone.output_embeddings))
    np.save(folder / EMBEDDINGS, embeddings)
    if not np.array_equal(output_embeddings, embeddings):
        np.save(folder / OUTPUT_EMBEDDINGS, output_embeddings)


def _write_encoder(backbone: Backbone, precision: Precision, path: Path) -> None:
    """Inputs: embeddings. Outputs: each decoder layer's cross-attention keys and values."""
    graph = Graph(backbone, precision)
    hidden = graph.stack(backbone.encoder)
    by_head = graph.constant(np.array([0, 0, backbone.decoder.heads, -1]))
    for depth, layer in enumerate(backbone.decoder.layers):
        assert layer.cross_attention is not None
        for kind in ("key", "value"):
            flat = graph.linear(hidden, getattr(layer.cross_attention, kind))
            split = graph.node("Transpose", graph.node("Reshape", flat, by_head), perm=[0, 2, 1, 3])
            graph.output(split, f"memory_{kind}_{depth}")
    graph.save(path)


def _write_decoder(
    backbone: Backbone, head: Sequence[int], precision: Precision, path: Path
) -> None:
    """Outputs: logits from `first_scored` on, over `head` and then `copyable`; the longer cache."""
    graph = Graph(backbone, precision)
    hidden, first = graph.stack(backbone.decoder), graph.input("first_scored", TensorProto.INT64, 1)
    last = graph.node("Slice", hidden, first, graph.constant([_TO_THE_END]), graph.constant([1]))
    last = graph.node("Mul", last, graph.constant(np.float32(backbone.output_scale)))
    copyable = graph.input("copyable", TensorProto.FLOAT, 3)
    copied = graph.node("FusedMatMul", last, copyable, domain=RUNTIME_OPERATORS, transB=1)
    # Close calls are decided here, and the head is small, so it stays in fp32.
    weights = graph.constant(as_array(backbone.output_embeddings)[list(head)].T)
    logits = graph.node("Concat", graph.node("MatMul", last, weights), copied, axis=2)
    graph.output(logits, "logits", first=True)
    graph.save(path)


def write_sentence_encoder(backbone: Backbone, path: Path) -> None:
    """Inputs: one text's `input_ids` and `attention_mask`. Output: each token's last state."""
    graph = Graph(backbone, "int8")
    tokens, mask = (
        graph.input(one, TensorProto.INT64, 2) for one in ("input_ids", "attention_mask")
    )
    table = graph.constant(as_array(backbone.embeddings).astype(np.float16))
    embedded = graph.node("Cast", graph.node("Gather", table, tokens), to=TensorProto.FLOAT)
    length = graph.node("Gather", graph.node("Shape", tokens), graph.constant(1))
    positions = graph.node("Range", graph.constant(0), length, graph.constant(1))
    given = StackInputs(embedded, positions, "", graph.node("Cast", mask, to=TensorProto.INT32))
    graph.output(graph.stack(backbone.encoder, given), "states")
    graph.save(path)
