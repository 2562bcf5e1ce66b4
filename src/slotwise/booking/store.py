"""Bookings in a SQL database.

Every write first updates the one row of the format table. That takes SQLite's write lock and a
row lock in PostgreSQL, so writers in any thread or process count the stock one at a time.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from datetime import datetime
from itertools import accumulate
from random import Random, SystemRandom

import sqlalchemy as sql

from slotwise.booking.record import Booking
from slotwise.booking.references import new_reference
from slotwise.core.text import key
from slotwise.storage.database import Database, StoreError
from slotwise.storage.tables import BOOKINGS, BOOKINGS_FORMAT

_FORMAT = 1
_C = BOOKINGS.c
_FIELDS = [field.name for field in fields(Booking)]
# The one row that stands for a reference: a failed or superseded amendment does not.
_IS_CURRENT = sql.or_(
    _C.status.in_(("confirmed", "cancelled")),
    sql.and_(_C.revision == 0, _C.status.in_(("pending", "refused"))),
)


class NoRoom(Exception):
    """The booking would exceed the item's quantity."""


class NotActive(Exception):
    """The booking to amend is not a confirmed one."""


class Store:
    def __init__(self, database: Database | str, random: Random | None = None) -> None:
        """A seeded `random` makes references repeatable, and so guessable: for rehearsals only."""
        self._random = random or SystemRandom()
        self._database = Database(database) if isinstance(database, str) else database

    def get(self, reference: str) -> Booking | None:
        return next(iter(self._read(_C.reference == reference, _IS_CURRENT)), None)

    def under(self, request_key: str) -> Booking | None:
        """What the request with this key wrote."""
        return next(iter(self._read(_C.key == request_key)), None)

    def bookings(self) -> list[Booking]:
        """Each booking as it now stands, in the order of writing."""
        return self._read(_IS_CURRENT)

    def reserve(self, wanted: Booking, quantity: int | None, now: float) -> Booking:
        """Write `wanted`, as an amendment if it has a reference, unless its key is known."""
        with self._writing() as connection:
            known = _select(connection, _C.key == wanted.key)
            if known and known[0].status != "pending":
                return known[0]
            if known:
                wanted = replace(known[0], status=wanted.status, held_until=wanted.held_until)
            elif wanted.reference:
                revisions = _select(connection, _C.reference == wanted.reference)
                wanted = replace(wanted, revision=len(revisions))
            else:
                wanted = replace(wanted, reference=_unused_reference(connection, self._random))
            _admit(connection, wanted, quantity, now)
            _save(connection, wanted, is_new=not known)
            return wanted

    def confirm(self, request_key: str, quantity: int | None, now: float) -> Booking:
        """Settle a pending booking. Its stock is counted again if its hold has lapsed."""
        with self._writing() as connection:
            (booking,) = _select(connection, _C.key == request_key)
            if booking.status == "pending":
                is_held = (booking.held_until or 0) > now
                _admit(connection, booking, None if is_held else quantity, now)
                booking = replace(booking, status="confirmed", held_until=None)
                _save(connection, booking)
            return booking

    def refuse(self, request_key: str, reason: str | None) -> Booking:
        with self._writing() as connection:
            (booking,) = _select(connection, _C.key == request_key)
            if booking.status == "pending":
                booking = replace(booking, status="refused", held_until=None, reason=reason)
                _save(connection, booking)
            return booking

    def cancel(self, reference: str) -> None:
        mine = BOOKINGS.update().where(_C.reference == reference).values(held_until=None)
        with self._writing() as connection:
            connection.execute(mine.where(_IS_CURRENT).values(status="cancelled"))
            connection.execute(mine.where(_C.status == "pending").values(status="refused"))

    def close(self) -> None:
        self._database.close()

    def _read(self, *conditions: sql.ColumnElement[bool]) -> list[Booking]:
        if not self._database.holds(BOOKINGS):
            return []
        with self._database.reading() as connection:
            self._refuse_newer(connection)
            return _select(connection, *conditions)

    @contextmanager
    def _writing(self) -> Iterator[sql.Connection]:
        with self._database.writing() as connection:
            connection.execute(BOOKINGS_FORMAT.update().values(version=BOOKINGS_FORMAT.c.version))
            self._refuse_newer(connection)
            yield connection

    def _refuse_newer(self, connection: sql.Connection) -> None:
        version = connection.execute(sql.select(BOOKINGS_FORMAT.c.version)).scalar_one()
        if version > _FORMAT:
            raise StoreError(
                f"{self._database.place}: booking store format {version} is newer than this "
                f"slotwise reads ({_FORMAT}). Upgrade slotwise"
            )


def _select(connection: sql.Connection, *conditions: sql.ColumnElement[bool]) -> list[Booking]:
    query = sql.select(*(_C[name] for name in _FIELDS)).where(*conditions).order_by(_C.id)
    return [Booking(*row) for row in connection.execute(query)]


def _save(connection: sql.Connection, booking: Booking, *, is_new: bool = False) -> None:
    if booking.revision and booking.status == "confirmed":
        before = BOOKINGS.update().where(_C.reference == booking.reference, _IS_CURRENT)
        connection.execute(before.values(status="replaced"))
    values = {name: getattr(booking, name) for name in _FIELDS}
    values |= {"details": dict(booking.details), "item_key": key(booking.item or "")}
    write = BOOKINGS.insert() if is_new else BOOKINGS.update().where(_C.key == booking.key)
    connection.execute(write, values)


def _unused_reference(connection: sql.Connection, random: Random) -> str:
    while True:
        reference = new_reference(random)
        if not _select(connection, _C.reference == reference):
            return reference


def _admit(connection: sql.Connection, wanted: Booking, quantity: int | None, now: float) -> None:
    is_mine = _C.reference == wanted.reference
    if wanted.revision and not _select(connection, is_mine, _C.status == "confirmed"):
        raise NotActive
    if quantity is None:
        return
    first, last = wanted.starts or datetime.min, wanted.ends or datetime.max
    overlapping = sql.select(_C.starts, _C.ends).where(
        _C.domain == wanted.domain,
        _C.item_key == key(wanted.item or ""),
        ~is_mine,
        sql.or_(_C.status == "confirmed", sql.and_(_C.status == "pending", _C.held_until > now)),
        sql.or_(_C.starts.is_(None), _C.starts < last),
        sql.or_(_C.ends.is_(None), _C.ends > first),
    )
    changes: list[tuple[datetime, int]] = []
    for starts, ends in connection.execute(overlapping):
        changes += [(starts or first, 1), (ends or last, -1)]
    # An end sorts before a start at the same moment, so back-to-back bookings share one item.
    if max(accumulate(change for _, change in sorted(changes)), default=0) >= quantity:
        raise NoRoom
