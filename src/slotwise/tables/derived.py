"""Columns that a shop's export implies but does not have: its options, and the price of today."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from slotwise.core.privacy import plain_heading
from slotwise.core.text import key
from slotwise.core.values import parse_answer, parse_date, parse_number
from slotwise.tables.amounts import period_of
from slotwise.tables.sheet import Sheet

CURRENT_PRICE = "Current price"
JOINER = " + "
"""In a slot's `column`, it joins the cells of several: "Make + Model"."""

_MOST_OPTIONS = 30
_PLAIN_PRICE = re.compile(r"([$£€¥₹]?)(\d+(?:,\d{3})*(?:\.\d\d?)?)")
_OPTION = re.compile(
    r"(?:product )?(option|attribute|variation) ?(\d*) ?(name|values?(?: s)?|description) ?(\d*)"
)
_ADJUSTED = ("price", "surcharge", "discount mode", "discount value")
_SALE = re.compile(r"(sale|special|discount(ed)?|offer|reduced|promo(tional)?) price")
_REGULAR = re.compile(r"((regular|normal|standard|full|base|original|retail|list) )?price")
_BEFORE_DISCOUNT = re.compile(r"(regular|normal|standard|full|base|original|list) price")
_DISCOUNT = re.compile(r"discount (%|pct|percent(age)?|amount)|(%|percent) (off|discount)")
_QUALIFIER = re.compile(r"pric(e|ing) (type|basis|qualifier|prefix|unit|per)")
_AT_LEAST = re.compile(r"from|start\w*( (at|from))?|min(imum)?")
_SIZE = re.compile(
    r"(variant |product |item )?(grams|weight|length|width|height)( (k?g|lbs?|oz|[cm]?m|in))?"
)
_CONVERTED = re.compile(r"[1-9]\d+\.\d{4,}")
_YEAR = re.compile(r"((model|publication|release) )?year( (built|published))?|vintage")
_GROUPED_YEAR = re.compile(r"(1[,.][89]|2[,.]0)\d\d")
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


def discount_columns(header: Sequence[str]) -> tuple[int, int] | None:
    """The positions of a discount and its price. A bare "Price" may have had it taken off."""
    discount, price = first_headed(header, _DISCOUNT), first_headed(header, _BEFORE_DISCOUNT)
    is_alone = sum("price" in plain_heading(one).split() for one in header) == 1
    return (discount, price) if is_alone and discount is not None and price is not None else None


def qualifier_columns(header: Sequence[str]) -> tuple[int, int] | None:
    """The positions of a column that says "From" or "Per hour", and of its price."""
    qualifier, price = first_headed(header, _QUALIFIER), first_headed(header, _REGULAR)
    return None if qualifier is None or price is None else (qualifier, price)


def _discounted(price: str, discount: str, *, is_share: bool) -> str:
    amount, off = _PLAIN_PRICE.fullmatch(price), parse_number(discount)
    if not amount or not off:
        return price
    full = float(amount[2].replace(",", ""))
    rest = full - (full * off / 100 if is_share else off)
    return (
        f"{amount[1]}{rest:.2f}".removesuffix("" if "." in price else ".00") if rest >= 0 else price
    )


def qualified(price: str, qualifier: str) -> str:
    text = plain_heading(qualifier)
    if not any(map(str.isdigit, price)) or any(map(str.isalpha, price)):
        return price
    if _AT_LEAST.fullmatch(text):
        return f"from {price}"
    period = period_of(text) or period_of(f"per {text}")
    return f"{price} per {period}" if period else price


def tidied(sheet: Sheet) -> Sheet:
    """A shop exports a weight that nobody entered as 0, and one in pounds as 453.59237 grams.

    A spreadsheet writes a year as "2,023".
    """
    rows = sheet.rows
    for at, text in enumerate(map(plain_heading, sheet.header)):
        if _SIZE.fullmatch(text):
            sizes = set(sheet.column(at))
            converted = filter(_CONVERTED.fullmatch, sizes) if text.endswith("grams") else ()
            meant = {cell: f"{float(cell):.0f}" for cell in converted}
            meant |= {cell: "" for cell in sizes if is_zero(cell)}
        elif _YEAR.fullmatch(text):
            cells = filter(_GROUPED_YEAR.fullmatch, set(sheet.column(at)))
            meant = {cell: cell[0] + cell[2:] for cell in cells}
        else:
            continue
        if meant:
            rows = [
                (*row[:at], meant[row[at]], *row[at + 1 :]) if row[at] in meant else row
                for row in rows
            ]
    return sheet.with_rows(rows)


def is_zero(cell: str) -> bool:
    return "0" in cell and not cell.strip("0.,$£€ ")


def folded_columns(header: Sequence[str]) -> Sequence[int]:
    """The positions of the columns that the current price stands in for."""
    if sale := sale_columns(header):
        return adjustment_columns(header) or sale[:1]
    return adjustment_columns(header) or (qualifier_columns(header) or ())[1:]


def with_current_price(sheet: Sheet, today: date) -> Sheet:
    if sheet.position(CURRENT_PRICE) is not None:
        return sheet
    if parts := adjustment_columns(sheet.header):
        prices = [_adjusted(*(row[at] for at in parts)) for row in sheet.rows]
        return sheet.with_columns({CURRENT_PRICE: prices})
    if pair := discount_columns(sheet.header):
        is_share = "amount" not in plain_heading(sheet.header[pair[0]])
        prices = [_discounted(row[pair[1]], row[pair[0]], is_share=is_share) for row in sheet.rows]
        return sheet.with_columns({CURRENT_PRICE: prices})
    if (positions := sale_columns(sheet.header)) is None:
        if (pair := qualifier_columns(sheet.header)) is None:
            return sheet
        prices = [qualified(row[pair[1]], row[pair[0]]) for row in sheet.rows]
        return sheet.with_columns({CURRENT_PRICE: prices})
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
