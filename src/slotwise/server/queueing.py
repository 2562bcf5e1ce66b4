"""The bounded queue in front of all blocking work. Visitors can never take the whole of it."""

from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import TypeVar

from anyio import CapacityLimiter, Semaphore, to_thread
from fastapi import HTTPException

Result = TypeVar("Result")

VISITOR_ADDRESS: ContextVar[str | None] = ContextVar("visitor_address", default=None)
"""Where the current request comes from, unless it has the owner's key. The guard sets it."""

_PLACES_FOR_AN_ADDRESS = 4
_MOST_FROM_AN_ADDRESS = 32  # an office is one address, so those beyond its places wait outside
_OWNERS_SHARE = 0.25


class Queue:
    """Used on the event loop alone, so it needs no lock."""

    def __init__(self, places: int) -> None:
        self.length = 0
        self._places = places
        self._visitors = 0
        self._visitors_places = max(int(places * (1 - _OWNERS_SHARE)), 1)
        self._places_for_an_address = min(_PLACES_FOR_AN_ADDRESS, max(places // 4, 1))
        self._arrived: Counter[str] = Counter()
        self._doors: dict[str, Semaphore] = {}
        self._threads = CapacityLimiter(places)

    async def run(self, work: Callable[[], Result]) -> Result:
        """Do `work` on a thread of its own, or refuse it if there is no place."""
        if (address := VISITOR_ADDRESS.get()) is None:
            return await self._run(work)
        async with self._turn_of(address):
            if self._visitors >= self._visitors_places:
                raise _refusal("the server is busy")
            self._visitors += 1
            try:
                return await self._run(work)
            finally:
                self._visitors -= 1

    async def _run(self, work: Callable[[], Result]) -> Result:
        if self.length >= self._places:
            raise _refusal("the server is busy")
        self.length += 1
        try:
            return await to_thread.run_sync(work, limiter=self._threads)
        finally:
            self.length -= 1

    @asynccontextmanager
    async def _turn_of(self, address: str) -> AsyncIterator[None]:
        if self._arrived[address] >= _MOST_FROM_AN_ADDRESS:
            raise _refusal("earlier requests from this address are still being answered")
        self._arrived[address] += 1
        try:
            async with self._doors.setdefault(address, Semaphore(self._places_for_an_address)):
                yield
        finally:
            self._arrived[address] -= 1
            if not self._arrived[address]:
                del self._arrived[address], self._doors[address]


def _refusal(reason: str) -> HTTPException:
    return HTTPException(429, f"{reason}. Try again shortly", {"Retry-After": "1"})
