"""Several rows of a file as one product, with its options and their prices."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from slotwise.core.privacy import counts_stock, plain_heading
from slotwise.core.schema import Domain, Slot
from slotwise.core.text import fold
from slotwise.core.values import number_text
from slotwise.tables import lists
from slotwise.tables.amounts import cell_size
from slotwise.tables.derived import option_pairs
from slotwise.tables.index import Column, Positions
from slotwise.tables.sheet import Cells, Sheet

_MOST_PRICES_TOLD = 4
_MOST_LABELS_A_PRICE = 6
_PICTURE = re.compile(r"\b(images?|img|photos?|pictures?)\b")
_OWN_TO_A_VARIANT = re.compile(r"^variant|\b(price|cost|sku|barcodes?|gtin|weight|grams)\b")
_KNOWN_BY = ("sku", "id")
_CALLED = ("title", "name", "item name", "product name")
PRODUCT_KINDS = ("simple", "variable", "variation", "grouped", "external")
"""As WooCommerce exports them, in any language."""


@dataclass(frozen=True)
class Variants:
    """The rows of the file, where several make one product."""

    columns: Mapping[str, Column]
    """Those that differ within some product."""
    products: Positions
    """The position of each variant's product."""


@dataclass(frozen=True)
class Family:
    """The positions of a product's rows. A `parent` describes the others, and is not sold."""

    key: str
    rows: list[int]
    parent: int | None = None


def families(sheet: Sheet, position: int) -> list[Family]:
    """Rows that share the cell at `position`, or whose cell is the SKU or the id of their parent.

    A row that has neither that cell nor a name belongs with the one above.
    """
    keys, parents = sheet.column(position), dict[str, int]()
    called = next((at for at in map(sheet.position, _CALLED) if at is not None), position)
    for at in (at for at in map(sheet.position, _KNOWN_BY) if at is not None):
        for number, row in enumerate(sheet.rows):
            if not keys[number] and row[called] and (cell := row[at]):
                parents |= {cell: number, f"id:{cell}": number}
    owners: dict[str | int, list[int]] = {}
    owner: str | int = 0
    for number, (cell, row) in enumerate(zip(keys, sheet.rows, strict=True)):
        if cell:
            owner = parents.get(cell, fold(cell).rstrip("."))
        elif row[called]:
            owner = number
        owners.setdefault(owner, []).append(number)
    found, kind = [], sheet.position("fieldType")  # Wix's "Product" or "Variant"
    for owner, rows in owners.items():
        children = [at for at in rows if keys[at]]
        if isinstance(owner, int) and children:
            found.append(Family(keys[children[0]], children, owner))
        elif kind is not None and rows[1:] and sheet.rows[rows[0]][kind] == "Product":
            found.append(Family(keys[rows[0]], rows[1:], rows[0]))
        else:
            found.append(Family(keys[rows[0]] or (f"row {owner}" if rows[1:] else ""), rows))
    return found


def variation_parents(sheet: Sheet) -> dict[int, int]:
    """Each WooCommerce variation → its parent, by the cells, since headings may be translated.

    A column that only variations fill has the parent's id or SKU. Failing that, a variation is
    called "Parent - Option".
    """
    first = sheet.rows[0] if sheet.rows else ()
    typed = next(
        (at for at, cell in enumerate(first) if cell.partition(",")[0] in PRODUCT_KINDS), None
    )
    if typed is None:
        return {}
    kinds = [cell.partition(",")[0] for cell in sheet.column(typed)]
    heads = [at for at, kind in enumerate(kinds) if kind == "variable"]
    children = [at for at, kind in enumerate(kinds) if kind == "variation"]
    near = range(max(0, typed - 1), min(len(first), typed + 4))  # the id, SKU, barcode and name
    known = {sheet.rows[at][column]: at for column in reversed(near) for at in heads}
    known |= {f"id:{sheet.rows[at][near[0]]}": at for at in heads}
    known.pop("", None)
    found = {
        at: known[name]
        for at in children
        for column in near
        if (name := sheet.rows[at][column].rpartition(" - ")[0]) in known
    }
    for column in range(len(first)):
        cells = {at: sheet.rows[at][column] for at in children}
        pointed = {at: known[cell] for at, cell in cells.items() if cell in known}
        is_theirs = pointed and not any(sheet.rows[at][column] for at in heads)
        if is_theirs and len(pointed) == len(children):
            return pointed
    return found


