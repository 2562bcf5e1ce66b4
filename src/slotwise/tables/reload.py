"""Reading a file again while its table is in service. A damaged one never takes its place."""

from pathlib import Path

from slotwise.core.errors import ProjectError
from slotwise.core.schema import Domain
from slotwise.tables.loading import embed
from slotwise.tables.memory import MemoryTable
from slotwise.tables.table import Table
from slotwise.tables.table_files import read_sheet

SETTLING_SECONDS = 10
"""How long a file that has lost most of its rows must stand still, since it may be half written."""


def reloaded(name: str, domain: Domain, path: Path, old: Table) -> Table:
    """A short row is damage, unless the old file too left out empty cells at a row's end."""
    sheet = read_sheet(path, domain.table_name, name)
    if not sheet.rows and len(old):
        raise ProjectError(f"{path}: has no rows")
    is_habit = isinstance(old, MemoryTable) and old.source.has_short_rows
    table = embed(domain, sheet, is_reload=True, may_have_short_rows=is_habit)
    table.prepare()
    return table


def has_shrunk(new: Table, old: Table) -> bool:
    return 2 * len(new) < len(old)
