"""Typed values: the form in which two spellings of a number, time or answer compare equal.

Cells and what users type are read alike. Only "1.234" and "01/02/2024" can mean two things, and
the slot's `decimal` and `date_order` say which.
"""

import math
import re
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from dateutil import parser as date_parser

from slotwise.core.schema import Slot
from slotwise.core.text import fold, key

DecimalMark = Literal[".", ","]
DateOrder = Literal["day_first", "month_first"]

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
_TENS = ("thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
WORD_VALUES = {word: at for at, word in enumerate(NUMBER_WORDS)} | {
    word: 30 + 10 * at for at, word in enumerate(_TENS)
}
SCALES = {"hundred": 100, "k": 1000, "thousand": 1000, "grand": 1000, "million": 10**6}
SCALES |= {"lakh": 10**5, "lakhs": 10**5, "crore": 10**7, "crores": 10**7}
_NUMBER = re.compile(
    r"(?P<before>(?:[^\d.,]|(?<=[a-z])[.,])*?)"
    r"(?P<digits>\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?|\d+(?:[.,]\d+)*|\.\d+)(?P<power>e[+-]?\d{1,2})?"
    rf"(?: ?(?P<scale>{'|'.join(SCALES)})\b)?(?P<after>/(?:5|10|100)|\D*(?:(?<=m)[23])?)"
)
_NUMBER_FORMS: dict[DecimalMark, re.Pattern[str]] = {
    ".": re.compile(r"(?:[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+|\d*)(?:\.\d+)?"),
    ",": re.compile(r"(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d+)?"),
}
_TIME = re.compile(
    r"(\d{1,2})(?: ?[:.h]? ?(\d\d)(?::\d\d(?:\.\d+)?)?)? ?(?:([ap])\.? ?m\.?|o'? ?clock|h|hrs)?"
)
_NAMED_TIMES = {"noon": 12 * 60, "12 noon": 12 * 60, "midday": 12 * 60, "midnight": 0}
_CLOCK = r"(?:[ t,]+\d{1,2}:\d\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})[-/.](\d\d?)[-/.](\d\d?){_CLOCK}")
_YEAR_LAST = re.compile(rf"(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{{4}}|\d\d){_CLOCK}")
_MONTH = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec")
# "Before" and "after" take in their time, as timetables' users mean them.
_LEAD = re.compile(
    r"(?:(?P<under>under|below|(?:less|fewer) than)|(?P<over>over|above|more than)"
    r"|(?P<at_most>before|by|until|up to|at most|no (?:more|later) than)"
    r"|(?P<at_least>after|from|since|at least|(?:later|no less|no earlier) than)"
    r"|at|on|around|about) "
)
_ANSWERS = dict.fromkeys(("yes", "y", "true", "t", "1", "✓", "✔"), "yes") | dict.fromkeys(
    ("no", "n", "false", "f", "0", "✗", "✘"), "no"
)


def parse_number(text: str, decimal: DecimalMark | None = None) -> float | None:
    """Read "1,200", "£9.50", "9,50 €", "3 stars", "2k" or "two hundred"."""
    text = fold(text).replace("−", "-")
    found = _NUMBER.fullmatch(text)
    if not found:
        return _spelt_number(text)
    digits, before = re.sub("[ ']", "", found["digits"]), found["before"]
    marks = _marks(digits)
    if not marks:
        return None
    mark = decimal if decimal in marks else marks[0]
    digits = digits.replace("," if mark == "." else ".", "").replace(",", ".")
    size = float(digits + (found["power"] or ""))
    if found["scale"]:
        size = round(size * SCALES[found["scale"]], 6)
    is_debit = before.startswith("(") and text.endswith(")")  # as accountants write it
    if is_debit or (before and re.search(r"(?<![a-z])-\D{0,4}$|minus $", before)):
        size = 0.0 - size
    return size if math.isfinite(size) else None


def number_text(number: float) -> str:
    """Plain digits, with no exponent and no needless zeros: "25", "4.5", "100000"."""
    return f"{Decimal(repr(round(number, 9) + 0.0)).normalize():f}"


def decimal_marks(text: str) -> list[DecimalMark]:
    """The marks under which a number can be read: both for "1.234", none for "1234"."""
    found = _NUMBER.fullmatch(fold(text)) if "." in text or "," in text else None
    if not found or not re.search("[.,]", found["digits"]):
        return []
    return _marks(re.sub("[ ']", "", found["digits"]))


@lru_cache(maxsize=64)  # reading one cell asks several times
def around_number(text: str) -> tuple[str, str] | None:
    """What stands before and after the digits of a number, such as a currency or a unit."""
    found = _NUMBER.fullmatch(fold(text))
    return (found["before"].strip(" (+-−"), found["after"].strip(" ).,-")) if found else None


