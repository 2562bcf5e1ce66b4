"""One booking, as the store keeps it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

Status = Literal["pending", "confirmed", "refused", "cancelled", "replaced"]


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

    def as_json(self) -> dict[str, Any]:
        return {
            "reference": self.reference,
            "domain": self.domain,
            "item": self.item,
            "details": dict(self.details),
            "starts": self.starts and self.starts.isoformat(timespec="minutes"),
            "ends": self.ends and self.ends.isoformat(timespec="minutes"),
        }
