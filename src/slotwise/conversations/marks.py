"""What the owner finds a conversation by: its marks and its words. Each event adds to them."""

from dataclasses import dataclass
from enum import IntFlag
from typing import Any

from slotwise.core.text import fold

MOST_SEARCHED_CHARACTERS = 100_000


class Mark(IntFlag):
    """The numbers are part of the store's format."""

    BOOKED = 1
    CORRECTED = 2
    SAVED = 4
    NOT_UNDERSTOOD = 8
    NO_MATCH = 16
    ASKED_FOR_A_PERSON = 32
    GAVE_UP = 64
    IN_BOOKING = 128
    """The last turn left a booking unfinished. After a silence, that counts as giving up."""
    HANDLED = 256
    """The owner has dealt with what needed attention."""


NO_MARKS = Mark(0)
TROUBLES = Mark.NOT_UNDERSTOOD | Mark.NO_MATCH | Mark.ASKED_FOR_A_PERSON | Mark.GAVE_UP


@dataclass(frozen=True)
class Filing:
    """What an event changes about its conversation. `removed` goes before `added` comes."""

    added: Mark = NO_MARKS
    removed: Mark = NO_MARKS
    words: str = ""
    own: Mark | None = None
    """The turn's own mark."""


def searchable(*texts: Any) -> str:
    """PostgreSQL's text cannot hold a NUL, nor any store half a surrogate pair."""
    text = fold(" ".join(map(str, texts)).replace("\0", " "))
    return f"{text.encode(errors='replace').decode()} "


def names_of(marks: int | None) -> list[str]:
    return [str(one.name).lower() for one in Mark(marks or 0)]
