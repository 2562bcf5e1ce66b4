"""Connections to the store, in SQLite or PostgreSQL. Every failure of theirs is a `StoreError`."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import sqlalchemy as sql

from slotwise.core.errors import SlotwiseError
from slotwise.core.urls import UnsetVariable, fill_in, with_whole_password
from slotwise.storage.sqlite_file import SqliteFile
from slotwise.storage.tables import METADATA, TRIALS

_OLDEST_SQLITE = (3, 24)  # for ON CONFLICT
_WAIT_SECONDS = 15
_TRIAL_BYTES = 256_000  # more than a turn and its booking write
# Without these, a host that has gone silent holds a request for minutes.
_POSTGRESQL_TIMEOUTS = {"connect_timeout": 3, "tcp_user_timeout": 10_000}


class StoreError(SlotwiseError):
    """A store that cannot be used."""


class Database:
    """Nothing is created or migrated until the first write, or `prepare`."""

    def __init__(self, url: str, *, is_busy: bool = False) -> None:
        """`is_busy` keeps a SQLite file open and in write-ahead mode, as suits a server."""
        try:
            self._url = sql.make_url(with_whole_password(fill_in(url, os.environ)))
        except UnsetVariable as error:
            raise StoreError(f"the store's URL: {error}") from None
        except (sql.exc.ArgumentError, ValueError):
            raise StoreError(
                "the store must be a database URL, such as sqlite:///store.sqlite"
            ) from None
        if self._url.drivername in ("postgres", "postgresql"):  # SQLAlchemy 2.0 picks psycopg2
            self._url = self._url.set(drivername="postgresql+psycopg")
        self._is_sqlite = self.backend == "sqlite"
        self._is_busy = is_busy
        name = self._url.database
        is_file = self._is_sqlite and name and name != ":memory:"
        self._file = SqliteFile(Path(name or ""), stays_open=is_busy) if is_file else None
        self._has_failed_to_write = False
        self._engine: sql.Engine | None = None
        self._is_prepared = False
        self._setting_up = threading.RLock()
        # SQLite has one writer, and a store in memory one connection. Its own waiting is a sleep.
        self._lock = threading.RLock() if self._is_sqlite else nullcontext()

    @property
    def place(self) -> str:
        url = self._url.set(drivername=self.backend, query={})
        return str(self._file.path if self._file else url)  # which hides the password

    @property
    def backend(self) -> str:
        return self._url.get_backend_name()

    @property
    def is_unmade(self) -> bool:
        """Whether it is a file that the first write will create."""
        return self._file is not None and self._file.is_unmade

    def holds(self, table: sql.Table) -> bool:
        if self._is_prepared:
            return True
        if self.is_unmade:  # connecting would create it
            return False
        with self.reading() as connection:
            self._notice_new_tables(connection)
            return sql.inspect(connection).has_table(table.name)

    def prepare(self) -> None:
        """Create the tables, or bring them up to date."""
        if self._is_prepared:
            return
        with self._transaction() as connection:
            if self._is_sqlite and not self._file:
                METADATA.create_all(connection)
            else:
                from slotwise.storage.migrating import migrate  # Alembic is slow to import

                self._notice_new_tables(connection)
                migrate(connection, self.place)
            if self._file:
                self._file.make_private()
        self._is_prepared = True

    @contextmanager
    def reading(self) -> Iterator[sql.Connection]:
        try:
            with self._lock:
                self._refuse_lost_file()
                with self._connected().connect() as connection:
                    yield connection
                    if self._file and not self._is_prepared:
                        self._file.watch()
                self._refuse_lost_file()  # or what was just written would be taken for safe
        except ModuleNotFoundError as error:
            raise StoreError(
                f"{self.place}: needs {error.name}. For PostgreSQL, in a clone of slotwise, run: "
                'pip install ".[postgresql]"'
            ) from error
        except (sql.exc.SQLAlchemyError, ImportError, OSError) as error:
            raise StoreError(f"{self.place}: {getattr(error, 'orig', error)}") from error

    @contextmanager
    def writing(self) -> Iterator[sql.Connection]:
        """A transaction that is on disk once the block ends."""
        self.prepare()
        try:
            with self._transaction() as connection:
                yield connection
        except StoreError:
            self._has_failed_to_write = True
            raise

    def probe(self) -> None:
        """Raise `StoreError` unless the store can be read and has room to be written."""
        with self.reading() as connection:
            connection.execute(sql.select(TRIALS.c.id).limit(1)).all()
            if self._file and self._file.is_disk_full():
                raise StoreError(f"{self.place}: the disk is full")
        if self._has_failed_to_write:
            # A full store can still be read, and may still take a small write.
            with self.writing() as connection:
                connection.execute(TRIALS.insert(), {"filling": os.urandom(_TRIAL_BYTES)})
                connection.execute(TRIALS.delete())
            self._has_failed_to_write = False

    def scrub(self) -> None:
        """Leave nothing in SQLite's files of what has been deleted.

        `secure_delete` misses the copies of a row that stay behind when it moves between pages.
        """
        if not self._is_sqlite:
            return
        with self.reading() as connection:
            connection.exec_driver_sql("VACUUM")
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise StoreError(f"{self.place}: another program keeps deleted text in its log")

    def close(self) -> None:
        with self._lock, self._setting_up:
            if self._engine is not None:
                self._engine.dispose()
            self._engine, self._is_prepared = None, False
            if self._file:
                self._file.forget()

    @contextmanager
    def _transaction(self) -> Iterator[sql.Connection]:
        with self.reading() as connection, connection.begin():
            if self._is_sqlite:
                # The driver would begin only at the first write, and never for a CREATE.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def _notice_new_tables(self, connection: sql.Connection) -> None:
        """An old SQLite misses the tables that another process has made, until it runs a query."""
        if self._is_sqlite:
            connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").all()

    def _refuse_lost_file(self) -> None:
        if self._file and (loss := self._file.loss()):
            raise StoreError(f"{self.place}: {loss}")

    def _connected(self) -> sql.Engine:
        with self._setting_up:
            if self._engine is None:
                self._engine = self._sqlite_engine() if self._is_sqlite else self._server_engine()
            return self._engine

    def _sqlite_engine(self) -> sql.Engine:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise StoreError(
                f"{self.place}: this Python has SQLite {sqlite3.sqlite_version}, and the store "
                "needs 3.24 or later. Use a newer Python or system, or PostgreSQL with --store"
            )
        if self._file:
            self._file.create()
        engine = sql.create_engine(
            self._url,
            poolclass=sql.NullPool if self._file and not self._is_busy else sql.StaticPool,
            connect_args={"check_same_thread": False, "timeout": _WAIT_SECONDS},
        )

        @sql.event.listens_for(engine, "connect")
        def configure(connection: Any, _: object) -> None:
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA secure_delete = ON")
            if self._is_busy:
                connection.execute("PRAGMA journal_mode = WAL")

        return engine

    def _server_engine(self) -> sql.Engine:
        is_libpq = self._url.get_driver_name().startswith("psycopg")
        timeouts = _POSTGRESQL_TIMEOUTS.items() if is_libpq else ()
        return sql.create_engine(
            self._url,
            pool_pre_ping=True,
            pool_timeout=_WAIT_SECONDS,
            # A writer must see what was committed while it waited for a lock.
            isolation_level="READ COMMITTED",
            connect_args={name: one for name, one in timeouts if name not in self._url.query},
        )
