"""Which columns `init` leaves out as internal. Unlike a schema, it can look at their cells too."""

import re
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from slotwise.core.privacy import (
    STOCK,
    counts_stock,
    has_internal_label,
    internal_headings,
    is_remark,
    plain_heading,
)
from slotwise.core.schema import Slot
from slotwise.project.cells import Cells
from slotwise.project.column_types import Typing, column_type, has_cents, is_band, is_portion
from slotwise.project.heading_words import AT_LEAST, AT_MOST, CONTACTS, LINKS, PAID
from slotwise.tables.amounts import cell_size, shared_unit

_PRICE = Slot(type="price")
_ROWS_COMPARED = 300
_LEAST_SHARE = 0.08
_LEAST_TIED_SHARE = 0.15
_EMAIL = re.compile(r"\w@[\w-]+\.[a-z]{2}")
_MAY_HOLD_EMAILS = CONTACTS | LINKS | {"contact", "enquiries", "inquiries", "rsvp", "organiser"}
_MAY_HOLD_EMAILS |= {"organizer", "description", "body", "details", "info", "about", "apply"}

_SHOP_TALK = re.compile(
    r"(?i)\b(supplier|margin|mark-?up|re-?order|wholesale|cost us|we paid|bought (for|at|from)"
    r"|discontinu\w+|(slow|poor|bad) (seller|mover)|(do not|don'?t) (sell|tell|mention|show|offer)"
    r"|internal|confidential|staff only|invoice|owes|unpaid|arrears|chase|complain\w*|write.?off"
    r"|damaged|faulty|will (accept|take|go)|lowest|negotia\w+|keen to sell|todo|password"
    r"|(door|gate|alarm|key|lock ?box|key ?safe) (code|is|under)"
    r"|push (this|it)|upsell|clear(ance)? stock)\b"
)
_FORMER_OWNERS = re.compile(r"(?i)\d+\+?|.*\b(owners?|first|second|third|test drive)\b.*")
_DOWNLOAD = re.compile(
    r"(?i)https?://\S+(\.(zip|rar|7z|mp3|mp4|epub|mobi|exe|dmg|psd)\b|[?&](token|key|pwd|sig\w*)=)"
    r"|https?://\S*(/admin\b|/wp-admin\b|zoom\.us/j/|meet\.google\.com/)"
)


def internal_columns(noun: str, header: list[str], columns: Mapping[str, Cells]) -> dict[str, str]:
    """Heading → why. `header` has the empty columns too, since they say what the others are."""
    header = [one for one in header if not _is_harmless(noun, one, columns.get(one))]
    found = internal_headings(header, [heading for heading in header if heading not in columns])
    for title, cells in columns.items():
        if is_remark(title) and any(map(_SHOP_TALK.search, cells.sample)):
            found.setdefault(title, "internal notes")
        elif counts_stock(title) and _is_mixed_count(cells):
            found.setdefault(title, STOCK)
        elif any(map(_DOWNLOAD.match, cells.sample)):
            found.setdefault(title, "secrets and downloads")
        elif cells.mostly(_EMAIL.search, 0.3) and not cells.heading.has(_MAY_HOLD_EMAILS):
            found.setdefault(title, "people's details")
        elif _has_internal_fields(cells):
            found.setdefault(title, "internal notes")
    return {title: found[title] for title in columns if title in found}


def likely_costs(price: Cells, others: Iterable[tuple[Cells, Typing]]) -> list[str]:
    """The headings of amounts that stay below the price, and that customers do not pay.

    A cost can be headed anything, in any language, but it behaves so.
    """
    prices, found = _amounts(price), []
    for cells, typing in others:
        if typing.type not in ("number", "price") or cells.heading.has(PAID | AT_LEAST | AT_MOST):
            continue
        if typing.type == "number" and (cells.heading.unit or shared_unit(cells.sample)):
            continue
        amounts = _amounts(cells)
        are_set = (prices > 0) & (amounts > 0)
        shares, beside = amounts[are_set] / prices[are_set], prices[are_set]
        if is_portion(cells) or not len(shares):
            continue
        low, high = np.quantile(shares, [0.1, 0.9])
        # An amount with no sign of money must rise and fall with the price.
        spread = beside.max() / beside.min()
        is_tied = len(shares) > 2 and low > _LEAST_TIED_SHARE and high / low < min(2, spread**0.4)
        is_money = typing.type == "price" or (has_cents(cells) and high < 5 * low)
        if low > _LEAST_SHARE and high < 1 and (is_money or is_tied):
            found.append(cells.title)
    return found


def _amounts(cells: Cells) -> NDArray[np.float64]:
    codes = cells.column.codes[:: 1 + len(cells.column.codes) // _ROWS_COMPARED]
    return np.array([cell_size(_PRICE, text) or 0 for text in cells.column.texts[codes]], float)


def _is_harmless(noun: str, title: str, cells: Cells | None) -> bool:
    """A market's list is of vendors, and a used car's "Owner" says how many it has had."""
    plain = plain_heading(title)
    if plain in (noun, f"{noun} name"):
        return True
    if cells is None:
        return False
    is_rating = plain == "rate" and column_type(cells).type == "number"
    if is_rating or (plain in ("rate", "price") and is_band(cells)):
        return True  # a rating or "$$", beside which a "Cost" is what customers pay
    return plain == "owner" and cells.mostly(_FORMER_OWNERS.fullmatch)


def _has_internal_fields(cells: Cells) -> bool:
    """As in "material=Wool,cost=21.5". A list loses only those items, and prose may say "Cost:"."""
    fields = (one for text in cells.sample if "=" in text for one in re.split(r"[,;|] ?", text))
    is_found = any("=" in one and has_internal_label(one) for one in fields)
    return is_found and column_type(cells).type not in ("list", "link", "picture")


def _is_mixed_count(cells: Cells) -> bool:
    """Counts among words such as "Unlimited", which no number slot could hold."""
    is_counted = any(re.search(r"(?<![\w.])\d+$|^\d+ (left|in stock)", one) for one in cells.sample)
    return is_counted and column_type(cells).type not in ("number", "yesno")
