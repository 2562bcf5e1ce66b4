"""Which of a table's columns get a slot, which are internal, and which have a part to play."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from slotwise.core.errors import ProjectError
from slotwise.core.privacy import counts_stock, plain_heading
from slotwise.core.schema import Domain
from slotwise.core.text import key
from slotwise.core.values import parse_answer
from slotwise.project import layouts
from slotwise.project.cells import Cells, cells_of
from slotwise.project.column_types import Typing, column_type, is_picture_path
from slotwise.project.heading_words import MAKERS
from slotwise.project.hidden_columns import internal_columns, likely_costs
from slotwise.project.key_columns import id_column, name_column, price_column
from slotwise.project.machinery import is_machinery
from slotwise.tables.derived import (
    CURRENT_PRICE,
    JOINER,
    folded_columns,
    is_zero,
    option_pairs,
    qualified,
    qualifier_columns,
    with_joined,
)
from slotwise.tables.loading import first_place
from slotwise.tables.sections import header_is_a_section, heading_rows
from slotwise.tables.sheet import Sheet
from slotwise.tables.timetables import TIMETABLE_COLUMNS

_DAY_COUNT = re.compile(r"[345]\d{4}")  # how a spreadsheet stores a date
_DATES = {"date", "day", "from", "until", "since", "expires", "start", "end"}
_LONGEST_QUOTED_ID = 15
_ROWS_COMPARED = 300
_LEAST_UNSET = 10
_SLUG = re.compile(r"[a-z\d]+([-_][a-z\d]+){2,}")
_OF_GOODS = re.compile(r"\b(sku|barcodes?|gtin|ean|upc|vin|mileage|odometer)\b")
_DISCOUNT = re.compile(r"discount( (%|pct|percent(age)?|amount|value|rate))?")
_NAME = Typing("text", "search")


@dataclass
class Chosen:
    """Columns are known by their headings."""

    typed: dict[str, tuple[Cells, Typing]] = field(default_factory=dict)
    internal: dict[str, str] = field(default_factory=dict)
    """Those of `typed` that are left out → why."""
    unused: list[str] = field(default_factory=list)
    name: str | None = None
    is_name_headed: bool = True
    """False if the name's heading is a section's, or joins several."""
    id: str | None = None
    price: str | None = None
    discount: str | None = None
    """One that the price does not allow for."""
    prefix: str = ""
    """The word that opens most headings, as in "classTitle", "classDate" and "classPrice"."""
    notes: list[str] = field(default_factory=list)

    @property
    def public(self) -> dict[str, tuple[Cells, Typing]]:
        return {title: one for title, one in self.typed.items() if title not in self.internal}


def chosen_columns(
    noun: str, layout: Domain, written: Sheet, sheet: Sheet, *, is_file: bool, bookable: bool
) -> Chosen:
    """`sheet` is what `layout` makes of the sheet as `written`."""
    chosen = Chosen()
    columns = _filled_columns(sheet, chosen.notes)
    chosen.internal = internal_columns(noun, list(filter(None, sheet.header)), columns)
    chosen.internal |= {one: "hidden in the workbook" for one in columns if one in sheet.concealed}
    options = set(sheet.header) - {
        *written.header,
        CURRENT_PRICE,
        *TIMETABLE_COLUMNS,
        layout.sections,
    }
    if layout.variants:
        options |= {written.header[at] for at in layouts.option_columns(written.header)}
    spent = {sheet.header[at] for pair in option_pairs(sheet.header) for at in pair}
    # Shopify repeats an option as a metafield: "Color (product.metafields.shopify.color-pattern)".
    spent |= {one for one in columns if one.partition(" (product.")[0] in options - {one}}
    options |= {"variant title", "variant size", "variant color", "variant colour"}
    for title, cells in columns.items():
        if title in chosen.internal or not (title in spent or _says_nothing(cells, layout, sheet)):
            typing = column_type(cells)
            is_choice = title in options and typing.type != "yesno"
            chosen.typed[title] = cells, Typing("list", "search") if is_choice else typing
    if not chosen.public:
        raise ProjectError(f"{sheet.name}: no column has both a heading and values for visitors")
    _choose_name(chosen, noun, sheet, may_join=is_file)
    if layout.sections and chosen.name == written.header[0]:
        chosen.is_name_headed = not header_is_a_section(written, heading_rows(written))
    others = {title: one for title, one in chosen.public.items() if title != chosen.name}
    chosen.price = price_column(others)
    if chosen.price:
        for title in likely_costs(others[chosen.price][0], others.values()):
            chosen.internal[title] = "it may be a cost"
            del others[title]
    if (bookable or not is_file) and not layout.variants:
        chosen.id = id_column(noun, others)
    names = chosen.typed[chosen.name][0] if chosen.name else None
    for title, (cells, typing) in others.items():
        chosen.notes += _doubts(sheet, cells, typing)
        if title == chosen.id and _is_opaque_id(cells):
            chosen.typed[title] = cells, typing._replace(public=False)
        elif _is_opaque_id(cells) or title == layout.variants or _is_unset(cells, typing):
            del chosen.typed[title]
        elif names and _respells(cells, names):
            # If it could be searched, a customer's words would find it in place of the name.
            chosen.typed[title] = cells, Typing("text", "fact")
            if not cells.is_code:
                del chosen.typed[title]
    if chosen.price:
        _look_at_price(chosen, chosen.price, sheet)
    chosen.prefix = _shared_prefix(noun, list(chosen.public))
    joined = (chosen.name or "").split(JOINER)
    chosen.unused = [one for one in sheet.header if one and one not in (*chosen.typed, *joined)]
    return chosen


def _look_at_price(chosen: Chosen, title: str, sheet: Sheet) -> None:
    """Among goods, a price of 0 was never entered. A class or a concert may well be free."""
    cells, typing = chosen.typed[title]
    place = first_place(sheet, cells.column)
    zeros = [text for text in cells.rows if is_zero(text)]
    plain = {heading: plain_heading(heading) for heading in sheet.header}
    is_goods = any(_OF_GOODS.search(t) or t in ("stock", "inventory") for t in plain.values())
    if zeros and is_goods:
        chosen.typed[title] = cells, typing._replace(as_written=(*typing.as_written, *zeros))
        chosen.notes.append(
            f"{place(zeros[0])}: {title} {zeros[0]!r} is taken for a missing price, and is never "
            "compared. If it means free, remove it from `as_written`"
        )
    prices = [one for one, (_, its) in chosen.public.items() if its.type == "price"]
    for heading, (its_cells, _) in chosen.public.items():
        is_open = title != CURRENT_PRICE and {*prices} <= {title, heading}
        if (
            is_open
            and _DISCOUNT.fullmatch(plain_heading(heading))
            and not all(map(is_zero, its_cells.rows))
        ):
            chosen.discount = heading
            chosen.notes.append(
                f"{sheet.name}: {heading} is told beside {title}, and not taken off it. To have "
                "it taken off, head them 'Regular price' and 'Discount %' or 'Discount amount'"
            )


def _shared_prefix(noun: str, headings: Sequence[str]) -> str:
    opened = [one for one in headings if plain_heading(one).startswith(f"{noun} ")]
    return noun if len(opened) > max(2, len(headings) / 2) else ""


def _filled_columns(sheet: Sheet, notes: list[str]) -> dict[str, Cells]:
    columns = {}
    for position, title in enumerate(sheet.header):
        cells = cells_of(sheet, position)
        if not title and not cells.mostly(str.isdecimal, 1):  # as pandas writes its index
            notes.append(f"{sheet.name}: column {position + 1} has no heading, and is left out")
        elif title and cells.rows:
            if sheet.header.count(title) > 1:
                raise ProjectError(f"{sheet.name}: two columns are headed {title!r}. Rename one")
            columns[title] = cells
    return columns


def _says_nothing(cells: Cells, layout: Domain, sheet: Sheet) -> bool:
    if cells.title in layout.where:
        is_flag = all(map(parse_answer, cells.rows)) or "visib" in cells.title.lower()
        return is_flag or len(set(map(key, cells.rows))) < 2
    folded, pair = [*folded_columns(sheet.header)], qualifier_columns(sheet.header)
    if pair and pair[1] in folded and all(map(_is_folded_qualifier, cells.rows)):
        folded.append(pair[0])
    is_folded_in = CURRENT_PRICE in sheet.header and sheet.header.index(cells.title) in folded
    return is_folded_in or is_machinery(cells.title, cells.sample) or is_picture_path(cells)


def _is_folded_qualifier(text: str) -> bool:
    return key(text) in ("fixed", "exact") or qualified("1", text) != "1"


def _choose_name(chosen: Chosen, noun: str, sheet: Sheet, *, may_join: bool) -> None:
    name = name_column(noun, chosen.public, may_join=may_join)
    chosen.name = name = name or _vendors_as_names(chosen, noun, sheet)
    if name is None:
        chosen.notes.append(f"{sheet.name}: no column looks like the rows' names. Set `name_slot`")
    elif name in chosen.typed:
        chosen.typed[name] = chosen.typed[name][0], _NAME
    else:
        # The name's words find a model or a surname, but a make is something to choose.
        # So is a "model" that several makes share, such as "SUV".
        cells = cells_of(with_joined(sheet, [name]), len(sheet.header))
        for part in name.split(JOINER):
            its = chosen.typed[part][0]
            is_kind = its.heading.has({"model"}) and 2 * len(its.rows) <= len(cells.rows)
            if not (is_kind or its.heading.has({*MAKERS, "year"})):
                del chosen.typed[part]
        chosen.typed, chosen.is_name_headed = {name: (cells, _NAME)} | chosen.typed, False
    for title, (cells, _) in chosen.public.items():
        if cells.heading.words in (("first", "name"), ("last", "name"), ("surname",)):
            chosen.internal |= {title: "people's details"} if title != name else {}


def _vendors_as_names(chosen: Chosen, noun: str, sheet: Sheet) -> str | None:
    """A calendar may call its acts and food trucks vendors. With prices, they may be suppliers."""
    titles = [title for title in chosen.internal if plain_heading(title) == "vendor"]
    if titles != [*chosen.internal] or price_column(chosen.typed):
        return None
    if name := name_column(noun, {title: chosen.typed[title] for title in titles}, may_join=False):
        del chosen.internal[name]
        chosen.notes.append(f"{sheet.name}: only {name} can name the rows, so visitors see it")
    return name


def _respells(cells: Cells, names: Cells) -> bool:
    """Whether most cells are their row's name as a slug: "AIR-PUMP" for "Air pump"."""
    own, called = (
        one.column.texts[one.column.codes[:: 1 + len(one.column.codes) // _ROWS_COMPARED]]
        for one in (cells, names)
    )
    same = sum(key(a) == key(b) for a, b in zip(own, called, strict=True) if a and " " not in a)
    return 2 * same > len(own)


def _is_unset(cells: Cells, typing: Typing) -> bool:
    """A 0 in every row is a program's default, and tells no more than an empty column."""
    is_plain = typing.type == "number" and not counts_stock(cells.title)
    return is_plain and cells.filled >= _LEAST_UNSET and all(map(is_zero, cells.rows))


def _is_opaque_id(cells: Cells) -> bool:
    """One that no customer would quote: a bare number, a slug, or a long string."""
    is_id = cells.heading.words[-1:] in (("id",), ("uuid",))
    return is_id and cells.mostly(
        lambda text: text.isdecimal() or _SLUG.fullmatch(text) or len(text) > _LONGEST_QUOTED_ID
    )


def _doubts(sheet: Sheet, cells: Cells, typing: Typing) -> list[str]:
    place, title = first_place(sheet, cells.column), cells.title
    if typing.nearly:
        kind, odd = typing.nearly
        return [
            f"{place(odd)}: {title} {odd!r} is not a {kind} like the others, so the column is read "
            f"as words. To compare it, correct such cells and set `type: {kind}`"
        ]
    if typing.as_written:
        odd, *others = typing.as_written
        more = f", like {len(others)} more," if others else ""
        return [
            f"{place(odd)}: {title} {odd!r}{more} is not a {typing.type}, and is never compared"
        ]
    is_counted = typing.type == "number" and cells.mostly(_DAY_COUNT.fullmatch, 1)
    if is_counted and cells.heading.has(_DATES):
        text = cells.sample[0]
        return [
            f"{place(text)}: {title} {text!r} is read as a number. If it is a date, format the "
            "column as dates"
        ]
    return []
