"""Opening a domain's table: a file is read into memory, a URL is queried where it is."""

import os
from collections.abc import Mapping
from pathlib import Path

import sqlalchemy as sql

from slotwise.core.errors import ProjectError, unknown
from slotwise.core.schema import Domain, Schema
from slotwise.tables.columns import settle
from slotwise.tables.connecting import Remote, connect, describe, reflect
from slotwise.tables.live import LiveTable, is_numeric
from slotwise.tables.loading import embed
from slotwise.tables.shaping import slot_positions, state_positions
from slotwise.tables.table import Table
from slotwise.tables.table_files import read_sheet

__all__ = ["Tables", "embed", "is_url", "open_file", "open_tables", "table_files"]

Tables = Mapping[str, Table]
"""Domain → its table. A domain without a table is left out."""


def is_url(source: str) -> bool:
    return "://" in source


def open_tables(
    schema: Schema,
    folder: Path,
    replacements: Mapping[str, str | os.PathLike[str]] | None = None,
    *,
    prepared: bool = True,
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
            engine = connect(url, Path() if name in replacements else folder)
            tables[name] = _live(domain, reflect(engine, domain.table_name, name, schema.timezone))
    for table in tables.values() if prepared else ():
        table.prepare()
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


def _live(domain: Domain, remote: Remote) -> LiveTable:
    place, header = describe(remote.engine.url), list(remote.columns)
    if domain.variants or domain.sections:
        raise ProjectError(f"{place}: `variants` and `sections` are for files. Use a view")
    columns = list(remote.columns.values())
    cells = {name: columns[at] for name, at in slot_positions(domain, header, place).items()}
    states = {name: columns[at] for name, at in state_positions(domain, header, place).items()}
    keys = [remote.columns[column.name] for column in remote.table.primary_key]
    ids = (keys if len(keys) == 1 else []) + [
        cells[slot] for slot in (domain.id_slot, domain.name_slot) if slot
    ]
    if not ids:
        raise ProjectError(f"{place}: {remote.table.name!r} needs a primary key or a name_slot")
    slots = dict(domain.slots)
    for name, column in cells.items():
        if slots[name].type in ("number", "price") and is_numeric(column):
            slots[name] = slots[name].model_copy(update={"decimal": "."})
        elif slots[name].is_ordered:
            texts = [remote.text(cell) for (cell,) in remote.run(sql.select(column).distinct())]
            slots[name] = settle(name, slots[name], texts, lambda _: place)
    return LiveTable(domain.changed(slots=slots), remote, ids[0], cells, states)
