"""Values as a sentence has them: with their unit, and dates in the project's style."""

import re
from datetime import date

from slotwise.booking.display import day_text
from slotwise.core.values import parse_date
from slotwise.english.words import article
from slotwise.replying.headings import per, unit
from slotwise.tables.lexicon import Lexicon

_BARE_NUMBER = re.compile(r"-?\d[\d.,]*")
_AROUND_NUMBER = re.compile(r"(?P<before>\W{0,3}|[A-Z]{3} ?)\d[\d.,]*(?P<after> ?[^\d\s]{0,12})")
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
    return f"{text} {unit(lexicon, name)}".replace(" %", "%").strip()


def period(lexicon: Lexicon, name: str, text: str) -> str:
    """What follows a price: " a night"."""
    one = per(lexicon, name)
    if not one or _HAS_PERIOD.search(text) or not re.search(r"\d", text):
        return ""
    is_time = one in ("night", "day", "hour", "week", "month", "year")
    return " each" if one == "item" else f" {article(one) if is_time else 'per'} {one}"
