"""Excel workbooks. One is measured before it is opened, since a small file can unpack hugely."""

import re
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from slotwise.core.errors import ProjectError
from slotwise.files import MEGABYTE
from slotwise.tables.naming import choose_table
from slotwise.tables.sheet import Sheet, row_texts, sheet_of_grid

MOST_UNPACKED_BYTES = 1000 * MEGABYTE
MOST_CELLS = 30_000_000

_CELL_ADDRESS = re.compile(rb"""\sr=["']([A-Za-z]{1,7})(\d{1,10})["']""")


def read_workbook(path: Path, table_name: str | None, domain: str) -> Sheet:
    try:
        _refuse_huge(path)
        with CalamineWorkbook.from_path(path) as book:
            is_named = table_name or domain in book.sheet_names
            names = book.sheet_names if is_named else _sheets_in_use(book)
            chosen = choose_table(str(path), names, table_name, domain)
            grid = _cells(book.get_sheet_by_name(chosen))
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ProjectError(
            f"{path}: cannot be read as a workbook ({error}). Save it as .xlsx with no password"
        ) from error
    fractions: set[str] = set()
    rows = enumerate((row_texts(row, fractions) for row in grid), start=1)
    sheet = sheet_of_grid(f"{path}[{chosen}]", rows)
    return replace(sheet, fractions=frozenset(fractions))


def _cells(sheet: CalamineSheet) -> list[list[Any]]:
    """A cell that is merged down a column shows its value on each of those rows."""
    grid = sheet.to_python(skip_empty_area=False)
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
                rows, columns = _extent(stream)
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
    numbers = (sum((c - 64) * 26**at for at, c in enumerate(one[::-1])) for one in columns)
    return rows, max(numbers, default=0)
