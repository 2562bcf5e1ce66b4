"""How to read "1,234" and "01/02/2024" in a column whose own cells leave that in doubt."""

from collections.abc import Mapping
from datetime import date
from typing import cast, get_args

from slotwise.core.errors import ProjectError
from slotwise.core.schema import Slot
from slotwise.core.values import (
    DateOrder,
    DecimalMark,
    date_orders,
    decimal_marks,
    number_text,
    parse_date,
    parse_number,
)
from slotwise.project.cells import Cells
from slotwise.tables.amounts import amount_text
from slotwise.tables.columns import Place, settle
from slotwise.tables.loading import first_place
from slotwise.tables.sheet import Sheet


def settled(
    slots: Mapping[str, Slot],
    columns: Mapping[str, Cells],
    sheet: Sheet,
    notes: list[str],
    decimal: DecimalMark | None,
    date_order: DateOrder | None,
) -> dict[str, Slot]:
    """By the owner's option, or else as the table's other columns are written."""
    found = dict(slots)
    for name, slot in slots.items():
        cells = columns[name]
        place = first_place(sheet, cells.column)
        try:
            found[name] = settle(cells.title, slot, cells.rows, place, sheet.fractions)
        except ProjectError:
            if slot.type != "date":
                update = {"decimal": decimal or _elsewhere(slots, columns, ("number", "price"))}
                if not update["decimal"] and _has_decimal_points(cells, sheet, slots, columns):
                    update = {"decimal": "."}
                    notes.append(_assumed_point(slot, cells, place))
            elif order := date_order or _elsewhere(slots, columns, ("date",)):
                update = {"date_order": order}
            elif order := _of_months(cells):
                update = {"date_order": order}
                notes.append(
                    f"{place(cells.sample[0])}: {cells.title} {cells.sample[0]!r} is read as the "
                    "first of a month, like the others. If not, change its `date_order`"
                )
            elif _is_priced_in("£€₹", slots, columns):
                update = {"date_order": "day_first"}
                notes.append(
                    f"{place(cells.sample[0])}: {cells.title} {cells.sample[0]!r} is read with the "
                    "day first, as the currency suggests. If not, set `date_order: month_first`"
                )
            else:
                raise
            if not any(update.values()):
                raise
            found[name] = slot.model_copy(update=update)
    return found


def _of_months(cells: Cells) -> DateOrder | None:
    """The order in which every date is the first of a month, over more than one year."""
    for order in get_args(DateOrder):
        days = [
            date.fromordinal(int(day)) for text in cells.sample if (day := parse_date(text, order))
        ]
        is_monthly = len(days) > 3 and all(day.day == 1 for day in days)
        if is_monthly and len({day.year for day in days}) > 1:
            return cast(DateOrder, order)
    return None


def _elsewhere(
    slots: Mapping[str, Slot], columns: Mapping[str, Cells], types: tuple[str, ...]
) -> str | None:
    """The one reading that the cells of all such columns prove."""
    read = date_orders if types == ("date",) else decimal_marks
    texts = (
        text
        for name, cells in columns.items()
        if slots[name].type in types
        for text in cells.sample
    )
    proofs = {readings[0] for text in texts if len(readings := read(text)) == 1}
    return proofs.pop() if len(proofs) == 1 else None


def _has_decimal_points(
    cells: Cells, sheet: Sheet, slots: Mapping[str, Slot], columns: Mapping[str, Cells]
) -> bool:
    """Where the comma is the decimal mark, spreadsheets part cells with semicolons."""
    is_grouped = any("," in text for text in cells.rows)
    return is_grouped and sheet.separator != ";" and not _is_priced_in("€", slots, columns)


def _assumed_point(slot: Slot, cells: Cells, place: Place) -> str:
    doubtful = (one for one in cells.rows if len(decimal_marks(amount_text(slot, one))) > 1)
    text = next(doubtful)
    size = number_text(parse_number(amount_text(slot, text), ".") or 0)
    return f'{place(text)}: {cells.title} {text!r} is read as {size}. If not, set `decimal: ","`'


def _is_priced_in(signs: str, slots: Mapping[str, Slot], columns: Mapping[str, Cells]) -> bool:
    prices = [cells for name, cells in columns.items() if slots[name].type == "price"]
    return any(
        sign in text for one in prices for text in (one.title, *one.sample) for sign in signs
    )
