"""Whether the details of a booking keep the rules of the house, and if not, which they break."""

from calendar import day_name
from datetime import date, datetime, timedelta
from typing import NamedTuple

from slotwise.booking.display import day_text, minutes_of, step_text, time_text, weekdays_text
from slotwise.booking.period import (
    DAY,
    Details,
    Period,
    first_slot,
    length_of,
    length_slot,
    midnight,
    period,
    slots_of,
    when,
)
from slotwise.booking.stock import Stock, Terms
from slotwise.booking.turn import Note
from slotwise.core.calendar_text import ALWAYS, DAY_MINUTES, Length
from slotwise.core.text import listing


class Breach(NamedTuple):
    slot: str
    note: Note
    has_neighbours: bool = False
    """Whether a day or time close to the one asked for might do."""


def held(stock: Stock, terms: Terms, details: Details, now: datetime) -> Period | None:
    """The period of a booking, at its shortest while its length is not known."""
    usual = terms.minutes if slots_of(stock.domain, "time") else Length(1, "day")
    if terms.shortest and length_slot(stock.domain):
        usual = terms.shortest
    return period(stock.domain, details, now, usual.span)


def openings(terms: Terms, weekday: int) -> list[tuple[int, int]]:
    """In minutes from that day's midnight, with what is left of the night before."""
    hours, days, before = terms.hours or terms.days or ALWAYS, terms.days or ALWAYS, weekday - 1
    late = [(a - DAY_MINUTES, b - DAY_MINUTES) for a, b in hours[before] if b > DAY_MINUTES]
    return [*(late if days[before] else ()), *(hours[weekday] if days[weekday] else ())]


def breach(
    stock: Stock, terms: Terms, details: Details, now: datetime, kept: Details
) -> Breach | None:
    """The first rule broken. What an amendment has `kept` was within the rules when it was made."""
    domain = stock.domain
    changed = {name for name, value in when(domain, details).items() if value != kept.get(name)}
    if not changed:
        return None
    is_moved = bool(changed & {first_slot(domain, "date"), first_slot(domain, "time")})
    return (
        (_start(stock, terms, details, now) if is_moved else None)
        or _length(stock, terms, details, now)
        or _closure(stock, terms, details, now)
        or _hours(stock, terms, details, now)
    )


def _start(stock: Stock, terms: Terms, details: Details, now: datetime) -> Breach | None:
    on, at = first_slot(stock.domain, "date"), first_slot(stock.domain, "time")
    if on and on not in details:
        return None
    day = date.fromisoformat(details[on]) if on else now.date()
    earliest, latest = (
        now + (terms.notice.span if terms.notice else 0 * DAY),
        now + terms.ahead.span,
    )
    notice = Note("notice", {"notice": str(terms.notice)})
    if on and day < now.date():
        return Breach(on, Note("date_passed"))
    if on and day > latest.date():
        facts = {"ahead": str(terms.ahead), "day": day_text(stock.schema, latest.date())}
        return Breach(on, Note("too_far", facts))
    if on and day < earliest.date():
        return Breach(on, notice, True)
    if on and not openings(terms, day.weekday()):
        days = weekdays_text(one for one in range(7) if openings(terms, one))
        return Breach(on, Note("weekday", {"weekday": day_name[day.weekday()], "days": days}), True)
    if at and at in details:
        starts = midnight(day) + timedelta(minutes=minutes_of(details[at]))
        if starts < now.replace(second=0, microsecond=0):
            return Breach(at, Note("time_passed" if on else "time_passed_today"))
        if terms.notice and starts < earliest:
            return Breach(at, notice, True)
    return None


def _length(stock: Stock, terms: Terms, details: Details, now: datetime) -> Breach | None:
    days = [details.get(name, "") for name in slots_of(stock.domain, "date")[:2]]
    times = [details.get(name, "") for name in slots_of(stock.domain, "time")[:2]]
    if len(days) > 1 and days[1] and days[1] < (days[0] or now.date().isoformat()):
        return Breach(slots_of(stock.domain, "date")[1], Note("backwards"))
    if len(times) > 1 and all(times) and len(set(days)) < 2 and times[1] <= times[0]:
        return Breach(slots_of(stock.domain, "time")[1], Note("backwards"))
    name, length = length_slot(stock.domain), length_of(stock.domain, details, now)
    if name is None or length is None:
        return None
    shortest = terms.shortest or Length(1, stock.unit if not length else "minute")
    if length < shortest.span:
        return Breach(name, Note("too_short", {"length": str(shortest)}))
    if length > terms.longest.span:
        return Breach(name, Note("too_long", {"length": str(terms.longest)}))
    return None


def _closure(stock: Stock, terms: Terms, details: Details, now: datetime) -> Breach | None:
    name = first_slot(stock.domain, "date") or first_slot(stock.domain, "time")
    if not (terms.closed and name and name in details):
        return None
    found = held(stock, terms, details, now)
    day = found.starts.date() if found else date.fromisoformat(details[name])
    while not any(one.covers(day) for one in terms.closed):
        day += DAY
        if not found or midnight(day) >= found.ends:
            return None
    return Breach(name, Note("closed", {"day": day_text(stock.schema, day)}), True)


def _hours(stock: Stock, terms: Terms, details: Details, now: datetime) -> Breach | None:
    name = first_slot(stock.domain, "time")
    if not (name and name in details and (terms.hours or terms.days or terms.every)):
        return None
    found, starts = held(stock, terms, details, now), minutes_of(details[name])
    length = (found.ends - found.starts) // timedelta(minutes=1) if found else 1
    weekdays = [found.starts.weekday()] if found else range(7)
    hours = sorted({one for weekday in weekdays for one in openings(terms, weekday)})
    around = [(opens, closes) for opens, closes in hours if opens <= starts < closes]
    if not around:
        text = listing([f"{time_text(opens)} to {time_text(closes)}" for opens, closes in hours])
        return Breach(name, Note("hours", {"hours": text}) if hours else Note("shut_today"), True)
    closes = max(closes for _, closes in around)
    if terms.hours not in (None, ALWAYS) and length < DAY_MINUTES and starts + length > closes:
        return Breach(name, Note("closing", {"time": time_text(closes)}), True)
    is_on_grid = any((starts - opens) % terms.step == 0 for opens, _ in around)
    if not (is_on_grid or stock.domain.slots[name].values):
        return Breach(name, Note("off_grid", {"step": step_text(terms.step)}), True)
    return None
