"""The bounded queue in front of all blocking work. Visitors can never take the whole of it."""

from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import HTTPException

Result = TypeVar("Result")

VISITOR_ADDRESS: ContextVar[str | None] = ContextVar("visitor_address", default=None)
"""Where the current request comes from, unless it has the owner's key. The guard sets it."""

_MOST_FOR_AN_ADDRESS = 4
_OWNERS_SHARE = 0.25


class Queue:
    """Used on the event loop alone, so it needs no lock."""

    def __init__(self, places: int) -> None:
        self.length = 0
        self._places = places
        self._visitors_places = max(int(places * (1 - _OWNERS_SHARE)), 1)
        self._visitors: Counter[str] = Counter()
        self._threads = CapacityLimiter(places)

    async def run(self, work: Callable[[], Result]) -> Result:
        """Do `work` on a thread of its own, or refuse it at once."""
        address = VISITOR_ADDRESS.get()
        if reason := self._reason_to_refuse(address):
            raise HTTPException(429, f"{reason}. Try again shortly", {"Retry-After": "1"})
        taken = Counter([] if address is None else [address])
        self.length += 1
        self._visitors += taken
        try:
            return await to_thread.run_sync(work, limiter=self._threads)
        finally:
            self.length -= 1
            self._visitors -= taken

    def _reason_to_refuse(self, address: str | None) -> str | None:
        if address is not None and self._visitors[address] >= _MOST_FOR_AN_ADDRESS:
            return "earlier requests from this address are still being answered"
        is_full_for_visitors = self._visitors.total() >= self._visitors_places
        if self.length >= self._places or (address is not None and is_full_for_visitors):
            return "the server is busy"
        return None
