"""Workbooks. One is measured before it is opened, since a small file can unpack hugely."""

import re
import zipfile
import zlib
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import ParseError
from xml.parsers import expat

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)
from xlrd import XLRDError
from xlrd.compdoc import CompDocError

from slotwise.core.errors import ProjectError
from slotwise.files import MEGABYTE
from slotwise.tables.naming import choose_table
from slotwise.tables.number_formats import formatted
from slotwise.tables.sheet import Sheet, cell_text, row_texts, sheet_of_grid
from slotwise.tables.sheet_styles import Styles, column_number, read_styles, repeats

MOST_UNPACKED_BYTES = 1000 * MEGABYTE
MOST_CELLS = 30_000_000

_CELL_ADDRESS = re.compile(rb"""\sr=["']([A-Za-z]{1,7})(\d{1,10})["']""")


_DAY_ZERO = datetime(1899, 12, 31)
_FAULTS = (
    *(CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ParseError),
    *(expat.ExpatError, XLRDError, CompDocError),
)


def read_workbook(path: Path, table_name: str | None, domain: str) -> Sheet:
    fractions: set[str] = set()
    try:
        # An .xls file is no archive, and cannot span more than 17 million cells.
        if zipfile.is_zipfile(path):
            _refuse_huge(path)
        with CalamineWorkbook.from_path(path) as book:
            is_named = table_name or domain in book.sheet_names
            names = book.sheet_names if is_named else _sheets_in_use(book)
            chosen = choose_table(str(path), names, table_name, domain)
            styles = read_styles(path, chosen)
            grid = _cells(book.get_sheet_by_name(chosen), styles, fractions)
    except _FAULTS as error:
        raise ProjectError(
            f"{path}: cannot be read as a workbook ({error}). Save it as .xlsx with no password"
        ) from error
    rows = enumerate((row_texts(map(_undated, row), fractions) for row in grid), start=1)
    sheet = sheet_of_grid(f"{path}[{chosen}]", rows)
    opening = grid[: sheet.line(0)]
    concealed = {cell_text(row[at]) for row in opening for at in styles.hidden_columns if row[at:]}
    return replace(
        sheet, fractions=frozenset(fractions), concealed=frozenset(concealed & {*sheet.header})
    )


def _undated(value: Any) -> Any:
    """A time of 24:00 or later is stored as the first days of 1900."""
    if isinstance(value, date) and (value.year, value.month) == (1900, 1) and value.day < 3:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
        return moment - _DAY_ZERO if moment - _DAY_ZERO < timedelta(hours=36) else value
    return value


def _cells(sheet: CalamineSheet, styles: Styles, fractions: set[str]) -> list[list[Any]]:
    """A cell that is merged down a column shows its value on each of those rows."""
    grid: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    for at, column, code in styles.formats:
        if at < len(grid) and column < len(grid[at]):
            stored = grid[at][column]
            grid[at][column] = shown = formatted(stored, code)
            if isinstance(shown, str) and shown is not stored:
                fractions.add(shown)
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        if left == right:
            for row in grid[top + 1 : bottom + 1]:
                row[left : left + 1] = grid[top][left : left + 1]
    return grid


def _sheets_in_use(book: CalamineWorkbook) -> list[str]:
    names = [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    if len(names) == 1:
        return names
    # A sheet of notes has one column, and an unused one has none.
    widths = {name: book.get_sheet_by_name(name).width for name in names}
    return [name for name in names if widths[name] > 1] or [name for name in names if widths[name]]


def _refuse_huge(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        size = sum(member.file_size for member in archive.infolist())
        if size > MOST_UNPACKED_BYTES:
            raise ProjectError(
                f"{path}: unpacks to {size // MEGABYTE:,} MB, and the limit is "
                f"{MOST_UNPACKED_BYTES // MEGABYTE:,} MB. Save the sheet as CSV"
            )
        # Reading each member to its end also exposes one that understates its size.
        for member in archive.infolist():
            with archive.open(member) as stream:
                rows, columns = (_ods_extent if member.filename == "content.xml" else _extent)(
                    stream
                )
            if rows * columns > MOST_CELLS:
                raise ProjectError(
                    f"{path}: a sheet spans {rows:,} rows and {columns:,} columns, and the limit "
                    f"is {MOST_CELLS:,} cells. Delete stray cells far from the table"
                )


def _extent(stream: IO[bytes]) -> tuple[int, int]:
    """The last row and column of a sheet; every cell up to them takes memory, even if empty."""
    rows, columns, tail = 0, set[bytes](), b""
    while chunk := stream.read(MEGABYTE):
        found = _CELL_ADDRESS.findall(tail + chunk)
        rows = max([rows, *(int(row) for _, row in found)])
        columns.update(letters.upper() for letters, _ in found)
        tail = chunk[-32:]
    return rows, max(map(column_number, columns), default=0)


def _ods_extent(stream: IO[bytes]) -> tuple[int, int]:
    """An .ods file can repeat one row or cell a million times in a few bytes."""
    row = column = rows = columns = 0

    def opened(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, rows, columns
        count = repeats(attributes)
        if tag.endswith(":table"):
            row = 0
        elif tag.endswith(":table-row"):
            row, column = row + count, 0
        elif tag.endswith("table-cell"):
            column += count
            if any(name.endswith(("value", "value-type", "currency")) for name in attributes):
                rows, columns = max(rows, row), max(columns, column)

    parser = expat.ParserCreate()
    parser.StartElementHandler = opened
    parser.ParseFile(stream)
    return rows, columns
