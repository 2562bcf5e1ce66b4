"""The number in a cell of an ordered column, where the cell may hold words as well."""

import re
from collections import Counter
from collections.abc import Collection, Mapping

from slotwise.core.schema import Slot
from slotwise.core.text import fold
from slotwise.core.values import around_number, magnitude, parse_answer, parse_number, parse_time
from slotwise.english.units import convert, measure
from slotwise.english.words import singular

_CURRENCIES = re.compile(
    r"(?P<dollar>\$|\b(?:usd|aud|cad|nzd|dollars?)\b)|(?P<euro>€|\b(?:eur|euros?)\b)"
    r"|(?P<pound>£|\bgbp\b)|(?P<yen>¥|\b(?:jpy|cny|yen)\b)|(?P<rupee>₹|\b(?:inr|rs)\b)"
    r"|(?P<franc>\bchf\b)|(?P<krone>\b(?:kr|sek|nok|dkk)\b)|(?P<zloty>\b(?:zl|pln)\b)"
)
_SIGNS = {"$": "dollar", "£": "pound", "€": "euro"}
_BARE = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d{1,2})?")
_DIGITS = r"\d+(?:[.,]\d+)*k?"
_PRICED = re.compile(rf"[$£€¥₹] ?{_DIGITS}|{_DIGITS} ?€")
_OPENING = re.compile(rf"(?:from )?({_DIGITS})(?= ?(?:[(\-/,;]|to\b|or\b))")
_FIRST_OF_SEVERAL = re.compile(r" \(|(?<!up) to ")
_UNTIL = re.compile(r" ?- ?| to ")
_OUT_OF = re.compile(r" ?/ ?(?:5|10|100)$| out of \d+(?: stars)?$")
_HOURS_AND_MINUTES = re.compile(r"(?i)(\d{1,4}) ?h(?:ou)?r?s?,? ?(\d\d?) ?m(?:in(?:ute)?s?)?")
_SCALE = re.compile(r"(?<=\d) ?(?:(?P<million>mn?)|(?P<lakh>lacs?)|(?P<crore>cr))\b(?!²)")
_SCALES = {"million": 1e6, "lakh": 1e5, "crore": 1e7}
_PER = r"(?:\b(?:per|an?) |/ ?)"
_PERIODS = re.compile(
    rf"(?P<night>{_PER}night\b|\bnightly\b|(?<![a-z])p?pn\b)"
    rf"|(?P<day>{_PER}day\b|\bdaily\b|\bday rate)"
    rf"|(?P<hour>{_PER}h(?:ou)?r\b|\bhourly\b)|(?P<week>{_PER}w(?:ee)?k\b|\bweekly\b|(?<![a-z])p/?w\b)"
    rf"|(?P<month>{_PER}mo(?:nth)?\b|\bmonthly\b|(?<![a-z])pc?m\b)"
    rf"|(?P<year>{_PER}(?:year|yr|annum)\b|\b(?:annual|yearly)\b|(?<![a-z])pa\b)"
    rf"|(?P<person>{_PER}(?:person|head|guest)\b|(?<![a-z])pp\b)|(?P<item>{_PER}(?:item|unit)\b|\beach\b)"
)
_TIMES_A_YEAR: dict[str | None, int] = {"week": 52, "month": 12, "year": 1}
_CLOCK_OR_DATE = re.compile(r"\d+(?:[:.]\d\d)? ?[ap]\.?m\.?|\d+:\d\d.*|\d+([-/])\d+\1\d+")
_GLUED = re.compile(r"(?<=\d)(?!e[+-]\d)[a-z]+")
_PRICE_ENDINGS = re.compile(
    r"[kmpc]|pp\w{0,2}|p[wamndh]|pcm|ea|each|per|ono|lakhs?|cr|ml|cl|k?g|oz|l"
)
_SLIPPED_DIGITS = re.compile(r"\d[oi]+\b|\d[oil]+\d")
_REMARK = re.compile(r"(?<=\w)(?:, | \()[a-z]{3}.*")
_INEXACT = re.compile(r"\b(?:from|start\w*|over|up to|about|approx|around)\b|[+~]$")
_MEASURED = re.compile(r"\d[\d.,]* ?((?:sq\.? )?[a-z]{1,12}(?:/h|2)?|\"|%)\.?")
_NO_UNITS = ("am", "pm", "st", "nd", "rd", "th")
_SHARE_MEASURED = 0.8
_NO_AMOUNT_YET = re.compile(
    r"\b(ask|call|contact|enquir|inquir|request|quot(e|ation)|market|seasonal|var(y|ies|iable)|negoti"
    r"|offers|donation|pay what|included|complimentary|sold|out of stock|coming soon|unavailable"
    r"|not (available|applicable)|unlimited|closed|all day|any ?time|flexible|arrange|appointment"
    r"|to be |see )|^(p ?o ?[ar]|m ?p|s ?q|t ?b ?[acd])$"
)


def currency(text: str) -> str:
    """The currency that folded `text` names, if any."""
    found = _CURRENCIES.search(text)
    return (found.lastgroup or "") if found else ""


def is_bare(slot: Slot, text: str) -> bool:
    """Whether the cell is plain digits, as most are, so that it needs no closer look."""
    return slot.type in ("number", "price") and bool(_BARE.fullmatch(text))


def is_signed(slot: Slot, text: str) -> bool:
    """Whether the cell is a currency's sign and plain digits, as "£9.50" is."""
    return slot.type == "price" and text[:1] in _SIGNS and is_bare(slot, text[1:])


