import math
import sqlite3
from random import Random

import pytest

from slotwise import SlotwiseError
from slotwise.booking.store import Store
from slotwise.conversations.events import Outcome
from slotwise.conversations.expiry import DAY_SECONDS
from slotwise.server.settings import days_to_keep
from slotwise.storage.tables import CONVERSATIONS
from tests import toy
from tests.server.scripted import TO_READ_BACK, until


def age(server, name, days):
    columns = CONVERSATIONS.c
    older = CONVERSATIONS.update().values(updated=columns.updated - days * DAY_SECONDS)
    with server.service.database.writing() as connection:
        connection.execute(older.where(columns.id == name))


def names(server):
    return {one["id"] for one in server.client.get("/v1/conversations").json()}


def test_conversations_go_after_90_days_and_their_bookings_stand(serve, store_url):
    server = serve(store=store_url)
    server.say("old", *TO_READ_BACK, "yes")
    server.say("recent", "a road bike")
    age(server, "old", 91)
    age(server, "recent", 89)
    later = serve(store=store_url)
    until(lambda: names(later) == {"recent"})
    assert [one.status for one in Store(later.service.database).bookings()] == ["confirmed"]


def test_a_start_without_the_option_keeps_the_owners_choice(serve, store_url):
    server = serve(store=store_url, keep_days=math.inf)
    server.say("old", "a road bike")
    age(server, "old", 1000)
    serve(store=store_url).service.expiry.sweep()
    assert names(server) == {"old"}
    serve(store=store_url, keep_days=365).service.expiry.sweep()
    assert names(server) == set()


@pytest.mark.parametrize("text", ["0", "-1", "never", "nan", "1e3", "30 days", ""])
def test_a_time_that_is_none_is_refused(text):
    with pytest.raises(SlotwiseError, match="a number above 0, or the word forever"):
        days_to_keep(text)


def test_an_earlier_releases_conversations_go_only_when_asked(serve, park, tmp_path):
    toy.unpack_release(tmp_path / "released")
    store = f"sqlite:///{tmp_path}/released/model.bookings.sqlite"
    server = serve(store=store, keep_days=1)
    earlier = names(server)
    server.say("searching", "a road bike")
    server.say("new", "a road bike")
    for name in names(server):
        age(server, name, 1000)
    server.service.expiry.sweep()
    assert names(server) == earlier >= {"searching", "booked"}
    told = toy.run("conversations", park, "--store", store, "--delete-older", 999).stdout
    assert (told, names(server)) == (f"Deleted {len(earlier)} conversation(s).\n", set())


def test_a_deleted_conversation_leaves_no_text_in_a_running_servers_files(server, tmp_path):
    """Among so many that rows move between pages, and leave copies that `secure_delete` misses."""
    store, random = server.service.store, Random(0)
    for _ in range(1000):
        name = f"guest-{random.randrange(150):03}"
        text = f"secret-of-{name} " * random.randrange(1, 6)
        event, _ = store.append(name, "message", {"text": text}, None, may_create=True)
        store.finish(event, Outcome({"reply": text * random.randrange(1, 8)}, {}))
    server.say("ada", "my passport is x4711")

    def held():
        return b"".join(file.read_bytes() for file in tmp_path.glob("served.sqlite*"))

    assert b"x4711" in held()
    server.client.delete("/v1/conversations/ada").raise_for_status()
    assert b"x4711" not in held()
    kept, *others = (one.id for one in store.summaries())
    for name in random.sample(others, len(others)):
        store.delete(name)
        assert held().count(name.encode()) == 0
    assert f"secret-of-{kept}".encode() in held()


def test_too_old_a_sqlite_is_refused_at_the_start(serve, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.22.0")
    with pytest.raises(SlotwiseError, match=r"has SQLite 3\.22\.0, and the store needs 3\."):
        serve()
