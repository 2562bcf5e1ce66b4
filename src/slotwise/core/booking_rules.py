"""The `booking` section of a domain in `assistant.yaml`."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from slotwise.core.calendar_text import Length, read_closures, read_hours, read_length
from slotwise.core.errors import KeyFault, unknown
from slotwise.core.strict import Strict

if TYPE_CHECKING:
    from slotwise.core.schema import Slot

UNLIMITED = "unlimited"
PRICE_UNITS = ("night", "day", "hour", "week", "person", "item")


def _as_text(value: object) -> object:
    parts = value if isinstance(value, list | tuple) else [value]
    return value if value is None or isinstance(value, dict) else "; ".join(map(str, parts))


Rule = Annotated[str | None, BeforeValidator(_as_text)]
"""A constant, or the name of the slot that holds it for each row."""


def _count(text: str, _: str) -> int:
    number = text.strip().replace(",", "").removesuffix(".0")
    if not (number.isascii() and number.removeprefix("-").isdigit()):
        raise ValueError(f"{text!r} is not a whole number")
    return max(0, int(number))  # shops export stock on back order as less than none


def _positive_length(text: str, unit: str) -> Length:
    if not (length := read_length(text, unit)).number:
        raise ValueError(f"{text!r} is no time at all")
    return length


READERS: Mapping[str, Callable[[str, str], Any]] = {
    "quantity": lambda text, _: None if text.lower() == UNLIMITED else _count(text, ""),
    "capacity": _count,
    "minutes": lambda text, _: _positive_length(text, "minutes"),
    "every": lambda text, _: _positive_length(text, "minutes"),
    "shortest": _positive_length,
    "longest": _positive_length,
    "notice": lambda text, _: read_length(text),
    "ahead": lambda text, _: read_length(text, "days"),
    "hours": lambda text, _: read_hours(text),
    "days": lambda text, _: read_hours(text),
    "closed": lambda text, _: read_closures(text),
}
"""Rule → how its text is read, given the unit in which the domain is booked."""


class Limits(Strict):
    """The most that one customer can hold of a domain."""

    conversation: int = Field(5, gt=0)
    """Open bookings made in one conversation."""
    contact: int = Field(5, gt=0)
    """Open bookings under one phone number, or else one email address."""
    address: int = Field(10, gt=0)
    """Open bookings made by anonymous visitors at one network address."""
    quantity: int = Field(10, gt=0)
    """Units in one booking."""


class BookingRules(Strict):
    quantity: Rule = None
    """How many of a row there are, or `unlimited`. One, if it is left out."""
    capacity: Rule = None
    """How many people one of them holds."""
    minutes: Rule = None
    """How long a booking with a time and no duration slot lasts."""
    every: Rule = None
    """The step between start times, counted from opening."""
    shortest: Rule = None
    longest: Rule = None
    notice: Rule = None
    ahead: Rule = None
    hours: Rule = None
    days: Rule = None
    """The days of the week on which a booking may start."""
    closed: Rule = None
    price_per: str | None = None
    """What a row's price is multiplied by: a number slot, a unit, or two as "person per night"."""
    limits: Limits = Limits()
    function: str | None = Field(None, pattern=r"^[\w.]+:\w+$")
    webhook: str | None = Field(None, pattern=r"^(https?://|\$\{)")
    timeout: float = Field(10, gt=0, le=300)

    @property
    def stated(self) -> dict[str, str]:
        """Each rule that is a constant or a column → its text."""
        return {rule: text for rule in READERS if (text := getattr(self, rule)) is not None}

    def check(self, slots: Mapping[str, "Slot"]) -> None:
        """Refuse a rule that is neither one of the domain's columns nor a readable constant."""
        columns = [name for name, slot in slots.items() if slot.use != "book"]
        for rule, text in self.stated.items():
            try:
                if text not in columns:
                    READERS[rule](text, "days")
            except ValueError as error:
                cause = unknown("slot", text, columns) if text.isidentifier() else str(error)
                raise KeyFault(cause, "booking", rule) from None
        counts = [n for n, slot in slots.items() if slot.use == "book" and slot.type == "number"]
        for unit in self.price_per.split(" per ") if self.price_per else ():
            if unit not in (known := [*counts, *PRICE_UNITS]):
                raise KeyFault(unknown("unit or number slot", unit, known), "booking", "price_per")

    @model_validator(mode="after")
    def _one_handler(self) -> Self:
        if self.function and self.webhook:
            raise ValueError("give a function or a webhook, not both")
        return self
