"""Keeping each open booking with its row when the table changes."""

from slotwise.booking.holds import with_former
from slotwise.booking.period import Clock, midnight
from slotwise.booking.record import Block, Booking
from slotwise.booking.stock import Stock
from slotwise.booking.store import Store, is_open
from slotwise.core.errors import ProjectError, SlotwiseError, unknown
from slotwise.core.schema import Schema
from slotwise.core.text import key, listing
from slotwise.storage.tables import BOOKINGS
from slotwise.tables.table import Table

_MOST_NAMED = 5


class RowsMissing(ProjectError):
    """A change to the store, and none to the table, may be all that mends this."""


def check_rows(
    schema: Schema, name: str, table: Table, store: Store, clock: Clock | None = None
) -> None:
    """Refuse a table that lacks the row of a booking that is still to come, or of a block."""
    clock = clock or Clock(schema.timezone)
    is_to_come = BOOKINGS.c.ends.is_not(None) & is_open(clock)
    held = {
        one.item_key: f"{one.item!r} (booking {one.reference})"
        for one in store.bookings(BOOKINGS.c.domain == name, is_to_come)
    }
    for block in store.blocks():
        if block.domain == name and block.item_key and block.ends > midnight(clock.wall().date()):
            held.setdefault(block.item_key, f"{block.item!r} (block {block.id})")
    if not held:
        return
    stock, renames = Stock(schema, name, table), store.renames(name)
    lost = [what for one, what in held.items() if not stock.under(with_former([one], renames))]
    if lost:
        more = [f"{len(lost) - _MOST_NAMED:,} more"] * (len(lost) > _MOST_NAMED)
        raise RowsMissing(
            f"{schema.domains[name].table or name}: has no row for "
            f"{listing([*lost[:_MOST_NAMED], *more])}, which could then be sold twice. If a row "
            "has a new name or id, say so with: slotwise bookings ASSISTANT --rename OLD NEW. If "
            "it is gone, cancel its bookings first. With an `id_slot`, names may change freely"
        )


def rename(schema: Schema, store: Store, old: str, new: str, name: str | None = None) -> int:
    """State that a row's name, or its id, has changed. Gives the number of bookings it has."""
    held: list[Booking | Block] = [*store.bookings(), *store.blocks()]
    theirs = []
    for domain in [name] if name else schema.domains:
        keys = with_former([key(old), f"#{old}"], store.renames(domain))
        theirs += [
            o
            for o in held
            if o.domain == domain and o.item_key and (o.item_key in keys or o.item == old)
        ]
    if not theirs:
        raise SlotwiseError(unknown("booked row", old, {one.item: 0 for one in held if one.item}))
    if len(domains := {one.domain for one in theirs}) > 1:
        raise SlotwiseError(f"{old!r} is booked in {listing(sorted(domains))}; name the domain")
    for old_key in {one.item_key for one in theirs if one.item_key}:
        for new_key in (key(new), f"#{new}"):
            store.rename(theirs[0].domain, old_key, new_key)
    return sum(isinstance(one, Booking) for one in theirs)
