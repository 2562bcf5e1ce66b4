"""A menu's section headings, as a column."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from slotwise.core.text import key
from slotwise.tables.sheet import Cells, Sheet

_ORNAMENTS = " -–—=*#_~:"


def heading_rows(sheet: Sheet) -> dict[int, str]:
    """Each row that only heads a section → its text. It may repeat headings, such as "Price"."""
    keys = [key(heading) for heading in sheet.header]
    found = {at: text for at, row in enumerate(sheet.rows) if (text := _lone_cell(row, keys))}
    # Where the headings stand out, a lone cell that does not is a dish without a price.
    marked = {at: text for at, text in found.items() if _stands_out(text, sheet.rows[at])}
    found = marked if 2 * len(marked) > len(found) else found
    return {at: text.strip(_ORNAMENTS) for at, text in found.items()}


def header_is_a_section(sheet: Sheet, headings: dict[int, str]) -> bool:
    """Whether the header is the first section's: "SOUPS,Price", and later "NOODLES,Price"."""
    is_repeated = all(sum(map(bool, sheet.rows[at])) > 1 for at in headings)
    return bool(headings) and 0 not in headings and is_repeated and not sheet.title


def with_sections(sheet: Sheet, heading: str) -> Sheet:
    """If the sheet has the column already, each of its cells holds for the empty ones below."""
    own = sheet.position(heading)
    if own is None:
        names = heading_rows(sheet)
        current = sheet.header[0] if header_is_a_section(sheet, names) else sheet.title
        current = current.strip(_ORNAMENTS)
    else:
        names = {at: row[own] for at, row in enumerate(sheet.rows) if row[own]}
        current = ""
    kept, cells = [], []
    for at, row in enumerate(sheet.rows):
        # A sentence just below a heading remarks on that section.
        is_remark = own is None and at - 1 in names and len(names.get(at, "").split()) > 3
        current = current if is_remark else names.get(at, current)
        if at not in names or (own is not None and sum(map(bool, row)) > 1):
            kept.append(at)
            cells.append(current)
    sheet = sheet.only(kept)
    lines = set(sheet.lines)
    sheet = replace(sheet, short_rows=[one for one in sheet.short_rows if one[0] in lines])
    return sheet.with_columns({heading if own is None else sheet.header[own]: cells})


def _lone_cell(row: Cells, keys: Sequence[str]) -> str:
    if len(row) < 2 or (row[0] and row[1] and row[1][-1].isdigit()):
        return ""
    cells = zip(row, keys, strict=True)
    own = list(islice((cell for cell, heading in cells if cell and key(cell) != heading), 2))
    return own[0] if len(own) == 1 and any(map(str.isalpha, own[0])) else ""


def _stands_out(text: str, row: Cells) -> bool:
    return text.isupper() or text != text.strip(_ORNAMENTS) or sum(map(bool, row)) > 1
