"""What goes into a booking turn, what comes out, and what is kept for the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypedDict

from slotwise.core.commands import Commands
from slotwise.core.scene import Question
from slotwise.core.state import Value
from slotwise.tables.table import Row

_QUESTIONS: dict[str | None, Question] = {
    "item": "row", "change": "change", "reference": "reference", "offer": "proposal",
}  # fmt: skip
_MOST_RECALLED = 50
_OWN_QUESTIONS = (*_QUESTIONS, "confirm", "confirm_cancel")


class SceneParts(TypedDict):
    booking: Literal["", "open", "made"]
    question: Question
    slot: str | None


@dataclass(frozen=True)
class Progress:
    """One conversation's booking so far. Stores hold it as JSON, so a new field needs a default."""

    domain: str | None = None
    """The domain of the booking under way; `None` when idle."""
    waiting_for: str | None = None
    """A slot's name, or "item", "confirm", "confirm_cancel", "change", "reference" or "offer"."""
    action: str = "book"
    """Or "amend", "cancel" or "recall"."""
    item: str | None = None
    """The row, as it is called to the user."""
    identity: str | None = None
    """The row, as its table knows it."""
    details: Mapping[str, str] = field(default_factory=dict)
    windows: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """Of a day or time that is known only roughly, the first and last that would do."""
    noted_for: str | None = None
    """The domain that `details` belong to, which they do even before a booking starts."""
    quantity: int = 1
    party: int | None = None
    reference: str | None = None
    """The booking being amended or cancelled."""
    revision: int | None = None
    """Of that booking, when it was looked up."""
    proposal: Mapping[str, str] = field(default_factory=dict)
    """The details that a yes takes, after a free day or time was put forward."""
    proposed_quantity: int | None = None
    choices: tuple[str, ...] = ()
    """The days or times just put forward for the slot asked, which "the first one" counts in."""
    wants_total: bool = False
    """Whether the last question was asked so that a total could be given."""
    adjustment: tuple[Literal["later", "earlier", "longer", "shorter"], str] | None = None
    """The way and amount of an `Adjust` that waits for its booking's reference."""
    read_back_at: float | None = None
    """Set only while the last reply ends with a read-back."""
    quoted: str | None = None
    """The price in that read-back."""
    attempt: str | None = None
    """The key of a write whose outcome is in doubt."""
    wrong_guesses: int = 0
    contacts: Mapping[str, str] = field(default_factory=dict)
    last_reference: str | None = None
    earlier_references: tuple[str, ...] = ()
    last_details: Mapping[str, str] = field(default_factory=dict)
    """The time, length and party of the last booking, by type, for "the same group"."""

    @property
    def references(self) -> tuple[str, ...]:
        """Of this conversation's bookings, the latest last."""
        return (*self.earlier_references, self.last_reference) if self.last_reference else ()

    @property
    def asked_slot(self) -> str | None:
        """The slot just asked for. One that is called "change" or "item" is told by its colon."""
        if self.waiting_for is None or self.waiting_for in _OWN_QUESTIONS:
            return None
        return self.waiting_for.removeprefix(":")

    def asking(self, slot: str) -> "Progress":
        return replace(self, waiting_for=f":{slot}" if slot in _OWN_QUESTIONS else slot)

    def knowing(self, reference: str) -> "Progress":
        """With `reference` as the latest booking."""
        earlier = tuple(one for one in self.references if one != reference)[-_MOST_RECALLED:]
        return replace(self, last_reference=reference, earlier_references=earlier)

    def idle(self) -> "Progress":
        """What outlasts an attempt to book, and a restart."""
        return Progress(
            wrong_guesses=self.wrong_guesses,
            contacts=self.contacts,
            last_reference=self.last_reference,
            earlier_references=self.earlier_references,
            last_details=self.last_details,
        )

    def scene_parts(self) -> SceneParts:
        question = "slot" if self.asked_slot else _QUESTIONS.get(self.waiting_for, "")
        if self.read_back_at is not None:
            question = "cancel" if self.action == "cancel" else "confirm"
        if self.domain:
            return SceneParts(booking="open", question=question, slot=self.asked_slot)
        stage: Literal["", "made"] = "made" if self.last_reference else ""
        return SceneParts(booking=stage, question=question, slot=self.asked_slot)


@dataclass(frozen=True)
class Request:
    commands: Commands
    domain: str | None
    row: Row | None
    """What "book it" would mean: the row named, chosen or under discussion."""
    is_search: bool
    """Whether the wishes changed or other rows were asked for. A question is no search."""
    key: str
    """Unique to the conversation and the turn."""
    address: str | None = None
    """Of an anonymous visitor."""
    constraints: Mapping[str, Value] = field(default_factory=dict)
    """The domain's wishes, which rows put forward in place of a full one should meet."""


class Note(NamedTuple):
    """One sentence of `replying/booking.yaml`, with the facts that it states."""

    name: str
    facts: Mapping[str, str] = {}
    about: Progress | None = None
    """The booking that it speaks of, if that is not its step's."""


@dataclass(frozen=True)
class Step:
    status: str
    notes: tuple[Note, ...] = ()
    """The whole reply, in order."""
    about: Progress = field(default_factory=Progress)
    """The booking that it speaks of."""
    values: Mapping[str, str] = field(default_factory=dict)
    """The item, the reference and the details as they are said: each is a `[booking.NAME]`."""
    total: str | None = None
    total_text: str | None = None
    reason: str | None = None
    rows: tuple[Row, ...] = ()
    """Other rows that it puts forward, which "the second one" then counts in."""
    is_final: bool = False
    """The attempt is over, so the state's booking slots are cleared."""
    is_committed: bool = False
    """The store changed, so undo may not cross this turn."""

    def after(self, *notes: Note) -> "Step":
        return replace(self, notes=(*notes, *self.notes))

    @property
    def record(self) -> dict[str, Any]:
        """A reply's `booking`."""
        about = self.about
        extras = {
            "quantity": about.quantity if about.quantity > 1 else None,
            "total": self.total,
            "total_text": self.total_text,
            "reason": self.reason,
        }
        return {
            "status": self.status,
            "reference": about.reference,
            "domain": about.domain,
            "item": about.item,
            "details": dict(about.details),
        } | {name: value for name, value in extras.items() if value}


Said = tuple[Progress, Step]
