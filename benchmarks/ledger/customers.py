"""Customers who remember every reply, and send a message again until it is answered."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, NamedTuple

import httpx

FIRST_DAY = date.today() + timedelta(2)
_MOST_TRIES = 20


class Exchange(NamedTuple):
    text: str
    reply: dict[str, Any]
    cut_off_at: float | None
    """When the first try at it lost its server."""

    @property
    def booking(self) -> dict[str, Any]:
        return self.reply["booking"] or {"status": None}


@dataclass
class Customer:
    number: int
    client: httpx.Client
    urls: Sequence[str]
    exchanges: list[Exchange] = field(default_factory=list)
    is_consenting: bool = False

    @property
    def path(self) -> str:
        return f"/v1/conversations/customer-{self.number}"

    def ask_for(self, row: str, quantity: int, day: int, days: int) -> bool:
        """Whether it came to a read-back."""
        when = f"{FIRST_DAY + timedelta(day)} for {days} day{'s' * (days > 1)}"
        if self.say(f"Book {quantity} {row} on {when}") != "need email":
            return False
        return self.say(f"customer{self.number}@example.org") == "confirm"

    def say(self, text: str) -> str | None:
        """The booking's status. Each request, and each new try, goes to the next server."""
        turn, cut_off_at = len(self.exchanges), None
        self.is_consenting = text == "Yes"
        for attempt in range(_MOST_TRIES):
            url = self.urls[(self.number + turn + attempt) % len(self.urls)]
            try:
                answer = self.client.post(
                    f"{url}{self.path}/messages",
                    json={"text": text},
                    headers={"Idempotency-Key": f"turn {turn}"},
                )
            except (httpx.NetworkError, httpx.RemoteProtocolError):
                cut_off_at = cut_off_at or time.time()
                continue
            self.is_consenting = False
            self.exchanges.append(Exchange(text, answer.raise_for_status().json(), cut_off_at))
            status: str | None = self.exchanges[-1].booking["status"]
            return status
        raise TimeoutError(f"{self.path}: no reply in {_MOST_TRIES} tries")
