"""A stretch of days inside a sentence: "from Friday to Sunday", "13-16 January"."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from slotwise.booking.dates import Unclear, read_date

_LINK = re.compile(
    r"(?i) (?:to|until|till|through|-|–) |(?<=\d)–|(?<![\d-])\d\d?(-)(?=\d\d? [a-z])"
)
_DAY_ALONE = re.compile(r"(?i)(?:^|\b(?:from|for|the|on|it) )(\d\d?)(?:st|nd|rd|th)?$")
_MOST_DATE_WORDS = 4


def find_range(text: str, today: date, order: str | None) -> tuple[date, date] | None:
    """The first and the last day."""
    for link in _LINK.finditer(text):
        before = re.findall(r"[\w/-]+", text[: link.start(1) if link[1] else link.start()])
        after = re.findall(r"[\w/-]+", text[link.end() :])
        sizes = range(_MOST_DATE_WORDS, 0, -1)
        first = _first_date((before[-size:] for size in sizes), today, order)
        last = _first_date((after[:size] for size in sizes), today, order, first)
        day = _DAY_ALONE.search(" ".join(before))
        if last and day and 0 < int(day[1]) < last.day:
            first = last.replace(day=int(day[1]))  # the month is said once, at the end
        if first and last and first < last:
            return first, last
    return None


def _first_date(
    candidates: Iterable[list[str]], today: date, order: str | None, after: date | None = None
) -> date | None:
    for words in candidates:
        with suppress(Unclear):
            if found := read_date(" ".join(words), today, order, after):
                return found
    return None
