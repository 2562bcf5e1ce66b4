"""Not decoding the same thing twice. Visitors press the same buttons, and open alike."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Sequence

from slotwise.engines.decoding import Decode, Decoder, Memories, Output


class RememberingEngine:
    """Changes no output: decoding is greedy, and a request holds all that the model reads."""

    def __init__(self, engine: Decoder, most: int) -> None:
        self.name = engine.name
        self._engine = engine
        self._most = most
        self._outputs: OrderedDict[bytes, Output] = OrderedDict()
        self._lock = threading.Lock()

    def decode(self, requests: Sequence[Decode], memories: Memories) -> list[Output]:
        keys = {one: hashlib.sha256(repr(one).encode()).digest() for one in requests}
        with self._lock:
            known = {one: self._outputs[key] for one, key in keys.items() if key in self._outputs}
        if new := [one for one in keys if one not in known]:
            known.update(zip(new, self._engine.decode(new, memories), strict=True))
        with self._lock:
            for one, key in keys.items():
                self._outputs[key] = known[one]
                self._outputs.move_to_end(key)
            while len(self._outputs) > self._most:
                self._outputs.popitem(last=False)
        return [known[one] for one in requests]
