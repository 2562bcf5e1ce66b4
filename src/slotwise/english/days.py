"""A day as it was said, with parts left out, and the date that it comes to."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from slotwise.core.values import DateOrder

_MOST_YEARS_AHEAD = 100
WHICH_DAY = "I need one particular day."


class Unclear(Exception):
    """Words for a day that name none. The message is a sentence for the user."""


@dataclass(frozen=True)
class Calendar:
    """What a day is read against."""

    today: date
    order: DateOrder | None = None
    near: date | None = None
    """The date of the booking under discussion."""
    after: date | None = None
    """The first day of a stay whose last day is being read."""


@dataclass(frozen=True)
class Day:
    day: int | None = None
    month: int | None = None
    year: int | None = None
    weekday: int | None = None
    doubt: str = ""
    is_later: bool = False
    """Whether a weekday must come after the booking's date: "the following Monday"."""
    within: tuple[date, date] | None = None

    @classmethod
    def of(cls, known: date, weekday: int | None = None) -> "Day":
        return cls(known.day, known.month, known.year, weekday)

    def resolve(self, calendar: Calendar) -> date:
        """The first date to come that has these parts, or the one nearest to the booking."""
        if self.doubt:
            raise Unclear(self.doubt)
        if self.day is None:
            if self.is_later and calendar.near:
                calendar = replace(calendar, after=calendar.after or calendar.near)
            return _weekday(self.weekday or 0, calendar)
        found = self._candidates(self.day, calendar)
        if not found:
            raise Unclear("There is no such date.")
        if found[0].year > calendar.today.year + _MOST_YEARS_AHEAD:
            raise Unclear("That is too far ahead.")
        # "Friday the 8th" may be next month's 8th, but no later one.
        for one in found[: 1 if self.month else 2]:
            if self.weekday in (None, one.weekday()):
                return one
        raise Unclear("That date falls on another day of the week.")

    def _candidates(self, day: int, calendar: Calendar) -> list[date]:
        earliest = calendar.after + timedelta(1) if calendar.after else calendar.today
        near = None if calendar.after else calendar.near
        if near and not self.month:
            earliest = max(earliest, near.replace(day=1))
        first_year = max(earliest.year, near.year - 1 if near else 0)
        # Nine years always hold a 29 February.
        years = range(first_year, first_year + (9 if self.month else 2))
        found = []
        for year in years if self.year is None else [self.year]:
            for month in range(1, 13) if self.month is None else [self.month]:
                with suppress(ValueError):
                    found.append(date(year, month, day))
        found = [one for one in found if self.year or one >= earliest]
        return sorted(found, key=lambda one: abs(one - near)) if near and self.month else found


def following(weekday: int, start: date) -> date:
    """The first such weekday after `start`."""
    return start + timedelta((weekday - start.weekday()) % 7 or 7)


def _weekday(weekday: int, calendar: Calendar) -> date:
    near = calendar.near
    if not calendar.after and near and (near - calendar.today).days > 3:
        return following(weekday, near - timedelta(4))
    return following(weekday, calendar.after or calendar.today)
