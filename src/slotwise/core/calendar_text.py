"""Lengths of time, opening hours and closed dates, as an owner writes them in a rule or a cell.

Each reader raises `ValueError`, with an example of what it would take.
"""

import re
from calendar import day_name
from datetime import date, datetime, timedelta
from typing import NamedTuple

from dateutil import parser as date_parser

from slotwise.core.text import fold

DAY_MINUTES = 24 * 60
_MINUTES_IN = {
    "minute": 1, "hour": 60, "day": DAY_MINUTES, "night": DAY_MINUTES, "week": 7 * DAY_MINUTES,
    "month": 31 * DAY_MINUTES, "year": 366 * DAY_MINUTES,
}  # fmt: skip
_SHORT_UNITS = {"min": "minute", "h": "hour", "hr": "hour", "d": "day", "wk": "week"}
_LONGEST = 100 * _MINUTES_IN["year"]
_DAY_GROUPS = {
    "daily": range(7), "everyday": range(7), "weekday": range(5), "weekend": range(5, 7),
}  # fmt: skip
_DAY_LETTERS = {"m": 0, "tu": 1, "t": 1, "w": 2, "th": 3, "r": 3, "f": 4, "sa": 5, "su": 6}
_CLOCK = r"(\d\d?)(?:[:.h]?(\d\d))? ?([ap]m)?"
_TO = r" ?(?:-|\bto\b) ?"
_HOURS_PART = re.compile(rf"{_CLOCK}{_TO}{_CLOCK}|([a-z]+)\.?(?:{_TO}([a-z]+))?|([^\s,;:&/|.()])")
_HOURS_WORDS = re.compile(
    r"(?P<daily>every day)|(?P<noon>(?:12 ?)?(?:noon|midday))|(?P<midnight>(?:12 ?)?midnight)"
    r"|(?P<always>(?:open )?24(?: ?h(?:ou)?rs?\b|/7))"
)
_IN_FIGURES = {"daily": "daily", "noon": "12pm", "midnight": "12am", "always": "00:00-24:00"}

Hours = tuple[tuple[tuple[int, int], ...], ...]
"""For each day from Monday, the minutes after midnight of every opening and closing."""
ALWAYS: Hours = (((0, DAY_MINUTES),),) * 7


class Length(NamedTuple):
    number: int
    unit: str
    """Singular."""

    @property
    def span(self) -> timedelta:
        return timedelta(minutes=self.number * _MINUTES_IN[self.unit])

    def __str__(self) -> str:
        return f"{self.number} {self.unit}{'' if self.number == 1 else 's'}"


class Closure(NamedTuple):
    first: date
    last: date
    is_yearly: bool

    def covers(self, day: date) -> bool:
        if not self.is_yearly:
            return self.first <= day <= self.last
        first, last, at = ((one.month, one.day) for one in (self.first, self.last, day))
        return first <= at <= last if first <= last else at >= first or at <= last


def read_length(text: str, unit: str = "") -> Length:
    """ "2 nights", "90 min". A bare number is in `unit`."""
    if both := re.fullmatch(r"(\d\d?) ?h(?:ou)?r?s?,? ?(\d\d?) ?(?:m|min\w*)?", fold(text)):
        return Length(60 * int(both[1]) + int(both[2]), "minute")
    found = re.fullmatch(r"(\d{1,8}) ?([a-z]*)", fold(text))
    named = (found[2] or unit).removesuffix("s") if found else ""
    named = _SHORT_UNITS.get(named, named)
    if not found or named not in _MINUTES_IN or int(found[1]) * _MINUTES_IN[named] > _LONGEST:
        raise ValueError(f"{text!r} is not a length of time, such as 2 nights or 90 minutes")
    return Length(int(found[1]), named)


