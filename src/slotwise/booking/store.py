"""Bookings in a SQL database.

Every write first updates the one row of the format table. That takes SQLite's write lock and a
row lock in PostgreSQL, so writers in any thread or process count the stock one at a time.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, fields, replace
from datetime import datetime, timedelta
from random import Random, SystemRandom
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sql

from slotwise.booking.holds import Holds, is_holding, read_holds, read_renames, with_former
from slotwise.booking.outbox import queue
from slotwise.booking.period import Clock, Period
from slotwise.booking.record import Block, Booking
from slotwise.booking.references import new_reference
from slotwise.core.booking_rules import Limits
from slotwise.storage.database import Database, StoreError
from slotwise.storage.tables import (
    BLOCKS,
    BOOKINGS,
    BOOKINGS_FORMAT,
    BOOKINGS_VERSION,
    GUESSES,
    RENAMES,
)

_C = BOOKINGS.c
_FIELDS = [field.name for field in fields(Booking)]
# The one row that stands for a reference: a failed or superseded amendment does not.
_IS_CURRENT = sql.or_(
    _C.status.in_(("confirmed", "cancelled")),
    sql.and_(_C.revision == 0, _C.status.in_(("pending", "refused"))),
)
_UNDATED_OPEN_SECONDS = 30 * 24 * 3600
_GUESS_SECONDS = 3600

Found = TypeVar("Found")
Order = Sequence[sql.ColumnElement[Any]]


class NoRoom(Exception):
    """The booking would exceed its row's quantity, or falls in a block."""


class NotActive(Exception):
    """The booking to amend is not a confirmed one, or is no longer as it was read."""


class OverLimit(Exception):
    """The customer has as many open bookings as they may. Its argument names the limit."""


class Room(NamedTuple):
    """What a write is checked against, in its own transaction."""

    keys: tuple[str, ...]
    quantity: int | None
    limits: Limits = Limits()


