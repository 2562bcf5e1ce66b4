"""The stretch of the owner's wall clock for which a booking holds its row."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from slotwise.core.calendar_text import Length, read_length
from slotwise.core.schema import Domain, Slot

DAY = timedelta(days=1)
WHOLE_DAYS = ("day", "night")
WHEN = ("date", "time", "duration")
_READERS: dict[str, Callable[[str], object]] = {
    "date": date.fromisoformat, "time": time.fromisoformat, "duration": read_length,
}  # fmt: skip

Details = Mapping[str, str]
"""Slot → resolved value: "2027-01-02", "19:30", "3 days", or the user's own words."""


@dataclass(frozen=True)
class Clock:
    zone: str | None = None
    now: Callable[[], datetime] = lambda: datetime.now().astimezone()

    def seconds(self) -> float:
        return self.now().timestamp()

    def seconds_at(self, wall: datetime) -> float:
        return wall.replace(tzinfo=ZoneInfo(self.zone) if self.zone else None).timestamp()

    def wall(self) -> datetime:
        """The owner's time. One with no zone is taken to be that already."""
        now = self.now()
        now = now.astimezone(ZoneInfo(self.zone)) if self.zone and now.tzinfo else now
        return now.replace(tzinfo=None)


class Period(NamedTuple):
    starts: datetime
    ends: datetime

    @classmethod
    def of(cls, starts: datetime | None, ends: datetime | None) -> "Period":
        return cls(starts or datetime.min, ends or datetime.max)


FOR_GOOD = Period.of(None, None)


def slots_of(domain: Domain, *kinds: str) -> list[str]:
    return [name for name, slot in domain.booking_slots.items() if slot.type in kinds]


def first_slot(domain: Domain, kind: str) -> str | None:
    return next(iter(slots_of(domain, kind)), None)


def length_slot(domain: Domain) -> str | None:
    """What says how long a booking lasts: its second date, its second time or its duration."""
    ends = [*slots_of(domain, "date")[1:], *slots_of(domain, "time")[1:]]
    return next(iter(ends), None) or first_slot(domain, "duration")


def unit_of(domain: Domain) -> str:
    """What the domain is booked by, in the singular."""
    if (name := first_slot(domain, "duration")) and (unit := domain.slots[name].unit):
        return unit.removesuffix("s")
    if len(dates := slots_of(domain, "date")) > 1:
        labels = " ".join(domain.slot_label(name) for name in dates).lower()
        return "night" if "check" in labels or "arriv" in labels else "day"
    return "hour" if slots_of(domain, "time") else "day"


def when(domain: Domain, details: Details) -> dict[str, str]:
    return {name: details[name] for name in slots_of(domain, *WHEN) if name in details}


def is_resolved(slot: Slot, value: str) -> bool:
    try:
        _READERS.get(slot.type, str)(value)
    except ValueError:
        return False
    return True


def midnight(day: date) -> datetime:
    return datetime.combine(day, time())


def period(domain: Domain, details: Details, now: datetime, usual: timedelta) -> Period | None:
    """The first date and time slots say when it starts; second ones, when it ends.

    `None` until the start is known. While the end is not, it lasts as is `usual`.
    """
    dates, times = slots_of(domain, "date")[:2], slots_of(domain, "time")[:2]
    if any(name not in details for name in (*dates[:1], *times[:1])):
        return None
    days = [date.fromisoformat(details[name]) for name in dates if name in details]
    clocks = [time.fromisoformat(details[name]) for name in times if name in details]
    lengths = [read_length(details[one]) for one in slots_of(domain, "duration") if one in details]
    length = lengths[0].span if lengths else usual
    if not (days or clocks):
        return Period(now, now + length) if slots_of(domain, "duration") else FOR_GOOD
    days = days or [now.date()]
    starts = datetime.combine(days[0], clocks[0] if clocks else time())
    if len(days) > 1 or len(clocks) > 1:
        ends = datetime.combine(days[-1], clocks[-1] if clocks else time())
        return Period(starts, ends if ends > starts else midnight(days[0] + DAY))
    return Period(starts, starts + (length if clocks else DAY * math.ceil(length / DAY)))


def length_of(domain: Domain, details: Details, now: datetime) -> timedelta | None:
    """How long the user has said that it lasts."""
    name = length_slot(domain)
    if name is None or name not in details:
        return None
    if domain.slots[name].type == "duration":
        return read_length(details[name]).span
    found = period(domain, details, now, DAY)
    return found and found.ends - found.starts


def in_unit(span: timedelta, unit: str) -> Length:
    """In `unit` if that is exact, or else in hours or minutes."""
    exact = (one for one in (unit, "hour") if not span % Length(1, one).span)
    unit = next(exact, "minute")
    return Length(span // Length(1, unit).span, unit)


def shifted(domain: Domain, details: Details, by: timedelta, slots: list[str]) -> dict[str, str]:
    """Of the date and time `slots`, those that are known, moved. A time carries into its date."""
    dates = [name for name in slots_of(domain, "date") if name in slots and name in details]
    times = [name for name in slots_of(domain, "time") if name in slots and name in details]
    moved: dict[str, str] = {}
    for at in range(max(len(dates), len(times))):
        day, clock = (some[min(at, len(some) - 1)] if some else "" for some in (dates, times))
        moment = by + datetime.fromisoformat(
            f"{details.get(day, '2000-01-01')}T{details.get(clock, '00:00')}"
        )
        moved = {day: moment.date().isoformat(), clock: f"{moment:%H:%M}"} | moved
    return {name: value for name, value in moved.items() if name}
