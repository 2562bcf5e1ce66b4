"""From a sheet to a table in memory. Cells that do not fit their slots are refused, by line."""

from collections.abc import Iterable, Mapping, Sequence

from slotwise.core.errors import ProjectError, unknown
from slotwise.core.schema import Domain
from slotwise.core.text import key
from slotwise.tables.columns import Place, misfits, settle, shown_text
from slotwise.tables.index import Column
from slotwise.tables.memory import MemoryTable, Source
from slotwise.tables.offered import is_offered
from slotwise.tables.sheet import Sheet

_MOST_FAULTS_LISTED = 20

Faults = list[tuple[int, str]]
"""The position of a row, and what is wrong there."""


def embed(domain: Domain, sheet: Sheet, *, may_have_short_rows: bool = True) -> MemoryTable:
    """The table's own `domain` records how ambiguous numbers and dates were read."""
    cut = sheet.short_rows
    sheet = rows_on_offer(domain, sheet)
    slots, columns, faults = dict(domain.slots), {}, Faults()
    for name, position in slot_positions(domain, sheet.header, sheet.name).items():
        written = Column.of(sheet.column(position))
        column = written.reworded([shown_text(slots[name], cell) for cell in written.texts])
        if slots[name].is_ordered:
            place = first_place(sheet, column)
            slots[name] = settle(name, slots[name], column.texts, place, sheet.fractions)
            if causes := misfits(slots[name], column.tally()):
                cells = enumerate(column.cells())
                faults += [(at, f"{name} {c!r} {causes[c]}") for at, c in cells if c in causes]
        columns[name] = column
    if faults or (cut and not may_have_short_rows):
        raise ProjectError(_listed(sheet, faults, cut))
    headings = shaping_headings(domain)
    positions = find_columns(dict(zip(headings, headings, strict=True)), sheet.header, sheet.name)
    shaping = {heading: Column.of(sheet.column(at)) for heading, at in positions.items()}
    source = Source(shaping, has_short_rows=bool(cut))
    return MemoryTable(domain.changed(slots=slots), len(sheet.rows), columns, None, source)


def rows_on_offer(domain: Domain, sheet: Sheet) -> Sheet:
    headings = {heading: heading_of(domain, heading) for heading in domain.where}
    for heading, at in find_columns(headings, sheet.header, sheet.name, "where").items():
        cells = sheet.column(at)
        offered = {cell for cell in set(cells) if is_offered(domain.where[heading], cell)}
        sheet = sheet.only([row for row, cell in enumerate(cells) if cell in offered])
    return sheet


def heading_of(domain: Domain, name: str) -> str:
    """`where` and `variants` take a heading, or the name of a slot."""
    return domain.heading(name) if name in domain.slots else name


def shaping_headings(domain: Domain) -> list[str]:
    return [heading_of(domain, name) for name in (*domain.where, domain.variants) if name]


def slot_positions(domain: Domain, header: Sequence[str], place: str) -> dict[str, int]:
    return find_columns({name: domain.heading(name) for name in domain.stored}, header, place)


def find_columns(
    headings: Mapping[str, str], header: Sequence[str], place: str, kind: str = "slot"
) -> dict[str, int]:
    """The position of each of `headings` in `header`, whatever its case and spacing."""
    keys = [key(heading) for heading in header]
    positions = {}
    for name, heading in headings.items():
        if key(heading) not in keys:
            raise ProjectError(f"{place}: {kind} {name!r}: " + unknown("column", heading, header))
        if header.count(heading) > 1:
            raise ProjectError(f"{place}: two columns are headed {heading!r}. Rename one")
        positions[name] = header.index(heading) if heading in header else keys.index(key(heading))
    return positions


def first_place(sheet: Sheet, column: Column) -> Place:
    """Finds a text in one column of `sheet`."""
    return lambda text: sheet.place(column.cells().index(text))


def _listed(sheet: Sheet, faults: Faults, cut: Iterable[tuple[int, str]]) -> str:
    lines = [(sheet.lines[at] if sheet.lines else at + 1, cause) for at, cause in faults]
    found = sorted([*lines, *((line, f"{cause}: cut short or shifted") for line, cause in cut)])
    said = [f"{sheet.place_of_line(line)}: {cause}" for line, cause in found[:_MOST_FAULTS_LISTED]]
    if len(found) > len(said):
        said.append(f"and {len(found) - len(said):,} more")
    return "\n".join(said) + ". Correct or empty " + ("the cell" if len(found) == 1 else "these")
