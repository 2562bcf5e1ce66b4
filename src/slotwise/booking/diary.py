"""What an owner does with bookings, from the command line or the desk."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import islice

import sqlalchemy as sql

from slotwise.booking import orphans
from slotwise.booking.holds import with_former
from slotwise.booking.ledger import Ledger, Refused
from slotwise.booking.period import DAY, Clock, Period, midnight
from slotwise.booking.record import Block, Booking
from slotwise.booking.stock import Item, Stock
from slotwise.booking.store import Order, Store
from slotwise.core.errors import SlotwiseError, unknown
from slotwise.core.schema import Schema
from slotwise.core.text import key, listing
from slotwise.storage.tables import BOOKINGS
from slotwise.tables.table import Table

STATUSES = ("confirmed", "pending", "cancelled", "refused")
_C = BOOKINGS.c
_DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
_YEARS = range(1971, 3000)


class Diary:
    def __init__(
        self, schema: Schema, tables: Mapping[str, Table], store: Store, clock: Clock | None = None
    ) -> None:
        self._schema, self._store = schema, store
        self._clock = clock or Clock(schema.timezone)
        self._stocks = {
            name: Stock(schema, name, tables.get(name))
            for name, domain in schema.domains.items()
            if domain.booking_slots
        }

    def span(self, text: str) -> Period:
        """A day, or "FIRST..LAST" with both days in it, or "2027-03-10T09:00..12:30"."""
        first, is_range, last = (part.strip().lower() for part in text.partition(".."))
        try:
            starts = self._moment(first)
            if ":" in last and "-" not in last:
                last = f"{starts:%Y-%m-%d}T{last}"
            ends = self._moment(last if is_range else first)
            ends += timedelta() if ":" in (last or first) else DAY
        except ValueError:
            raise SlotwiseError(
                f"{text!r} is not a day, such as 2027-03-10 or tomorrow, or a range, such as "
                "2027-03-10..2027-03-14 or 2027-03-10T09:00..12:30"
            ) from None
        if ends <= starts:
            raise SlotwiseError(f"{text!r} must end after it starts")
        return Period(starts, ends)

    def find(
        self,
        *,
        during: Period | None = None,
        row: str | None = None,
        domain: str | None = None,
        status: str | None = None,
        search: str | None = None,
        latest_first: bool = False,
        most: int | None = None,
    ) -> list[Booking]:
        """In the order of starting if `during` is given, or else of writing, or its reverse.

        Rows have today's names. A booking with no dates falls on the day that it was made.
        """
        conditions = [self._is_during(during)] if during else []
        if status is not None:
            if status not in STATUSES:
                raise SlotwiseError(unknown("status", status, STATUSES))
            conditions.append(_C.status == status)
        if domain is not None:
            conditions.append(_C.domain.in_(self._domains(domain)))
        if row is not None:
            conditions.append(self._is_of_row(row, domain))
        order: Order = [_C.id.desc() if latest_first else _C.id]
        if during:
            order = [_C.starts.is_not(None), _C.starts, _C.id]
        words = [key(word) for word in (search or "").split()]
        found = self._store.first_bookings(conditions, order, None if words else most)
        found = self._under_todays_names(found)
        return list(islice((one for one in found if not words or _mentions(one, words)), most))

    def cancel(self, reference: str) -> Booking:
        try:
            return Ledger(self._schema, self._store, self._clock).cancel(reference)
        except Refused as refusal:
            raise SlotwiseError(f"the handler refused to cancel {reference}: {refusal}") from None

    def blocks(
        self, *, during: Period | None = None, row: str | None = None, domain: str | None = None
    ) -> list[Block]:
        """Those that touch `during`, or else are not over yet."""
        starts, ends = during or Period(self._clock.wall(), datetime.max)
        domains = self._domains(domain)
        found = [
            one
            for one in self._store.blocks()
            if one.starts < ends and one.ends > starts and one.domain in domains
        ]
        if row is None:
            return found
        keys = self._keys(row, domain)
        return [
            one
            for one in found
            if (one.item_key in keys[one.domain] if one.item_key else self._items(row, one.domain))
        ]

    def block(
        self,
        period: Period,
        *,
        row: str | None = None,
        domain: str | None = None,
        reason: str | None = None,
    ) -> list[Block]:
        """Stop new bookings of a row, of a domain, or of everything: one block for each domain."""
        if period.ends <= self._clock.wall():
            raise SlotwiseError(f"{period.starts:%Y-%m-%d} is past, so there is nothing to block")
        if row is None:
            wanted = [Block(name, *period, reason=reason) for name in self._domains(domain)]
        else:
            name, item = self._the_row(row, domain)
            wanted = [Block(name, *period, item.title, item.keys[0], reason)]
        if not wanted:
            raise SlotwiseError("this assistant takes no bookings, so there is nothing to block")
        standing = {replace(one, id=None): one for one in self._store.blocks()}
        return [standing.get(one) or self._store.block(one) for one in wanted]

    def clashes(self, blocks: Sequence[Block]) -> list[Booking]:
        """The bookings that fall in `blocks`. They stand until they are cancelled."""
        found: list[Booking] = []
        for one in blocks:
            period = Period(one.starts, one.ends)
            found += self.find(during=period, row=one.item, domain=one.domain, status="confirmed")
        return [one for one in found if one.ends]

    def unblock(self, number: int) -> Block:
        for block in self._store.blocks():
            if block.id == number and self._store.unblock(number):
                return block
        raise SlotwiseError(f"there is no block {number}")

    def rename(self, old: str, new: str, domain: str | None = None) -> int:
        """State that a row has a new name or id. Gives the number of its bookings."""
        for name in self._domains(domain):
            before, after = (self._items(one, name) for one in (old, new))
            if before and after and before != after:
                raise SlotwiseError(
                    f"the table of {name} has both {old!r} and {new!r}, so one is not the "
                    "other's new name. Change the table first"
                )
        return orphans.rename(self._schema, self._store, old, new, domain)

    def _moment(self, text: str) -> datetime:
        if text in _DAYS_FROM_TODAY:
            return midnight(self._clock.wall().date()) + DAY * _DAYS_FROM_TODAY[text]
        moment = datetime.fromisoformat(text) if ":" in text else midnight(date.fromisoformat(text))
        if moment.tzinfo or moment.year not in _YEARS:
            raise ValueError(text)
        return moment

    def _domains(self, domain: str | None) -> list[str]:
        if domain is not None and domain not in self._stocks:
            raise SlotwiseError(unknown("bookable domain", domain, self._stocks))
        return [domain] if domain else list(self._stocks)

    def _items(self, row: str, domain: str) -> list[Item]:
        stock = self._stocks[domain]
        return stock.under([f"#{row}"]) or stock.under([key(row)])

    def _the_row(self, row: str, domain: str | None) -> tuple[str, Item]:
        found = [(name, one) for name in self._domains(domain) for one in self._items(row, name)]
        if not found:
            raise self._unknown_row(row, domain)
        if len(found) > 1:
            choices = [f"{one.title!r} ({name})" for name, one in found]
            raise SlotwiseError(f"{row!r} could be {listing(choices, 'or')}. Name one of them")
        return found[0]

    def _unknown_row(self, row: str, domain: str | None) -> SlotwiseError:
        by_key = (self._stocks[name].catalogue().by_key for name in self._domains(domain))
        titles = {item.title or "": 0 for one in by_key for items in one.values() for item in items}
        return SlotwiseError(unknown("row", row, titles))

    def _keys(self, row: str, domain: str | None) -> dict[str, set[str]]:
        """Domain → every key under which the row's bookings may be."""
        keys = {}
        for name in self._domains(domain):
            own = [one for item in self._items(row, name) for one in item.keys]
            keys[name] = with_former([key(row), f"#{row}", *own], self._store.renames(name))
        return keys

    def _is_of_row(self, row: str, domain: str | None) -> sql.ColumnElement[bool]:
        keys = self._keys(row, domain).items()
        is_its = sql.or_(
            _C.item == row, *((_C.domain == name) & _C.item_key.in_(some) for name, some in keys)
        )
        is_in_a_table = any(self._items(row, name) for name, _ in keys)
        if not is_in_a_table and not self._store.bookings(is_its):
            raise self._unknown_row(row, domain)
        return is_its

    def _is_during(self, period: Period) -> sql.ColumnElement[bool]:
        first, last = (self._clock.seconds_at(one) for one in period)
        was_made_then = _C.ends.is_(None) & (_C.created >= first) & (_C.created < last)
        return ((_C.ends > period.starts) & (_C.starts < period.ends)) | was_made_then

    def _under_todays_names(self, bookings: list[Booking]) -> list[Booking]:
        renames = {name: self._store.renames(name) for name in self._stocks}
        titles = {}
        for name, own in {(one.domain, one.item_key) for one in bookings if one.domain in renames}:
            stock = self._stocks[name]
            items = stock.under([own]) or stock.under(with_former([own], renames[name]))
            if len(known := {one.title for one in items}) == 1:
                titles[name, own] = known.pop()
        return [
            one if (title := titles.get((one.domain, one.item_key))) in (None, one.item)
            else replace(one, item=title)
            for one in bookings
        ]  # fmt: skip


def _mentions(booking: Booking, words: Sequence[str]) -> bool:
    """Whether each word is in it, whatever its case, accents and punctuation."""
    text = " ".join(map(key, (booking.reference, booking.item or "", *booking.details.values())))
    return all(word in text for word in words)
