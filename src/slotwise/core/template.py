"""Reply templates. Each placeholder names its source.

`[row.phone]` and `[row2.name]` come from the shown rows, `[state.food]` from the state,
`[count]` from the query, `[booking.reference]` from the booking and `[answer.hours]` from the
owner's fixed answers.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from slotwise.core.move import MOST_ROWS
from slotwise.core.schema import Domain

PLACEHOLDER = re.compile(r"\[(?:(row|state|booking|answer)([2-9])?\.(\w+)|count)\]")


class Placeholder(NamedTuple):
    source: str
    slot: str = ""
    row: int = 0
    """Which of the shown rows, counted from 0."""

    def __str__(self) -> str:
        if self.source == "count":
            return "[count]"
        return f"[{self.source}{self.row + 1 if self.row else ''}.{self.slot}]"


COUNT = Placeholder("count")
REFERENCE = Placeholder("booking", "reference")


def parse_placeholder(found: re.Match[str]) -> Placeholder:
    return Placeholder(found[1], found[3], int(found[2] or 1) - 1) if found[1] else COUNT


def placeholders(template: str) -> list[Placeholder]:
    return [parse_placeholder(found) for found in PLACEHOLDER.finditer(template)]


def substitute(template: str, text_for: Callable[[Placeholder], str]) -> str:
    """Replace every placeholder in one pass, so brackets inside a value stay text."""
    return PLACEHOLDER.sub(lambda found: text_for(parse_placeholder(found)), template)


def bare_placeholder(placeholder: Placeholder) -> str:
    """`[slot]`, whatever the source."""
    return f"[{placeholder.slot or placeholder.source}]"


def booking_placeholders(domain: Domain) -> list[Placeholder]:
    """Those that a model may write besides, once a booking is made."""
    facts = [name for name, slot in domain.columns.items() if slot.use == "fact"]
    return [REFERENCE, *(Placeholder("booking", slot) for slot in facts)]


def domain_placeholders(domain: Domain) -> list[Placeholder]:
    """Every placeholder that a reply about `domain` may hold."""
    return [
        COUNT,
        *(Placeholder("state", slot) for slot in domain.tracked),
        *(Placeholder("row", slot, row) for row in range(MOST_ROWS) for slot in domain.columns),
    ]
