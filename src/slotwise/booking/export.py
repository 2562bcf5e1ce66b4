"""Bookings for their owner to read: as JSON, as a sheet, or as a calendar."""

import csv
import io
from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from typing import Any

from slotwise.booking.period import Clock
from slotwise.booking.record import Booking
from slotwise.booking.summary import facts, headline
from slotwise.core.schema import Schema
from slotwise.core.spreadsheet import text_cell

_FIRST_COLUMNS = ("reference", "status", "domain", "item", "starts", "ends", "created")
_LAST_COLUMNS = ("item_id", "quantity", "party", "total", "total_text")
_EVENT_STATUSES = {"confirmed": "CONFIRMED", "pending": "TENTATIVE", "cancelled": "CANCELLED"}


def as_record(booking: Booking) -> dict[str, Any]:
    created = datetime.fromtimestamp(booking.created, UTC).isoformat(timespec="seconds")
    return {"status": booking.status, **booking.as_json(), "created": created}


def as_csv(bookings: Sequence[Booking]) -> bytes:
    slots = list(dict.fromkeys(name for booking in bookings for name in booking.details))
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerow(
        [
            *_FIRST_COLUMNS,
            *(f"details.{name}" if name in _FIRST_COLUMNS else name for name in slots),
            *(f"booking.{name}" if name in slots else name for name in _LAST_COLUMNS),
        ]
    )
    for booking in bookings:
        record = as_record(booking)
        first, last = (map(record.get, names) for names in (_FIRST_COLUMNS, _LAST_COLUMNS))
        cells = [*first, *map(booking.details.get, slots), *last]
        writer.writerow(text_cell("" if cell is None else str(cell)) for cell in cells)
    return sheet.getvalue().encode("utf-8-sig")  # the byte-order mark tells Excel that it is UTF-8


def is_event(booking: Booking) -> bool:
    return booking.ends is not None and booking.status in _EVENT_STATUSES


def as_calendar(bookings: Sequence[Booking], schema: Schema) -> bytes:
    """iCalendar. An event keeps its UID, so a second import updates what the first one made."""
    from icalendar import Calendar, Event

    clock, calendar = Clock(schema.timezone), Calendar()
    calendar.add("prodid", "-//slotwise//bookings//EN")
    calendar.add("version", "2.0")
    for booking in filter(is_event, bookings):
        record, (starts, ends) = booking.as_json(), _days_or_moments(booking, clock)
        properties = {
            "uid": f"{booking.reference}@slotwise",
            "dtstamp": datetime.now(UTC),
            "sequence": booking.revision + (booking.status == "cancelled"),
            "status": _EVENT_STATUSES[booking.status],
            "dtstart": starts,
            "dtend": ends,
            "summary": headline(record, schema),
            "description": "\n".join(f"{n}: {v}" for n, v in facts(record, schema).items()),
        }
        event = Event()
        for name, value in properties.items():
            event.add(name, value)
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _days_or_moments(booking: Booking, clock: Clock) -> list[date]:
    both = [one for one in (booking.starts, booking.ends) if one]
    if all(one.time() == time() for one in both):
        return [one.date() for one in both]
    return [datetime.fromtimestamp(clock.seconds_at(one), UTC) for one in both]
