"""Opening a domain's table: a file goes into embedded SQLite, a URL is queried where it is."""

import os
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import sqlalchemy as sql

from slotwise.core.errors import ProjectError, unknown
from slotwise.core.schema import Domain, Schema, Slot
from slotwise.core.text import key
from slotwise.tables.columns import Place, settle, shown_text, sizes
from slotwise.tables.connecting import connect, describe, explained, reflect
from slotwise.tables.index import Index
from slotwise.tables.sheet import Sheet, row_texts
from slotwise.tables.table import Layout, Table
from slotwise.tables.table_files import read_sheet

_ROWS_A_BATCH = 20_000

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
    tables, files = {}, table_files(schema, folder, replacements)
    for name, domain in schema.domains.items():
        if name in files:
            tables[name] = open_file(name, domain, files[name])
        elif url := os.fspath(replacements.get(name) or domain.table or ""):
            tables[name] = _connect(name, domain, url, Path() if name in replacements else folder)
    return tables


def table_files(
    schema: Schema, folder: Path, replacements: Mapping[str, str | os.PathLike[str]]
) -> dict[str, Path]:
    """The file of each domain whose table is one."""
    return {
        name: Path(source) if name in replacements else folder / source
        for name, domain in schema.domains.items()
        if (source := os.fspath(replacements.get(name) or domain.table or ""))
        if not is_url(source)
    }


def open_file(name: str, domain: Domain, path: Path) -> Table:
    return embed(domain, read_sheet(path, domain.table_name, name))


def embed(domain: Domain, sheet: Sheet) -> Table:
    """Load `sheet` into memory, with a numeric column beside each ordered one.

    The table's own `domain` records how ambiguous numbers and dates were read.
    """
    slots, index = dict(domain.slots), Index(len(sheet.rows))
    stored: dict[sql.Column[Any], Sequence[Any]] = {}
    cells, magnitudes = {}, {}
    for name, position in _find_columns(domain, sheet.header, sheet.name).items():
        slot, written = slots[name], sheet.column(position)
        shown = {cell: shown_text(slot, cell) for cell in dict.fromkeys(written)}
        texts = [shown[cell] for cell in written]
        cells[name] = sql.Column(f"text_{name}", sql.Text)
        stored[cells[name]] = texts
        if slot.is_ordered:
            distinct, place = dict.fromkeys(shown.values()), first_place(sheet, texts)
            slots[name] = slot = settle(name, slot, distinct, place, sheet.fractions)
            size_of = dict(zip(distinct, sizes(name, slot, distinct, place), strict=True))
            magnitudes[name] = sql.Column(f"size_{name}", sql.Double)
            stored[magnitudes[name]] = column = [size_of[text] for text in texts]
            index.add_sizes(name, column)
        elif slot.use == "search" or name == domain.name_slot:
            index.add_texts(name, texts)
    row_id = sql.Column("id", sql.Integer, primary_key=True)
    table = sql.Table("rows", sql.MetaData(), row_id, *stored)
    engine = sql.create_engine(
        "sqlite://", poolclass=sql.StaticPool, connect_args={"check_same_thread": False}
    )
    with engine.begin() as connection:
        table.create(connection)
        # Plain tuples load several times faster than SQLAlchemy's dicts. SQLite makes NaN null.
        records = zip(range(1, len(sheet.rows) + 1), *stored.values(), strict=True)
        insert = str(table.insert().compile(engine))
        while batch := list(islice(records, _ROWS_A_BATCH)):
            connection.exec_driver_sql(insert, batch)
    layout = Layout(table, row_id, cells, magnitudes)
    return Table(_with_slots(domain, slots), engine, layout, live=False, index=index)


def first_place(sheet: Sheet, texts: Sequence[str]) -> Place:
    """Finds a text in one column of `sheet`."""
    return lambda text: sheet.place(texts.index(text))


def _connect(domain_name: str, domain: Domain, url: str, folder: Path) -> Table:
    engine = connect(url, folder)
    table, place = reflect(engine, domain.table_name, domain_name), describe(engine.url)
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
        raise ProjectError(f"{place}: {table.name!r} needs a primary key or a name_slot")
    slots = dict(domain.slots)
    for name, column in cells.items():
        if name in magnitudes:
            slots[name] = slots[name].model_copy(update={"decimal": "."})
        elif slots[name].is_ordered:
            with explained(engine.url), engine.connect() as connection:
                found = connection.scalars(sql.select(column).distinct()).all()
            fractions: set[str] = set()
            texts = row_texts(found, fractions)
            slots[name] = settle(name, slots[name], texts, lambda _: place, fractions)
    layout = Layout(table, row_id, cells, magnitudes)
    return Table(_with_slots(domain, slots), engine, layout, live=True)


def _with_slots(domain: Domain, slots: Mapping[str, Slot]) -> Domain:
    # Not model_copy, which would keep the cached views of the old slots.
    return Domain(
        **{field: getattr(domain, field) for field in Domain.model_fields} | {"slots": slots}
    )


def _find_columns(domain: Domain, header: Sequence[str], place: str) -> dict[str, int]:
    """Slot → position in `header`, whatever the heading's case and spacing."""
    keys = [key(heading) for heading in header]
    positions = {}
    for name, slot in domain.columns.items():
        heading = slot.column or name
        if key(heading) not in keys:
            raise ProjectError(f"{place}: slot {name!r}: " + unknown("column", heading, header))
        if header.count(heading) > 1:
            raise ProjectError(f"{place}: two columns are headed {heading!r}. Rename one")
        positions[name] = header.index(heading) if heading in header else keys.index(key(heading))
    return positions
