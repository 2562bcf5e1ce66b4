"""The copy of the tables that a model folder holds: nothing hidden but what code needs."""

from pathlib import Path

from slotwise.core.schema import Except, Schema
from slotwise.tables.connecting import with_variables
from slotwise.tables.live import LiveTable
from slotwise.tables.loading import embed
from slotwise.tables.memory import MemoryTable
from slotwise.tables.shaping import heading_of
from slotwise.tables.sheet import Sheet
from slotwise.tables.sources import Tables
from slotwise.tables.table_files import write_sheet


def write_snapshots(schema: Schema, tables: Tables, folder: Path) -> Schema:
    """Copy the rows on offer of each table that is a file. Returns the schema that points at the
    copies, in which a server's URL names a variable in place of its password."""
    domains = dict(schema.domains)
    for name, table in tables.items():
        domain, source = table.domain, f"tables/{name}.csv"
        if isinstance(table, LiveTable) and table.remote.engine.dialect.name == "sqlite":
            table = embed(domain, table.remote.sheet())
        if isinstance(table, MemoryTable):
            write_sheet(folder / source, _sheet(source, table))
        else:
            source, _ = with_variables(domain.table or "", name)
        kept = domain.visible | domain.stored
        slots = {
            # What is hidden can depend on the headings beside it, which the copy lacks.
            slot: kind.model_copy(update={"public": False}) if slot in domain.hidden else kind
            for slot, kind in domain.slots.items()
            if slot in kept
        }
        domains[name] = domain.changed(table=source, slots=slots)
    return schema.model_copy(update={"domains": domains})


def _sheet(name: str, table: MemoryTable) -> Sheet:
    domain, variants = table.domain, table.variants
    cells: dict[str, list[str]] = {}
    # Where a count and its yes or no share a column, the count is the one to keep.
    for slot in sorted(table.columns, key=lambda slot: slot in domain.hidden):
        column = table.columns[slot]
        if variants is None:
            cells[domain.heading(slot)] = column.cells()
        elif slot in variants.columns:
            cells[domain.heading(slot)] = variants.columns[slot].cells()
        else:
            cells[domain.heading(slot)] = [column[at] for at in variants.products]
    shaping = {heading: column.cells() for heading, column in table.source.shaping.items()}
    for state, wanted in domain.where.items():  # its column may be one that is left out
        heading = heading_of(domain, state)
        offered = "on offer" if isinstance(wanted, Except) else next(iter(wanted), "")
        shaping[heading] = cells.get(heading) or [offered] * len(shaping[heading])
    cells |= shaping
    return Sheet(name, list(cells), list(zip(*cells.values(), strict=True)), ())
