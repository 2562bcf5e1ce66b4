"""Texts as unit vectors, from all-MiniLM-L6-v2 in int8. Near vectors mean nearly the same."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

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


class SentenceEncoder:
    def __init__(self, tokenizer: Path, graph: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(tokenizer))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(_MOST_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a message is too short for a second thread to pay
        self._session = onnxruntime.InferenceSession(str(graph), options, ["CPUExecutionProvider"])
        self._inputs = [one.name for one in self._session.get_inputs()]

    def embed(self, text: str) -> Vectors:
        # Alone, since int8 scales may be set for a whole batch, and let one text sway another.
        tokens = np.array([self.tokenizer.encode(text).ids], np.int64)
        feed = {"input_ids": tokens, "attention_mask": tokens * 0 + 1, "token_type_ids": tokens * 0}
        states = self._session.run(None, {name: feed[name] for name in self._inputs})[0][0]
        mean: Vectors = states.mean(axis=0)
        return mean / np.linalg.norm(mean)


def embed(texts: Sequence[str]) -> Vectors:
    """One row a text. The latest few thousand texts are remembered."""
    return np.array([_remembered(text) for text in texts], np.float32).reshape(-1, WIDTH)


def embed_one(text: str) -> Vectors:
    return load().embed(text)


_remembered = lru_cache(maxsize=8192)(embed_one)


@cache
def load() -> SentenceEncoder:
    """Downloads the encoder on its first use."""
    folder = hub_files(MODEL, REVISION, [_TOKENIZER, _GRAPH])
    return SentenceEncoder(folder / _TOKENIZER, folder / _GRAPH)


def is_a_word(text: str) -> bool:
    """Whether it is among the encoder's twenty thousand whole English words."""
    return load().tokenizer.token_to_id(text) is not None
