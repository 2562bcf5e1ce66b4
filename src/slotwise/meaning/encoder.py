"""Texts as unit vectors, from all-MiniLM-L6-v2 in int8. Near vectors mean nearly the same."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from slotwise.hub import hub_files

MODEL, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
_TOKENIZER, _GRAPH = "tokenizer.json", "onnx/model_quantized.onnx"
_MOST_TOKENS = 128
WIDTH = 384

Vectors = NDArray[np.float32]


def embed(texts: Sequence[str]) -> Vectors:
    """One row a text. The latest few thousand texts are remembered."""
    return np.array([_remembered(text) for text in texts], np.float32).reshape(-1, WIDTH)


def embed_one(text: str) -> Vectors:
    # Alone, since int8 scales are set for a whole batch, and would let one text sway another.
    tokenizer, session = load()
    tokens = np.array([tokenizer.encode(text).ids], np.int64)
    inputs = {"input_ids": tokens, "attention_mask": tokens * 0 + 1, "token_type_ids": tokens * 0}
    mean: Vectors = session.run(None, inputs)[0][0].mean(axis=0)
    return mean / np.linalg.norm(mean)


_remembered = lru_cache(maxsize=8192)(embed_one)


@cache
def load() -> tuple[Tokenizer, onnxruntime.InferenceSession]:
    """Downloads the encoder on its first use."""
    folder = hub_files(MODEL, REVISION, [_TOKENIZER, _GRAPH])
    tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a message is too short for a second thread to pay
    providers = ["CPUExecutionProvider"]
    return tokenizer, onnxruntime.InferenceSession(str(folder / _GRAPH), options, providers)


def is_a_word(text: str) -> bool:
    """Whether it is among the encoder's twenty thousand whole English words."""
    return load()[0].token_to_id(text) is not None
