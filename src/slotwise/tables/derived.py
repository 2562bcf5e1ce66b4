"""Columns that a shop's export implies but does not have: its options, and the price of today."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from slotwise.core.privacy import plain_heading
from slotwise.core.text import key
from slotwise.core.values import parse_answer, parse_date, parse_number
from slotwise.tables.sheet import Sheet

CURRENT_PRICE = "Current price"
JOINER = " + "
"""In a slot's `column`, it joins the cells of several: "Make + Model"."""

_MOST_OPTIONS = 30
_OPTION = re.compile(
    r"(?:product )?(option|attribute|variation) ?(\d*) ?(name|values?(?: s)?|description) ?(\d*)"
)
_ADJUSTED = ("price", "surcharge", "discount mode", "discount value")
_SALE = re.compile(r"(sale|special|discount(ed)?|offer|reduced|promo(tional)?) price")
_REGULAR = re.compile(r"((regular|normal|standard|full|base|original|retail|list) )?price")
_SALE_ENDS = re.compile(r".*(sale|special)( price)? (ends?|to|until)( date)?")
_SALE_STARTS = re.compile(r".*(sale|special)( price)? (starts?|from)( date)?")


def option_pairs(header: Sequence[str]) -> list[tuple[int, int]]:
    """The positions of each pair such as "Option1 Name" and "Option1 Value"."""
    pairs: dict[tuple[str, str], dict[bool, int]] = {}
    for at, heading in enumerate(header):
        found = _OPTION.fullmatch(plain_heading(heading))
        if found and (number := found[2] or found[4]):
            pairs.setdefault((found[1], number), {})[found[3] == "name"] = at
    return [(pair[True], pair[False]) for pair in pairs.values() if len(pair) == 2]


def with_options(sheet: Sheet) -> Sheet:
    """A column for each option that the rows name, such as "Size"."""
    taken, spelt = {key(heading) for heading in sheet.header}, dict[str, str]()
    headings: dict[str, str] = {}
    filled: dict[str, dict[int, str]] = {}
    for named, valued in option_pairs(sheet.header):
        for at, row in enumerate(sheet.rows):
            name, value = row[named], row[valued]
            if not (name and value) or value == "Default Title":
                continue
            if name not in headings:
                heading = "Option" if key(name) == "title" else name
                heading = f"{heading} option" if key(heading) in taken else heading
                headings[name] = spelt.setdefault(key(heading).replace("colour", "color"), heading)
            filled.setdefault(headings[name], {})[at] = value
    commonest = dict(
        Counter({name: len(filled[name]) for name in filled}).most_common(_MOST_OPTIONS)
    )
    rows = range(len(sheet.rows))
    return sheet.with_columns(
        {name: [filled[name].get(at, "") for at in rows] for name in filled if name in commonest}
    )


def sale_columns(header: Sequence[str]) -> tuple[int, int] | None:
    """The positions of the price on sale, and of the one that holds where that is empty."""
    sale, regular = first_headed(header, _SALE), first_headed(header, _REGULAR)
    return None if sale is None or regular is None else (sale, regular)


def adjustment_columns(header: Sequence[str]) -> list[int]:
    """The positions of a price and of what Wix adds to it and takes off it, if there are all."""
    plain = list(map(plain_heading, header))
    return [plain.index(one) for one in _ADJUSTED] if set(_ADJUSTED) <= set(plain) else []


def _adjusted(price: str, surcharge: str, mode: str, discount: str) -> str:
    if (base := parse_number(price)) is None:
        return price
    full, off = base + (parse_number(surcharge) or 0), parse_number(discount) or 0
    return f"{full - (full * off / 100 if mode.upper() == 'PERCENT' else off):.2f}"


def with_current_price(sheet: Sheet, today: date) -> Sheet:
    if sheet.position(CURRENT_PRICE) is not None:
        return sheet
    if parts := adjustment_columns(sheet.header):
        prices = [_adjusted(*(row[at] for at in parts)) for row in sheet.rows]
        return sheet.with_columns({CURRENT_PRICE: prices})
    if (positions := sale_columns(sheet.header)) is None:
        return sheet
    sale, regular = positions
    starts, ends = first_headed(sheet.header, _SALE_STARTS), first_headed(sheet.header, _SALE_ENDS)
    switch, day = sheet.position("On sale"), today.toordinal()

    def is_on_sale(row: Sequence[str]) -> bool:
        if not re.search("[1-9]", row[sale]):
            return False
        first, last = (day if at is None else parse_date(row[at]) or day for at in (starts, ends))
        return first <= day <= last and (switch is None or parse_answer(row[switch]) != "no")

    prices = [row[sale if is_on_sale(row) else regular] for row in sheet.rows]
    return sheet.with_columns({CURRENT_PRICE: prices})


def with_joined(sheet: Sheet, headings: Iterable[str]) -> Sheet:
    """A column for each of `headings` that joins several of the sheet's own."""
    added = {}
    for heading in headings:
        found = [sheet.position(part) for part in heading.split(JOINER)]
        positions = [at for at in found if at is not None]
        if len(positions) == len(found) > 1 and sheet.position(heading) is None:
            added[heading] = [_joined([row[at] for at in positions]) for row in sheet.rows]
    return sheet.with_columns(added)


def _joined(parts: Sequence[str]) -> str:
    """A model's cell may open with its make already."""
    text = ""
    for part in parts:
        text = part if part.lower().startswith(f"{text.lower()} ") else f"{text} {part}".strip()
    return text


def first_headed(header: Sequence[str], pattern: re.Pattern[str]) -> int | None:
    return next(
        (at for at, one in enumerate(header) if pattern.fullmatch(plain_heading(one))), None
    )
