"""Which row a booking is for, and how many of it there are."""

from slotwise.booking.ledger import Refused
from slotwise.core.schema import Domain
from slotwise.core.text import key
from slotwise.core.values import parse_number
from slotwise.tables.table import Row, Table


def item_of(domain: Domain, row: Row | None) -> str | None:
    """A row's name, which outlives a reload of its table as its id may not."""
    if row is None:
        return None
    return row.values.get(domain.name_slot) if domain.name_slot else str(row.id)


def quantity_of(table: Table | None, item: str | None) -> int | None:
    """The limit as the table has it now; `None` if there is none."""
    if table is None or item is None or table.domain.booking.quantity is None:
        return None
    domain, slot = table.domain, table.domain.booking.quantity
    near = table.find({domain.name_slot: item} if domain.name_slot else {})
    rows = [row for row in near if key(item_of(domain, row) or "") == key(item)]
    # Rows of one name share their bookings, so the least quantity is the safe one.
    counts = [parse_number(row.values.get(slot, "")) or 0 for row in rows]
    if min(counts, default=0) < 1:
        raise Refused("It is not available.")
    return int(min(counts))
