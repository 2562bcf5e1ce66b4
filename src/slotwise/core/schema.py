"""What `assistant.yaml` declares: domains, their slots and their tables."""

import re
from collections.abc import Collection
from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_args
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, Field, model_serializer, model_validator

from slotwise.core.booking_rules import BookingRules
from slotwise.core.chat_look import ChatLook
from slotwise.core.errors import KeyFault, unknown
from slotwise.core.privacy import STOCK, counts_stock, internal_headings
from slotwise.core.strict import Phrases, Strict, Terms
from slotwise.core.text import key

PROJECT_FORMAT = 1
GENERAL = "general"
"""Stands for "no domain" in acts and in a model's output, so no domain may take the name."""

ColumnType = Literal[
    "text", "category", "list", "number", "price", "time", "date", "yesno", "link", "picture"
]
SlotType = ColumnType | Literal["duration", "person", "phone", "email"]
"""The last four are for booking slots."""
Per = Literal["night", "day", "hour", "week", "month", "year", "person", "item"]
Order = tuple[Literal["lowest", "highest"], str]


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
    public: bool | None = None
    """Whether visitors may see the column. Left out, they may unless it looks internal."""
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
    per: Per | None = None
    """What a price pays for."""
    measure: str | None = None
    """The unit of a number column, such as "kg"; of a price, its currency, pence or lakh."""
    as_written: Phrases = ()
    """Cells that are not of the slot's type, and are shown but never compared."""
    split: str | None = Field(None, min_length=1)
    """The characters between the items of a list, or "days" for cells such as "MWF"."""
    question: str | None = None
    """The owner's way of asking for the slot."""
    unless: str | None = None
    """Another slot whose value will do in place of this detail of a booking."""
    phrase: str | dict[str, str] | None = None
    """The owner's way of saying the slot, as in "is by the {value}", or one for each value."""
    entity: str | None = None
    """What /model/parse calls the slot, for clients that were written against Rasa."""
    role: str | None = None
    """The role that it gives that entity."""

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
        if self.split and self.type != "list":
            raise ValueError("`split` needs `type: list`")
        return self


class Answer(Strict):
    """A fixed answer, such as the opening hours."""

    text: str = Field(min_length=1)
    questions: Phrases = Field(min_length=1)


class Except(Strict):
    """In a `where`: every value but these."""

    values: Terms = Field(alias="not")

    @model_serializer
    def _as_written(self) -> dict[str, list[str]]:
        return {"not": list(self.values)}


