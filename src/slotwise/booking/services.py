"""What every part of the booking form works with."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from slotwise.booking.availability import Availability
from slotwise.booking.display import values_of
from slotwise.booking.holds import with_former
from slotwise.booking.ledger import Ledger
from slotwise.booking.period import Clock, is_resolved
from slotwise.booking.pricing import Quote
from slotwise.booking.record import Booking
from slotwise.booking.stock import Item, Stock
from slotwise.booking.store import Store
from slotwise.booking.turn import Note, Progress, Step
from slotwise.core.schema import Schema
from slotwise.tables.table import Table


class Services:
    def __init__(
        self, schema: Schema, tables: Mapping[str, Table], store: Store, clock: Clock
    ) -> None:
        self.schema, self.store, self.clock = schema, store, clock
        self.ledger = Ledger(schema, store, clock)
        self.stocks = {
            name: Stock(schema, name, tables.get(name))
            for name, domain in schema.domains.items()
            if domain.booking_slots
        }

    def stock(self, progress: Progress) -> Stock:
        return self.stocks[progress.domain or progress.noted_for or ""]

    def item(self, progress: Progress) -> Item | None:
        return self.stock(progress).find(progress.identity or progress.item)

    def amended(self, progress: Progress) -> Booking | None:
        """The booking that `progress` changes, as it was when it was looked up."""
        if progress.action != "amend" or progress.reference is None:
            return None
        return self.store.get(progress.reference, progress.revision)

    def availability(self, progress: Progress) -> Availability:
        amended = self.amended(progress)
        own = amended or (self.store.under(progress.attempt) if progress.attempt else None)
        kept = amended.details if amended else {}
        return Availability(
            self.stock(progress), self.store, self.clock, own, kept, progress.windows
        )

    def bookings(self, progress: Progress) -> list[Booking]:
        """Those of this conversation, the latest first."""
        found = (self.store.get(one) for one in reversed(progress.references))
        return [one for one in found if one and one.domain in self.stocks]

    def is_over(self, booking: Booking) -> bool:
        return booking.ends is not None and booking.ends <= self.clock.wall()

    def stands(self, booking: Booking) -> bool:
        return booking.status == "confirmed" and not self.is_over(booking)

    def about(self, progress: Progress, booking: Booking) -> Progress:
        """`progress` as `booking` stands, with its row as that is called now."""
        stock = self.stocks[booking.domain]
        item = stock.find(booking.identity)
        if item is None or booking.item_key not in item.keys:
            renamed = stock.under(with_former([booking.item_key], self.store.renames(stock.name)))
            item = renamed[0] if len(renamed) == 1 else item
        slots = stock.domain.details  # which may have changed since
        return replace(
            progress,
            domain=booking.domain,
            noted_for=booking.domain,
            reference=booking.reference,
            revision=booking.revision,
            item=item.title if item else booking.item,
            identity=item.identity if item else booking.identity,
            details={
                n: v for n, v in booking.details.items() if n in slots and is_resolved(slots[n], v)
            },
            quantity=booking.quantity,
            party=booking.party,
        )

    def step(
        self,
        about: Progress,
        status: str,
        *notes: Note | str,
        priced: Booking | Quote | None = None,
        **rest: Any,
    ) -> Step:
        said = tuple(Note(one) if isinstance(one, str) else one for one in notes)
        totals = {"total": priced.total, "total_text": priced.total_text} if priced else {}
        rest.update(totals)
        return Step(status, said, about, values_of(self.schema, about), **rest)


def with_item(progress: Progress, item: Item | None) -> Progress:
    title, identity = (item.title, item.identity) if item else (None, None)
    return replace(progress, item=title, identity=identity)


def substance(progress: Progress) -> tuple[object, ...]:
    """What is booked. Two with the same would write the same booking."""
    return progress.identity or progress.item, progress.details, progress.quantity, progress.party
