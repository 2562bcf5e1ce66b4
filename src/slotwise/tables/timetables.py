"""Columns that a timetable implies: its opening hours in one, and its days apart from its times."""

import re

from slotwise.core.privacy import plain_heading
from slotwise.core.schema import Slot
from slotwise.core.values import parse_time
from slotwise.tables.amounts import amount_text
from slotwise.tables.derived import first_headed
from slotwise.tables.lists import WEEK, days_of
from slotwise.tables.sheet import Sheet

OPENING_HOURS, DAYS, START = "Opening hours", "Days", "Start time"
TIMETABLE_COLUMNS = (OPENING_HOURS, DAYS, START)
_MEETINGS = re.compile(r"(class |meeting )?(times?|schedule|when|meets|days? (and )?times?)")
_MEETING = re.compile(r"(\D+?)[ ,@]*(\d[\d:.]*[^,;]*)")
_OPENS = re.compile(r"(open|opens|opening)( time| at| from)?|(available|works|shift) (from|start)")
_CLOSES = re.compile(
    r"(close|closes|closing)( time| at)?|open (to|until)|(available|works|shift) (to|until|end)"
)
_DAY = re.compile(r"(?:(?:opening )?hours )?([a-z]{3,9})(?: (?:opening )?hours)?")
_SPAN = re.compile(r"(?i)\d ?(?:[ap]m)? ?(?:[-–]|to) ?\d")
_LEAST_DAYS = 5
_TIME = Slot(type="time")


def with_timetable(sheet: Sheet) -> Sheet:
    return _with_opening_hours(_with_days(sheet))


def _with_days(sheet: Sheet) -> Sheet:
    """From cells such as "MW 10:00-11:15"."""
    at = first_headed(sheet.header, _MEETINGS)
    if at is None or any(sheet.position(one) is not None for one in (DAYS, START)):
        return sheet
    found = [_MEETING.fullmatch(cell) for cell in sheet.column(at)]
    parts = [one.groups() if one and days_of(one[1]) else ("", "") for one in found]
    if 2 * sum(bool(days) for days, _ in parts) <= len(parts):
        return sheet
    starts = [amount_text(_TIME, times) for _, times in parts]
    return sheet.with_columns({DAYS: [days for days, _ in parts], START: starts})


def _with_opening_hours(sheet: Sheet) -> Sheet:
    """From a column for opening and one for closing, or from one for each weekday."""
    if sheet.position(OPENING_HOURS) is not None:
        return sheet
    plain = [plain_heading(heading) for heading in sheet.header]
    days = {day: at for at, text in enumerate(plain) if (day := _weekday(text))}
    ends = [first_headed(sheet.header, end) for end in (_OPENS, _CLOSES)]
    if len(days) >= _LEAST_DAYS:
        cells = [_week({day: row[at] for day, at in days.items()}) for row in sheet.rows]
    elif ends[0] is not None and ends[1] is not None:
        cells = [_span(row[ends[0]], row[ends[1]]) for row in sheet.rows]
    else:
        return sheet
    return sheet.with_columns({OPENING_HOURS: cells} if any(map(_SPAN.search, cells)) else {})


def _weekday(heading: str) -> str | None:
    found = _DAY.fullmatch(heading)
    return next((day[:3] for day in WEEK if found and day.lower().startswith(found[1])), None)


def _week(cells: dict[str, str]) -> str:
    """Days with the same hours are named together: "Mon, Tue 9-5; Sat 9-1"."""
    days_of: dict[str, list[str]] = {}
    for day, cell in cells.items():
        if cell.strip("-–— ").lower() not in ("", "closed", "off", "n/a", "x", "no"):
            days_of.setdefault(cell, []).append(day)
    told = "; ".join(f"{', '.join(days)} {cell}" for cell, days in days_of.items())
    return told or "closed" * any(cells.values())


def _span(opens: str, closes: str) -> str:
    return f"{opens}-{closes}" if None not in map(parse_time, (opens, closes)) else ""
