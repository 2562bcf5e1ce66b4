import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
import sqlalchemy as sql
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from slotwise.booking.store import Store
from slotwise.booking.turn import Progress, Request
from slotwise.conversations.contexts import restored
from slotwise.conversations.store import ConversationStore
from slotwise.dialogue.form import BookingForm
from slotwise.storage import earlier_conversations
from slotwise.storage.database import Database, StoreError
from slotwise.storage.migrating import VERSION_TABLE
from slotwise.storage.tables import BOOKINGS, CONVERSATIONS, EVENTS, METADATA
from slotwise.tables.lexicon import build_lexicons
from tests.booking.customer import YES, given


def differences(database):
    with database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        return compare_metadata(context, METADATA)


def test_the_migrations_make_the_declared_tables_even_when_servers_start_together(store_url):
    databases = [Database(store_url) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Database.prepare, databases))
    assert differences(databases[0]) == []


@pytest.fixture
def format_2(store_url, tmp_path, monkeypatch):
    """The URL of a store with what release 0.1.0 wrote. PostgreSQL gets a copy of its rows."""
    with closing(sqlite3.connect(tmp_path / "store.sqlite")) as connection:
        connection.executescript(Path(__file__).with_name("format_2.sql").read_text("utf-8"))
    if store_url.startswith("sqlite"):
        return store_url
    tables, upgrade = sql.MetaData(), command.upgrade
    with (
        monkeypatch.context() as patch,
        Database(f"sqlite:///{tmp_path}/store.sqlite").reading() as source,
    ):
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "2"))
        tables.reflect(source, only=[BOOKINGS.name, CONVERSATIONS.name, EVENTS.name])
        with Database(store_url).writing() as target:
            for table in tables.sorted_tables:
                rows = source.execute(table.select()).mappings()
                for row in ({**one} for one in rows):
                    if table.name == BOOKINGS.name:
                        del row["id"]  # so that its sequence moves on
                    target.execute(table.insert(), {n: v for n, v in row.items() if v is not None})
    return store_url


def test_a_released_store_keeps_its_bookings_and_its_conversations_go_on(format_2, demo_project):
    database = Database(format_2)
    store, conversations = Store(database), ConversationStore(database)
    assert [(b.status, b.item, b.quantity, b.details["hire"]) for b in store.bookings()] == [
        ("cancelled", "Packhorse", 1, "2 days"),
        ("confirmed", "Packhorse", 1, "3 days"),
    ]
    assert differences(database) == []

    schema, tables = demo_project.schema, demo_project.tables
    form = BookingForm(schema, tables, store, lambda: datetime(2026, 12, 30, 12))
    taken = form.unavailable(Progress(), "bike", tuple(given(date="2027-01-01")))
    assert tables["bike"].identified("Packhorse")[0].id in taken
    for name, status in {"amending": "amended", "read-back": "booked"}.items():
        (stored,) = conversations.contexts(conversations.summary(name).uid, last=1)
        progress = restored(stored, build_lexicons(schema, tables, {})).booking
        for expected in ("confirm", status):  # read back again, now with a total
            progress, step = form.advance(progress, Request(YES, "bike", None, False, name))
            assert step.status == expected
    assert [(one.item, one.details["hire"]) for one in store.bookings()[1:]] == [
        ("Packhorse", "1 day"),
        ("Peregrine Aero", "2 days"),
    ]


def test_a_migration_that_fails_changes_nothing(format_2, monkeypatch):
    def fail(*_):
        raise OSError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(earlier_conversations, "file_earlier_conversations", fail)
        with pytest.raises(StoreError, match="the disk is full"):
            Database(format_2).prepare()
    with Database(format_2).reading() as connection:
        columns = sql.inspect(connection).get_columns(CONVERSATIONS.name)
    assert [one["name"] for one in columns] == ["uid", "id", "created", "updated"]
    assert len(Store(format_2).bookings()) == 2


def test_a_newer_store_is_refused(store_url):
    with Database(store_url).writing() as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '99'")
    with pytest.raises(StoreError, match=r"store format 99 is newer .* \(3\)\. Upgrade"):
        ConversationStore(Database(store_url)).summaries()


@pytest.mark.parametrize("password", ["hunter2", "a@hunter2", "${PASSWORD}"])
def test_no_message_shows_a_password(cluster, monkeypatch, password):
    monkeypatch.setenv("PASSWORD", "a@/?#hunter2")
    url = f"postgres://test:{password}@127.0.0.1:{cluster.port}/absent?password=hunter2"
    with pytest.raises(StoreError, match='"absent" does not exist') as refused:
        Database(url).prepare()
    assert "hunter2" not in str(refused.value)
