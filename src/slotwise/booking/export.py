"""Bookings for their owner to read: as JSON, or as a sheet."""

import csv
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from slotwise.booking.record import Booking
from slotwise.files import replacing

_COLUMNS = ("reference", "status", "domain", "item", "starts", "ends", "created")
# What a spreadsheet would run as a formula, or read as a number and lose digits of.
_UNSAFE = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]|0[\d ]+$|\d{12,}$")


def as_record(booking: Booking) -> dict[str, Any]:
    created = datetime.fromtimestamp(booking.created, UTC).isoformat(timespec="seconds")
    return {"status": booking.status, **booking.as_json(), "created": created}


def write_csv(path: Path, bookings: Sequence[Booking]) -> None:
    slots = list(dict.fromkeys(name for booking in bookings for name in booking.details))
    # The byte-order mark tells Excel that the file is UTF-8.
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow([*_COLUMNS, *(f"details.{s}" if s in _COLUMNS else s for s in slots)])
        for booking in bookings:
            record = as_record(booking)
            cells = [*(record[name] for name in _COLUMNS), *map(booking.details.get, slots)]
            writer.writerow(_as_text(cell or "") for cell in cells)


def _as_text(cell: str) -> str:
    # Where the separator is a semicolon, a spreadsheet starts a new cell after each one.
    cell = re.sub(r";(?=[\s\"]*[=+\-@])", ";'", cell)
    return f"'{cell}" if _UNSAFE.match(cell) else cell
