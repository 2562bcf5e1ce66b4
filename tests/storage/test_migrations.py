import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from slotwise.booking.store import Store
from slotwise.booking.turn import Progress, Request
from slotwise.conversations.contexts import restored
from slotwise.conversations.store import ConversationStore
from slotwise.dialogue.form import BookingForm
from slotwise.storage.database import Database, StoreError
from slotwise.storage.migrating import VERSION_TABLE
from slotwise.storage.tables import METADATA
from slotwise.tables.lexicon import build_lexicons
from tests.booking.customer import YES, Customer, given


def differences(database):
    with database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        return compare_metadata(context, METADATA)


def test_the_migrations_make_the_declared_tables_even_when_servers_start_together(store_url):
    databases = [Database(store_url) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(Database.prepare, databases))
    assert differences(databases[0]) == []


def test_a_released_store_keeps_its_bookings_and_its_conversations_go_on(tmp_path, demo_project):
    path = tmp_path / "store.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(Path(__file__).with_name("format_2.sql").read_text("utf-8"))
    database = Database(f"sqlite:///{path}")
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


def test_a_booking_made_at_format_2_is_found_by_its_dates(store_url, monkeypatch):
    with monkeypatch.context() as patch:
        upgrade = command.upgrade
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "2"))
        with Database(store_url).writing() as connection:
            connection.exec_driver_sql(
                "INSERT INTO slotwise_bookings (key, reference, revision, status, domain, item, "
                "item_key, details, starts, ends, created) VALUES ('k', 'BBBB2-CCCC3', 0, "
                "'confirmed', 'bike', 'Tandem', 'tandem', '{}', '2027-01-01 00:00:00.000000', "
                "'2037-01-01 00:00:00.000000', 0)"
            )
    user = Customer(Store(store_url))
    taken = user.form.unavailable(Progress(), "bike", tuple(given(date="2027-01-01")))
    assert user.table.identified("Tandem")[0].id in taken


def test_a_newer_store_is_refused(store_url):
    with Database(store_url).writing() as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '99'")
    with pytest.raises(StoreError, match=r"store format 99 is newer .* \(3\)\. Upgrade"):
        ConversationStore(Database(store_url)).summaries()


def test_no_message_shows_a_password(cluster):
    url = f"postgres://test:hunter2@127.0.0.1:{cluster.port}/absent?password=hunter2"
    with pytest.raises(StoreError, match='"absent" does not exist') as refused:
        Database(url).prepare()
    assert "hunter2" not in str(refused.value)
