"""Values as a sentence has them: with their unit, and dates in the project's style."""

import re
from datetime import date

from slotwise.booking.display import day_text
from slotwise.core.roles import price_slot
from slotwise.core.values import SCALES, parse_date, parse_number
from slotwise.english.words import article, plural, singular
from slotwise.replying.headings import per, unit
from slotwise.tables.columns import SUBUNITS
from slotwise.tables.derived import is_zero
from slotwise.tables.lexicon import Lexicon

FREE, NO_PRICE = "free", "no price"

# An amount that opens a cell or follows "from", "to" or an option: "from 45", "9 (S), 11 (L)".
_UNSIGNED = re.compile(
    r"(?i)(^|^from |(?<=\d) to |(?<=\)), )(\d+(?:[.,]\d+)*)(?=$| \(| to \d| per | an? |/[a-z])"
)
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
    if is_amount and slot.type == "price" and not is_wish:
        return _price_text(lexicon, name, text)
    if table is None or not (is_amount and _BARE_NUMBER.fullmatch(text)):
        return text
    rows = table.find({}, limit=1, order=("highest", name)) if is_wish else []
    around = _AROUND_NUMBER.fullmatch(rows[0].values[name]) if rows else None
    if around and (around["before"] or around["after"]):
        # A wish is in whole units, even among cells such as "18 lakh".
        after = "" if around["after"].strip().lower() in SCALES else around["after"]
        return f"{around['before']}{text}{after}"
    return _with_unit(text, unit(lexicon, name))


def zero_price(lexicon: Lexicon, name: str, text: str) -> str | None:
    """What a row's price of 0 means. One that is never compared was never entered."""
    if not is_zero(text) or name != price_slot(lexicon.domain):
        return None
    return NO_PRICE if text in lexicon.domain.slots[name].as_written else FREE


def _price_text(lexicon: Lexicon, name: str, text: str) -> str:
    """Each bare amount in it gets the slot's currency, and "27.5" its second decimal."""
    measure = unit(lexicon, name)

    def signed(found: re.Match[str]) -> str:
        amount = found[2] + "0" * bool(re.fullmatch(r"\d+\.\d", found[2]))
        return found[1] + _with_unit(amount, measure)

    return _UNSIGNED.sub(signed, text)


def _with_unit(number: str, measure: str) -> str:
    measure = SUBUNITS.get(measure, measure)  # the table has made whole units of them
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
