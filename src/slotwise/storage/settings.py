"""What the owner has chosen for a store, and so for every server that uses it."""

import sqlalchemy as sql
from sqlalchemy.dialects import postgresql, sqlite

from slotwise.storage.database import Database
from slotwise.storage.tables import SETTINGS


def read_setting(database: Database, name: str) -> str | None:
    with database.reading() as connection:
        query = sql.select(SETTINGS.c.value).where(SETTINGS.c.name == name)
        value: str | None = connection.scalar(query)
        return value


def write_setting(database: Database, name: str, value: str) -> None:
    dialect = sqlite if database.backend == "sqlite" else postgresql
    insert = dialect.insert(SETTINGS).values(name=name, value=value)
    with database.writing() as connection:
        connection.execute(
            insert.on_conflict_do_update(index_elements=["name"], set_={"value": value})
        )
