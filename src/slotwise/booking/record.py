"""A booking and a block, as the store keeps them."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

Status = Literal["pending", "confirmed", "refused", "cancelled", "replaced"]


def digest(key: str) -> str:
    """Fits a header and a column, and does not show the id, number or address behind it."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]


@dataclass(frozen=True)
class Booking:
    key: str
    """The idempotency key of the request that wrote it."""
    domain: str
    item: str | None
    details: Mapping[str, str]
    starts: datetime | None
    ends: datetime | None
    """With `starts`, on the owner's wall clock. Neither is set if the item is taken for good."""
    created: float
    reference: str = ""
    revision: int = 0
    """An amendment is a further revision, so the one before stays whole until it succeeds."""
    status: Status = "confirmed"
    held_until: float | None = None
    """When a pending booking stops holding stock."""
    reason: str | None = None
    identity: str | None = None
    """The row's id, or else its title."""
    item_key: str = ""
    """Under which its stock is counted."""
    quantity: int = 1
    party: int | None = None
    total: str | None = None
    """A decimal number, such as "360.00"."""
    total_text: str | None = None
    """As the customer was told it, such as "£360"."""
    contact: str | None = None
    address: str | None = None
    """With `contact`, a digest by which a customer's open bookings are counted."""

    def as_json(self) -> dict[str, Any]:
        return {
            "reference": self.reference,
            "domain": self.domain,
            "item": self.item,
            "item_id": self.identity,
            "quantity": self.quantity,
            "party": self.party,
            "details": dict(self.details),
            "starts": self.starts and self.starts.isoformat(timespec="minutes"),
            "ends": self.ends and self.ends.isoformat(timespec="minutes"),
            "total": self.total,
            "total_text": self.total_text,
        }


@dataclass(frozen=True)
class Block:
    """A time in which the owner lets nothing be booked: of one row, or else of a whole domain."""

    domain: str
    starts: datetime
    ends: datetime
    item: str | None = None
    item_key: str | None = None
    reason: str | None = None
    id: int | None = None

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "domain": self.domain,
            "item": self.item,
            "starts": self.starts.isoformat(timespec="minutes"),
            "ends": self.ends.isoformat(timespec="minutes"),
            "reason": self.reason,
        }
