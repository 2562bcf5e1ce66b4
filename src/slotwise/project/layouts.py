"""How a table is laid out: its sections, its variants, and which of its rows are on offer."""

import re
from collections import Counter
from collections.abc import Sequence

from slotwise.core.privacy import counts_stock, internal_headings, plain_heading
from slotwise.core.schema import Except
from slotwise.core.text import fold, key
from slotwise.core.values import parse_answer
from slotwise.tables.derived import option_pairs
from slotwise.tables.sections import header_is_a_section, heading_rows
from slotwise.tables.sheet import Sheet

Where = dict[str, Except | tuple[str, ...]]

_MOST_STATES = 12
_GROUPS = re.compile(r"(menu |food |product )?(category|section|course|type|group|heading|menu)")
_SHARED_KEY = re.compile(
    r"(url )?handle( id)?|parent( sku| id)?|item group id|product id non editable"
)
_NAME = re.compile(r"((item|product|dish|drink|menu item) )?(name|title)|item|product|dish|drink")
_OPTION = re.compile(r"(variation|variant|option)( name| title)?|size|colou?r|portion|flavou?r")
_VARIES = re.compile(
    r"\b(price|cost|sku|id|token|handle|barcode|gtin|ean|upc|code|weight|grams|image|photo|quantity"
    r"|stock|calories|kcal|volume|ml|oz|available|status)\b"
)
_STATUS = re.compile(
    r"((product|item|listing|post|event|course|publish|publication|sale|sales|vehicle|property"
    r"|record|availability|market|catalog|catalogue) )?(status|state)|.*\bvisibility\b.*"
    r"|availability"
)
_ON_FLAG = re.compile(
    r"(is )?(published|publish|visible|active|enabled|live|listed|public|approved|for sale|on offer"
    r"|on menu|show|display|(show|display|visible|published|list) (on|in) .+|product online)"
)
_OFF_FLAG = re.compile(
    r"(is )?(archived|discontinued|deleted|hidden|hide|draft|sold|cancell?ed|withdrawn|inactive"
    r"|disabled|retired|expired|unpublished|hide (from|on) .+|(deleted|archived) at)"
)
_OFF = re.compile(
    r"(draft|archived?|inactive|disabled|deleted|removed|trash(ed)?|hidden|private|internal|unlisted"
    r"|unpublished|pending|sold(?! out)|let|rented|leased|withdrawn|discontinued|cancell?ed|closed"
    r"|expired|retired|off market|off menu|lost|missing|ended|completed|finished|past|postponed"
    r"|suspended|paused|delisted|obsolete|scrapped|written off|decommissioned|embargoed|rejected"
    r"|in review|under review|unavailable|not (visible|for sale|available|listed|published|active)"
    r"|no longer|do not|staff only|invite only|test)\b.*"
)
_ON = re.compile(
    r"active|published?|live|visible|available|enabled|open|listed|public|for sale|on sale|to let"
    r"|for rent|in stock|scheduled|confirmed|current|approved"
)
_TICKS = {"x": "yes", "on": "yes"}
_STOCK_RULE = re.compile(r"inventory (tracker|policy)|continue selling")
_MACHINERY = re.compile(
    r"lat|latitude|lon|lng|longitude|product page|google product category"
    r"|(url |reference )?handle( id)?|slug|token|field type|seo .*|meta .*|google shopping .*"
    r"|.* alt( text)?"
    r"|(image )?position|(sort|display|menu) (order|index)|sort|order|index|row( id| no| number)?"
    r"|unnamed \d+|s ?(no|n)|s[lr] no|.*\b(tax|taxable|vat)\b(?! band).*(?<!price)"
    r"|.*inventory (tracker|policy)|.*fulfill?ment service|.*requires shipping|shipping class"
    r"|continue selling .*|gift card|.*weight unit.*|unit price (total|base) measure.*"
    r"|(is )?featured|date sale price \w+|on sale|(allow )?backorders.*|sold individually"
    r"|allow customer reviews|low stock .*|stock alert .*|manage stock|download (limit|expiry.*)"
    r"|parent( sku| id)?|grouped products|up ?sells?.*|cross ?sells?.*|related skus|button text"
    r"|(product )?(option|attribute|variation) ?\d+ .*|option (name|value) \d+|variant image.*"
    r"|(date )?(last )?(created|updated|modified|edited|deleted|archived|scraped|synced)"
    r"( at| on| date| time)?"
    r"|(event )?(time ?zone|sticky .*|show map.*|currency position)|allow (comments|trackbacks.*)"
    r"|(store view|attribute set) code|product websites|url key|use config .*|is qty decimal"
    r"|(out of stock|min cart|max cart) qty|notify on stock .*|configurable variation.*|variants"
    r"|(custom|page) (design|layout).*"
    r"|(related|crosssell|upsell|associated) \w+|(enable )?qty increments|website id"
    r"|product option \w+ ?\d|display product options in|admin graphql .*|published (scope|at)"
    r"|timestamp|(included|price|compare at price) (international|united \w+)|included \w+"
)
_KINDS_OF_PRODUCT = {
    "simple",
    "variable",
    "variation",
    "grouped",
    "external",
    "physical",
    "service",
}
_KINDS_OF_PRODUCT |= {"downloadable", "virtual", "configurable", "digital"}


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


