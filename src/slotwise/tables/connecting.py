"""Reaching a table through a SQLAlchemy URL. No message shows the URL's secrets."""

import json
import os
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote
from zoneinfo import ZoneInfo

import sqlalchemy as sql
from sqlalchemy.dialects import postgresql

from slotwise.core.errors import ProjectError
from slotwise.tables.naming import choose_table
from slotwise.tables.sheet import Sheet, cell_text, refuse_wide

VARIABLE = re.compile(r"\$\{(\w+)\}")
TIMEOUT_SECONDS = 5
_PASSWORD = re.compile(r"^([^:]+://[^:/]*:)(.+)(?=@)")
_SECRET_OPTION = re.compile(r"(?i)([?&](\w*(?:pass|pwd|secret|token|key|odbc_connect)\w*)=)([^&]+)")
_PLAIN_TYPES = (
    *(sql.String, sql.Integer, sql.Numeric, sql.Float, sql.Boolean, sql.Uuid, sql.LargeBinary),
    *(sql.Date, sql.DateTime, sql.Time, postgresql.INTERVAL),
)

Cell = sql.ColumnElement[Any]


class TableUnavailable(ProjectError):
    """The database did not answer, or not in time."""


@dataclass(frozen=True)
class Remote:
    """One table or view of a database. Times with a zone are told in `zone`, or the machine's."""

    engine: sql.Engine
    table: sql.Table
    zone: ZoneInfo | None = None

    @cached_property
    def columns(self) -> dict[str, Cell]:
        """Heading → the column, in a form that can be compared and made distinct."""
        dialect = self.engine.dialect.name
        return {column.name: _comparable(column, dialect) for column in self.table.columns}

    def run(self, query: sql.Executable) -> Sequence[Sequence[Any]]:
        with explained(self.engine.url), self.engine.connect() as connection:
            return connection.execute(query).all()

    def text(self, cell: Any) -> str:
        if isinstance(cell, datetime) and cell.tzinfo:
            cell = cell.astimezone(self.zone)
        elif isinstance(cell, str) and cell.startswith(("[", "{", '"')):
            with suppress(ValueError, RecursionError):
                cell = json.loads(cell)
        return cell_text(cell)

    def sheet(self, limit: int | None = None) -> Sheet:
        name = f"{describe(self.engine.url)}[{self.table.fullname}]"
        refuse_wide(list(self.columns), name)
        query = sql.select(*self.columns.values()).order_by(*self.table.primary_key).limit(limit)
        found = self.run(query)
        rows = [tuple(map(self.text, row)) for row in found]
        fractions = {
            text
            for cells, texts in zip(found, rows, strict=True)
            for cell, text in zip(cells, texts, strict=True)
            if "." in text and not isinstance(cell, str)
        }
        lines = range(1, len(rows) + 1)
        return Sheet(name, list(self.columns), rows, lines, False, frozenset(fractions))


def connect(url: str, folder: Path) -> sql.Engine:
    """An engine for `url`, with its `${VARIABLE}`s filled in and a file taken from `folder`."""

    def value(found: re.Match[str]) -> str:
        if found[1] not in os.environ:
            raise ProjectError(f"the database URL needs the environment variable {found[1]}")
        is_escaped = "@" in url[found.end() :] or "?" in url[: found.start()]
        return quote(os.environ[found[1]], safe="") if is_escaped else os.environ[found[1]]

    try:
        address = sql.make_url(VARIABLE.sub(value, url))
    except (sql.exc.ArgumentError, ValueError):
        raise ProjectError(
            "the database URL is not valid. Write it as dialect://user@host:port/database"
        ) from None
    if address.drivername in ("postgres", "postgresql"):
        address = address.set(drivername="postgresql+psycopg")
    if address.get_backend_name() == "sqlite":
        path = folder / (address.database or "")
        if not path.is_file():  # connecting would create it
            raise ProjectError(f"{path}: No such file or directory")
        address = address.set(database=str(path.resolve()))
    with explained(address):
        return _with_timeouts(address)


def _with_timeouts(address: sql.URL) -> sql.Engine:
    backend, seconds = address.get_backend_name(), TIMEOUT_SECONDS
    waits = {"connect_timeout": seconds}
    if address.get_driver_name() in ("psycopg", "psycopg2"):
        waits["tcp_user_timeout"] = 2000 * seconds
    elif address.get_driver_name() in ("pymysql", "mysqldb"):
        waits["read_timeout"] = seconds
    else:
        waits = {"timeout": seconds} if backend == "sqlite" else {}
    waits = {name: wait for name, wait in waits.items() if name not in address.query}
    engine = sql.create_engine(
        address, pool_pre_ping=True, pool_timeout=seconds, connect_args=waits
    )
    if backend == "postgresql":
        # For each transaction, since a pooler such as PgBouncer shares sessions.
        limit = f"SET LOCAL statement_timeout = {int(1000 * seconds)}"
        sql.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(limit))
    return engine


