"""What goes into a booking turn, what comes out, and what is kept for the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from slotwise.tables.table import Row


@dataclass(frozen=True)
class Progress:
    """One conversation's booking so far. Its fields are JSON values."""

    domain: str | None = None
    """The domain of the booking step under way; `None` when idle."""
    waiting_for: str | None = None
    """A slot's name, "item", "confirm", "reference" or "confirm_cancel"."""
    action: str = "book"
    """Or "amend" or "cancel"."""
    item: str | None = None
    details: Mapping[str, str] = field(default_factory=dict)
    noted_for: str | None = None
    """The domain that `details` belong to, which they do even before a booking starts."""
    reference: str | None = None
    """The booking being amended or cancelled."""
    original: Mapping[str, str] = field(default_factory=dict)
    original_item: str | None = None
    in_focus: str | None = None
    """The item in focus last turn; an amendment changes its item only when this changes."""
    attempt: str | None = None
    """The key of a write whose outcome is in doubt."""
    contacts: Mapping[str, str] = field(default_factory=dict)
    last_reference: str | None = None
    earlier_references: tuple[str, ...] = ()

    @property
    def references(self) -> tuple[str, ...]:
        """Of this conversation's bookings, the latest last."""
        return (*self.earlier_references, self.last_reference) if self.last_reference else ()

    def idle(self) -> "Progress":
        """What outlasts a booking step."""
        return Progress(
            contacts=self.contacts,
            last_reference=self.last_reference,
            earlier_references=self.earlier_references,
        )


@dataclass(frozen=True)
class Request:
    domain: str | None
    verb: str
    given: Mapping[str, str]
    """The booking slots that the model heard this turn, as the user said them."""
    text: str
    row: Row | None
    is_search: bool
    key: str
    """Unique to the conversation and the turn."""
    searched_times: tuple[str, ...] = ()
    """Those that the model took for something else than a detail, such as when to arrive."""


@dataclass(frozen=True)
class Step:
    status: str
    template: str
    """The whole reply. Every value in it is a placeholder, `[booking.NAME]`."""
    values: Mapping[str, str] = field(default_factory=dict)
    record: dict[str, Any] | None = None
    is_final: bool = False
    """The attempt is over, so the tracker's booking slots are cleared."""
    is_committed: bool = False
    """The store changed, so undo may not cross this turn."""
