"""Opening a domain's table: a file goes into embedded SQLite, a URL is queried where it is."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import sqlalchemy as sql

from slotwise.core.errors import ProjectError, unknown
from slotwise.core.schema import Domain, Schema
from slotwise.core.text import key
from slotwise.core.values import magnitude
from slotwise.database.table import Layout, Table
from slotwise.database.table_files import Sheet, read_sheet

Tables = Mapping[str, Table]
"""Domain → its table. A domain without a table is left out."""


def is_url(source: str) -> bool:
    return "://" in source


def open_tables(
    schema: Schema, folder: Path, replacements: Mapping[str, str | os.PathLike[str]] | None = None
) -> dict[str, Table]:
    """The schema's tables, relative to `folder`, or what `replacements` gives in their place."""
    replacements = replacements or {}
    for name in replacements:
        if name not in schema.domains:
            raise ProjectError(unknown("domain", name, schema.domains))
    tables = {}
    for name, domain in schema.domains.items():
        source = os.fspath(replacements.get(name) or domain.table or "")
        if is_url(source):
            base = Path() if name in replacements else folder
            tables[name] = _connect(domain, source, base, domain.table_name or name)
        elif source:
            path = Path(source) if name in replacements else folder / source
            tables[name] = embed(domain, read_sheet(path))
    return tables


def embed(domain: Domain, sheet: Sheet) -> Table:
    """Load `sheet` into memory, with a numeric column beside each ordered one."""
    positions = _find_columns(domain, sheet.header, sheet.name)
    row_id = sql.Column("id", sql.Integer, primary_key=True)
    cells = {
        name: sql.Column(f"text_{name}", sql.Text, index=name in domain.searchable)
        for name in positions
    }
    magnitudes = {
        name: sql.Column(f"size_{name}", sql.Double, index=True)
        for name in positions
        if domain.slots[name].is_ordered
    }
    table = sql.Table("rows", sql.MetaData(), row_id, *cells.values(), *magnitudes.values())

    def record(line: int, row: Sequence[str]) -> dict[str, Any]:
        values: dict[str, Any] = {cells[name].name: row[at] for name, at in positions.items()}
        for name, column in magnitudes.items():
            slot, text = domain.slots[name], row[positions[name]]
            values[column.name] = magnitude(slot, text)
            if text and values[column.name] is None:
                raise ProjectError(f"{sheet.name}:{line}: {name} {text!r} is not a {slot.type}")
        return values

    engine = sql.create_engine(
        "sqlite://", poolclass=sql.StaticPool, connect_args={"check_same_thread": False}
    )
    with engine.begin() as connection:
        table.create(connection)
        if sheet.rows:
            connection.execute(table.insert(), list(map(record, sheet.lines, sheet.rows)))
    return Table(domain, engine, Layout(table, row_id, cells, magnitudes), live=False)


def _connect(domain: Domain, url: str, folder: Path, table_name: str) -> Table:
    place = "the database URL"
    try:
        address = sql.make_url(os.path.expandvars(url))
        place = str(address)  # hides the password
        if address.get_backend_name() == "sqlite":
            path = folder / (address.database or "")
            if not path.is_file():  # connecting would create it
                raise ProjectError(f"{path}: No such file or directory")
            address = address.set(database=str(path.resolve()))
        engine = sql.create_engine(address, pool_pre_ping=True)
        inspector = sql.inspect(engine)
        names = inspector.get_table_names() + inspector.get_view_names()
        if table_name not in names:
            raise ProjectError(f"{place}: " + unknown("table", table_name, names))
        table = sql.Table(table_name, sql.MetaData(), autoload_with=engine)
    except (sql.exc.SQLAlchemyError, ImportError, ValueError) as error:
        raise ProjectError(f"{place}: {getattr(error, 'orig', error)}") from error
    columns = list(table.columns)
    positions = _find_columns(domain, [column.name for column in columns], place)
    cells = {name: columns[at] for name, at in positions.items()}
    magnitudes = {
        name: column
        for name, column in cells.items()
        if domain.slots[name].type in ("number", "price")
        and isinstance(column.type, sql.Integer | sql.Numeric | sql.Float)
    }
    if len(table.primary_key) == 1:
        (row_id,) = table.primary_key
    elif domain.name_slot:
        row_id = cells[domain.name_slot]
    else:
        raise ProjectError(f"{place}: {table_name!r} needs a primary key or a name_slot")
    return Table(domain, engine, Layout(table, row_id, cells, magnitudes), live=True)


def _find_columns(domain: Domain, header: Sequence[str], place: str) -> dict[str, int]:
    """Slot → position in `header`, whatever the heading's case and spacing."""
    keys = [key(heading) for heading in header]
    positions = {}
    for name, slot in domain.columns.items():
        heading = slot.column or name
        if key(heading) not in keys:
            raise ProjectError(f"{place}: slot {name!r}: " + unknown("column", heading, header))
        positions[name] = header.index(heading) if heading in header else keys.index(key(heading))
    return positions
