"""What a booking costs, in decimal arithmetic. Where that cannot be known there is no total."""

import math
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from slotwise.booking.period import DAY, WHOLE_DAYS, in_unit, length_of, length_slot, slots_of
from slotwise.booking.stock import Item, Stock
from slotwise.booking.turn import Progress
from slotwise.core.calendar_text import Length
from slotwise.core.roles import capacity_slot, party_slot, price_slot
from slotwise.core.text import words
from slotwise.core.values import parse_number

_CENT = Decimal("0.01")
_PLACES = frozenset(("places", "spaces", "spots", "seats", "tickets"))
_OF_TIME = ("night", "day", "hour", "week")


class Quote(NamedTuple):
    price: str
    """The row's cell."""
    per: tuple[str, ...] = ()
    counts: tuple[str, ...] = ()
    """What the price is multiplied by, such as "3 nights"."""
    total: str | None = None
    total_text: str | None = None
    missing: str | None = None
    """What has yet to be said for a total: "length" or "party"."""


def quote(stock: Stock, item: Item, progress: Progress, now: datetime) -> Quote | None:
    """`None` if the row has no price that a visitor may hear."""
    slot, row = price_slot(stock.domain), item.row
    if not (slot and row and stock.table is not None and slot in row.values):
        return None
    cell, amount, per = row.values[slot], stock.table.amount(row, slot), _price_units(stock, slot)
    if per is None or amount is None:
        return Quote(cell)
    total, counts = Decimal(str(amount)) * progress.quantity, []
    for unit in per:
        if unit == "item":
            continue
        found = _time_count(stock, unit, progress, now) or _head_count(stock, unit, progress)
        if found is None:
            name = length_slot(stock.domain)
            is_awaited = unit in _OF_TIME and name and name not in progress.details
            missing = "length" if is_awaited else "party" if unit == "person" else None
            return Quote(cell, per, missing=missing)
        # A party is counted once, however many rooms it fills.
        total *= found[0] / (progress.quantity if unit == "person" else 1)
        counts.append(found[1])
    if progress.quantity > 1 and "person" not in per:
        counts.insert(0, str(progress.quantity))
    total = total.quantize(_CENT, ROUND_HALF_UP)
    text = money(total, cell, stock.domain.slots[slot].decimal)
    return Quote(cell, per, tuple(counts), str(total), text)


def is_sold_by_the_head(stock: Stock) -> bool:
    """Whether a row's quantity counts places for people, as a tour's does, and not rooms."""
    domain, column = stock.domain, str(stock.domain.booking.quantity)
    called = words(domain.slot_label(column)) if column in domain.slots else []
    return any(word.key in _PLACES for word in called) and not capacity_slot(domain)


def money(amount: Decimal, like: str, decimal: str | None = None) -> str:
    """`amount` with the currency and the marks of the cell that it is `like`."""
    digits = [at for at, one in enumerate(like) if one.isdigit()]
    if not digits:
        return like  # "Free"
    before, number, after = (
        like[: digits[0]],
        like[digits[0] : digits[-1] + 1],
        like[digits[-1] + 1 :],
    )
    words = after.partition("/")[0].split()
    is_currency = words and (not words[0].isalpha() or (words[0].isupper() and len(words[0]) == 3))
    is_currency = is_currency or (
        words and words[0] not in ("per", "a", "an", "each") and not before
    )
    after = " " * after.startswith(" ") + words[0] if is_currency else ""
    mark = next((one for one in number[-3:] if one in ".,"), "")
    text = f"{amount:,.{2 if mark or amount % 1 else 0}f}"
    if (decimal or mark) == ",":
        text = text.translate(str.maketrans(",.", ".,"))
    return f"{before.removesuffix('.')}{text}{after}"


def _price_units(stock: Stock, slot: str) -> tuple[str, ...] | None:
    """As the schema says, or else the booking's own unit if it has no more than one."""
    domain = stock.domain
    people = party_slot(domain)
    if stated := domain.booking.price_per or domain.slots[slot].per:
        return tuple("person" if one == people else one for one in stated.split(" per "))
    units = [stock.unit] * bool(length_slot(domain))
    units += ["person" if name == people else "" for name in slots_of(domain, "number")]
    if len(units) > 1 or (units and units[0] not in (*_OF_TIME, "person")):
        return None
    return tuple(units) or ("item",)


def _time_count(
    stock: Stock, unit: str, progress: Progress, now: datetime
) -> tuple[Decimal, str] | None:
    if unit not in _OF_TIME:
        return None
    length = length_of(stock.domain, progress.details, now)
    if unit in WHOLE_DAYS and not length_slot(stock.domain) and not slots_of(stock.domain, "time"):
        length = DAY if slots_of(stock.domain, "date") else None
    if length is None:
        return None
    if unit in WHOLE_DAYS:
        days = math.ceil(length / DAY)
        return Decimal(days), str(Length(days, unit))
    if unit == "hour" and stock.unit not in WHOLE_DAYS:
        return Decimal(int(length.total_seconds())) / 3600, str(in_unit(length, unit))
    weeks = in_unit(length, "week")
    return (Decimal(weeks.number), str(weeks)) if unit == weeks.unit == "week" else None


def _head_count(stock: Stock, unit: str, progress: Progress) -> tuple[Decimal, str] | None:
    if unit == "person":
        size = party_of(stock, progress)
        return (Decimal(size), f"{size} {'person' if size == 1 else 'people'}") if size else None
    count = parse_number(progress.details.get(unit, ""))
    if count is None:
        return None
    return Decimal(str(count)), f"{progress.details[unit]} {stock.domain.slot_label(unit)}"


def party_of(stock: Stock, progress: Progress) -> int | None:
    size = parse_number(progress.details.get(party_slot(stock.domain) or "", ""))
    return int(size) if size else progress.party
