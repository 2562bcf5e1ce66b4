"""From a sheet to a table in memory. Cells that do not fit their slots are refused, by line."""

from collections.abc import Sequence

from slotwise.core.errors import ProjectError
from slotwise.core.schema import Domain
from slotwise.tables.columns import Place, misfits, settle, shown_column
from slotwise.tables.index import Column
from slotwise.tables.memory import MemoryTable, Source
from slotwise.tables.shaping import heading_of, shaped, slot_positions
from slotwise.tables.sheet import Sheet
from slotwise.tables.variants import grouped

_MOST_FAULTS_LISTED = 20


def embed(
    domain: Domain, sheet: Sheet, *, is_reload: bool = False, may_have_short_rows: bool = True
) -> MemoryTable:
    """The table's own `domain` records how ambiguous numbers and dates were read."""
    sheet = shaped(domain, sheet)
    slots, columns, faults = dict(domain.slots), {}, list[tuple[int, str]]()
    for name, position in slot_positions(domain, sheet.header, sheet.name).items():
        column = shown_column(slots[name], sheet.column(position))
        if slots[name].is_ordered:
            place = first_place(sheet, column)
            slots[name] = settle(name, slots[name], column.texts, place, sheet.fractions)
        if causes := misfits(slots[name], column, is_strict=is_reload):
            cells = enumerate(column.cells())
            faults += [
                (sheet.line(at), f"{name} {c!r} {causes[c]}") for at, c in cells if c in causes
            ]
        columns[name] = column
    if faults or (sheet.short_rows and not may_have_short_rows):
        raise ProjectError(_listed(sheet, faults))
    domain = domain.changed(slots=slots)
    headings = [heading_of(domain, name) for name in (*domain.where, domain.variants) if name]
    shaping = {one: Column.of(sheet.column(sheet.position(one) or 0)) for one in headings}
    source = Source(shaping, has_short_rows=bool(sheet.short_rows))
    if not domain.variants:
        return MemoryTable(domain, len(sheet.rows), columns, None, source)
    return MemoryTable(domain, *grouped(domain, columns, shaping[headings[-1]].cells()), source)


def first_place(sheet: Sheet, column: Column) -> Place:
    """Finds a text in one column of `sheet`."""
    return lambda text: sheet.place(column.cells().index(text))


def _listed(sheet: Sheet, faults: Sequence[tuple[int, str]]) -> str:
    cut = [(line, f"{cause}: the row is cut short or shifted") for line, cause in sheet.short_rows]
    found = sorted([*faults, *cut])
    said = [f"{sheet.place_of_line(line)}: {cause}" for line, cause in found[:_MOST_FAULTS_LISTED]]
    if len(found) > len(said):
        said.append(f"and {len(found) - len(said):,} more")
    advice = "Correct the file"
    if faults:
        advice += ", or list a cell that is meant so in its slot's `as_written`"
    return "\n".join(said) + (". " if len(said) == 1 else "\n") + advice
