"""What a user does in a message. Understanding ends in these; the dialogue sees nothing else."""

from dataclasses import dataclass, field
from typing import Literal, TypeVar

from slotwise.core.state import Value

End = Literal["lowest", "highest"]
Remark = Literal[
    "hello", "thanks", "bye", "wait", "help", "repeat", "restart", "why", "undo", "person",
    "faq", "off_topic",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Command:
    domain: str | None = None
    """`None` means the domain in focus."""
    origin: str = field(default="model", compare=False)
    """The model, or the rule that wrote or last changed the command."""
    words: str = field(default="", compare=False)
    """The part of the message that supports it, for the trace."""


Commands = tuple[Command, ...]


# Wishes


@dataclass(frozen=True)
class Find(Command):
    """Look for a row, with no wish yet: "I need a cabin"."""


@dataclass(frozen=True)
class Set(Command):
    """Want a value, a comparison or `DONTCARE`. Verified, it is never for a booking slot."""

    slot: str
    value: Value
    is_nearest: bool = field(default=False, compare=False, kw_only=True)
    """Whether the value is only the nearest in meaning to the user's, which the reply then says."""


@dataclass(frozen=True)
class Clear(Command):
    """Take a wish back: "forget the sauna"."""

    slot: str


@dataclass(frozen=True)
class Name(Command):
    """Speak of a row: by its name in the table's spelling, or else in the user's."""

    name: str
    is_a_kind: bool = field(default=False, compare=False, kw_only=True)
    """Whether it is a word for a kind of thing, as "drill" is, which no row has in its name."""


@dataclass(frozen=True)
class Wish(Command):
    """Want something that no slot holds, but a long text may: "quiet with a view"."""

    text: str


# Questions and choices


@dataclass(frozen=True)
class Ask(Command):
    slot: str
    value: str | None = None
    """What a yes-or-no question supposes: "lake" in "is it by the lake?"."""


@dataclass(frozen=True)
class AskAbout(Command):
    """Ask something of a row that no slot holds, but a long text may: "parking"."""

    topic: str


@dataclass(frozen=True)
class AskValues(Command):
    """Ask which values or what range there is: "what kinds do you have?"."""

    slot: str


@dataclass(frozen=True)
class Count(Command):
    """Ask how many rows match."""


@dataclass(frozen=True)
class List(Command):
    """Show several rows, with any facts that are asked for. Said again, it shows the next ones."""


@dataclass(frozen=True)
class Describe(Command):
    """Tell about the row in focus."""


@dataclass(frozen=True)
class Compare(Command):
    """Tell what differs between the rows named, or else those last shown."""


@dataclass(frozen=True)
class Choose(Command):
    """Pick one of the rows last shown: "the second one" is 2, and "the last one" is -1."""

    position: int


@dataclass(frozen=True)
class ChooseOther(Command):
    """Pick the row of a pair that is not in focus: "and the other?"."""


@dataclass(frozen=True)
class ChooseBy(Command):
    """Pick among the rows named or last shown: "which is lighter?", "the cheaper one"."""

    end: End
    slot: str
    is_of_many: bool = field(default=False, compare=False, kw_only=True)
    """Whether it says "cheapest", and so looks back past the last two offers."""


@dataclass(frozen=True)
class Extreme(Command):
    """The first of all matches in an order: "the cheapest"."""

    end: End
    slot: str


@dataclass(frozen=True)
class Beyond(Command):
    """A match that passes the row in focus towards one end: "anything cheaper?"."""

    end: End
    slot: str


@dataclass(frozen=True)
class Another(Command):
    """A match that has not been offered."""


# Bookings


@dataclass(frozen=True)
class Give(Command):
    """A booking detail. Rules make these from what a model has `Set` on a booking slot."""

    slot: str
    said: str
    """As the state keeps it."""
    values: tuple[str, ...] = ()
    """As the store keeps it, likeliest first: "at 7" is 19:00 or 07:00. Empty if unreadable."""
    doubt: str = ""
    """Why it cannot be taken, as a sentence for the user."""
    within: tuple[str, str] | None = None
    """The first and last day or time that would do: "next week", "in the morning", "after 3"."""
    is_end: bool = False
    """Whether `values` are the day or time at which a length ends: "until Sunday"."""


@dataclass(frozen=True)
class AsBefore(Command):
    """Book for the days and times of the booking that was just made: "same dates"."""


@dataclass(frozen=True)
class Party(Command):
    """How many people there are."""

    size: int


@dataclass(frozen=True)
class Quantity(Command):
    """How many of the row are wanted."""

    count: int


@dataclass(frozen=True)
class Book(Command):
    """Start a booking, or go on with it."""


@dataclass(frozen=True)
class Amend(Command):
    """Change the booking under way or one that was made."""

    slot: str | None = None
    """The detail to ask for again, if it is named without its new value."""


@dataclass(frozen=True)
class Adjust(Command):
    """Move or stretch a booking: "push it back a week", "one more night"."""

    way: Literal["later", "earlier", "longer", "shorter"]
    amount: str = ""
    """Once verified, a count and a unit as in "7 days" or "1 night", or empty."""


@dataclass(frozen=True)
class Cancel(Command):
    """Cancel a booking, or give up the one under way."""

    names_its_domain: bool = field(default=False, compare=False)
    """ "Cancel the hotel" is about no other domain's booking, as a bare "cancel it" may be."""


@dataclass(frozen=True)
class Recall(Command):
    """Ask what was booked, or for its reference."""


@dataclass(frozen=True)
class Cite(Command):
    """Give a booking's reference, or a code that may be meant for one."""

    reference: str


@dataclass(frozen=True)
class AskFree(Command):
    """Ask what is free at the dates or times given."""


@dataclass(frozen=True)
class AskNextFree(Command):
    """Ask when the row in focus is next free."""


@dataclass(frozen=True)
class AskTotal(Command):
    """Ask what the whole booking costs."""


# Answers, and talk about the talk


@dataclass(frozen=True)
class Affirm(Command):
    """A yes. It takes up an offer or a proposal, and never books or cancels."""


@dataclass(frozen=True)
class Deny(Command):
    """A no."""


@dataclass(frozen=True)
class Consent(Command):
    """The whole message agrees to a read-back. No model can write it, and nothing else commits."""


@dataclass(frozen=True)
class Talk(Command):
    """`faq` is a question about the business that no fixed answer has met."""

    remark: Remark


@dataclass(frozen=True)
class Answer(Command):
    """Ask for one of the owner's fixed answers."""

    name: str


@dataclass(frozen=True)
class Unusable(Command):
    """Something that was heard and cannot be searched by, so that the reply can say so."""

    what: str
    """A kind of measure, such as "distance", or the user's own words."""


@dataclass(frozen=True)
class Unsure(Command):
    """Wishes of which only one can be meant, so that the reply asks which."""

    choices: tuple[Set, ...]


Kind = TypeVar("Kind", bound=Command)


def of_kind(kind: type[Kind], commands: Commands) -> list[Kind]:
    return [one for one in commands if isinstance(one, kind)]


def has(commands: Commands, *kinds: type[Command]) -> bool:
    return any(isinstance(one, kinds) for one in commands)


def remarks(commands: Commands) -> set[Remark]:
    return {one.remark for one in of_kind(Talk, commands)}
