"""One column of opening hours, from those for opening and closing or one for each weekday."""

import re

from slotwise.core.privacy import plain_heading
from slotwise.core.values import parse_time
from slotwise.tables.derived import first_headed
from slotwise.tables.lists import WEEK
from slotwise.tables.sheet import Sheet

OPENING_HOURS = "Opening hours"
_OPENS = re.compile(r"(open|opens|opening)( time| at| from)?|(available|works|shift) (from|start)")
_CLOSES = re.compile(
    r"(close|closes|closing)( time| at)?|open (to|until)|(available|works|shift) (to|until|end)"
)
_DAY = re.compile(r"(?:(?:opening )?hours )?([a-z]{3,9})(?: (?:opening )?hours)?")
_SPAN = re.compile(r"(?i)\d ?(?:[ap]m)? ?(?:[-–]|to) ?\d")
_LEAST_DAYS = 5


def with_opening_hours(sheet: Sheet) -> Sheet:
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
