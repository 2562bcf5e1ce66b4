"""A way to name a day is a pattern with its meaning. These are the parts that the ways share."""

import re
from collections.abc import Callable, Iterator

from slotwise.english.calendar_words import MONTHS, WEEKDAYS
from slotwise.english.days import Calendar, Day
from slotwise.english.message import NUMBER_END, NUMBER_START, Message

Meaning = Callable[[re.Match[str], Calendar], Day | None]

ANY_WEEKDAY = "|".join(sorted(WEEKDAYS, key=len, reverse=True))
WEEKDAY = rf"(?P<weekday>{ANY_WEEKDAY})\b"
MONTH = rf"(?P<month>{'|'.join(sorted(MONTHS, key=len, reverse=True))})(?![a-z'])"
TH = r"(?:st|nd|rd|th)"
DAY = rf"{NUMBER_START}(?P<day>\d\d?)(?: ?{TH})?"
# What makes the number before it something other than a day or a year.
COUNTS = (
    r"(?![ -]?(?:[ap]\.?m\b|o'? ?clock|people|persons?|guests?|adults?|kids|children|of us"
    r"|nights?|days?|weeks?|hours?|hrs|pounds|dollars|euros)\b)"
)
YEAR = (
    r"(?:(?:,? (?:of )?|[-/,])(?P<year>(?:19|2\d)\d\d|'\d\d|(?<=[a-z][-/])\d\d|(?:next|this) year)"
    rf"\b{NUMBER_END}{COUNTS})?"
)
HAS_MONTH = re.compile(r"jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec")
HAS_WEEKDAY = re.compile(r"\b(?:mon|tue|we[dn]|thu|fri|sat|sun)")


class Forms:
    def __init__(self) -> None:
        self._forms: list[tuple[re.Pattern[str], re.Pattern[str], Meaning]] = []

    def add(self, test: re.Pattern[str], pattern: str) -> Callable[[Meaning], Meaning]:
        """Register a meaning. `pattern` is tried only where the cheap `test` finds something."""

        def register(meaning: Meaning) -> Meaning:
            # The "t" of 2027-02-03t19:30 ends a date, though no word.
            self._forms.append((test, re.compile(rf"\b(?:{pattern})(?:(?!\w)|(?<=\dt))"), meaning))
            return meaning

        return register

    def find(self, message: Message, calendar: Calendar) -> Iterator[tuple[int, int, Day]]:
        """The start, the end and the day of every match. They may overlap."""
        for test, pattern, meaning in self._forms:
            for found in message.find(pattern) if test.search(message.text) else ():
                if day := meaning(found, calendar):
                    yield found.start(), found.end(), day


def year_of(said: str | None, calendar: Calendar) -> int | None:
    if not said:
        return None
    if said.endswith("year"):
        return calendar.today.year + said.startswith("next")
    year = int(said.lstrip("'"))
    return year if year > 99 else 2000 + year
