"""How a table is laid out: its sections and its variants."""

import re
from collections import Counter
from collections.abc import Sequence

from slotwise.core.privacy import counts_stock, internal_headings, plain_heading
from slotwise.tables.derived import option_pairs
from slotwise.tables.sections import header_is_a_section, heading_rows
from slotwise.tables.sheet import Sheet

_GROUPS = re.compile(r"(menu |food |product )?(category|section|course|type|group|heading|menu)")
_SHARED_KEY = re.compile(
    r"(url )?handle( id)?|parent( sku| id)?|item group id|product id non editable"
)
_NAME = re.compile(r"((item|product|dish|drink|menu item) )?(name|title)|item|product|dish|drink")
_OPTION = re.compile(
    r"(variation|variant|option)( name| title| values?)?|size|colou?r|portion|flavou?r"
)
_VARIES = re.compile(
    r"^variant |\b(price|cost|sku|id|token|handle|barcode|gtin|ean|upc|code|weight|grams|image"
    r"|photo|quantity|stock|calories|kcal|volume|ml|oz|available|status)\b"
)


def sections_of(sheet: Sheet) -> str | None:
    """The heading of the column that a menu's sections make, if it has any."""
    headings, count = heading_rows(sheet), len(sheet.rows)
    first = sheet.column(0)
    names = [cell for cell in first if cell]
    is_sparse = bool(first[0]) and 2 * len(names) <= count and len(set(names)) == len(names)
    lone = all(first[at] for at in headings) and len(headings) == len(names) > 1
    if is_sparse and (lone or _GROUPS.fullmatch(plain_heading(sheet.header[0]))):
        return sheet.header[0] or None
    leading = [at for at in headings if at + 1 < count and at + 1 not in headings]
    is_opened = 0 in headings or header_is_a_section(sheet, headings)
    is_marked = all(text.isupper() for text in headings.values()) and not all(
        name.isupper() for name in names
    )
    is_plain_menu = is_opened and len(leading) > 1 and len(leading) >= 0.7 * len(headings)
    if (
        leading
        and 2 * len(headings) <= count
        and (is_plain_menu or is_marked or (is_opened and 0 not in headings))
    ):
        return "Section" if sheet.position("Section") is None else "Menu section"
    return None


def variants_of(sheet: Sheet, *, bookable: bool) -> str | None:
    """The heading that the rows of one product share. Rows that are booked stay apart."""
    plain = [plain_heading(heading) for heading in sheet.header]
    has_options = bool(option_pairs(sheet.header))
    for at, text in enumerate(plain):
        if _SHARED_KEY.fullmatch(text):
            keys = Counter(filter(None, sheet.column(at)))
            if has_options or (any(count > 1 for count in keys.values()) and not bookable):
                return sheet.header[at]
    called = next((at for at, text in enumerate(plain) if _NAME.fullmatch(text)), None)
    options = option_columns(sheet.header)
    if called is None or bookable or not (options or has_options):
        return None
    paired = {at for pair in option_pairs(sheet.header) for at in pair}
    internal = internal_headings(sheet.header)
    free = {*options, *paired, *(at for at, one in enumerate(sheet.header) if one in internal)}
    free |= {at for at, text in enumerate(plain) if _VARIES.search(text) or counts_stock(text)}
    shared = [at for at in range(len(plain)) if at not in free]
    heads: dict[str, Sequence[str]] = {}
    seen, name = set(), ""
    for row in sheet.rows:
        head = heads.setdefault(name := row[called] or name, row)
        choice = (name, *(row[at] for at in (*options, *paired)))
        if choice in seen or (
            row is not head and any(row[at] not in ("", head[at]) for at in shared)
        ):
            return None
        seen.add(choice)
    return sheet.header[called] if len(heads) < len(sheet.rows) else None


def option_columns(header: Sequence[str]) -> list[int]:
    return [at for at, heading in enumerate(header) if _OPTION.fullmatch(plain_heading(heading))]
