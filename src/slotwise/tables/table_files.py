"""Tables kept in files. Every cell is read as text; `columns` gives it a meaning."""

import csv
from collections.abc import Callable
from dataclasses import replace
from itertools import dropwhile
from operator import not_
from pathlib import Path

import sqlalchemy as sql

from slotwise.core.errors import ProjectError
from slotwise.files import json_lines, parse_json, read_text, refuse_large, replacing
from slotwise.tables.connecting import reflect
from slotwise.tables.delimited import read_delimited
from slotwise.tables.json_tables import records_of
from slotwise.tables.sheet import Sheet, sheet_of_records
from slotwise.tables.workbook import read_workbook

__all__ = ["SUFFIXES", "Sheet", "read_sheet", "sheet_of_records", "write_sheet"]


def read_sheet(path: Path, table_name: str | None = None, domain: str = "") -> Sheet:
    """Of several tables in a file, read `table_name`, or else the one named like `domain`."""
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise ProjectError(
            f"{path}: cannot read a table from this kind of file. Save it as one of: "
            + ", ".join(_READERS)
        )
    refuse_large(path)
    return reader(path, table_name, domain)


def write_sheet(path: Path, sheet: Sheet) -> None:
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\r\n")  # so that either in a cell is quoted
        writer.writerows([[sheet.title]] * bool(sheet.title) + [list(sheet.header)])
        # Rows that were short stay so, or a reload of the next export would look damaged.
        short = dict(sheet.short_rows)
        for at, row in enumerate(sheet.rows):
            is_short = short and sheet.line(at) in short
            writer.writerow(list(dropwhile(not_, row[::-1]))[::-1] if is_short else row)


def _read_json(path: Path, table_name: str | None, domain: str) -> Sheet:
    document = parse_json(read_text(path), path)
    return sheet_of_records(str(path), records_of(document, str(path), table_name, domain))


def _read_json_lines(path: Path) -> Sheet:
    records = dict(json_lines(path))
    if not records:
        raise ProjectError(f"{path}: the table is empty")
    for line, record in records.items():
        if not isinstance(record, dict):
            raise ProjectError(f"{path}:{line}: a table in JSON Lines has one object a line")
    sheet = sheet_of_records(str(path), list(records.values()))
    return replace(sheet, lines=list(records), counts_lines=True)


def _read_sqlite(path: Path, table_name: str | None, domain: str) -> Sheet:
    engine = sql.create_engine(sql.URL.create("sqlite", database=str(path)), poolclass=sql.NullPool)
    return reflect(engine, table_name, domain).sheet()


_READERS: dict[str, Callable[[Path, str | None, str], Sheet]] = {
    **dict.fromkeys((".csv", ".tsv", ".txt"), lambda path, *_: read_delimited(path)),
    ".json": _read_json,
    **dict.fromkeys((".jsonl", ".ndjson"), lambda path, *_: _read_json_lines(path)),
    **dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), read_workbook),
    **dict.fromkeys((".sqlite", ".sqlite3", ".db"), _read_sqlite),
}
SUFFIXES = tuple(_READERS)
