"""What `assistant.yaml` declares: domains, their slots and their tables."""

import re
from functools import cached_property
from typing import Annotated, Literal, Self, get_args
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, Field, model_validator

from slotwise.core.booking_rules import BookingRules
from slotwise.core.errors import KeyFault, unknown
from slotwise.core.strict import Phrases, Strict, Terms
from slotwise.core.text import key

PROJECT_FORMAT = 1
GENERAL = "general"
"""Stands for "no domain" in acts and in a model's output, so no domain may take the name."""

ColumnType = Literal["text", "category", "number", "price", "time", "date", "yesno"]
SlotType = ColumnType | Literal["duration", "person", "phone", "email"]
"""The last four are for booking slots."""


def _identifier(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9]*(_[a-z0-9]+)*", name):
        raise ValueError(
            f"{name!r} is not a valid name: start with a letter, and use a-z, 0-9 and single "
            "underscores. A slot's `column` and `label` take any spelling"
        )
    return name


def _time_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(unknown("time zone", name, sorted(available_timezones()))) from None
    return name


def _regular_expression(pattern: str) -> str:
    try:
        re.compile(f"(?:{pattern})")
    except re.error as error:
        raise ValueError(f"{pattern!r} is not a regular expression: {error.msg}") from None
    return pattern


Identifier = Annotated[str, AfterValidator(_identifier)]


class Slot(Strict):
    type: SlotType = "text"
    use: Literal["search", "fact", "book"] = "fact"
    """`search` slots filter the table and can be asked for; `fact` slots can only be asked for;
    `book` slots are no columns, and are collected for a booking."""
    column: str | None = None
    label: str | None = None
    aliases: Terms = ()
    values: Terms = ()
    """Values that users may want, whether or not a row has them."""
    synonyms: dict[str, Terms] = Field(default_factory=dict)
    pattern: Annotated[str, AfterValidator(_regular_expression)] | None = None
    """What any value looks like in a logged reply, whether or not a row has it."""
    comparison: Literal["equals", "at_most", "at_least"] = "equals"
    decimal: Literal[".", ","] | None = None
    """The table's decimal mark, where its cells leave that in doubt."""
    date_order: Literal["day_first", "month_first"] | None = None
    unit: Literal["minutes", "hours", "days", "nights"] | None = None
    """What a bare number means in a `duration` slot."""
    question: str | None = None
    """The owner's way of asking for the slot."""
    phrase: str | None = None
    """The owner's way of saying the slot of a row, as in "is by the {value}"."""

    @property
    def is_ordered(self) -> bool:
        return self.type in ("number", "price", "time", "date")

    @cached_property
    def synonym_keys(self) -> dict[str, str]:
        """The key of each synonym → the key of the value that it stands for."""
        return {key(one): key(value) for value, others in self.synonyms.items() for one in others}

    @model_validator(mode="after")
    def _comparison_fits_type(self) -> Self:
        if self.comparison != "equals" and not self.is_ordered:
            raise ValueError(f"{self.comparison!r} needs a number, price, time or date slot")
        if self.use != "book" and self.type not in get_args(ColumnType):
            raise ValueError(f"a {self.type} slot needs `use: book`; in a table, call it text")
        return self


class Answer(Strict):
    """A fixed answer, such as the opening hours."""

    text: str = Field(min_length=1)
    questions: Phrases = Field(min_length=1)


class Domain(Strict):
    table: str | None = None
    """A file, relative to the project, or a SQLAlchemy URL."""
    table_name: str | None = None
    label: str | None = None
    aliases: Terms = ()
    name_slot: str | None = None
    slots: dict[Identifier, Slot]
    booking: BookingRules = BookingRules()

    @cached_property
    def columns(self) -> dict[str, Slot]:
        """The slots that a row has, and so the ones that a user can ask for."""
        return {name: slot for name, slot in self.slots.items() if slot.use in ("search", "fact")}

    @cached_property
    def searchable(self) -> dict[str, Slot]:
        return {name: slot for name, slot in self.slots.items() if slot.use == "search"}

    @cached_property
    def booking_slots(self) -> dict[str, Slot]:
        """What a booking needs, in the order of asking. A domain with none takes no bookings."""
        return {name: slot for name, slot in self.slots.items() if slot.use == "book"}

    @cached_property
    def tracked(self) -> dict[str, Slot]:
        """The slots that the model fills and joint accuracy counts."""
        return {name: slot for name, slot in self.slots.items() if slot.use != "fact"}

    def slot_label(self, slot: str) -> str:
        return self.slots[slot].label or slot.replace("_", " ")

    def slot_wordings(self, slot: str) -> list[str]:
        """Everything that people call the slot."""
        wordings = [self.slot_label(slot), slot.replace("_", " "), *self.slots[slot].aliases]
        return list(dict.fromkeys(wordings))

    @model_validator(mode="after")
    def _names_its_own_slots(self) -> Self:
        if self.name_slot is not None and self.name_slot not in self.columns:
            raise KeyFault(unknown("slot", self.name_slot, self.columns), "name_slot")
        if self.booking.quantity is not None and self.name_slot is None:
            raise ValueError("a quantity needs a name_slot, by which bookings know their row")
        numbers = [name for name, slot in self.columns.items() if slot.type == "number"]
        if self.booking.quantity is not None and self.booking.quantity not in numbers:
            raise KeyFault(
                unknown("number slot", self.booking.quantity, numbers), "booking", "quantity"
            )
        counts = [name for name, slot in self.booking_slots.items() if slot.type == "number"]
        if self.booking.price_per is not None and self.booking.price_per not in counts:
            cause = unknown("number slot for booking", self.booking.price_per, counts)
            raise KeyFault(cause, "booking", "price_per")
        return self


class Schema(Strict):
    format: int = PROJECT_FORMAT
    scorer: str | None = None
    domains: dict[Identifier, Domain] = Field(default_factory=dict)
    intents: Terms = ()
    timezone: Annotated[str, AfterValidator(_time_zone)] | None = None
    """Where "tomorrow" is reckoned. The machine's own zone if left out."""
    answers: dict[Identifier, Answer] = Field(default_factory=dict)
    answers_file: str | None = None
    """More fixed answers: a table file with a question and its answer in each row."""
    contact: str | None = None
    """What is said to someone who wants a person, complains, or is twice not understood."""
    sentences: dict[str, str] = Field(default_factory=dict)
    """The owner's wording of code's own sentences, by name."""
    date_style: Literal["day_first", "month_first"] | None = None
    """How replies write a date, and how a user's 3/4 is read."""
    wordings: dict[str, Phrases] = Field(default_factory=dict)
    """More ways for simulated users to say things, by kind."""
    noisy_states: bool = False
    """Lets a label keep a value that is not of its slot's type, as published corpora have."""
    delexicalise: Literal["grounded", "every_value"] = "grounded"
    """Whether only what the state or a row bears out becomes a placeholder in a logged reply."""

    def domain_label(self, domain: str) -> str:
        return self.domains[domain].label or domain.replace("_", " ")

    def domain_wordings(self, domain: str) -> list[str]:
        """Everything that people call one row of the domain."""
        aliases = self.domains[domain].aliases
        return list(dict.fromkeys([self.domain_label(domain), domain.replace("_", " "), *aliases]))

    @model_validator(mode="after")
    def _no_reserved_name(self) -> Self:
        if GENERAL in self.domains:
            raise ValueError(f"{GENERAL!r} is reserved; give the domain another name")
        return self
