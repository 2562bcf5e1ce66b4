"""CSV and TSV, with whichever separator the file uses."""

import csv
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from slotwise.core.errors import ProjectError
from slotwise.files import read_text
from slotwise.tables.sheet import OPENING_ROWS, Cells, Sheet, header_position, sheet_of_grid

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_DECLARED = re.compile(r'(?i)"?sep=(.)"?[,;\t]*(?=[\r\n])')


def read_delimited(path: Path) -> Sheet:
    return parse_delimited(read_text(path), path)


def parse_delimited(text: str, path: Path) -> Sheet:
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        usual = "\t" if path.suffix.lower() == ".tsv" else ","
        separator = max([usual, *",;\t|"], key=lambda one: _fit(text, one, path))
    try:
        sheet = sheet_of_grid(str(path), _rows(text, separator, path, strict=True))
    except ProjectError:
        if (tight := _unpadded(text, separator)) == text:
            raise
        sheet = sheet_of_grid(str(path), _rows(tight, separator, path, strict=True))
    return replace(sheet, separator=separator)


def _unpadded(text: str, separator: str) -> str:
    """Columns that are lined up have spaces after a closing quote, which `csv` refuses."""
    edge = f"{re.escape(separator)}\\r\\n"
    padded = rf'(?<![^{edge}])( *"(?:[^"]|"")*+")(?:(?!{re.escape(separator)})[ \t])*(?![^{edge}])'
    return re.sub(padded, r"\1", text)


def _fit(text: str, separator: str, path: Path) -> tuple[float, int]:
    """How well `separator` cuts the first rows into a table.

    `csv.Sniffer` is misled by titles and decimal commas.
    """
    try:
        filled = (row for _, row in _rows(text, separator, path, strict=False) if any(row))
        rows = list(islice(filled, OPENING_ROWS))
    except ProjectError:
        return 0, 0
    start = header_position(rows)
    if not rows or len(rows[start]) < 2:
        return 0, 0
    width, table = len(rows[start]), rows[start:]
    return sum(len(row) > 1 and not any(row[width:]) for row in table) / len(table), width


def _rows(text: str, separator: str, path: Path, *, strict: bool) -> Iterator[tuple[int, Cells]]:
    # Not StringIO, which would copy the text at four bytes a character.
    lines = (found[0] for found in _LINE.finditer(text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            # Most cells of a large table are repeats, and interning keeps one of each.
            yield line, tuple(map(sys.intern, map(str.strip, row)))
            line = reader.line_num + 1
    except csv.Error as error:
        raise ProjectError(
            f"{path}:{line}: cannot be split into cells ({error}). Look for a quote that is not "
            'closed; within quotes, write a quote as ""'
        ) from error
