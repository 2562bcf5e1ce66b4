"""The ONNX Runtime engine. `onnx_graphs.py` writes the two graphs that it runs."""

import copy
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from slotwise.engines.cores import usable_cores
from slotwise.engines.decoding import Decode, Floats, Memories, Memory, Output, Tokens, padded
from slotwise.engines.drafts import DRAFTS_FILE, Drafts
from slotwise.engines.engine import Engine
from slotwise.engines.vocabulary import Vocabulary

ENCODER = "encoder.onnx"
DECODER = "decoder.onnx"
EMBEDDINGS = "embeddings.npy"
OUTPUT_EMBEDDINGS = "output_embeddings.npy"
"""Only for a model whose output embeddings are not its input's."""

_MOST_THREADS = 4  # one token's matrix products are too small to share further
_TOKENS_A_PASS = 256  # enough to keep a CPU busy; a larger pass only adds padding
_SOURCES_A_CORE = 4  # with more, their keys and values fall out of the cache between passes


class OnnxEngine(Engine):
    def __init__(self, folder: Path, vocabulary: Vocabulary, is_shared: bool = False) -> None:
        super().__init__(vocabulary)
        # Mapped, not read: a conversation touches a few hundred of the rows.
        self.embeddings = self.output_embeddings = np.load(folder / EMBEDDINGS, mmap_mode="r")
        if (folder / OUTPUT_EMBEDDINGS).exists():
            self.output_embeddings = np.load(folder / OUTPUT_EMBEDDINGS, mmap_mode="r")
        self._folder, self._is_shared = folder, is_shared
        # The runtime's default counts the host's cores, even where this process may use only two.
        self._threads = min(usable_cores(), _MOST_THREADS)
        self._encoder, self.decoder = _sessions(folder, self._threads, is_shared)
        self.name = f"onnx-{self.decoder.get_modelmeta().custom_metadata_map['precision']}"
        inputs = [one.name for one in self.decoder.get_inputs()]
        self.memory_names = [name for name in inputs if name.startswith("memory_")]
        self.past_names = [name for name in inputs if name.startswith("past_")]
        self.drafts = Drafts.read(folder / DRAFTS_FILE)

    def decode(self, requests: Sequence[Decode], memories: Memories) -> list[Output]:
        """A large batch is dealt out to the cores, since much of a pass can use only one."""
        sources = sorted({one.source for one in requests}, key=lambda text: (-len(text), text))
        if self._is_shared or len(sources) <= _SOURCES_A_CORE:
            return super().decode(requests, memories)
        worker = copy.copy(self)
        worker._encoder, worker.decoder = self._sessions_of_one_thread
        shares = [
            [one for one in requests if one.source in sources[at : at + _SOURCES_A_CORE]]
            for at in range(0, len(sources), _SOURCES_A_CORE)
        ]
        with ThreadPoolExecutor(self._threads) as cores:
            answers = cores.map(lambda share: worker.decode(share, memories), shares)
            outputs = dict(zip(chain(*shares), chain(*answers), strict=True))
        return [outputs[one] for one in requests]

    @cached_property
    def _sessions_of_one_thread(self) -> list[onnxruntime.InferenceSession]:
        """A second copy of the weights, which a single conversation never loads."""
        return _sessions(self._folder, 1, is_shared=False)

    def encode(self, sources: Sequence[Sequence[int]]) -> list[Sequence[Any]]:
        rows = max(_TOKENS_A_PASS // max([1, *map(len, sources)]), 1)
        passes = (sources[at : at + rows] for at in range(0, len(sources), rows))
        return [layers for together in passes for layers in self._encode(together)]

    def _encode(self, sources: Sequence[Sequence[int]]) -> list[Sequence[Any]]:
        tokens, real = padded(sources)
        layers = self._encoder.run(None, self.inputs(tokens, 0) | {"real": real.astype(np.int32)})
        return [
            [layer[row, :, : len(source)] for layer in layers] for row, source in enumerate(sources)
        ]

    def start(self, memories: Sequence[Memory]) -> "_Cursor":
        return _Cursor(self, memories)

    def inputs(self, tokens: Tokens, first_position: int) -> dict[str, Any]:
        everything = np.arange(first_position + tokens.shape[1], dtype=np.int64)
        positions = everything[first_position:]
        return {
            "embedded": self.embeddings[tokens],
            "positions": positions,
            "distances": everything - positions[:, None],
        }


class _Cursor:
    def __init__(self, engine: OnnxEngine, memories: Sequence[Memory]) -> None:
        self._engine = engine
        self._position = 0
        lengths = np.array([memory.layers[0].shape[1] for memory in memories])
        heads, _, size = memories[0].layers[0].shape
        copyable, _ = padded([memory.copyable for memory in memories])
        self._feed: dict[str, Any] = {
            "real": (np.arange(lengths.max()) < lengths[:, None]).astype(np.int32),
            "copyable": engine.output_embeddings[copyable],
        }
        for layer, name in enumerate(engine.memory_names):
            stacked = np.zeros((len(memories), heads, lengths.max(), size), np.float32)
            for row, memory in enumerate(memories):
                stacked[row, :, : lengths[row]] = memory.layers[layer]
            self._feed[name] = stacked
        for name in engine.past_names:
            self._feed[name] = np.zeros((len(memories), heads, 0, size), np.float32)

    def step(self, tokens: Tokens, scored: int = 1) -> Floats:
        feed = self._feed | self._engine.inputs(tokens, self._position)
        feed["first_scored"] = np.array([-scored], np.int64)
        logits, *present = self._engine.decoder.run(None, feed)
        self._feed.update(zip(self._engine.past_names, present, strict=True))
        self._position += tokens.shape[1]
        return np.reshape(logits, (len(tokens), scored, -1))

    def rewind(self, position: int) -> None:
        self._position = position
        for name in self._engine.past_names:
            self._feed[name] = self._feed[name][:, :, :position]

    def keep(self, rows: Sequence[int]) -> None:
        if len(rows) > len(self._feed["real"]):
            self._feed = {name: array[list(rows)] for name, array in self._feed.items()}
            return
        # A row's memory is megabytes, so one that keeps its place is not copied.
        moved = {place: row for place, row in enumerate(rows) if place != row}
        for name, array in self._feed.items():
            if moved:
                array[list(moved)] = array[list(moved.values())]
            self._feed[name] = array[: len(rows)]


def _sessions(folder: Path, threads: int, is_shared: bool) -> list[onnxruntime.InferenceSession]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Otherwise the encoder's idle threads go on spinning while the decoder runs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    if is_shared:  # a thread that spins would take a core from another request
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return [
        onnxruntime.InferenceSession(str(folder / name), options, ["CPUExecutionProvider"])
        for name in (ENCODER, DECODER)
    ]
