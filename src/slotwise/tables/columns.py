"""Reading a column's cells as its slot's type, where one cell can tell how to read another."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence

from slotwise.core.errors import ProjectError
from slotwise.core.schema import Slot
from slotwise.core.values import date_orders, decimal_marks, parse_answer
from slotwise.tables.amounts import amount_text, cell_size, is_damaged, is_worded, mixed_units
from slotwise.tables.lists import DAYS, array_items, days_of, joined
from slotwise.tables.markup import plain_text

Place = Callable[[str], str]
"""A cell's text → where it first stands."""

_BLANKS = frozenset(
    ("n/a", "N/A", "N/a", "n.a.", "NULL", "null", "NaN", "\\N", "-", "--", "---", "–", "—")
) | {"#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!"}
# Among words, "NA" and "None" can be values.
_BLANKS_AMONG_NUMBERS = frozenset(("na", "nan", "none", "nil", "?", "tba", "tbc", "tbd", "unknown"))
_MOST_WORDED = 0.5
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
    if cell.startswith('="') and cell.endswith('"'):  # how exports keep zeros from Excel
        cell = cell[2:-1]
    elif cell.startswith(("'0", "'+")) and not any(map(str.isalpha, cell)):
        cell = cell[1:]
    if cell.startswith("[") and (found := array_items(cell)) is not None:
        cell = joined(found)
    if slot.type in ("link", "picture"):
        return _address(cell)
    cell = plain_text(cell)
    if slot.type == "list":
        lines = cell.splitlines()
        return joined(days_of(cell) or lines if slot.split == DAYS else map(str.strip, lines))
    if slot.type in ("text", "category"):
        return cell
    if cell.lower() in _BLANKS_AMONG_NUMBERS:
        return ""
    if slot.type == "yesno" and re.fullmatch(r"-?\d+", cell):  # a count, told only as yes or no
        return "yes" if float(cell) > 0 else "no"
    return (parse_answer(cell) or cell) if slot.type == "yesno" else cell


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
        text = amount_text(slot, cell)
        readings: Sequence[str] = date_orders(text) if slot.type == "date" else decimal_marks(text)
        is_needed |= len(readings) > 1
        # Dollars and pounds are written with a decimal point, and not to three places.
        if len(readings) > 1 and (text in fractions or re.match(r"[$£] ?\d+,", text)):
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


def misfits(slot: Slot, rows: Mapping[str, int]) -> dict[str, str]:
    """Of a column's texts, each with its number of `rows`, those not of its type → the cause."""
    if not slot.is_ordered:
        return {}
    cause = f"is not a {slot.type}"
    unread = [text for text in rows if text and cell_size(slot, text) is None]
    worded = set(filter(is_worded, unread))
    filled = sum(rows.values()) - rows.get("", 0)
    if sum(rows[text] for text in worded) > max(1, _MOST_WORDED * filled):
        worded = set()
    found = {text: cause for text in unread if text not in worded}
    found |= {text: cause for text in rows if is_damaged(slot, text)}
    if mixed := mixed_units(slot, (text for text in rows if text not in found)):
        found[mixed[1]] = f"is not in the unit of {mixed[0]!r}"
    return found