class Store:
    def __init__(self, database: Database | str, random: Random | None = None) -> None:
        """A seeded `random` makes references repeatable, and so guessable: for rehearsals only."""
        self._random = random or SystemRandom()
        self._database = Database(database) if isinstance(database, str) else database

    def get(self, reference: str, revision: int | None = None) -> Booking | None:
        """As it now stands, or as it stood at `revision`."""
        which = _IS_CURRENT if revision is None else _C.revision == revision
        return next(iter(self._bookings(_C.reference == reference, which)), None)

    def under(self, request_key: str) -> Booking | None:
        """What the request with this key wrote."""
        return next(iter(self._bookings(_C.key == request_key)), None)

    def bookings(self, *conditions: sql.ColumnElement[bool]) -> list[Booking]:
        """Each booking as it now stands, in the order of writing."""
        return self._bookings(_IS_CURRENT, *conditions)

    def first_bookings(
        self, conditions: Sequence[sql.ColumnElement[bool]], order: Order, most: int | None
    ) -> list[Booking]:
        """As `bookings`, in another order, and up to `most` of them."""
        return self._read(lambda it: _select(it, _IS_CURRENT, *conditions, by=order, most=most), [])

    def holds(
        self,
        domain: str,
        period: Period,
        clock: Clock,
        keys: Collection[str] | None = None,
        ignoring: str | None = None,
    ) -> Holds:
        now = clock.seconds()
        return self._read(lambda it: read_holds(it, domain, period, now, keys, ignoring), Holds())

    def limit_reached(self, wanted: Booking, limits: Limits, clock: Clock) -> str | None:
        """Which limit, "contact" or "address", `wanted` would pass."""
        return self._read(lambda it: _limit_reached(it, wanted, limits, clock), None)

    def reserve(self, wanted: Booking, room: Room, clock: Clock) -> Booking:
        """Write `wanted`, unless its key is known.

        With a reference it is an amendment, and its `revision` is the one that it replaces.
        """
        with self._writing() as connection:
            known = _select(connection, _C.key == wanted.key)
            if known and known[0].status != "pending":
                return known[0]
            if known:
                wanted = replace(known[0], status=wanted.status, held_until=wanted.held_until)
            elif wanted.reference:
                is_mine = _C.reference == wanted.reference
                live = _select(connection, is_mine, is_holding(clock.seconds()))
                if [one.revision for one in live] != [wanted.revision]:
                    raise NotActive
                wanted = replace(wanted, revision=len(_select(connection, is_mine)))
            else:
                wanted = replace(wanted, reference=_unused_reference(connection, self._random))
            if limit := _limit_reached(connection, wanted, room.limits, clock):
                raise OverLimit(limit)
            _admit(connection, wanted, room, clock)
            _save(connection, wanted, is_new=not known)
            return wanted

    def confirm(self, request_key: str, room: Room, clock: Clock) -> Booking:
        """Settle a pending booking. Its stock is counted again if its hold has lapsed."""
        with self._writing() as connection:
            (booking,) = _select(connection, _C.key == request_key)
            if booking.status == "pending":
                is_held = (booking.held_until or 0) > clock.seconds()
                _admit(connection, booking, None if is_held else room, clock)
                booking = replace(booking, status="confirmed", held_until=None)
                _save(connection, booking)
            return booking

    def refuse(self, request_key: str, reason: str | None) -> Booking:
        is_it = _C.key == request_key
        refusal = BOOKINGS.update().values(status="refused", held_until=None, reason=reason)
        with self._writing() as connection:
            connection.execute(refusal.where(is_it, _C.status == "pending"))
            return _select(connection, is_it)[0]

    def cancel(self, reference: str) -> None:
        is_mine = _C.reference == reference
        mine = BOOKINGS.update().where(is_mine).values(held_until=None)
        with self._writing() as connection:
            for booking in _select(connection, is_mine, _C.status == "confirmed"):
                queue(connection, {"action": "cancel", **booking.as_json()})
            connection.execute(mine.where(_IS_CURRENT).values(status="cancelled"))
            connection.execute(mine.where(_C.status == "pending").values(status="refused"))

    def blocks(self) -> list[Block]:
        query = BLOCKS.select().order_by(BLOCKS.c.starts, BLOCKS.c.id)
        return self._read(lambda it: [Block(**one) for one in it.execute(query).mappings()], [])

    def block(self, block: Block) -> Block:
        """Bookings that are already in it stand."""
        values = {name: value for name, value in asdict(block).items() if name != "id"}
        with self._writing() as connection:
            primary_key = connection.execute(BLOCKS.insert(), values).inserted_primary_key
            assert primary_key is not None
            return replace(block, id=primary_key[0])

    def unblock(self, number: int) -> bool:
        with self._writing() as connection:
            return bool(connection.execute(BLOCKS.delete().where(BLOCKS.c.id == number)).rowcount)

    def renames(self, domain: str) -> dict[str, set[str]]:
        return self._read(lambda it: read_renames(it, domain), {})

    def rename(self, domain: str, old_key: str, new_key: str) -> None:
        """From now on the two keys, and any others that the old one has had, are one stock."""
        with self._writing() as connection:
            renames = read_renames(connection, domain)
            for former in with_former([old_key], renames) - with_former([new_key], renames):
                values = {"domain": domain, "new_key": new_key, "old_key": former}
                connection.execute(RENAMES.insert(), values)

    def wrong_guesses(self, address: str, clock: Clock) -> int:
        """How many references from `address` were wrong in the last hour."""
        since = clock.seconds() - _GUESS_SECONDS
        query = sql.select(sql.func.count()).where(
            GUESSES.c.address == address, GUESSES.c.created > since
        )
        return self._read(lambda it: it.execute(query).scalar_one(), 0)

    def count_wrong_guess(self, address: str, clock: Clock) -> None:
        now = clock.seconds()
        with self._writing() as connection:
            connection.execute(GUESSES.delete().where(GUESSES.c.created <= now - _GUESS_SECONDS))
            connection.execute(GUESSES.insert(), {"address": address, "created": now})

    def close(self) -> None:
        self._database.close()

    def _bookings(self, *conditions: sql.ColumnElement[bool]) -> list[Booking]:
        return self._read(lambda connection: _select(connection, *conditions), [])

    def _read(self, query: Callable[[sql.Connection], Found], nothing: Found) -> Found:
        """A store that does not exist yet holds `nothing`, and is not made by being read."""
        if not self._database.holds(BOOKINGS):
            return nothing
        self._database.prepare()
        with self._database.reading() as connection:
            self._refuse_newer(connection)
            return query(connection)

    @contextmanager
    def _writing(self) -> Iterator[sql.Connection]:
        with self._database.writing() as connection:
            connection.execute(BOOKINGS_FORMAT.update().values(version=BOOKINGS_FORMAT.c.version))
            self._refuse_newer(connection)
            yield connection

    def _refuse_newer(self, connection: sql.Connection) -> None:
        version = connection.execute(sql.select(BOOKINGS_FORMAT.c.version)).scalar_one()
        if version > BOOKINGS_VERSION:
            raise StoreError(
                f"{self._database.place}: booking store format {version} is newer than this "
                f"slotwise reads ({BOOKINGS_VERSION}). Upgrade slotwise"
            )


