"""What the formats of an .xlsx sheet add to its numbers: a currency, a percent sign, zeros.

The workbook library gives stored values only, so the formats are read from the file's XML.
"""

import re
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import IO, Any
from xml.etree import ElementTree

from slotwise.files import MEGABYTE

_MOST_STYLE_BYTES = 20 * MEGABYTE
_BUILT_IN = {"5": "$#,##0", "6": "$#,##0", "7": "$#,##0.00", "8": "$#,##0.00", "9": "0%"}
_BUILT_IN |= {"10": "0.00%", "45": "mm:ss", "46": "[h]:mm:ss"}
_CELL = re.compile(rb"""<(?:\w+:)?c\s(?=[^>]*?\br="([A-Z]{1,3})(\d{1,7})")[^>]*?\bs="(\d+)\"""")
_NUMBER = re.compile(
    r"(?P<before>[^#0?]*)(?P<whole>[#0?,]+)(?:\.(?P<places>[0#?]+))?(?P<after>[^#0?]*)"
)
_CURRENCY = re.compile(r"\[\$([^\]-]*)[^\]]*\]")
_UNSEEN = re.compile(r'\[[^\]]*\]|[_*].|["\\]')
_ELAPSED = re.compile(r"(?i)\[(h+)\]:mm(:ss)?|\[?(m+)\]?:ss")


def cell_formats(archive: zipfile.ZipFile, sheet: str) -> Iterator[tuple[int, int, str]]:
    """The row and column, from 0, and the format of each cell whose format says something."""
    formats = _formats(archive)
    if not formats or (part := _part(archive, sheet)) is None:
        return
    with archive.open(part) as stream:
        for chunk in _whole_tags(stream):
            for letters, row, style in _CELL.findall(chunk):
                if code := formats.get(int(style)):
                    yield int(row) - 1, column_number(letters) - 1, code


def column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**at for at, letter in enumerate(letters[::-1]))


def formatted(value: Any, code: str) -> Any:
    """`value` as its format shows it, but never rounded. Any other value is returned as it is."""
    if isinstance(value, time | timedelta) and (elapsed := _ELAPSED.fullmatch(code)):
        if isinstance(value, time):
            value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        if elapsed[3]:
            return f"{minutes:0{len(elapsed[3])}}:{seconds:02}"
        rest = f":{seconds:02}" if elapsed[2] or seconds else ""
        return f"{minutes // 60:0{len(elapsed[1])}}:{minutes % 60:02}{rest}"
    found = _NUMBER.fullmatch(code)
    if not found or isinstance(value, bool | date) or not isinstance(value, int | float):
        return value
    size, places = abs(value) * (100 if "%" in code else 1), (found["places"] or "").count("0")
    while places < 10 and abs(round(size, places) - size) > 1e-9:
        places += 1
    width = found["whole"].count("0") + places + bool(places)
    digits = f"{size:0{width}{',' * (',' in found['whole'])}.{places}f}"
    return f"{'-' * (value < 0)}{found['before'].lstrip()}{digits}{found['after'].rstrip()}"


def _formats(archive: zipfile.ZipFile) -> dict[int, str]:
    """Style number → its format for positive numbers, without colours and padding."""
    styles = _tree(archive, "xl/styles.xml")
    codes = _BUILT_IN | {
        one.get("numFmtId"): one.get("formatCode", "") for one in styles.iterfind("{*}numFmts/*")
    }
    found = {}
    for style, one in enumerate(styles.iterfind("{*}cellXfs/*")):
        code = codes.get(one.get("numFmtId"), "").partition(";")[0]
        if not _ELAPSED.fullmatch(code):
            code = _UNSEEN.sub("", _CURRENCY.sub(r"\1", code))
        number = _NUMBER.fullmatch(code)
        adds = number and (number["before"] + number["after"]).strip()
        is_scaled = number and number["whole"].endswith(",")
        if _ELAPSED.fullmatch(code) or (adds and not is_scaled) or re.fullmatch("00+", code):
            found[style] = code
    return found


def _part(archive: zipfile.ZipFile, name: str) -> str | None:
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
