"""Reading a column's cells as its slot's type, where one cell can tell how to read another."""

import re
from collections.abc import Callable, Collection, Sequence

from slotwise.core.errors import ProjectError
from slotwise.core.privacy import counts_stock, has_internal_label
from slotwise.core.schema import Slot
from slotwise.core.values import date_orders, decimal_marks, parse_answer
from slotwise.tables.amounts import (
    amount_text,
    cell_size,
    is_bare,
    is_damaged,
    is_signed,
    stands_in,
    units_apart,
)
from slotwise.tables.index import Column
from slotwise.tables.lists import DAYS, array_items, days_of, items, joined
from slotwise.tables.markup import plain_text

Place = Callable[[str], str]
"""A cell's text → where it first stands."""

STOCK_COUNT = re.compile(r"-?\d{1,9}(\.0+)?")
_BLANKS = frozenset(
    ("n/a", "N/A", "N/a", "n.a.", "NULL", "null", "NaN", "\\N", "-", "--", "---", "–", "—")
) | {"#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!", "Uncategorized", "Uncategorised"}
# Among words, "NA" and "None" can be values.
_BLANKS_AMONG_NUMBERS = frozenset(("na", "nan", "none", "nil", "?", "tba", "tbc", "tbd", "unknown"))
_TICKS = frozenset(("x", "X", "✓", "✔", "✔️", "✅", "•"))
SUBUNITS = {"pence": "£", "cents": ""}
_MULTIPLES = ("lakh", "crore", "million")
_ESCAPED_BREAK = re.compile(r"(?:\s*\\n)+(?![a-z])")  # as WooCommerce writes one
_SHOWN_AS_WRITTEN = ("text", "category", "number", "price", "date")
_UNREMARKABLE = re.compile(r"[$£€]?\d[\d.,:/-]*")  # most cells of a large table
_AMOUNT = re.compile(r"[$£€¥₹]? ?\d")
_ADDRESS = re.compile(r"(?i)(?:https?://|www\.)(?:(?!, ?https?:)[^\s|;\"<>])*[^\s|;,\"<>]")
_ADVICE = {
    "decimal": 'Name the decimal mark: give the slot `decimal: "."` or `decimal: ","` in '
    "assistant.yaml, or give init --decimal . or --decimal ,",
    "date_order": "Give the slot `date_order: day_first` or `date_order: month_first` in "
    "assistant.yaml, or give init --date-order day_first or --date-order month_first",
}


def shown_text(slot: Slot, cell: str) -> str:
    """What a reply shows for `cell`; nothing where it only says that there is no value."""
    if cell in _BLANKS:
        return ""
    if slot.type in _SHOWN_AS_WRITTEN and not slot.measure and _UNREMARKABLE.fullmatch(cell):
        return cell
    if cell.startswith('="') and cell.endswith('"'):  # how exports keep zeros from Excel
        cell = cell[2:-1]
    elif cell.startswith("'") and cell[1:2] in "+-0123456789" and not any(map(str.isalpha, cell)):
        cell = cell[1:]
    if cell.startswith("[") and (found := array_items(cell)) is not None:
        cell = joined(found, slot)
    if slot.type in ("link", "picture"):
        return _address(cell)
    cell = plain_text(_ESCAPED_BREAK.sub(" ", cell) if "\\n" in cell else cell)
    if slot.type == "list":
        if (":" in cell or "=" in cell) and any(map(has_internal_label, items(slot, cell))):
            cell = joined([one for one in items(slot, cell) if not has_internal_label(one)], slot)
        lines = cell.splitlines()
        return joined(days_of(cell) or lines if slot.split == DAYS else map(str.strip, lines), slot)
    if slot.type in ("text", "category"):
        return re.sub(" {3,}", " ", cell) if "   " in cell else cell
    if cell.lower() in _BLANKS_AMONG_NUMBERS:
        return ""
    if slot.type == "price" and slot.measure in SUBUNITS and cell.isdecimal():
        return f"{SUBUNITS[slot.measure]}{float(cell) / 100:.2f}"
    if slot.type == "price" and slot.measure in _MULTIPLES and is_bare(slot, cell):
        return f"{cell} {slot.measure}"
    if slot.type != "yesno":
        return cell
    if counts_stock(slot.column or "") and STOCK_COUNT.fullmatch(cell):
        return "yes" if float(cell) > 0 else "no"
    return parse_answer(cell) or cell