class Domain(Strict):
    table: str | None = None
    """A file, relative to the project, or a SQLAlchemy URL."""
    table_name: str | None = None
    label: str | None = None
    aliases: Terms = ()
    name_slot: str | None = None
    id_slot: str | None = None
    """The column by which bookings know a row, whatever it is renamed to."""
    where: dict[str, Except | Terms] = Field(default_factory=dict)
    """Heading → the values that a row on offer has there. Other rows do not exist for visitors."""
    variants: str | None = None
    """The heading of the column whose value the rows of one product share."""
    sections: str | None = None
    """The heading of a new column, made of the rows that only head a section."""
    order: str | None = Field(None, pattern=r"^(lowest|highest) \w+$")
    """The order in which rows are offered, such as "lowest price". The table's own if left out."""
    shown: Terms = ()
    """The slots that an offer tells."""
    slots: dict[Identifier, Slot]
    booking: BookingRules = BookingRules()

    @cached_property
    def hidden(self) -> dict[str, str]:
        """Each column that visitors must not see, search or order by → why."""
        declared = {name: slot for name, slot in self.slots.items() if slot.use != "book"}
        internal = internal_headings([self.heading(name) for name in declared])
        reasons: dict[str, str | None] = {}
        for name, slot in declared.items():
            is_count = slot.type in ("number", "text") and not slot.measure
            if slot.public is not None:
                reasons[name] = None if slot.public else "marked `public: false`"
            elif name == self.name_slot or (slot.use == "search" and not self.table):
                continue  # without a table, a search slot holds only what the user said
            elif name == self.booking.quantity or (is_count and counts_stock(self.heading(name))):
                reasons[name] = STOCK
            else:
                reasons[name] = internal.get(self.heading(name))
        return {name: reason for name, reason in reasons.items() if reason}

    @cached_property
    def visible(self) -> dict[str, Slot]:
        """The public columns and the booking slots."""
        return {name: slot for name, slot in self.slots.items() if name not in self.hidden}

    @cached_property
    def columns(self) -> dict[str, Slot]:
        """The public slots that a row has, and so the ones that a user can ask for."""
        return {name: slot for name, slot in self.visible.items() if slot.use != "book"}

    @cached_property
    def stored(self) -> dict[str, Slot]:
        """The columns that are read: the public ones, and those that bookings need."""
        needed = (*self.columns, self.id_slot, *self.booking.stated.values())
        return {
            name: slot for name, slot in self.slots.items() if name in needed and slot.use != "book"
        }

    @cached_property
    def searchable(self) -> dict[str, Slot]:
        return {name: slot for name, slot in self.columns.items() if slot.use == "search"}

    @cached_property
    def booking_slots(self) -> dict[str, Slot]:
        """What a booking needs, in the order of asking. A domain with none takes no bookings."""
        return {name: slot for name, slot in self.slots.items() if slot.use == "book"}

    @cached_property
    def details(self) -> dict[str, Slot]:
        """What a booking may hold: its own slots, and those that can stand in for one."""
        others = {one.unless: self.slots[one.unless] for one in self.slots.values() if one.unless}
        return self.booking_slots | others

    def missing_details(self, known: Collection[str]) -> list[str]:
        slots = self.booking_slots.items()
        return [name for name, slot in slots if name not in known and slot.unless not in known]

    @cached_property
    def tracked(self) -> dict[str, Slot]:
        """The slots that the model fills and joint accuracy counts."""
        return {name: slot for name, slot in self.visible.items() if slot.use != "fact"}

    @property
    def default_order(self) -> Order | None:
        end, _, slot = (self.order or "").partition(" ")
        return ("lowest" if end == "lowest" else "highest", slot) if slot else None

    def heading(self, slot: str) -> str:
        return self.slots[slot].column or slot

    def changed(self, **fields: Any) -> "Domain":
        """A copy with other `fields`. `model_copy` would keep the cached views of the old ones."""
        return Domain(**{name: getattr(self, name) for name in Domain.model_fields} | fields)

    def slot_label(self, slot: str) -> str:
        return self.slots[slot].label or slot.replace("_", " ")

    def slot_wordings(self, slot: str) -> list[str]:
        """Everything that people call the slot."""
        wordings = [self.slot_label(slot), slot.replace("_", " "), *self.slots[slot].aliases]
        return list(dict.fromkeys(wordings))

    @model_validator(mode="after")
    def _names_its_own_slots(self) -> Self:
        declared = {name: slot for name, slot in self.slots.items() if slot.use != "book"}
        if self.id_slot is not None and self.id_slot not in declared:
            raise KeyFault(unknown("slot", self.id_slot, declared), "id_slot")
        ordered = [self.default_order[1]] if self.default_order else []
        told = {"name_slot": [self.name_slot], "shown": self.shown, "order": ordered}
        for field, name in ((field, name) for field, names in told.items() for name in names):
            if name in self.hidden:
                raise KeyFault(f"{name!r} is hidden. Give the slot `public: true`", field)
            if name is not None and name not in declared:
                raise KeyFault(unknown("slot", name, self.columns), field)
        if ordered and not self.slots[ordered[0]].is_ordered:
            raise KeyFault(f"{ordered[0]!r} is not a number, price, time or date slot", "order")
        for name, slot in self.slots.items():
            others = [one for one in self.tracked if one != name]
            if slot.unless and slot.use != "book":
                raise KeyFault("`unless` needs `use: book`", "slots", name, "unless")
            if slot.unless and slot.unless not in others:
                raise KeyFault(unknown("slot", slot.unless, others), "slots", name, "unless")
        self.booking.check(self.slots)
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
    chat: ChatLook = ChatLook()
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
