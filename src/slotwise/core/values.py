"""Typed values: the form in which two spellings of a number, time or answer compare equal."""

import re
from collections.abc import Callable
from datetime import date

from slotwise.core.schema import Slot
from slotwise.core.text import fold, key

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
_NUMBER = re.compile(r"[^\d.,-]*(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(k\b)?[^\d]*")
_TIME = re.compile(r"(\d{1,2})(?: ?[:.h]? ?(\d\d)(?::\d\d)?)? ?(?:([ap])\.? ?m\.?|o'? ?clock)?")
_NAMED_TIMES = {"noon": 12 * 60, "midday": 12 * 60, "midnight": 0}
_ANSWERS = dict.fromkeys(("yes", "y", "true", "1"), "yes") | dict.fromkeys(
    ("no", "n", "false", "0"), "no"
)


def parse_number(text: str) -> float | None:
    """Read "1,200", "£9.50", "3 stars", "2k" or "four"."""
    text = fold(text)
    if (first := text.partition(" ")[0]) in NUMBER_WORDS:
        return NUMBER_WORDS.index(first)
    found = _NUMBER.fullmatch(text)
    return float(found[1].replace(",", "")) * (1000 if found[2] else 1) if found else None


def parse_time(text: str) -> float | None:
    """Minutes after midnight of "17:00", "5pm", "9.30" or "noon"."""
    text = fold(text)
    found = _TIME.fullmatch(text)
    if not found:
        return _NAMED_TIMES.get(text)
    hours, minutes = int(found[1]), int(found[2] or 0)
    if found[3] and hours <= 12:
        hours = hours % 12 + (12 if found[3] == "p" else 0)
    # Timetables write the small hours of the next day as 24:10.
    return hours * 60 + minutes if hours < 30 and minutes < 60 else None


def parse_date(text: str) -> float | None:
    """The day number of an ISO date."""
    try:
        return date.fromisoformat(text.strip()[:10]).toordinal()
    except ValueError:
        return None


_PARSERS: dict[str, Callable[[str], float | None]] = {
    "number": parse_number,
    "price": parse_number,
    "time": parse_time,
    "date": parse_date,
}


def magnitude(slot: Slot, text: str) -> float | None:
    """Where a value of an ordered slot lies on its scale; `None` if it cannot be read."""
    return _PARSERS[slot.type](text)


def value_key(slot: Slot, text: str) -> str:
    """Equal for all the spellings and synonyms of one value of `slot`."""
    if slot.is_ordered and (size := magnitude(slot, text)) is not None:
        return repr(float(size))
    plain = key(text)
    plain = slot.synonym_keys.get(plain, plain)
    return _ANSWERS.get(plain, plain) if slot.type == "yesno" else plain
