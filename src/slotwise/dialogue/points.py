"""The points that a reply is to make. `replying` puts them into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from slotwise.core.state import Value
from slotwise.dialogue.context import Option
from slotwise.tables.table import Order, Row

Wishes = Mapping[str, Value]


@dataclass(frozen=True, kw_only=True)
class Point:
    domain: str | None = None
    rows: tuple[Row, ...] = ()
    """Those that it speaks of."""
    slots: tuple[str, ...] = ()
    wishes: Wishes = field(default_factory=dict)
    """What was looked for."""
    matches: int = 0
    is_of_the_free: bool = False
    """Whether rows that are not free were left out, and the reply has not said so."""


@dataclass(frozen=True)
class Note(Point):
    """One sentence of `replying/conversation.yaml`, whose fields are those of any point."""

    sentence: str
    words: str = ""
    """The user's or the owner's own, or a quotation from a row."""
    dropped: Wishes = field(default_factory=dict)
    """The wishes that a proposal would give up."""


@dataclass(frozen=True)
class Offer(Point):
    """Introduce a row by its main facts, those of `slots` among them."""

    is_named: bool = False
    """Whether the sentence before has named the row."""
    is_full: bool = False
    """Whether to tell all that is known."""


@dataclass(frozen=True)
class Tell(Point):
    """Give `slots` of a row."""

    verdict: bool | None = None
    """The answer, if the question was one of yes or no."""
    is_named: bool = False
    """Whether the sentence before has named the row."""


@dataclass(frozen=True)
class Listing(Point):
    """Number several rows, each with `slots`, or else with what sets it apart."""


@dataclass(frozen=True)
class Values(Point):
    """The values of a slot, or the two ends of its range. `matches` counts them."""

    values: tuple[str, ...]
    is_range: bool = False


@dataclass(frozen=True)
class Rank(Point):
    """How a row stands in an order."""

    standing: Literal["first", "first_in_view", "beyond", "nothing_beyond"]
    order: Order


@dataclass(frozen=True)
class WhichValue(Point):
    """Ask for a slot, naming its choices. `matches` counts them."""

    values: tuple[str, ...]


@dataclass(frozen=True)
class WhichWish(Point):
    """Ask which of several wishes was meant."""

    options: tuple[Option, ...]
