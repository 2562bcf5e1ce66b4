"""Dates, times and durations as people say them.

Each reader takes the whole of its text or nothing, so a sentence is never mistaken for a date.
"""

import re
from contextlib import suppress
from datetime import date, time, timedelta

from dateutil.parser import parserinfo
from dateutil.relativedelta import relativedelta

from slotwise.core.text import fold
from slotwise.core.values import NUMBER_WORDS, parse_time

MINUTES_IN = {"minutes": 1, "hours": 60, "days": 1440, "nights": 1440}
_LONGEST_MINUTES = 10 * 366 * 1440
_LAST_HOUR_TAKEN_AS_PM = 7

_NAMES = parserinfo()
_WEEKDAYS = {name.lower(): day for day, names in enumerate(_NAMES.WEEKDAYS) for name in names}
_WEEKDAYS |= {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}
_WEEKDAY = "|".join(_WEEKDAYS)
_NAMED_DAYS = {"yesterday": -1, "today": 0, "tonight": 0, "this": 0, "tomorrow": 1}
_NAMED_DAYS |= {"day after tomorrow": 2}
_NUMBERS = {word: number for number, word in enumerate(NUMBER_WORDS)}
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMBERS |= {word: 20 + 10 * at for at, word in enumerate(_TENS)}
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"),
    *("tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth"),
    *("seventeenth", "eighteenth", "nineteenth", "twentieth"),
)
_UNITS = {
    "m|mins?|minutes?": ("minutes", 1),
    "h|hrs?|hours?": ("hours", 1),
    "d|days?": ("days", 1),
    "nights?": ("nights", 1),
    "weekends?": ("days", 2),
    "wks?|weeks?": ("days", 7),
    "fortnights?": ("days", 14),
    "months?": ("days", 30),
}


class Unclear(Exception):
    """The right kind of answer, but one that cannot be taken. The user hears the message."""


def in_digits(text: str) -> str:
    """`text` folded, with "twenty-one" as "21" and "third" as "3th"."""
    text = fold(text).replace("thirtieth", "30th")
    text = re.sub(rf"\b({'|'.join(_ORDINALS)})\b", lambda m: f"{_ORDINALS.index(m[0]) + 1}th", text)
    text = re.sub(
        rf"\b({'|'.join(_TENS)})[ -]({'|'.join(NUMBER_WORDS[1:10])}|[1-9](?=th))(?=th\b|\b)",
        lambda m: str(_NUMBERS[m[1]] + int(_NUMBERS.get(m[2], m[2]))),
        text,
    )
    return re.sub(r"[a-z]+", lambda m: str(_NUMBERS.get(m[0], m[0])), text)


def read_date(
    text: str, today: date, order: str | None = None, after: date | None = None
) -> date | None:
    """A weekday, or a date with a part left out, is the first such from `after` or today."""
    text = re.sub(r"\b(?:on|the|of|in the|morning|afternoon|evening|night)\b|,", " ", fold(text))
    text = " ".join(in_digits(text).split())
    base = max(after or today, today)
    if text in _NAMED_DAYS:
        return today + timedelta(_NAMED_DAYS[text])
    if found := re.fullmatch(r"(in )?(a|\d{1,3}) (day|week|fortnight|month)s?(?:'? time)?", text):
        return today + _span(found[2], found[3]) if found[1] else None
    if found := re.fullmatch(r"(?:in )?(a|\d{1,3}) (day|week|fortnight|month)s? (.+)", text):
        start = found[3].removeprefix("from ").replace("now", "today")
        day = read_date(start, today, order)
        return day and day + _span(found[1], found[2])
    pattern = rf"(?:(this coming|this|coming|next week|next|last) )?({_WEEKDAY})( \w+ week)?"
    if found := re.fullmatch(pattern, text):
        which, weekday = f"{found[1] or ''}{found[3] or ''}", _WEEKDAYS[found[2]]
        if "next" in which:
            return today + timedelta(7 - today.weekday() + weekday)
        if "last" in which:
            return today - timedelta((today.weekday() - weekday) % 7 or 7)
        ahead = (weekday - base.weekday()) % 7
        return base + timedelta(ahead or (0 if which.strip() in ("this", "this week") else 7))
    if found := re.fullmatch(rf"(?:this |next )?({_WEEKDAY}) (.+)", text):
        day = _calendar_date(found[2], base, order)
        if day and day.weekday() != _WEEKDAYS[found[1]]:
            raise Unclear("That date falls on another day of the week.")
        return day
    return _calendar_date(text, base, order)


def _span(count: str, unit: str) -> relativedelta:
    one = {"day": 1, "week": 7, "fortnight": 14}.get(unit)
    times = 1 if count == "a" else int(count)
    return relativedelta(days=one * times) if one else relativedelta(months=times)


