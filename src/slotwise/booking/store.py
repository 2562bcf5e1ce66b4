"""Bookings in a SQL database.

Every write first updates the one row of the format table. That takes SQLite's write lock and a
row lock in PostgreSQL, so writers in any thread or process count the stock one at a time.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from datetime import datetime
from itertools import accumulate
from pathlib import Path
from random import Random, SystemRandom

import sqlalchemy as sql

from slotwise.booking.record import Booking
from slotwise.booking.references import new_reference
from slotwise.core.errors import SlotwiseError
from slotwise.core.text import key

STORE_FORMAT = 1
_WAIT_SECONDS = 15
_CREATION_TRIES = 3

_METADATA = sql.MetaData()
_FORMAT = sql.Table(
    "slotwise_bookings_format",
    _METADATA,
    sql.Column("id", sql.Integer, primary_key=True, autoincrement=False),
    sql.Column("version", sql.Integer, nullable=False),
)
_BOOKINGS = sql.Table(
    "slotwise_bookings",
    _METADATA,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("key", sql.String(255), nullable=False, unique=True),
    sql.Column("reference", sql.String(16), nullable=False),
    sql.Column("revision", sql.Integer, nullable=False),
    sql.Column("status", sql.String(16), nullable=False),
    sql.Column("domain", sql.Text, nullable=False),
    sql.Column("item", sql.Text),
    sql.Column("item_key", sql.Text, nullable=False),
    sql.Column("details", sql.JSON, nullable=False),
    sql.Column("starts", sql.DateTime),
    sql.Column("ends", sql.DateTime),
    sql.Column("created", sql.Double, nullable=False),
    sql.Column("held_until", sql.Double),
    sql.Column("reason", sql.Text),
    sql.UniqueConstraint("reference", "revision"),
    sql.Index("slotwise_bookings_stock", "domain", "item_key", "ends"),
)
_C = _BOOKINGS.c
_FIELDS = [field.name for field in fields(Booking)]
# The one row that stands for a reference: a failed or superseded amendment does not.
_IS_CURRENT = sql.or_(
    _C.status.in_(("confirmed", "cancelled")),
    sql.and_(_C.revision == 0, _C.status.in_(("pending", "refused"))),
)


class StoreError(SlotwiseError):
    """A booking store that cannot be used."""


class NoRoom(Exception):
    """The booking would exceed the item's quantity."""


class NotActive(Exception):
    """The booking to amend is not a confirmed one."""


def default_store_url(model: Path) -> str:
    """Beside the model, so that retraining or sharing it never touches customers' data."""
    model = model.resolve()
    path = model.with_name(f"{model.name}.bookings.sqlite")
    return sql.URL.create("sqlite", database=str(path)).render_as_string()


class Store:
    def __init__(self, url: str, random: Random | None = None) -> None:
        """A seeded `random` makes references repeatable, and so guessable: for rehearsals only."""
        self._random = random or SystemRandom()
        try:
            self._url = sql.make_url(os.path.expandvars(url))
        except (sql.exc.ArgumentError, ValueError):
            raise StoreError(
                "the booking store must be a database URL, such as sqlite:///bookings.sqlite"
            ) from None
        self._engine: sql.Engine | None = None
        self._has_tables = False
        # A store in memory is one connection, shared by every thread.
        self._lock = threading.Lock()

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
        mine = _BOOKINGS.update().where(_C.reference == reference).values(held_until=None)
        with self._writing() as connection:
            connection.execute(mine.where(_IS_CURRENT).values(status="cancelled"))
            connection.execute(mine.where(_C.status == "pending").values(status="refused"))

    def close(self) -> None:
        with self._lock:
            if self._engine is not None:
                self._engine.dispose()
            self._engine, self._has_tables = None, False

    def _read(self, *conditions: sql.ColumnElement[bool]) -> list[Booking]:
        with self._guarded():
            if self._file and not self._file.exists():  # connecting would create it
                return []
            with self._connected().connect() as connection:
                if not self._has_tables and not sql.inspect(connection).has_table(_FORMAT.name):
                    return []
                return _select(connection, *conditions) if self._version(connection) else []

    @contextmanager
    def _writing(self) -> Iterator[sql.Connection]:
        with self._guarded():
            if not self._has_tables:
                self._create()
            with self._connected().begin() as connection:
                connection.execute(_FORMAT.update().values(version=_FORMAT.c.version))
                self._version(connection)
                yield connection

    def _create(self) -> None:
        engine = self._connected()
        for tries_left in reversed(range(_CREATION_TRIES)):
            with engine.connect() as connection:
                try:
                    connection.execute(sql.schema.CreateTable(_FORMAT, if_not_exists=True))
                    if self._version(connection) is None:
                        connection.execute(_FORMAT.insert().values(id=1, version=STORE_FORMAT))
                        _BOOKINGS.create(connection, checkfirst=True)
                    connection.commit()
                    break
                except sql.exc.DBAPIError:
                    # Another process may be creating the same tables.
                    if not tries_left:
                        raise
        self._has_tables = True

    def _version(self, connection: sql.Connection) -> int | None:
        version: int | None = connection.scalar(sql.select(_FORMAT.c.version))
        if version is not None and version > STORE_FORMAT:
            raise StoreError(
                f"{self._place}: booking store format {version} is newer than this slotwise "
                f"reads ({STORE_FORMAT}). Upgrade slotwise"
            )
        return version

    @property
    def _file(self) -> Path | None:
        name = self._url.database
        is_file = self._url.get_backend_name() == "sqlite" and name != ":memory:"
        return Path(name) if is_file and name else None

    @property
    def _place(self) -> str:
        return str(self._file or self._url)  # hides the password

    def _connected(self) -> sql.Engine:
        if self._engine is None:
            backend = self._url.get_backend_name()
            if backend == "sqlite":
                self._engine = sql.create_engine(
                    self._url,
                    poolclass=sql.NullPool if self._file else sql.StaticPool,
                    connect_args={"check_same_thread": False, "timeout": _WAIT_SECONDS},
                )
            else:
                # A writer must see what was committed while it waited for the lock.
                self._engine = sql.create_engine(
                    self._url, pool_pre_ping=True, isolation_level="READ COMMITTED"
                )
        return self._engine

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except (sql.exc.SQLAlchemyError, ImportError, OSError) as error:
            raise StoreError(f"{self._place}: {getattr(error, 'orig', error)}") from error


def _select(connection: sql.Connection, *conditions: sql.ColumnElement[bool]) -> list[Booking]:
    query = sql.select(*(_C[name] for name in _FIELDS)).where(*conditions).order_by(_C.id)
    return [Booking(*row) for row in connection.execute(query)]


def _save(connection: sql.Connection, booking: Booking, *, is_new: bool = False) -> None:
    if booking.revision and booking.status == "confirmed":
        before = _BOOKINGS.update().where(_C.reference == booking.reference, _IS_CURRENT)
        connection.execute(before.values(status="replaced"))
    values = {name: getattr(booking, name) for name in _FIELDS}
    values |= {"details": dict(booking.details), "item_key": key(booking.item or "")}
    write = _BOOKINGS.insert() if is_new else _BOOKINGS.update().where(_C.key == booking.key)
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