def is_open(clock: Clock) -> sql.ColumnElement[bool]:
    """Whether a booking holds stock, now or later. One with no dates is open for 30 days."""
    is_recent = sql.and_(_C.ends.is_(None), _C.created > clock.seconds() - _UNDATED_OPEN_SECONDS)
    return sql.and_(is_holding(clock.seconds()), sql.or_(_C.ends > clock.wall(), is_recent))


def _select(
    connection: sql.Connection,
    *conditions: sql.ColumnElement[bool],
    by: Order = (_C.id,),
    most: int | None = None,
) -> list[Booking]:
    query = sql.select(*(_C[name] for name in _FIELDS)).where(*conditions)
    return [Booking(*row) for row in connection.execute(query.order_by(*by).limit(most))]


def _save(connection: sql.Connection, booking: Booking, *, is_new: bool = False) -> None:
    if booking.status == "confirmed":
        is_before = sql.and_(_C.reference == booking.reference, _C.status == "confirmed")
        event = {"action": "book", **booking.as_json()}
        for before in _select(connection, is_before) if booking.revision else ():
            event |= {"action": "amend", "before": before.as_json()}
            connection.execute(BOOKINGS.update().where(is_before).values(status="replaced"))
        queue(connection, event)
    values = {name: getattr(booking, name) for name in _FIELDS} | {"details": dict(booking.details)}
    if booking.starts and booking.ends:
        values["minutes"] = (booking.ends - booking.starts) // timedelta(minutes=1) + 1
    write = BOOKINGS.insert() if is_new else BOOKINGS.update().where(_C.key == booking.key)
    connection.execute(write, values)


def _unused_reference(connection: sql.Connection, random: Random) -> str:
    while True:
        reference = new_reference(random)
        if not _select(connection, _C.reference == reference):
            return reference


def _limit_reached(
    connection: sql.Connection, wanted: Booking, limits: Limits, clock: Clock
) -> str | None:
    others = sql.select(sql.func.count(_C.reference.distinct())).where(
        is_open(clock), _C.reference != wanted.reference
    )
    for kind in ("address", "contact"):
        if (who := getattr(wanted, kind)) is not None:
            # Joined to "", so that SQLite takes the index of `kind` and not one of the domain's.
            theirs = others.where(_C[kind] == who, _C.domain + "" == wanted.domain)
            if connection.execute(theirs).scalar_one() >= getattr(limits, kind):
                return kind
    return None


def _admit(connection: sql.Connection, wanted: Booking, room: Room | None, clock: Clock) -> None:
    period = Period.of(wanted.starts, wanted.ends)
    if wanted.revision:
        before = _select(connection, _C.reference == wanted.reference, _C.status == "confirmed")
        if not before or before[0].revision > wanted.revision:
            raise NotActive
        if is_within(before[0], wanted.item_key, period, wanted.quantity):
            return
    if room is not None:
        now = clock.seconds()
        holds = read_holds(connection, wanted.domain, period, now, room.keys, wanted.reference)
        if holds.left(room.keys, room.quantity, period) < wanted.quantity:
            raise NoRoom


def is_within(booking: Booking, item_key: str, period: Period, quantity: int) -> bool:
    """Whether an amendment takes nothing new, and so stands even under a block."""
    starts, ends = booking.starts or datetime.min, booking.ends or datetime.max
    is_inside = starts <= period.starts and period.ends <= ends
    return is_inside and booking.item_key == item_key and quantity <= booking.quantity
