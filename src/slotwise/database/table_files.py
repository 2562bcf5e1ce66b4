"""Tables kept in files. Every cell is text, exactly as a reply will show it."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from slotwise.core.errors import ProjectError, unknown
from slotwise.files import parse_json, read_text, write_text


@dataclass(frozen=True)
class Sheet:
    name: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    lines: Sequence[int]
    """Where each row stands in its file, for error messages."""


def read_sheet(path: Path) -> Sheet:
    reader = _READERS.get(path.suffix.lower())
    if reader is None:
        raise ProjectError(f"{path}: " + unknown("table format", path.suffix, _READERS))
    return reader(path)


def write_sheet(path: Path, sheet: Sheet) -> None:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([sheet.header, *sheet.rows])
    write_text(path, text.getvalue())


def sheet_of_records(name: str, records: Sequence[Mapping[str, Any]]) -> Sheet:
    header = list(dict.fromkeys(column for record in records for column in record))
    rows = [[_cell(record.get(column)) for column in header] for record in records]
    return Sheet(name, header, rows, range(1, len(rows) + 1))


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def _read_csv(path: Path) -> Sheet:
    reader = csv.reader(io.StringIO(read_text(path), newline=""))
    numbered: Iterable[tuple[int, list[str]]] = ((reader.line_num, row) for row in reader)
    filled = [(line, [cell.strip() for cell in row]) for line, row in numbered if any(row)]
    if not filled:
        raise ProjectError(f"{path}: the table is empty")
    (_, header), *body = filled
    for line, row in body:
        if len(row) != len(header):
            raise ProjectError(f"{path}:{line}: {len(row)} cells under {len(header)} headings")
    return Sheet(str(path), header, [row for _, row in body], [line for line, _ in body])


def _read_json(path: Path) -> Sheet:
    records = parse_json(read_text(path), path)
    if not isinstance(records, list) or not all(isinstance(row, dict) for row in records):
        raise ProjectError(f"{path}:1: a table in JSON is a list of objects")
    return sheet_of_records(str(path), records)


_READERS = {".csv": _read_csv, ".json": _read_json}
