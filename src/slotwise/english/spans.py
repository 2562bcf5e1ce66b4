"""What the readers find in a text. A span says what is there, not what is meant by it."""

from dataclasses import dataclass
from datetime import date, time
from typing import Literal

from slotwise.core.state import Operator

TimeUnit = Literal["minutes", "hours", "days", "nights"]


@dataclass(frozen=True, kw_only=True)
class Span:
    start: int
    end: int
    """The characters take in the unit and any words of a bound: all of "under 10 kg"."""
    op: Operator | None = None
    """The bound or the exclusion that the words state: "not 07700 900124" has `not`."""

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


@dataclass(frozen=True)
class Amount(Span):
    """A number, or several for `between` and `any_of`."""

    numbers: tuple[float, ...]
    unit: str = ""
    """The measure's short form ("kg", "mile"), or else the noun counted, singular ("bedroom")."""
    dimension: str = ""
    """"money", "weight", "distance" and so on. Empty for a count or a bare number."""


@dataclass(frozen=True)
class Headcount(Span):
    """People: "6 of us", "a family of five", "2 adults and 3 kids", "me and my wife"."""

    size: int


@dataclass(frozen=True)
class Days(Span):
    """A day, or a range of days. One that cannot be settled has a `doubt` and no `first`."""

    first: date | None
    last: date | None = None
    doubt: str = ""
    within: tuple[date, date] | None = None
    """The days to choose from, where the doubt is only which: "next week", "in March"."""


@dataclass(frozen=True)
class Clock(Span):
    times: tuple[time, ...]
    """Likeliest first: "at 7" may be either half of the day."""
    until: time | None = None
    day: date | None = None
    """The date, where the same words give it: "in an hour"."""


@dataclass(frozen=True)
class Duration(Span):
    """A length of time. Weeks come as days, and fractions of an hour as minutes."""

    count: int
    unit: TimeUnit


@dataclass(frozen=True)
class Contact(Span):
    kind: Literal["person", "phone", "email"]
    text: str


@dataclass(frozen=True)
class Code(Span):
    """Letters and digits that may be a booking's reference."""

    text: str


@dataclass(frozen=True)
class Clause(Span):
    is_question: bool = False
    is_condition: bool = False