def _marks(digits: str) -> list[DecimalMark]:
    return [mark for mark, form in _NUMBER_FORMS.items() if form.fullmatch(digits)]


def _spelt_number(text: str) -> float | None:
    size, used = leading_number(re.split("[ -]", _without_lead(text).removeprefix("a ")))
    return size if used else None


def leading_number(words: Sequence[str]) -> tuple[int, int]:
    """The number that `words` open with, and how many words it takes: one of "seven thirty"."""
    total, group, used = 0, 0, 0
    room, last_scale = 100, math.inf  # what the next word and the next scale must be less than
    for at, word in enumerate(words):
        if WORD_VALUES.get(word, room) < room and (word != "zero" or not at):
            group += WORD_VALUES[word]
            room = 10 if WORD_VALUES[word] >= 20 else 0
        elif word == "hundred" and group < 100:
            group, room = (group or 1) * 100, 100
        elif 100 < SCALES.get(word, 0) < last_scale and (at or word not in ("k", "grand")):
            last_scale = SCALES[word]
            total, group, room = total + (group or 1) * SCALES[word], 0, 100
        elif word == "and" and at and room == 100:
            continue
        else:
            break
        used = at + 1
    return total + group, used


def parse_time(text: str) -> float | None:
    """Minutes after midnight of "17:00", "5pm", "by 9.30", "five pm" or "noon"."""
    text = _without_lead(fold(text))
    text = re.sub("[a-z]+", lambda word: str(WORD_VALUES.get(word[0], word[0])), text)
    found = _TIME.fullmatch(text)
    if not found:
        return _NAMED_TIMES.get(text)
    hours, minutes = int(found[1]), int(found[2] or 0)
    if found[3] and hours <= 12:
        hours = hours % 12 + (12 if found[3] == "p" else 0)
    # Timetables write the small hours of the next day as 24:10.
    return hours * 60 + minutes if hours < 30 and minutes < 60 else None


def parse_date(text: str, order: DateOrder | None = None) -> float | None:
    """The day number of "2027-03-03", "3 March 2027" or "25/12/2027"; the year is needed."""
    text = _without_lead(fold(text))
    if found := _YEAR_FIRST.fullmatch(text):
        return _day_number(*map(int, found.groups()))
    if days := _days_by_order(text):
        if order in days:
            return days[order]
        return next(iter(days.values())) if len(set(days.values())) == 1 else None
    if not _MONTH.search(text) or not re.search(r"\d", text):
        return None
    try:
        # What the text leaves out comes from the default, and so differs between the two.
        one, other = (
            date_parser.parse(text.removeprefix("the "), default=default, ignoretz=True)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
        )
    except (ValueError, ArithmeticError):
        return None
    return one.toordinal() if one == other else None


def date_orders(text: str) -> list[DateOrder]:
    """The orders under which a date can be read: both for "01/02/2024", none if all is one."""
    days = _days_by_order(fold(text))
    return [] if len(days) > len(set(days.values())) else list(days)


def _days_by_order(text: str) -> dict[DateOrder, int]:
    found = _YEAR_LAST.fullmatch(text)
    if not found:
        return {}
    first, second, year = map(int, found.groups())
    year += 0 if year > 99 else 2000 if year < 69 else 1900
    days: dict[DateOrder, int | None] = {
        "day_first": _day_number(year, second, first),
        "month_first": _day_number(year, first, second),
    }
    return {order: day for order, day in days.items() if day}


def _day_number(year: int, month: int, day: int) -> int | None:
    try:
        return date(year, month, day).toordinal()
    except ValueError:
        return None


def parse_answer(text: str) -> str | None:
    """Read "Yes", "TRUE", "n" or "0" as yes or no."""
    return _ANSWERS.get(key(text))


def _without_lead(text: str) -> str:
    found = _LEAD.match(text)
    return text[found.end() :] if found else text


def stated_bound(text: str) -> str | None:
    """The comparison that a value spells out: `under` for "under 5", `at_most` for "by 5pm"."""
    found = _LEAD.match(fold(text))
    return found.lastgroup if found else None


def magnitude(slot: Slot, text: str) -> float | None:
    """Where a value of an ordered slot lies on its scale; `None` if it cannot be read."""
    if slot.type == "time":
        return parse_time(text)
    if slot.type == "date":
        return parse_date(text, slot.date_order)
    size = parse_number(text, slot.decimal)
    return 0 if size is None and slot.type == "price" and key(text) == "free" else size


def value_key(slot: Slot, text: str) -> str:
    """Equal for all the spellings and synonyms of one value of `slot`."""
    if slot.is_ordered and (size := magnitude(slot, text)) is not None:
        return repr(float(size))
    plain = key(text)
    plain = slot.synonym_keys.get(plain, plain)
    return _ANSWERS.get(plain, plain) if slot.type == "yesno" else plain