def shown_column(slot: Slot, cells: Sequence[str]) -> Column:
    """In a column of ticks, an empty cell means no."""
    written = Column.of(cells)
    if slot.type == "yesno" and are_ticks(written.texts):
        return written.reworded(["yes" if cell else "no" for cell in written.texts])
    return written.reworded([shown_text(slot, cell) for cell in written.texts])


def are_ticks(texts: Collection[str]) -> bool:
    return any(texts) and all(text in _TICKS or not text for text in texts)


def _address(cell: str) -> str:
    """The first web address. Nothing else is safe to follow or to load."""
    found = _ADDRESS.search(cell)
    if not found:
        return ""
    return f"https://{found[0]}" if found[0].lower().startswith("www.") else found[0]


def settle(
    name: str, slot: Slot, texts: Collection[str], place: Place, fractions: Collection[str] = ()
) -> Slot:
    """`slot` with the `decimal` or `date_order` that its ambiguous cells need, if it has any."""
    if slot.type not in ("number", "price", "date"):
        return slot
    option = "date_order" if slot.type == "date" else "decimal"
    proofs: dict[str, str] = {}
    doubtful, is_needed = None, False
    for cell in texts:
        if cell in slot.as_written or (slot.type != "date" and cell.isdecimal()):
            continue
        if is_bare(slot, cell) or is_signed(slot, cell):
            if "." in cell:
                proofs.setdefault(".", cell)
            continue
        text = amount_text(slot, cell)
        readings: Sequence[str] = date_orders(text) if slot.type == "date" else decimal_marks(text)
        is_needed |= len(readings) > 1
        if len(readings) > 1 and (text in fractions or _is_in_thousands(slot, text)):
            readings = ["."]
        if len(readings) == 1:
            proofs.setdefault(readings[0], cell)
        elif readings:
            doubtful = doubtful or cell
    declared = getattr(slot, option)
    if not is_needed:
        return slot
    if len(proofs) == 1 and (declared is None or doubtful is None):
        return slot.model_copy(update={option: next(iter(proofs))})
    if declared is None:
        text = doubtful or next(iter(proofs.values()))
        raise ProjectError(
            f"{place(text)}: {name} {text!r} can be read in two ways. {_ADVICE[option]}"
        )
    if proofs and declared not in proofs:
        text = next(iter(proofs.values()))
        raise ProjectError(f"{place(text)}: {name} {text!r} does not fit {option} {declared!r}")
    return slot


def _is_in_thousands(slot: Slot, text: str) -> bool:
    """Nobody writes money to three decimal places, nor 54 as "54,000"."""
    if slot.decimal == "," or slot.type == "date" or "€" in text:
        return False
    return "," in text and (slot.type == "price" or bool(re.search(r",\d00(?!\d)", text)))


def misfits(slot: Slot, column: Column, *, is_strict: bool = False) -> dict[str, str]:
    """Each text of `column` that is not of its slot's type → the cause.

    A cell may hold words such as "Ask for price". A yes/no column may hold any words, and
    unless `is_strict`, amounts too.
    """
    cause = f"is not a {slot.type}"
    if slot.type == "yesno" and is_strict:
        amounts = (text for text in column.texts if _AMOUNT.match(text))
        return {text: "is not yes or no" for text in amounts if text not in slot.as_written}
    if not slot.is_ordered:
        return {}
    rows = {text: n for text, n in column.tally().items() if text and text not in slot.as_written}
    odd = [text for text in rows if not is_bare(slot, text)]
    doubtful = [text for text in odd if not is_signed(slot, text)]
    unread = [text for text in doubtful if cell_size(slot, text) is None]
    found = {text: cause for text in unread if not stands_in(text)}
    found |= {text: cause for text in doubtful if is_damaged(slot, text)}
    usual, others = units_apart(slot, {text: rows[text] for text in odd if text not in found})
    return found | dict.fromkeys(others, f"is not in the unit of {usual!r}")
