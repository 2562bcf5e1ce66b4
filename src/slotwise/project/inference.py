"""A first schema for a table, from its headings and cells. The owner corrects it."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from slotwise.core.booking_rules import BookingRules
from slotwise.core.errors import ProjectError
from slotwise.core.schema import ColumnType, Domain, Slot
from slotwise.core.text import fold, key
from slotwise.core.values import (
    DateOrder,
    DecimalMark,
    around_number,
    parse_answer,
    parse_date,
    parse_number,
    parse_time,
)
from slotwise.english.words import singular
from slotwise.project.headings import Heading, label, read_heading, slot_name
from slotwise.tables.amounts import currency, mixed_units
from slotwise.tables.columns import settle, shown_text
from slotwise.tables.index import Column
from slotwise.tables.loading import first_place
from slotwise.tables.sheet import Sheet

_MOST_VALUES_WITHOUT_REPEATS = 30
_LONGEST_CATEGORY = 30
_SHARE_OF_A_NEAR_MISS = 0.7
_VALUES_SAMPLED = 1000

_NAMES = ("name", "title", "model", "product", "item")
_CODES = {"id", "code", "sku", "ref", "reference", "serial", "isbn", "ean", "barcode", "uuid"}
_CONTACTS = {"phone", "telephone", "mobile", "fax", "postcode", "zip", "zipcode", "email", "url"}
_PROSE = {
    "address",
    "description",
    "note",
    "notes",
    "comment",
    "comments",
    "summary",
    "website",
    "remarks",
    "details",
}
_PRICES = {"price", "cost", "fee", "fees", "rent", "fare", "charge", "deposit", "salary"}
_QUANTITIES = {"stock", "quantity", "inventory", "units", "copies", "available", "count"}
_TIMES = {"time", "opens", "closes", "opening", "closing", "start", "starts", "end", "ends"}
_DATES = {"date", "day", "from", "until", "since", "expires", "start", "end"}
_COORDINATES = {"lat", "latitude", "lon", "lng", "longitude"}
_COMPARISONS = {
    ("number", "at_least"): {"rating", "score", "capacity", "max", "maximum", "experience"},
    ("number", "at_most"): {"weight", "distance", "duration", "min", "minimum", "wait"},
    ("time", "at_least"): {"close", "closes", "closing", "until", "departs", "departure"},
    ("time", "at_most"): {"open", "opens", "opening", "arrives", "arrival"},
    ("date", "at_least"): {"until", "expires"},
    ("date", "at_most"): {"available", "from"},
}
_ALIASES = {
    "price": ("cost",),
    "cost": ("price",),
    "pricerange": ("price range", "price"),
    "phone": ("phone number", "telephone"),
    "phonenumber": ("phone", "telephone"),
    "telephone": ("phone", "phone number"),
    "postcode": ("post code", "zip code"),
    "email": ("email address",),
    "website": ("web address", "url"),
    "url": ("website", "link"),
    "type": ("kind",),
    "category": ("type", "kind"),
    "colour": ("color",),
    "color": ("colour",),
}
_CONTACT_CELL = re.compile(r"\S+@\S+\.\w+|(https?://|www\.)\S+|[+(]?\d[\d ()/-]{7,}\d")
_DAY_COUNT = re.compile(r"[345]\d{4}")  # how a spreadsheet stores a date
_CODE_CELL = re.compile(r"0\d[\d ]*|\+?\d{10,}|\+\d+ \d[\d ]+")


@dataclass(frozen=True)
class Inferred:
    domain: Domain
    notes: Sequence[str]
    """What the owner should look at."""


@dataclass(frozen=True)
class _Column:
    title: str
    heading: Heading
    cells: Sequence[str]
    values: Mapping[str, int]
    """Each text → how many rows have it."""

    @property
    def is_code(self) -> bool:
        words = self.heading.words
        return not words or words[-1] in _CODES or words[-1] in ("no", "nr", "number")

    @property
    def is_contact(self) -> bool:
        return self.heading.has(_CONTACTS) or all(map(_CONTACT_CELL.fullmatch, self.values))

    @property
    def is_quantity(self) -> bool:
        others = set(self.heading.words) - _QUANTITIES - {"in", "number", "total", "level"}
        return self.heading.has(_QUANTITIES) and not others


def infer_domain(
    name: str,
    sheet: Sheet,
    *,
    bookable: bool = False,
    decimal: DecimalMark | None = None,
    date_order: DateOrder | None = None,
) -> Inferred:
    """`decimal` and `date_order` settle the columns whose own cells cannot."""
    notes: list[str] = []
    columns = _columns(sheet, notes)
    types = {slot: _type(column, sheet, notes) for slot, column in columns.items()}
    noun = singular(name.replace("_", " "))
    name_slot = _name_column(noun, columns, types)
    if name_slot is None:
        notes.append(f"{sheet.name}: no column looks like the rows' names. Set `name_slot`")
    slots = {}
    for slot, column in columns.items():
        fields = _fields(slot, column, "text" if slot == name_slot else types[slot])
        slots[slot] = Slot(**fields | ({"use": "search"} if slot == name_slot else {}))
        if slots[slot].is_ordered:
            slots[slot] = _settled(slots[slot], column, sheet, decimal, date_order)
    slots = _without_shared_wordings(slots)
    quantity = None
    if bookable:
        counts = [slot for slot in slots if columns[slot].is_quantity]
        quantity = next((slot for slot in counts if slots[slot].type == "number"), None)
        slots |= _booking_slots(columns, has_quantity=quantity is not None)
    domain = Domain(
        label=noun if noun and noun != name.replace("_", " ") else None,
        name_slot=name_slot,
        slots=slots,
        booking=BookingRules(quantity=quantity),
    )
    return Inferred(domain, notes)


def _columns(sheet: Sheet, notes: list[str]) -> dict[str, _Column]:
    if not sheet.rows:
        raise ProjectError(f"{sheet.name}: the table has headings but no rows")
    columns: dict[str, _Column] = {}
    plain = Slot()
    for position, title in enumerate(sheet.header):
        cells = [shown_text(plain, cell) for cell in sheet.column(position)]
        values = Counter(filter(None, cells))
        if not title:
            notes.append(f"{sheet.name}: column {position + 1} has no heading, and is left out")
        elif not values:
            notes.append(f"{sheet.name}: column {title!r} is empty, and is left out")
        elif sheet.header.count(title) > 1:
            raise ProjectError(f"{sheet.name}: two columns are headed {title!r}. Rename one")
        else:
            columns[slot_name(title, columns)] = _Column(title, read_heading(title), cells, values)
    if not columns:
        raise ProjectError(f"{sheet.name}: no column has both a heading and values")
    return columns


def _type(column: _Column, sheet: Sheet, notes: list[str]) -> ColumnType:
    heading, typed = column.heading, Slot(type="number")
    texts = [text for text in column.values if shown_text(typed, text)]
    if texts and all(map(parse_answer, texts)):
        is_counted = column.is_quantity or column.is_code or heading.has(_PRICES | {"number"})
        is_numeric = all(map(str.isdecimal, texts)) and (is_counted or len(texts) == 1)
        # Letters such as F and N are as likely to be grades or compass points.
        if not is_numeric and (len(texts) > 1 or len(texts[0]) > 1 or texts[0] in "yY✓✔"):
            return "yesno"
    if column.is_code or heading.has(_CONTACTS):
        return "text"
    number: ColumnType = "price" if _is_money(heading, texts) else "number"
    tests: dict[ColumnType, Callable[[str], bool]] = {
        "date": lambda text: parse_date(text, "day_first") is not None,
        "time": lambda text: _is_time(text, heading),
        number: lambda text: _is_number(text, is_price=number == "price"),
    }
    sample = texts[:_VALUES_SAMPLED]
    for kind, test in tests.items():
        fitting = sum(column.values[text] for text in sample if test(text))
        if not fitting or fitting < _SHARE_OF_A_NEAR_MISS * sum(column.values[t] for t in sample):
            continue
        if kind == "number" and any(map(_CODE_CELL.fullmatch, texts)):
            return "text"
        odd = next((text for text in texts if not test(text)), None)
        cause = f"is not a {kind}"
        if odd is None and (mixed := mixed_units(Slot(type=kind), texts)):
            odd, cause = mixed[1], f"is not in the unit of {mixed[0]!r}"
        if odd is None:
            if kind == "number" and heading.has(_DATES) and all(map(_DAY_COUNT.fullmatch, texts)):
                notes.append(
                    f"{_place(sheet, column)(texts[0])}: {column.title} {texts[0]!r} "
                    "is read as a number. If it is a date, format the column as dates"
                )
            return kind
        notes.append(
            f"{_place(sheet, column)(odd)}: {column.title} {odd!r} {cause}, so the "
            f"column is read as words. To compare it, correct the cell and set `type: {kind}`"
        )
        break
    return "category" if _is_category(column) else "text"


def _place(sheet: Sheet, column: _Column) -> Callable[[str], str]:
    return first_place(sheet, Column.of(column.cells))


def _is_money(heading: Heading, texts: Sequence[str]) -> bool:
    signs = [heading.unit, *(" ".join(around_number(text) or ()) for text in texts[:100])]
    is_rate = heading.has({"rate"}) and heading.has({"daily", "hourly", "nightly", "day", "hour"})
    return heading.has(_PRICES) or is_rate or any(map(currency, signs))


def _is_time(text: str, heading: Heading) -> bool:
    if parse_time(text) is None:
        return False
    is_clock = re.search(r":|\dh\d|[ap]\.? ?m|noon|midday|midnight|clock", fold(text))
    return bool(is_clock or (heading.has(_TIMES) and re.fullmatch(r"\d+\.\d\d|\d{4}", text)))


def _is_number(text: str, *, is_price: bool) -> bool:
    """Stricter than `parse_number`, which finds one in "Route 66" and "12 Mill Road"."""
    if is_price and key(text) == "free":
        return True
    around = around_number(text)
    if around is None or parse_number(text) is None:
        return False
    before, after = around
    return is_price or (not before and " " not in after.removeprefix("sq ") and len(after) < 9)


def _is_category(column: _Column) -> bool:
    sample = list(islice(column.values, _VALUES_SAMPLED))
    if column.is_contact or column.heading.has(_PROSE):
        return False
    if sum(map(len, sample)) > _LONGEST_CATEGORY * len(sample):
        return False
    if not any(character.isalpha() for text in sample for character in text) and len(sample) > 5:
        return False
    most = max(_MOST_VALUES_WITHOUT_REPEATS, sum(column.values.values()) // 2)
    return len(column.values) <= most


def _name_column(
    noun: str, columns: Mapping[str, _Column], types: Mapping[str, ColumnType]
) -> str | None:
    def rank(slot: str) -> float | None:
        column, is_words = columns[slot], types[slot] in ("text", "category")
        title = "".join(column.heading.words)
        if title in ("name", "fullname", key(noun) + "name"):
            return 0
        if not is_words or len(column.values) < 0.7 * len(column.cells):
            return None
        if singular(title) == key(noun):
            return 1
        if column.is_code:
            return 9
        if column.is_contact or column.heading.has(_PROSE - {"address"}):
            return None
        named = [2 + at for at, word in enumerate(_NAMES) if column.heading.has({word})]
        return min(named, default=8 - len(column.values) / len(column.cells))

    ranks = {slot: found for slot in columns if (found := rank(slot)) is not None}
    return min(ranks, key=ranks.__getitem__, default=None)


def _fields(slot: str, column: _Column, kind: ColumnType) -> dict[str, Any]:
    heading = column.heading
    if kind == "yesno" and len(heading.words) > 1 and heading.words[0] in ("is", "has"):
        heading = heading._replace(words=heading.words[1:])
    plain, called = " ".join(heading.words), label(heading)
    aliases = [plain, *_ALIASES.get(key(plain), ())]
    if kind == "price" and not heading.has({"deposit", "salary"}):
        aliases += ["price", "cost"]
    is_tally = kind == "number" and (column.is_quantity or heading.has(_COORDINATES))
    comparisons = [
        op for (of, op), words in _COMPARISONS.items() if of == kind and heading.has(words)
    ]
    own = slot.replace("_", " ")
    return {
        "type": kind,
        "use": "fact" if kind == "text" or is_tally else "search",
        "column": None if column.title == slot else column.title,
        "label": called if called and called != own else None,
        "aliases": tuple(one for one in dict.fromkeys(aliases) if one not in ("", called, own)),
        "comparison": "at_most" if kind == "price" else next(iter(comparisons), "equals"),
    }


def _settled(
    slot: Slot,
    column: _Column,
    sheet: Sheet,
    decimal: DecimalMark | None,
    date_order: DateOrder | None,
) -> Slot:
    place = _place(sheet, column)
    try:
        return settle(column.title, slot, column.values, place, sheet.fractions)
    except ProjectError:
        given = {"date_order": date_order} if slot.type == "date" else {"decimal": decimal}
        if not any(given.values()):
            raise
        return slot.model_copy(update=given)


def _without_shared_wordings(slots: Mapping[str, Slot]) -> dict[str, Slot]:
    """A wording belongs to the slot that is named so, or else to the first that claims it."""
    taken = {name.replace("_", " ") for name in slots}
    kept = {}
    for name, slot in slots.items():
        called = None if slot.label in taken else slot.label
        aliases = tuple(alias for alias in slot.aliases if alias not in taken)
        taken.update([called or "", *aliases])
        kept[name] = slot.model_copy(update={"label": called, "aliases": aliases})
    return kept


def _booking_slots(columns: Mapping[str, _Column], *, has_quantity: bool) -> dict[str, Slot]:
    """Things priced by a period or kept in stock are taken for a while; others, at a time."""
    titles = " ".join(_title_words(column.title) for column in columns.values())
    period = re.search(r"\bper (night|day|hour)\b|\b(night|dai|hour)ly\b", titles)
    unit = (period[1] or period[2]).replace("dai", "day") + "s" if period else None
    unit = unit or ("days" if has_quantity else None)
    wanted: dict[str, dict[str, Any]] = {"date": {"type": "date"}}
    if unit in (None, "hours"):
        wanted["time"] = {"type": "time"}
    if unit:
        wanted["duration"] = {"type": "duration", "unit": unit}
    wanted |= {"customer": {"type": "person"}, "phone": {"type": "phone"}}
    slots: dict[str, Slot] = {}
    for name, fields in wanted.items():
        if name in columns:
            name = f"{'customer' if name == 'phone' else 'booking'}_{name}"
        slots[slot_name(name, [*columns, *slots])] = Slot(use="book", **fields)
    return slots


def _title_words(title: str) -> str:
    return slot_name(title.replace("/", " per "), ()).replace("_", " ")
