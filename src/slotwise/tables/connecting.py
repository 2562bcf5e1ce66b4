"""Reaching a table through a SQLAlchemy URL. No message shows the URL's secrets."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import sqlalchemy as sql

from slotwise.core.errors import ProjectError
from slotwise.tables.naming import choose_table
from slotwise.tables.sheet import Sheet, refuse_wide, row_texts

VARIABLE = re.compile(r"\$\{(\w+)\}")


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
    if address.get_backend_name() == "sqlite":
        path = folder / (address.database or "")
        if not path.is_file():  # connecting would create it
            raise ProjectError(f"{path}: No such file or directory")
        address = address.set(database=str(path.resolve()))
    with explained(address):
        return sql.create_engine(address, pool_pre_ping=True)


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
        raise ProjectError(f"{describe(address)}: {getattr(error, 'orig', error)}") from error


def reflect(engine: sql.Engine, table_name: str | None, domain: str) -> sql.Table:
    with explained(engine.url):
        inspector = sql.inspect(engine)
        names = inspector.get_table_names() + inspector.get_view_names()
        chosen = choose_table(describe(engine.url), names, table_name, domain)
        table = sql.Table(chosen, sql.MetaData(), autoload_with=engine, resolve_fks=False)
    if engine.dialect.name == "sqlite":
        # SQLite keeps any value in any column, so converting by the declared type can fail.
        for column in table.columns:
            if isinstance(column.type, sql.Date | sql.DateTime | sql.Time | sql.Boolean):
                column.type = sql.types.NullType()
            elif isinstance(column.type, sql.Numeric):
                column.type = sql.Float()
    return table


def sheet_of_table(engine: sql.Engine, table: sql.Table, limit: int | None = None) -> Sheet:
    name, header = f"{describe(engine.url)}[{table.name}]", [c.name for c in table.columns]
    refuse_wide(header, name)
    fractions: set[str] = set()
    query = sql.select(table).order_by(*table.primary_key).limit(limit)
    with explained(engine.url), engine.connect() as connection:
        rows = [row_texts(row, fractions) for row in connection.execute(query)]
    return Sheet(name, header, rows, range(1, len(rows) + 1), False, frozenset(fractions))