def _calendar_date(text: str, base: date, order: str | None) -> date | None:
    day, month, year = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<month>[a-z]+)\.?", r"(\d{4})"
    if found := re.fullmatch(rf"{year}[-/.](\d\d?)[-/.](\d\d?)", text):
        return _first(base, int(found[3]), int(found[2]), int(found[1]))
    for pattern in (rf"{day}[ -]?{month}(?:[ -]{year})?", rf"{month} ?{day}(?: {year})?"):
        found = re.fullmatch(pattern, text)
        if found and (number := _NAMES.month(found["month"])):
            return _first(base, int(found["day"]), number, int(found[3]) if found[3] else None)
    if found := re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)", text):
        return _first(base, int(found[1]), None, None)
    # Dots without a year are a time: 9.30.
    found = re.fullmatch(r"(\d\d?)([-/]|\.(?=.*\.))(\d\d?)(?:\2(\d\d|\d{4})?)?", text)
    if not found:
        return None
    left, right = int(found[1]), int(found[3])
    if order is None and left != right and max(left, right) <= 12:
        raise Unclear("I can't tell the day from the month there, so please name the month.")
    if right > 12 or (order == "month_first" and left <= 12):
        left, right = right, left
    return _first(base, left, right, int(f"20{found[4]}"[-4:]) if found[4] else None)


def _first(base: date, day: int, month: int | None, year: int | None) -> date:
    """The first date from `base` with these parts. Eight years always hold a 29 February."""
    if year is not None and year > base.year + 100:
        raise Unclear("That is too far ahead.")
    for each_year in range(base.year, base.year + 9) if year is None else [year]:
        for each_month in range(1, 13) if month is None else [month]:
            with suppress(ValueError):
                found = date(each_year, each_month, day)
                if year is not None or found >= base:
                    return found
    raise Unclear("There is no such date.")


def read_times(text: str, context: str = "") -> list[time]:
    """What `text` may mean, likeliest first. `context` may say morning or evening."""
    text = in_digits(text)
    part = re.search(r"\b(morning|afternoon|evening|tonight|night)\b", f"{text} {fold(context)}")
    text = re.sub(r"\b(?:at|in the|this|morning|afternoon|evening|tonight|night)\b", " ", text)
    text, shift = " ".join(text.split()).replace("12 noon", "noon"), 0
    pattern = r"(?:a )?(half|quarter|\d\d?(?= past))(?: (past|to))? (.+)"
    if found := re.fullmatch(pattern, text):
        shift = {"half": 30, "quarter": 15}.get(found[1]) or int(found[1])
        text, shift = found[3], -shift if found[2] == "to" else shift
    minutes = parse_time(text)
    if minutes is None or minutes >= 1440:
        return []
    options = [int(minutes)]
    if re.fullmatch(r"[1-9]\d?(?:[:. ]\d\d)?(?: ?o'? ?clock)?", text) and minutes < 12 * 60:
        is_pm = part[1] != "morning" if part else minutes // 60 <= _LAST_HOUR_TAKEN_AS_PM
        options.insert(0 if is_pm else 1, int(minutes) + 12 * 60)
    return [time(*divmod((option + shift) % 1440, 60)) for option in options]


def read_duration(text: str, unit: str | None) -> tuple[int, str] | None:
    """A count and one of `MINUTES_IN`; in the slot's `unit` where that is exact."""
    text = re.sub(r"\b(?:for|whole|full|single)\b", "", re.sub(r"(?<=\w)-", " ", in_digits(text)))
    text = " ".join(text.split()).replace("overnight", "1 night")
    text = re.sub(r"\b(?:a )?couple(?: of)?", "2", text)
    text = re.sub(r"^(?:a )?half(?: an?)?\b", "0.5", text)
    text = re.sub(r"^(?:an?|the)\b", "1", text)
    text = re.sub(r"^(\d+)( [a-z]+)? and a half\b", r"\1.5\2", text)
    if re.fullmatch(r"\d{1,6}(?:\.\d+)?", text):
        if unit is None:
            raise Unclear("Please give a unit too, such as hours or days.")
        text = f"{text} {unit}"
    part = r"(\d{1,6}(?:\.\d+)?) ?([a-z]+)"
    if not re.fullmatch(rf"{part}(?:,? (?:and )?{part})?", text):
        return None
    total, said = 0.0, "minutes"
    for count, word in re.findall(part, text):
        meant = next((one for names, one in _UNITS.items() if re.fullmatch(names, word)), None)
        if meant is None:
            return None
        said = meant[0]
        total += float(count) * meant[1] * MINUTES_IN[said]
    minutes = round(total)
    if not 0 < minutes <= _LONGEST_MINUTES:
        raise Unclear(f"That is too {'long' if minutes else 'short'} a time.")
    is_in_days = MINUTES_IN[unit or said] == MINUTES_IN["days"]
    if unit and is_in_days and minutes % MINUTES_IN[unit]:
        raise Unclear(f"I can only book whole {unit}.")
    names = (unit if unit and is_in_days else said, "hours", "minutes")
    name = next(name for name in names if minutes % MINUTES_IN[name] == 0)
    return minutes // MINUTES_IN[name], name
