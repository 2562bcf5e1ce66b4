"""What happens to a stored conversation, one event after another."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from slotwise.conversations.marks import Filing
from slotwise.core.errors import SlotwiseError

Json = dict[str, Any]
Kind = Literal["message", "restart", "undo", "correction"]
Status = Literal["waiting", "standing", "undone", "done", "failed"]
"""A turn is `standing` until it is `undone`. Any other event that has run is `done`."""


class NoConversation(SlotwiseError):
    def __init__(self, name: str) -> None:
        super().__init__(f"there is no conversation {name!r}")


class KeyReused(SlotwiseError):
    def __init__(self) -> None:
        super().__init__("this Idempotency-Key was first sent with another request")


class Conflict(SlotwiseError):
    """The conversation, as it stands, does not allow the request."""


@dataclass(frozen=True)
class Event:
    conversation: str
    """The conversation's `uid`."""
    number: int
    kind: Kind
    request: Json
    idempotency_key: str | None
    created: float
    status: Status
    leased_until: float
    """Until when the process that runs a waiting event is taken to be alive."""
    result: Json = field(default_factory=dict)
    correction: Json | None = None
    """The turn's labels, if the owner has changed them."""
    mark: int | None = None
    """The `Mark` that says how the turn went."""

    def asks_the_same_as(self, other: "Event") -> bool:
        """A phone that sends a message again may have changed its network in between."""
        anywhere = {"address": None}
        return (self.kind, self.request | anywhere) == (other.kind, other.request | anywhere)


@dataclass(frozen=True)
class Outcome:
    """All that an event writes, in one transaction."""

    result: Json
    context: Json | None = None
    """What a turn leaves to the next. Other events have none."""
    edits: Mapping[int, Json] = field(default_factory=dict)
    """New column values for earlier events, by their number."""
    filing: Filing = field(default_factory=Filing)


@dataclass(frozen=True)
class Summary:
    id: str
    uid: str
    created: float
    updated: float
    turns: int
    opening: str | None
    """What the user said first."""
    marks: int
    saved_through: int | None