def where_of(sheet: Sheet, variants: str | None) -> Where:
    """The values on offer are listed, so that a state which appears later is not offered."""
    where: Where = {}
    for at, heading in enumerate(sheet.header):
        text = plain_heading(heading)
        if not (_STATUS.fullmatch(text) or _ON_FLAG.fullmatch(text) or _OFF_FLAG.fullmatch(text)):
            continue
        states = list(
            {key(cell) if cell[:1] != "-" else cell: cell for cell in sheet.column(at)}.values()
        )
        filled = [cell for cell in states if cell]
        answers = {parse_answer(cell.lstrip("'-")) or _TICKS.get(fold(cell)) for cell in filled}
        if _OFF_FLAG.fullmatch(text):
            if None not in answers or text.endswith(" at"):
                where[heading] = ("no", "")
            continue
        if len(states) > _MOST_STATES or not filled:
            continue
        if _ON_FLAG.fullmatch(text) and (None not in answers or set(filled) <= set("012")):
            ticks = [cell for cell in filled if fold(cell) in _TICKS]
            is_blank_on = "" in states and "no" in answers and not variants
            where[heading] = (*(ticks or ["yes"]), *[""] * is_blank_on)
            continue
        off = [cell for cell in filled if _OFF.fullmatch(plain_heading(cell))]
        if text == "availability":  # "Unavailable" there is news for a visitor
            off = [cell for cell in off if "available" not in fold(cell)]
        is_known = text != "availability" and any(_ON.fullmatch(plain_heading(c)) for c in filled)
        if off or is_known:
            where[heading] = tuple(
                c for c in states if c not in off and (c or not variants or len(off) == len(filled))
            )
    return where


def tracks_stock(sheet: Sheet) -> bool:
    """Whether a count of 0 means sold out. A shop may count only some rows, or sell on at 0."""
    plain = list(map(plain_heading, sheet.header))
    counts = [at for at, text in enumerate(plain) if counts_stock(text)]
    empty = [row for row in sheet.rows if any(row[at][:1] in ("0", "-") for at in counts)]
    for at, text in enumerate(plain):
        cells = {fold(row[at]) for row in empty} if _STOCK_RULE.search(text) else set()
        if "continue" in cells or ("" in cells and text.endswith("tracker")):
            return False
    return True


def is_machinery(heading: str, texts: Sequence[str]) -> bool:
    """Whether a column is there for the program that wrote the file, and says nothing to people."""
    text = plain_heading(heading)
    if text in ("type", "product type", "product type non editable", "item type"):
        return all(_KINDS_OF_PRODUCT.issuperset(fold(one).split(", ")) for one in texts)
    if text == "options":  # as a shop's JSON describes them
        return all(one.startswith("name: ") for one in texts)
    if text in ("order", "position", "index"):
        return all(map(str.isdecimal, texts))
    if re.search(r"\b(grams|weight|length|width|height)\b", text) and "unit" not in text:
        return all(not one.strip("0.") for one in texts)
    return not text or bool(_MACHINERY.fullmatch(text))
