"""What a table's status columns say: which rows are on offer, and whether stock is tracked."""

import re
from collections import Counter
from collections.abc import Sequence

from slotwise.core.privacy import counts_stock, plain_heading
from slotwise.core.schema import Except
from slotwise.core.text import fold, key
from slotwise.core.values import parse_answer
from slotwise.tables.sheet import Sheet
from slotwise.tables.variants import PRODUCT_KINDS

Where = dict[str, Except | tuple[str, ...]]

_MOST_STATES = 12
_STATUS = re.compile(
    r"((product|item|listing|post|event|course|publish|publication|sale|sales|vehicle|property"
    r"|record|availability|market|catalog|catalogue) )?(status|state)|.*\bvisibility\b.*"
    r"|availability"
)
_ON_FLAG = re.compile(
    r"(is |product |item )?(published|publish|visible|active|enabled|live|listed|public|approved"
    r"|for sale|on offer|on menu"
    r"|show|display|(show|display|visible|published|list) (on|in) .+|product online)"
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
    r"|no longer|do not|staff only|invite only|test|adopted|filled|none)\b.*"
)
_ON = re.compile(
    r"active|published?|live|visible|available|enabled|open|listed|public|for sale|on sale|to let"
    r"|for rent|in stock|scheduled|confirmed|current|approved"
)
_NEWS = re.compile(
    r"\b(reserved|under (offer|contract)|on loan|checked out|sold out|stock|full|booked|soon"
    r"|wait ?list\w*|pre ?order|back ?order\w*|limited|new|used|sale|featured|special"
    r"|upcoming|ongoing|running|catalog|search|due in|on order|rescheduled|both"
    r"|in (use|transit|progress)|occupied|vacant|ready|left|reduced|seasonal|open)\b"
)
"""States that are news for a visitor, whose rows are on offer."""
_ROW_KINDS = {"Product", "SKU", "Rule"}  # as BigCommerce exports them
_VISIBILITIES = {"visible", "catalog", "search", "hidden"}
_TICKS = {"x": "yes", "on": "yes"}
_STOCK_RULE = re.compile(r"inventory (tracker|policy)|continue selling")


def where_of(sheet: Sheet, variants: str | None) -> Where:
    """The values on offer are listed, so that a state which appears later is not offered."""
    where: Where = {}
    is_calendar = any(plain_heading(one) in ("start date", "date") for one in sheet.header)
    translated = _translated_states(sheet)
    for at, heading in enumerate(sheet.header):
        text = translated.get(at) or plain_heading(heading.partition("(")[0])
        if text == "item type" and {"Product"} < {*map(str.strip, sheet.column(at))} <= _ROW_KINDS:
            where[heading] = ("Product",)
        is_off_flag = _OFF_FLAG.fullmatch(text) or (is_calendar and text == "private")
        if not (_STATUS.fullmatch(text) or _ON_FLAG.fullmatch(text) or is_off_flag):
            continue
        states = list(
            {key(cell) if cell[:1] != "-" else cell: cell for cell in sheet.column(at)}.values()
        )
        filled = [cell for cell in states if cell]
        answers = {parse_answer(cell.lstrip("'-")) or _TICKS.get(fold(cell)) for cell in filled}
        if is_off_flag:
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
        if is_known:
            off += _unknown_states(sheet.column(at), [c for c in filled if c not in off])
        if off or is_known:
            where[heading] = tuple(
                c for c in states if c not in off and (c or not variants or len(off) == len(filled))
            )
    return where


def _translated_states(sheet: Sheet) -> dict[int, str]:
    """WooCommerce translates its headings, but neither their order nor the cells."""
    for at in range(2, len(sheet.header)):
        if sheet.rows[0][at] in _VISIBILITIES and _VISIBILITIES.issuperset(sheet.column(at)):
            flags = {cell.lstrip("'") for n in (at - 2, at - 1) for cell in sheet.column(n)}
            is_typed = any(cell.startswith(PRODUCT_KINDS) for cell in sheet.rows[0][:at])
            if is_typed and flags <= {"1", "0", "-1", "2", ""}:
                return {at - 2: "published", at: "visibility"}
    return {}


def _unknown_states(cells: Sequence[str], states: Sequence[str]) -> list[str]:
    """Beside "Available", a state such as "Medical hold" is not on offer, unless it is usual."""
    plain = {state: plain_heading(state) for state in states}
    unknown = [s for s, text in plain.items() if not (_ON.match(text) or _NEWS.search(text))]
    counts = Counter(map(key, cells))
    return [state for state in unknown if 3 * counts[key(state)] <= len(cells)]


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
