"""Which columns `init` leaves out as internal. Unlike a schema, it can look at their cells too."""

import re
from collections.abc import Mapping

from slotwise.core.privacy import STOCK, counts_stock, internal_headings, is_remark, plain_heading
from slotwise.project.cells import Cells
from slotwise.project.column_types import column_type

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


def internal_columns(header: list[str], columns: Mapping[str, Cells]) -> dict[str, str]:
    """Heading → why. `header` has the empty columns too, since they say what the others are."""
    found = internal_headings(header, [heading for heading in header if heading not in columns])
    for title, cells in columns.items():
        if plain_heading(title) == "owner" and cells.mostly(_FORMER_OWNERS.fullmatch):
            return internal_columns(
                [one for one in header if one != title],
                {other: some for other, some in columns.items() if other != title},
            )
        if is_remark(title) and any(map(_SHOP_TALK.search, cells.sample)):
            found.setdefault(title, "internal notes")
        elif counts_stock(title) and _is_mixed_count(cells):
            found.setdefault(title, STOCK)
        elif any(map(_DOWNLOAD.match, cells.sample)):
            found.setdefault(title, "secrets and downloads")
    return {title: found[title] for title in columns if title in found}


def _is_mixed_count(cells: Cells) -> bool:
    """Counts among words such as "Unlimited", which no number slot could hold."""
    is_counted = any(re.search(r"(?<![\w.])\d+$|^\d+ (left|in stock)", one) for one in cells.sample)
    return is_counted and column_type(cells).type not in ("number", "yesno")
