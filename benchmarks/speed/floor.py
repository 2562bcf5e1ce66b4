"""The int8 matrix products of a turn and nothing else: no attention, norms, rounding or choosing.

That is one encoder pass over the source, and one decoder pass for each token that the turn writes.
"""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from benchmarks.hardware import CORES
from slotwise.engines.decoding import Decode, Memories, Output
from slotwise.engines.engine import Engine


class Floor:
    """Has `engine` answer, and then times the products that its answers stand for."""

    name = "floor"

    def __init__(self, model: Path, engine: Engine) -> None:
        config = json.loads((model / "config.json").read_text(encoding="utf-8"))
        width, inner = config["d_model"], config["d_ff"]
        square, dense = [(width, width)], [(width, inner), (inner, width)]
        encoding, decoding = config["num_layers"], config["num_decoder_layers"]
        head = [(width, len(engine.vocabulary.layout.head))]
        self._encoder = _Products((square * 4 + dense) * encoding + square * 2 * decoding)
        self._decoder = _Products((square * 6 + dense) * decoding + head)
        self._engine = engine
        self.seconds = 0.0

    def decode(self, requests: Sequence[Decode], memories: Memories) -> list[Output]:
        vocabulary, unseen = self._engine.vocabulary, {r.source for r in requests} - set(memories)
        outputs = self._engine.decode(requests, memories)
        for source in unseen:
            self.seconds += self._encoder.time(len(vocabulary.source(source)), passes=1)
        written = sum(len(vocabulary.encode(one.text)) + one.is_whole for one in outputs)
        self.seconds += self._decoder.time(1, passes=written)
        return outputs


class _Products:
    def __init__(self, shapes: Sequence[tuple[int, int]]) -> None:
        random, self._widths = np.random.default_rng(0), {inputs for inputs, _ in shapes}
        graph = helper.make_graph([], "products", [], [])
        for width in self._widths:
            graph.input.append(helper.make_tensor_value_info(f"x{width}", TensorProto.UINT8, None))
        for at, shape in enumerate(shapes):
            weights = random.integers(-64, 64, shape, np.int8)
            graph.initializer.append(numpy_helper.from_array(weights, f"w{at}"))
            graph.node.append(
                helper.make_node("MatMulInteger", [f"x{shape[0]}", f"w{at}"], [f"y{at}"])
            )
            graph.output.append(helper.make_tensor_value_info(f"y{at}", TensorProto.INT32, None))
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 23)], ir_version=10)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = CORES
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def time(self, tokens: int, passes: int) -> float:
        feed: dict[str, Any] = {f"x{n}": np.ones((tokens, n), np.uint8) for n in self._widths}
        started = time.perf_counter()
        for _ in range(passes):
            self._session.run(None, feed)
        return time.perf_counter() - started