def flattened(sheet: Sheet, position: int, found: Sequence[Family], is_open: set[int]) -> Sheet:
    """One whole row for each variant. A row that holds only another picture is no variant.

    A variant keeps its own cell in the columns of `is_open`, whatever its parent has there.
    """
    plain = [plain_heading(heading) for heading in sheet.header]
    options = {valued for _, valued in option_pairs(sheet.header)}
    own = {
        at for at, text in enumerate(plain) if _OWN_TO_A_VARIANT.search(text) or counts_stock(text)
    }
    telling = [at for at, text in enumerate(plain) if at != position and not _PICTURE.search(text)]
    codes = {at for at, text in enumerate(plain) if text in _KNOWN_BY}
    of_child = (
        own | options | is_open | {a for a, t in enumerate(plain) if t == "in stock"}
    ) - codes
    unshared = {
        at for at, text in enumerate(plain) if text.startswith("sale") or counts_stock(text)
    }

    def whole(row: Cells, family: Family) -> Cells:
        if family.parent is None:
            head = sheet.rows[family.rows[0]]
            cells = [c if c or at in own or at in options else head[at] for at, c in enumerate(row)]
        else:
            head = sheet.rows[family.parent]
            cells = [
                cell if (cell and at in of_child) or at in unshared else head[at] or cell
                for at, cell in enumerate(row)
            ]
        cells[position] = family.key
        return tuple(cells)

    kept, rows = [], []
    for family in found:
        is_alone = len(family.rows) == 1 and family.parent is None
        for at in family.rows:
            row = sheet.rows[at]
            if at == family.rows[0] or any(row[column] for column in telling):
                kept.append(at)
                rows.append(row if is_alone else whole(row, family))
    return sheet.only(kept).with_rows(rows)


def grouped(
    domain: Domain, columns: Mapping[str, Column], keys: Sequence[str]
) -> tuple[int, dict[str, Column], Variants]:
    """How many products there are, their columns, and their variants'."""
    members: dict[str | int, list[int]] = {}
    for at, key in enumerate(keys):
        members.setdefault(key or at, []).append(at)
    products = np.empty(len(keys), np.int32)
    for number, rows in enumerate(members.values()):
        products[rows] = number
    firsts = np.array([rows[0] for rows in members.values()], np.intp)
    counts = _counts(domain)
    differing = {
        slot: column
        for slot, column in columns.items()
        if slot in counts or (column.codes != column.codes[firsts][products]).any()
    }
    options = [differing[s].cells() for s in differing if domain.slots[s].type == "list"]
    merged = {slot: Column(one.texts.tolist(), one.codes[firsts]) for slot, one in columns.items()}
    for slot, column in differing.items():
        cells = column.cells()
        merged[slot] = Column.of(
            [
                _total(domain.slots[slot], [cells[at] for at in rows])
                if slot in counts
                else _merged(domain, slot, cells, rows, options)
                for rows in members.values()
            ]
        )
    return len(members), merged, Variants(differing, products)


def _counts(domain: Domain) -> list[str]:
    return [
        name
        for name, slot in domain.stored.items()
        if slot.type == "number"
        if name == domain.booking.quantity or counts_stock(domain.heading(name))
    ]


def _total(slot: Slot, cells: Cells) -> str:
    return number_text(sum(max(0, cell_size(slot, c) or 0) for c in cells)) if any(cells) else ""


def _merged(
    domain: Domain, name: str, cells: Cells, rows: Sequence[int], options: Sequence[Cells]
) -> str:
    if len(rows) == 1:
        return cells[rows[0]]
    slot, texts = domain.slots[name], list(dict.fromkeys(cells[at] for at in rows if cells[at]))
    if len(texts) < 2 or name == domain.id_slot:
        return next(iter(texts), "")
    if name == domain.name_slot:  # "Trail Tee - Small" and "Trail Tee - Large"
        shared = takewhile(
            lambda words: len(set(words)) == 1, zip(*map(str.split, texts), strict=False)
        )
        return " ".join(words[0] for words in shared).rstrip(" -–,/:|") or texts[0]
    match slot.type:
        case "list":
            items = dict.fromkeys(item for text in texts for item in lists.items(slot, text))
            return lists.joined(items, slot)
        case "yesno":
            return "yes" if "yes" in texts else texts[0]
        case "price" | "number":
            return _amounts(slot, {at: cells[at] for at in rows if cells[at]}, options)
        case "category" | "time" | "date":
            return lists.joined(texts)
    return texts[0]


def _amounts(slot: Slot, cells: Mapping[int, str], options: Sequence[Cells]) -> str:
    """From the lowest up: "10.00 (S, M), 11.00 (L)", or "10.00 to 25.00" if that would be long."""
    sizes = {text: size for text in cells.values() if (size := cell_size(slot, text)) is not None}
    rising = sorted(sizes, key=sizes.__getitem__)
    if len(set(sizes.values())) < 2:
        return next(iter([*rising, *cells.values()]))
    choices = [*([one] for one in options), options] if slot.type == "price" and options else []
    for chosen in choices:
        labels = {at: " ".join(filter(None, (one[at] for one in chosen))) for at in cells}
        pairs = dict.fromkeys((labels[at], text) for at, text in cells.items())
        told = {text: [label for label, its in pairs if its == text] for text in rising}
        is_settled = len(pairs) == len(set(labels.values())) and all(labels.values())
        is_short = len(rising) <= _MOST_PRICES_TOLD and all(
            len(some) <= _MOST_LABELS_A_PRICE for some in told.values()
        )
        if is_settled and is_short:
            return ", ".join(f"{text} ({', '.join(some)})" for text, some in told.items())
    return f"{rising[0]} to {rising[-1]}"
