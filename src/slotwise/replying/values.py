"""Values as a sentence has them: with their unit, and dates in the project's style."""

import re
from datetime import date

from slotwise.booking.display import day_text
from slotwise.core.values import parse_date, parse_number
from slotwise.english.words import article, plural, singular
from slotwise.replying.headings import per, unit
from slotwise.tables.lexicon import Lexicon

_BARE_NUMBER = re.compile(r"-?\d[\d.,]*")
_AROUND_NUMBER = re.compile(r"(?P<before>\W{0,3}|[A-Z]{3} ?)\d[\d.,]*(?P<after> ?[^\d\s]{0,12})")
_SIGNS_IN_FRONT = frozenset("£$€¥₹")
_UNITS_IN_WORDS = frozenset(
    ("second", "minute", "hour", "day", "night", "week", "month", "year", "mile", "yard", "inch",
     "acre", "hectare", "tonne", "metre", "meter", "litre", "liter", "gram", "watt")
)  # fmt: skip
_HAS_PERIOD = re.compile(r"(?i)/|\b(?:per|an?|each|pp|pcm|pw)\b")


def cell_text(lexicon: Lexicon, name: str, text: str, is_wish: bool = False) -> str:
    """A cell or a wish. A bare number gets its unit, and a wish the currency of the cells."""
    slot, table = lexicon.domain.slots[name], lexicon.table
    if slot.type == "date" and ":" not in text and (day := parse_date(text, slot.date_order)):
        return day_text(lexicon.schema, date.fromordinal(int(day)))
    is_amount = table is not None and slot.type not in ("time", "date") and table.is_ordered(name)
    if table is None or not (is_amount and _BARE_NUMBER.fullmatch(text)):
        return text
    rows = table.find({}, limit=1, order=("highest", name)) if is_wish else []
    around = _AROUND_NUMBER.fullmatch(rows[0].values[name]) if rows else None
    if around and (around["before"] or around["after"]):
        return f"{around['before']}{text}{around['after']}"
    return _with_unit(text, unit(lexicon, name))


def _with_unit(number: str, measure: str) -> str:
    if measure in _SIGNS_IN_FRONT:
        return measure + number
    if measure in ("year", "years") and re.fullmatch(r"[12]\d{3}", number):
        return number  # a year of the calendar
    if (word := singular(measure)) in _UNITS_IN_WORDS:
        measure = word if parse_number(number) == 1 else plural(word)
    return f"{number} {measure}".replace(" %", "%").strip()


def period(lexicon: Lexicon, name: str, text: str) -> str:
    """What follows a price: " a night"."""
    one = per(lexicon, name)
    if not one or _HAS_PERIOD.search(text) or not re.search(r"\d", text):
        return ""
    is_time = one in ("night", "day", "hour", "week", "month", "year")
    return " each" if one == "item" else f" {article(one) if is_time else 'per'} {one}"
