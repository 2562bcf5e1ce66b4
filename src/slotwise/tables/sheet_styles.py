"""How a workbook shows a sheet: its cells' formats, and which columns are hidden.

The workbook library gives stored values only, so each kind of file is asked in its own way.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO
from xml.etree import ElementTree
from xml.parsers import expat

import xlrd

from slotwise.files import MEGABYTE
from slotwise.tables.number_formats import telling_format

_MOST_STYLE_BYTES = 20 * MEGABYTE
_MOST_COLUMNS = 16_384
_BUILT_IN = {"5": "$#,##0", "6": "$#,##0", "7": "$#,##0.00", "8": "$#,##0.00", "9": "0%"}
_BUILT_IN |= {"10": "0.00%", "45": "mm:ss", "46": "[h]:mm:ss"}
_CELL = re.compile(rb"""<(?:\w+:)?c\s(?=[^>]*?\br="([A-Z]{1,3})(\d{1,7})")[^>]*?\bs="(\d+)\"""")
_HIDDEN_COLUMNS = re.compile(
    rb"""<(?:\w+:)?col\s(?=[^>]*?hidden="[1t])(?=[^>]*?min="(\d{1,5})")[^>]*?max="(\d{1,5})\""""
)
_SIGNS = {"GBP": "£", "USD": "$", "EUR": "€", "INR": "₹", "JPY": "¥"}


@dataclass
class Styles:
    """Rows and columns count from 0."""

    formats: list[tuple[int, int, str]] = field(default_factory=list)
    """The row, column and format of each cell whose format says something."""
    hidden_columns: set[int] = field(default_factory=set)


def read_styles(path: Path, sheet: str) -> Styles:
    if not zipfile.is_zipfile(path):
        return _of_xls(path, sheet)
    with zipfile.ZipFile(path) as archive:
        return (_of_ods if "content.xml" in archive.namelist() else _of_xlsx)(archive, sheet)


def column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**at for at, letter in enumerate(letters[::-1]))


def repeats(attributes: dict[str, str]) -> int:
    """How many rows or columns one element of an .ods file stands for."""
    counts = [text for name, text in attributes.items() if name.endswith("-repeated")]
    return int(counts[0][:12]) if counts and counts[0].isdecimal() else 1


def _of_xls(path: Path, name: str) -> Styles:
    with xlrd.open_workbook(path, io.StringIO(), formatting_info=True, on_demand=True) as book:
        codes = (book.format_map.get(style.format_key) for style in book.xf_list)
        formats = [telling_format((code and code.format_str) or "") for code in codes]
        sheet = book.sheet_by_name(name)
        cells = ((row, column) for row in range(sheet.nrows) for column in range(sheet.ncols))
        return Styles(
            [(*at, code) for at in cells if (code := formats[sheet.cell_xf_index(*at)])],
            {at for at, column in sheet.colinfo_map.items() if column.hidden},
        )


def _of_ods(archive: zipfile.ZipFile, name: str) -> Styles:
    styles, is_wanted = Styles(), False
    row = height = column = declared = 0

    def opened(tag: str, attributes: dict[str, str]) -> None:
        nonlocal is_wanted, row, height, column, declared
        count = repeats(attributes)
        if tag == "table:table":
            is_wanted = attributes.get("table:name") == name
        elif is_wanted and tag == "table:table-column":
            if attributes.get("table:visibility") == "collapse":
                styles.hidden_columns.update(range(declared, min(declared + count, _MOST_COLUMNS)))
            declared += count
        elif is_wanted and tag == "table:table-row":
            row, height, column = row + height, count, 0
        elif is_wanted and tag.endswith("table-cell"):
            if code := _ods_format(attributes):
                rows, columns = range(row, row + height), range(column, column + count)
                styles.formats += [(down, across, code) for down in rows for across in columns]
            column += count

    parser = expat.ParserCreate()
    parser.StartElementHandler = opened
    with archive.open("content.xml") as stream:
        parser.ParseFile(stream)
    return styles


def _ods_format(attributes: dict[str, str]) -> str:
    if currency := attributes.get("office:currency"):
        return f"{_SIGNS[currency]}#,##0.00" if currency in _SIGNS else f"#,##0.00 {currency}"
    return "0%" if attributes.get("office:value-type") == "percentage" else ""


def _of_xlsx(archive: zipfile.ZipFile, name: str) -> Styles:
    styles, formats = Styles(), _xlsx_formats(archive)
    if (part := _xlsx_part(archive, name)) is None:
        return styles
    with archive.open(part) as stream:
        for chunk in _whole_tags(stream):
            for first, last in _HIDDEN_COLUMNS.findall(chunk):
                styles.hidden_columns.update(range(int(first) - 1, int(last)))
            if not formats:  # columns are declared before the cells
                break
            for letters, row, style in _CELL.findall(chunk):
                if code := formats.get(int(style)):
                    styles.formats.append((int(row) - 1, column_number(letters) - 1, code))
    return styles


def _xlsx_formats(archive: zipfile.ZipFile) -> dict[int, str]:
    """Style number → its format, if that says something."""
    styles = _tree(archive, "xl/styles.xml")
    codes = _BUILT_IN | {
        one.get("numFmtId"): one.get("formatCode", "") for one in styles.iterfind("{*}numFmts/*")
    }
    found = (codes.get(one.get("numFmtId"), "") for one in styles.iterfind("{*}cellXfs/*"))
    return {style: code for style, code in enumerate(map(telling_format, found)) if code}


def _xlsx_part(archive: zipfile.ZipFile, name: str) -> str | None:
    sheets = _tree(archive, "xl/workbook.xml").iterfind("{*}sheets/*")
    ids = [
        value
        for one in sheets
        if one.get("name") == name
        for key, value in one.items()
        if key.endswith("}id")
    ]
    for link in _tree(archive, "xl/_rels/workbook.xml.rels"):
        if link.get("Id") in ids:
            part = "xl/" + link.get("Target", "").removeprefix("/").removeprefix("xl/")
            return part if part in archive.namelist() else None
    return None


def _tree(archive: zipfile.ZipFile, part: str) -> ElementTree.Element:
    if part not in archive.namelist() or archive.getinfo(part).file_size > _MOST_STYLE_BYTES:
        return ElementTree.Element("none")
    return ElementTree.fromstring(archive.read(part))


def _whole_tags(stream: IO[bytes]) -> Iterator[bytes]:
    tail = b""
    while chunk := stream.read(MEGABYTE):
        whole, _, tail = (tail[-1000:] + chunk).rpartition(b">")
        yield whole
