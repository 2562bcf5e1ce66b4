import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sql
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from slotwise.booking.store import Store
from slotwise.conversations.store import ConversationStore
from slotwise.storage.database import Database, StoreError
from slotwise.storage.migrating import VERSION_TABLE
from slotwise.storage.tables import BOOKINGS, BOOKINGS_FORMAT, METADATA
from tests.booking.customer import YES, Customer


def differences(database):
    with database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        return compare_metadata(context, METADATA)


def test_the_migrations_make_the_declared_tables_even_when_servers_start_together(store_url):
    databases = [Database(store_url) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Database.prepare, databases))
    assert differences(databases[0]) == []


def test_a_released_store_keeps_its_bookings_and_gains_conversations(tmp_path):
    path = tmp_path / "store.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(Path(__file__).with_name("released_store.sql").read_text())
    database, released = Database(f"sqlite:///{path}"), path.read_bytes()
    before = Store(database).bookings()
    assert [(one.reference, one.item) for one in before] == [("GWH3B-MKGXZ", "Tandem")]
    assert (ConversationStore(database).summaries(), path.read_bytes()) == ([], released)

    ConversationStore(database).create("first")
    assert (differences(database), Store(database).bookings()) == ([], before)
    user = Customer(Store(database))
    user.ask_for()
    assert user.say(*YES, key="a new key") == "refused"  # the one tandem is still taken


def test_tables_made_without_migrations_are_adopted(store_url):
    engine = sql.create_engine(store_url, poolclass=sql.NullPool)
    METADATA.create_all(engine, tables=[BOOKINGS_FORMAT, BOOKINGS])
    database = Database(store_url)
    assert Customer(Store(database)).book() == "booked"
    assert differences(database) == []


def test_a_newer_store_is_refused(store_url):
    with Database(store_url).writing() as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '99'")
    with pytest.raises(StoreError, match=r"store format 99 is newer .* \(2\)\. Upgrade"):
        ConversationStore(Database(store_url)).summaries()


def test_no_message_shows_a_password(cluster):
    url = f"postgres://test:hunter2@127.0.0.1:{cluster.port}/absent?password=hunter2"
    with pytest.raises(StoreError, match='"absent" does not exist') as refused:
        Database(url).prepare()
    assert "hunter2" not in str(refused.value)
