"""How many requests each client has made in the current minute."""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Callable

_WINDOW_SECONDS = 60


class Rate:
    """Forgets every client each minute, so that it cannot grow without end."""

    def __init__(self, limit: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.limit = limit
        self._clock = clock
        self._counts: Counter[str] = Counter()
        self._ends = -math.inf

    def seconds_to_wait(self, address: str) -> int:
        """Count a request; 0 if it is within the limit."""
        now = self._clock()
        if now >= self._ends:
            self._counts, self._ends = Counter(), now + _WINDOW_SECONDS
        client = client_of(address)
        self._counts[client] += 1
        return math.ceil(self._ends - now) if self._counts[client] > self.limit else 0


def client_of(address: str) -> str:
    """One IPv6 customer has a whole /64 of addresses."""
    try:
        found = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(found.ipv4_mapped or int(found) >> 64)
