"""One engine for many threads: whatever they ask while it is busy becomes its next batch."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from itertools import islice
from queue import SimpleQueue
from typing import NamedTuple

from slotwise.engines.decoding import Decode, Decoder, Memories, Output

_STREAMS = 2  # much of a pass uses one core: the small operators, and choosing tokens


class _Order(NamedTuple):
    requests: Sequence[Decode]
    memories: Memories
    outputs: Future[list[Output]]


class SharedEngine:
    """Only decoding is batched. The rest of a turn, such as a slow webhook, holds up no other."""

    def __init__(self, engine: Decoder, on_batch: Callable[[int], None] = lambda _: None) -> None:
        self.name = engine.name
        self._engine = engine
        self._on_batch = on_batch
        self._orders: SimpleQueue[_Order | None] = SimpleQueue()
        self._taking = threading.Lock()
        for _ in range(_STREAMS):
            threading.Thread(target=self._work, name="engine", daemon=True).start()

    def decode(self, requests: Sequence[Decode], memories: Memories) -> list[Output]:
        if not requests:
            return []
        order = _Order(requests, memories, Future())
        self._orders.put(order)
        return order.outputs.result()

    def close(self) -> None:
        self._orders.put(None)

    def _work(self) -> None:
        while True:
            with self._taking:
                taken = [self._orders.get()]
                taken += [self._orders.get() for _ in range(self._orders.qsize())]
            if orders := [order for order in taken if order]:
                self._on_batch(len(orders))
                self._fill(orders)
            if len(orders) < len(taken):
                self.close()  # for the other streams
                return

    def _fill(self, orders: Sequence[_Order]) -> None:
        memories = {source: one for order in orders for source, one in order.memories.items()}
        requests = [request for order in orders for request in order.requests]
        try:
            outputs = iter(self._engine.decode(requests, memories))
        except Exception as error:  # noqa: BLE001 - raised again in the thread that caused it
            if len(orders) == 1:
                orders[0].outputs.set_exception(error)
                return
            for order in orders:
                self._fill([order])
            return
        for order in orders:
            order.memories.update({one.source: memories[one.source] for one in order.requests})
            order.outputs.set_result(list(islice(outputs, len(order.requests))))
