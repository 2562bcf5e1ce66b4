"""Reading a column's cells as its slot's type, where one cell can tell how to read another."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence

from slotwise.core.errors import ProjectError
from slotwise.core.schema import Slot
from slotwise.core.values import around_number, date_orders, decimal_marks, magnitude, parse_answer

Place = Callable[[str], str]
"""A cell's text → where it first stands."""

_BLANKS = frozenset(
    ("n/a", "N/A", "N/a", "n.a.", "NULL", "null", "NaN", "\\N", "-", "--", "---", "–", "—")
) | {"#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!"}
# Among words, "NA" and "None" can be values.
_BLANKS_AMONG_NUMBERS = frozenset(("na", "nan", "none", "nil", "?", "tba", "tbc", "tbd", "unknown"))
_CURRENCIES = re.compile(
    r"(?P<dollar>\$|\b(?:usd|aud|cad|nzd|dollars?)\b)|(?P<euro>€|\b(?:eur|euros?)\b)"
    r"|(?P<pound>£|\bgbp\b)|(?P<yen>¥|\b(?:jpy|cny|yen)\b)|(?P<rupee>₹|\b(?:inr|rs)\b)"
    r"|(?P<franc>\bchf\b)|(?P<krone>\b(?:kr|sek|nok|dkk)\b)|(?P<zloty>\b(?:zl|pln)\b)"
)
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
    if slot.type in ("text", "category"):
        return cell
    if cell.lower() in _BLANKS_AMONG_NUMBERS:
        return ""
    return (parse_answer(cell) or cell) if slot.type == "yesno" else cell


def currency(text: str) -> str:
    """The currency that folded `text` names, if any."""
    found = _CURRENCIES.search(text)
    return (found.lastgroup or "") if found else ""


def settle(
    name: str, slot: Slot, texts: Collection[str], place: Place, fractions: Collection[str] = ()
) -> Slot:
    """`slot` with the `decimal` or `date_order` that its ambiguous cells need, if it has any."""
    if slot.type not in ("number", "price", "date"):
        return slot
    option = "date_order" if slot.type == "date" else "decimal"
    proofs: dict[str, str] = {}
    doubtful, is_needed = None, False
    for text in texts:
        readings: Sequence[str] = date_orders(text) if slot.type == "date" else decimal_marks(text)
        is_needed |= len(readings) > 1
        # Dollars and pounds are written with a decimal point, and not to three places.
        if len(readings) > 1 and (text in fractions or re.match(r"[$£] ?\d+,", text)):
            readings = ["."]
        if len(readings) == 1:
            proofs.setdefault(readings[0], text)
        elif readings:
            doubtful = doubtful or text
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


def sizes(name: str, slot: Slot, texts: Collection[str], place: Place) -> list[float]:
    """The magnitude of each text, and NaN for an empty one."""
    if mixed := mixed_units(slot, texts):
        raise ProjectError(
            f"{place(mixed[1])}: {name} {mixed[1]!r} is not in the unit of {mixed[0]!r}. "
            "Use one unit in the column, or make the slot a category"
        )
    found = []
    for text in texts:
        size = magnitude(slot, text) if text else float("nan")
        if size is None:
            raise ProjectError(
                f"{place(text)}: {name} {text!r} is not a {slot.type}. Correct or empty the cell"
            )
        found.append(size)
    return found


def mixed_units(slot: Slot, texts: Iterable[str]) -> tuple[str, str] | None:
    """Two cells that cannot be compared as numbers, such as "512 GB" and "1 TB"."""
    if slot.type not in ("number", "price"):
        return None
    units: dict[str, str] = {}
    for text in texts:
        if text.replace(".", "").isdecimal() or not (around := around_number(text)):
            continue
        unit = currency(" ".join(around)) if slot.type == "price" else around[1].strip("+ ")
        if unit and units.setdefault(unit.removesuffix("s"), text) and len(units) > 1:
            return next(iter(units.values())), text
    return None
