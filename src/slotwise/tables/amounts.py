"""The number in a cell of an ordered column, where the cell may hold words as well."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from slotwise.core.schema import Slot
from slotwise.core.text import fold
from slotwise.core.values import around_number, magnitude, parse_answer, parse_number
from slotwise.english.units import convert, measure
from slotwise.english.words import singular

_CURRENCIES = re.compile(
    r"(?P<dollar>\$|\b(?:usd|aud|cad|nzd|dollars?)\b)|(?P<euro>€|\b(?:eur|euros?)\b)"
    r"|(?P<pound>£|\bgbp\b)|(?P<yen>¥|\b(?:jpy|cny|yen)\b)|(?P<rupee>₹|\b(?:inr|rs)\b)"
    r"|(?P<franc>\bchf\b)|(?P<krone>\b(?:kr|sek|nok|dkk)\b)|(?P<zloty>\b(?:zl|pln)\b)"
)
_BARE = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d{1,2})?")
_DIGITS = r"\d+(?:[.,]\d+)*k?"
_PRICED = re.compile(rf"[$£€¥₹] ?{_DIGITS}|{_DIGITS} ?€")
_OPENING = re.compile(rf"(?:from )?({_DIGITS})(?= ?(?:[(\-/,;]|to\b|or\b))")
_NOTED = re.compile(rf"({_DIGITS})[a-z ]* \(.*\)")
_CLOCK_OR_DATE = re.compile(r"\d+(?:[:.]\d\d)? ?[ap]\.?m\.?|\d+:\d\d.*|\d+([-/])\d+\1\d+")
_GLUED = re.compile(r"(?<=\d)[a-z]+")
_PRICE_ENDINGS = re.compile(
    r"[kmpc]|pp\w{0,2}|p[wamndh]|pcm|ea|each|per|ono|lakhs?|cr|ml|cl|k?g|oz|l"
)
_SLIPPED_DIGITS = re.compile(r"\d[oi]+\b|\d[oil]+\d")
_LOWER_BOUND = re.compile(r"\b(?:from|start\w*|over|up to|about|approx|around)\b|[+~]$")
_MEASURED = re.compile(r"\d[\d.,]* ?((?:sq\.? )?[a-z]{1,12}(?:/h|2)?|\"|%)\.?")
_NO_UNITS = ("am", "pm", "st", "nd", "rd", "th")
_SHARE_MEASURED = 0.8


def currency(text: str) -> str:
    """The currency that folded `text` names, if any."""
    found = _CURRENCIES.search(text)
    return (found.lastgroup or "") if found else ""


def amount_text(slot: Slot, text: str) -> str:
    """The part of a cell that holds its number: "£12" of "£12 (concessions £10)"."""
    if slot.type not in ("number", "price") or _BARE.fullmatch(text) or around_number(text):
        return text
    folded = fold(text).rpartition(" now ")[2]
    if slot.type == "number":
        return found[1] if (found := _NOTED.fullmatch(folded)) else text
    if found := _OPENING.match(folded):
        return found[1]
    if found := _PRICED.search(folded):
        return found[0]
    return "free" if folded.startswith("free") else text


def cell_size(slot: Slot, text: str) -> float | None:
    """Where a cell lies on its slot's scale; `None` for words such as "Ask for price"."""
    if slot.type in ("number", "price") and _BARE.fullmatch(text):
        return float(text)
    return magnitude(slot, amount_text(slot, text)) if text else None


def is_one_amount(slot: Slot, text: str) -> bool:
    """Whether the cell states a single amount, and no range, choice or "from"."""
    return amount_text(slot, text) == text and not _LOWER_BOUND.search(fold(text))


def is_worded(text: str) -> bool:
    """Whether the cell has words in place of a number, as "Ask for price" and "Varies" have."""
    has_words = any(map(str.isalpha, text)) and not any(map(str.isdigit, text))
    return has_words and not parse_answer(text)


def is_damaged(slot: Slot, text: str) -> bool:
    """Whether a number can be got from the cell only by misreading it: "2 pm", "£15o"."""
    if slot.type not in ("number", "price") or _BARE.fullmatch(text):
        return False
    folded = fold(text)
    if _CLOCK_OR_DATE.fullmatch(folded) or _SLIPPED_DIGITS.search(folded):
        return True
    glued = _GLUED.search(folded) if slot.type == "price" else None
    return bool(glued and not _PRICE_ENDINGS.fullmatch(glued[0]) and not currency(glued[0]))


def mixed_units(slot: Slot, texts: Iterable[str]) -> tuple[str, str] | None:
    """Two cells that cannot be compared as numbers, such as "512 GB" and "1 TB"."""
    if slot.type not in ("number", "price"):
        return None
    units: dict[str, str] = {}
    for text in texts:
        if _BARE.fullmatch(text) or not (around := around_number(amount_text(slot, text))):
            continue
        unit = currency(" ".join(around)) if slot.type == "price" else around[1].strip("+ ")
        if unit and units.setdefault(unit.removesuffix("s"), text) and len(units) > 1:
            return next(iter(units.values())), text
    return None


def shared_unit(texts: Collection[str]) -> str:
    """The commonest unit of a column of measures, such as "512 GB" and "1 TB"; else nothing."""
    units: Counter[str] = Counter()
    others, most_others = 0, (1 - _SHARE_MEASURED) * len(texts)
    for text in filter(None, texts):
        if unit := unit_of(text):
            units[unit] += 1
        elif (others := others + 1) > most_others or not is_worded(text):
            return ""
    commonest = max(units, key=units.__getitem__, default="")
    is_shared = all(unit == commonest or convert(1, unit, commonest) for unit in units)
    return commonest if is_shared else ""


def unit_of(text: str) -> str:
    """The short form of the unit in "8.9 kilos", or the noun in "3 doors"."""
    found = _MEASURED.fullmatch(fold(text))
    if not found or found[1] in _NO_UNITS:
        return ""
    unit, dimension = measure(found[1]) or (singular(found[1]), "")
    # "12B" is a flat and "4WD" a drive: a word that is no known unit counts only after a space.
    is_unit = dimension != "money" if dimension else f" {found[1]}" in fold(text) and len(unit) > 1
    return unit if is_unit and (dimension or " " not in unit) else ""


def measured_size(slot: Slot, text: str, unit: str) -> float | None:
    """A measure in `unit`, or `None` if it is of another kind."""
    size = None if is_worded(text) else parse_number(text, slot.decimal)
    own = unit_of(text)
    return size if size is None or own in ("", unit) else convert(size, own, unit)