def with_variables(url: str, domain: str) -> tuple[str, list[str]]:
    """`url` with a `${VARIABLE}` in place of each secret, and the names of those variables."""
    variables = []

    def hidden(secret: str, kind: str) -> str:
        if VARIABLE.fullmatch(secret):
            return secret
        variables.append(f"{domain}_db_{kind}".upper())
        return f"${{{variables[-1]}}}"

    url = _SECRET_OPTION.sub(lambda found: found[1] + hidden(found[3], found[2]), url)
    url = _PASSWORD.sub(lambda found: found[1] + hidden(found[2], "password"), url)
    return url, variables


def describe(address: sql.URL) -> str:
    if address.get_backend_name() == "sqlite" and address.database:
        return address.database
    return str(address.set(query={}))  # str hides the password


@contextmanager
def explained(address: sql.URL) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise ProjectError(f"{describe(address)}: install its driver, {error.name}") from error
    except (sql.exc.SQLAlchemyError, ValueError) as error:
        raise TableUnavailable(f"{describe(address)}: {getattr(error, 'orig', error)}") from error


def reflect(
    engine: sql.Engine, table_name: str | None, domain: str, timezone: str | None = None
) -> Remote:
    """`table_name` may name its schema, as in "shop.item"."""
    with explained(engine.url), warnings.catch_warnings():
        warnings.simplefilter("ignore", sql.exc.SAWarning)  # of types that are read as text
        inspector = sql.inspect(engine)
        places = _tables_in(inspector, None)
        if engine.dialect.name == "postgresql" and (not places or "." in (table_name or "")):
            for schema in set(inspector.get_schema_names()) - {"information_schema"}:
                places |= _tables_in(inspector, schema)
        elif (schema := (table_name or "").partition(".")[0]) in inspector.get_schema_names():
            places |= _tables_in(inspector, schema)
        within, name = places[
            choose_table(describe(engine.url), sorted(places), table_name, domain)
        ]
        table = sql.Table(
            name, sql.MetaData(), schema=within, autoload_with=engine, resolve_fks=False
        )
    return Remote(engine, table, ZoneInfo(timezone) if timezone else None)


def _tables_in(inspector: sql.Inspector, schema: str | None) -> dict[str, tuple[str | None, str]]:
    names = inspector.get_table_names(schema) + inspector.get_view_names(schema)
    if inspector.dialect.name == "postgresql":
        names += inspector.get_materialized_view_names(schema)
    return {f"{schema}.{name}" if schema else name: (schema, name) for name in names}


def _comparable(column: sql.Column[Any], dialect: str) -> Cell:
    kind = column.type.data_type if isinstance(column.type, postgresql.DOMAIN) else column.type
    if dialect == "sqlite":
        # SQLite keeps any value in any column, so converting by the declared type can fail.
        if isinstance(kind, sql.Date | sql.DateTime | sql.Time | sql.Boolean | sql.JSON):
            return sql.type_coerce(column, sql.types.NullType())
        return sql.type_coerce(column, sql.Float()) if isinstance(kind, sql.Numeric) else column
    if isinstance(kind, sql.Float) and not isinstance(kind, sql.Double):
        # A 4-byte 4.7 is 4.6999998 once widened. Its text is what the owner typed.
        wide: Any = (
            sql.Double() if dialect == "postgresql" else sql.Numeric(65, 20, asdecimal=False)
        )
        return sql.cast(sql.cast(column, sql.String), wide)
    if isinstance(kind, postgresql.MONEY):
        return sql.cast(column, sql.Numeric)
    if isinstance(kind, sql.ARRAY):
        return sql.cast(sql.func.to_json(column), sql.String)
    if isinstance(kind, sql.JSON):
        return sql.func.nullif(sql.cast(column, sql.String), "null", type_=sql.String)
    if dialect == "postgresql" and (
        isinstance(kind, sql.Enum) or not isinstance(kind, _PLAIN_TYPES)
    ):
        return sql.cast(column, sql.String)
    return column if kind is column.type else sql.cast(column, kind)