def read_hours(text: str) -> Hours:
    """ "Mon-Fri 9:00-12:30, 2pm-5pm; Sat 9-1". Days alone are whole, and times alone are daily."""
    fault = ValueError(f"{text!r} is not days and hours, such as Mon-Fri 9:00-17:00, Sat 9-1")
    groups: list[tuple[list[int], list[tuple[int, int]]]] = [([], [])]
    plain = _HOURS_WORDS.sub(lambda found: _IN_FIGURES[found.lastgroup or ""], fold(text))
    for part in _HOURS_PART.finditer(plain):
        if part[1] and (opening := _opening(part)):
            groups[-1][1].append(opening)
        elif part[7] == "closed":
            groups[-1][1].append((0, 0))
        elif part[7] and (days := _days(part[7], part[8])):
            if groups[-1][1]:
                groups.append(([], []))
            groups[-1][0].extend(days)
        elif part[7] not in ("and", "from"):
            raise fault
    if len(groups) == 2 and not groups[0][0] and not groups[1][1]:  # "9-5, Mon-Fri"
        groups = [(groups[1][0], groups[0][1])]
    week: list[list[tuple[int, int]]] = [[] for _ in range(7)]
    for days, openings in groups:
        if not (days or openings) or (len(groups) > 1 and not openings):
            raise fault
        for day in days or range(7):  # what is said later of a day replaces what was said before
            week[day] = [one for one in openings or ALWAYS[day] if one != (0, 0)]
    return tuple(tuple(sorted(day)) for day in week)


def read_closures(text: str) -> tuple[Closure, ...]:
    """ "25 December, 2027-08-01 to 2027-08-14". A date with no year comes round every year."""
    closures = []
    for part in filter(None, map(str.strip, re.split(r"[;,](?! ?\d{4} ?(?:$|[;,]|to ))", text))):
        days = [_day(one) for one in re.split(r" (?:to|-) ", fold(part), maxsplit=1)]
        (first, is_yearly), (last, is_last_yearly) = days[0], days[-1]
        if is_yearly != is_last_yearly or (last < first and not is_yearly):
            raise ValueError(f"{part!r} needs a year at both ends or at neither, and in order")
        closures.append(Closure(first, last, is_yearly))
    return tuple(closures)


def _day(text: str) -> tuple[date, bool]:
    fault = ValueError(f"{text!r} is not a date, such as 2027-12-25 or 25 December")
    if not re.search(r"^\d{4}-|[a-z]{3}", text):  # 3/4 could be either day
        raise fault
    try:
        one, other = (
            date_parser.parse(text, default=default, ignoretz=True).date()
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
        )
    except (ValueError, ArithmeticError):
        raise fault from None
    if (one.month, one.day) != (other.month, other.day):
        raise fault
    return one, one.year != other.year


def _days(first: str, last: str | None) -> list[int]:
    ends = [_weekday(one) for one in (first, last or first)]
    if ends[0] is not None and ends[1] is not None:
        return [(ends[0] + at) % 7 for at in range((ends[1] - ends[0]) % 7 + 1)]
    letters = re.findall("|".join(_DAY_LETTERS), first)
    if last or "".join(letters) != first:
        return [] if last else list(_DAY_GROUPS.get(first.removesuffix("s"), ()))
    return [_DAY_LETTERS[one] for one in letters]  # "MWF"


def _weekday(word: str) -> int | None:
    found = [
        at for at in range(7) if day_name[at].lower().startswith(word.removesuffix("s") or "s")
    ]
    return found[0] if len(found) == 1 else None


def _opening(part: re.Match[str]) -> tuple[int, int] | None:
    def minutes(hour: str, minute: str | None, half: str | None) -> int:
        hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour)
        return hours * 60 + int(minute or 0)

    opens, closes = minutes(*part.group(1, 2, 3)), minutes(*part.group(4, 5, 6))
    if max(opens, closes) > DAY_MINUTES or max(int(part[2] or 0), int(part[5] or 0)) > 59:
        return None
    is_plain = [not part[at + 2] and not part[at].startswith("0") for at in (1, 4)]
    # "2-5" and "9-5" are not in the small hours, as 02:00-05:00 is.
    if is_plain[0] and 0 < opens < 13 * 60 and opens + 720 < closes and part[6]:
        opens += 720
    elif all(is_plain) and 0 < opens < 7 * 60 and opens < closes <= 720:
        opens, closes = opens + 720, closes + 720
    elif is_plain[1] and closes <= opens < closes + 720:
        closes += 720
    return opens, closes if closes > opens else closes + DAY_MINUTES
