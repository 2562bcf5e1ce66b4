"""The stretch of the owner's wall clock for which a booking holds its item."""

import math
import re
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta

from slotwise.booking.dates import MINUTES_IN
from slotwise.core.schema import Domain, Slot

_DEFAULT_MINUTES = 60
_DAY = timedelta(days=1)
_FORMS = {
    "date": r"\d{4}-\d\d-\d\d",
    "time": r"\d\d:\d\d",
    "duration": r"\d+ (?:minute|hour|day|night)s?",
}

Details = Mapping[str, str]
"""Slot → resolved value: "2027-01-02", "19:30", "3 days", or the user's own words."""


def slots_of(domain: Domain, kind: str) -> list[str]:
    return [name for name, slot in domain.booking_slots.items() if slot.type == kind]


def is_resolved(slot: Slot, value: str) -> bool:
    return slot.type not in _FORMS or bool(re.fullmatch(_FORMS[slot.type], value))


def period(
    domain: Domain, details: Details, now: datetime
) -> tuple[datetime, datetime] | tuple[None, None]:
    """The first date and time slots say when it starts; second ones, when it ends."""
    days = [date.fromisoformat(details[name]) for name in slots_of(domain, "date")[:2]]
    times = [time.fromisoformat(details[name]) for name in slots_of(domain, "time")[:2]]
    lengths = [_length(details[name]) for name in slots_of(domain, "duration")]
    if not (days or times):
        return (now, now + lengths[0]) if lengths else (None, None)
    days = days or [now.date()]
    starts = datetime.combine(days[0], times[0] if times else time())
    if len(days) > 1 or len(times) > 1:
        ends = datetime.combine(days[-1], times[-1] if times else time())
        return starts, ends if ends > starts else datetime.combine(days[0] + _DAY, time())
    if not times:
        return starts, starts + _DAY * (math.ceil(lengths[0] / _DAY) if lengths else 1)
    usual = timedelta(minutes=domain.booking.minutes or _DEFAULT_MINUTES)
    return starts, starts + (lengths[0] if lengths else usual)


def fault(domain: Domain, details: Details, now: datetime, kept: Details) -> tuple[str, str] | None:
    """The first slot that is past or out of order, and why. What is `kept` may have begun."""
    dates, times = slots_of(domain, "date")[:2], slots_of(domain, "time")[:2]
    today = now.date().isoformat()
    days = [details.get(name) for name in dates] or [today]
    clocks = [details.get(name) for name in times]
    changed = {name for name, value in details.items() if value != kept.get(name)}
    for name in dates:
        if name in changed and details[name] < today:
            return name, "That date has passed."
    is_moved = bool(changed & {*dates[:1], *times[:1]})
    if is_moved and days[0] == today and clocks and clocks[0] and clocks[0] < f"{now:%H:%M}":
        limit = "" if dates else ", and I can only book for today"
        return times[0], f"That time has passed{limit}."
    if days[0] and days[-1] and days[-1] < days[0]:
        return dates[1], "That would end before it starts."
    is_one_day = days[0] is not None and days[0] == days[-1]
    if is_one_day and len(clocks) > 1 and clocks[0] and clocks[1] and clocks[1] <= clocks[0]:
        return times[1], "That would end before it starts."
    return None


def _length(duration: str) -> timedelta:
    count, unit = duration.split()
    return timedelta(minutes=int(count) * MINUTES_IN[f"{unit.removesuffix('s')}s"])