def amount_text(slot: Slot, text: str) -> str:
    """The part of a cell that holds its number: "£12" of "£12 (concessions £10)"."""
    if slot.type == "time":
        return _start(text)
    if slot.type not in ("number", "price") or _BARE.fullmatch(text):
        return text
    if slot.type == "number":
        text = _in_minutes(_OUT_OF.sub("", text))
    if around_number(text) and not _OUT_OF.search(text):  # "5/10" is two prices
        return text
    folded = fold(text).rpartition(" now ")[2]
    if around_number(first := _FIRST_OF_SEVERAL.split(folded, maxsplit=1)[0]):
        return first
    if slot.type == "number":
        return "0" if folded == "studio" else text
    if found := _OPENING.match(folded):
        return found[1]
    if found := _PRICED.search(folded):
        return found[0]
    return "free" if folded.startswith("free") else text


def _in_minutes(text: str) -> str:
    found = _HOURS_AND_MINUTES.fullmatch(text)
    return f"{60 * int(found[1]) + int(found[2])} min" if found else text


def _start(text: str) -> str:
    """The first of two times. The "pm" of "6-7pm" holds for both, and that of "11-1pm" not."""
    first, *last = _UNTIL.split(fold(text), maxsplit=1)
    end = parse_time(last[0]) if last else None
    if end is None:
        return text
    late = parse_time(f"{first} pm") if "p" in last[0] else None
    return f"{first} pm" if late is not None and late <= end else first


def cell_size(slot: Slot, text: str) -> float | None:
    """Where a cell lies on its slot's scale; `None` for words such as "Ask for price"."""
    if not text or text in slot.as_written:
        return None
    if is_bare(slot, text):
        return float(text)
    size = magnitude(slot, part := amount_text(slot, text))
    if size is None or slot.type != "price":
        return size
    scale = _SCALE.search(fold(part))
    size *= _SCALES[scale.lastgroup or ""] if scale else 1
    # A rent by the week is compared with those by the month.
    if slot.per in _TIMES_A_YEAR and (own := period_of(text)) in _TIMES_A_YEAR:
        size *= _TIMES_A_YEAR[own] / _TIMES_A_YEAR[slot.per]
    return round(size, 6)


def period_of(text: str) -> str:
    """What a heading or a cell says that a price is for: "night" of "£90/night"."""
    found = _PERIODS.search(fold(text))
    return (found.lastgroup or "") if found else ""


def is_one_amount(slot: Slot, text: str) -> bool:
    """Whether the cell states a single amount, and no range, choice or "from"."""
    is_converted = slot.per is not None and period_of(text) not in ("", slot.per)
    return amount_text(slot, text) == text and not (is_converted or _INEXACT.search(fold(text)))


def is_worded(text: str) -> bool:
    """Whether the cell has words in place of a number, as "Ask for price" and "Varies" have."""
    has_words = any(map(str.isalpha, text)) and not any(map(str.isdigit, text))
    return has_words and not parse_answer(text)


def stands_in(text: str) -> bool:
    """Whether the words are a usual stand-in for an amount or a time: "POA", but not "lake"."""
    return is_worded(text) and bool(_NO_AMOUNT_YET.search(re.sub(r"\W+", " ", fold(text)).strip()))


def is_damaged(slot: Slot, text: str) -> bool:
    """Whether a number can be got from the cell only by misreading it: "2 pm", "£15o"."""
    if slot.type not in ("number", "price") or _BARE.fullmatch(text):
        return False
    folded = _REMARK.sub("", fold(text))
    if _CLOCK_OR_DATE.fullmatch(folded) or _SLIPPED_DIGITS.search(folded):
        return True
    glued = _GLUED.search(folded) if slot.type == "price" else None
    return bool(glued and not _PRICE_ENDINGS.fullmatch(glued[0]) and not currency(glued[0]))


def units_apart(slot: Slot, rows: Mapping[str, int]) -> tuple[str, list[str]]:
    """A cell in the commonest unit, and those that do not compare with it: "5 EUR" with "$5"."""
    if slot.type not in ("number", "price"):
        return "", []
    texts: dict[str, list[str]] = {}
    for text in rows:
        if is_signed(slot, text):
            texts.setdefault(_SIGNS[text[0]], []).append(text)
        elif around := around_number(amount_text(slot, text)):
            unit = currency(" ".join(around)) if slot.type == "price" else around[1].strip("+ ")
            texts.setdefault(unit if measure(unit) else unit.removesuffix("s"), []).append(text)
    texts.pop("", None)
    usual = max(texts, key=lambda unit: sum(rows[text] for text in texts[unit]), default="")
    apart = [unit for unit in texts if unit != usual and not convert(1, unit, usual)]
    return texts[usual][0] if texts else "", [text for unit in apart for text in texts[unit]]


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
    found = _MEASURED.fullmatch(fold(_in_minutes(text)))
    if not found or found[1] in _NO_UNITS:
        return ""
    unit, dimension = measure(found[1]) or (singular(found[1]), "")
    # "12B" is a flat and "4WD" a drive: a word that is no known unit counts only after a space.
    is_unit = dimension != "money" if dimension else f" {found[1]}" in fold(text) and len(unit) > 1
    return unit if is_unit and (dimension or " " not in unit) else ""


def measured_size(slot: Slot, text: str, unit: str) -> float | None:
    """A number in `unit`, or `None` if it is a measure of another kind."""
    if slot.type == "number":
        size = cell_size(slot, text)
    else:
        size = None if is_worded(text) else parse_number(_in_minutes(text), slot.decimal)
    own = (
        "" if size is None or not unit or is_bare(slot, text) else unit_of(amount_text(slot, text))
    )
    return convert(size, own, unit) if size and measure(own) and measure(unit) else size
