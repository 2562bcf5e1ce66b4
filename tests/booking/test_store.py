import multiprocessing
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from slotwise.booking.store import Store
from slotwise.core import commands as c
from slotwise.storage.database import StoreError
from slotwise.storage.default_store import sqlite_url
from tests.booking.customer import YES, Customer

RACERS = 4


def race(store, start, results):
    user = Customer(Store(store) if isinstance(store, str) else store)
    user.ask_for()
    start.wait(60)
    results.put(user.say(*YES, key=f"{multiprocessing.current_process().pid} {id(user)}"))


@pytest.mark.parametrize("is_shared", [True, False])
def test_threads_race_for_the_last_one(tmp_path, is_shared):
    store = Store("sqlite://") if is_shared else sqlite_url(tmp_path / "model.bookings.sqlite")
    start, results = threading.Barrier(RACERS), multiprocessing.SimpleQueue()
    with ThreadPoolExecutor(RACERS) as pool:
        list(pool.map(lambda _: race(store, start, results), range(RACERS)))
    assert sorted(results.get() for _ in range(RACERS)) == ["booked"] + ["refused"] * (RACERS - 1)


def test_processes_race_for_the_last_one(tmp_path):
    url, context = (
        sqlite_url(tmp_path / "model.bookings.sqlite"),
        multiprocessing.get_context("spawn"),
    )
    start, results = context.Barrier(RACERS), context.Queue()
    racers = [context.Process(target=race, args=(url, start, results)) for _ in range(RACERS)]
    for racer in racers:
        racer.start()
    statuses = sorted(results.get(timeout=120) for _ in racers)
    for racer in racers:
        racer.join()
    assert statuses == ["booked"] + ["refused"] * (RACERS - 1)
    assert len(Store(url).bookings()) == 1


def test_no_file_is_made_until_a_booking_is(tmp_path):
    user = Customer(Store(sqlite_url(tmp_path / "my model.bookings.sqlite")))
    assert user.say(c.Cancel(), c.Cite("BBBB2-CCCC3")) == "unknown reference"
    assert user.ask_for() == "confirm"
    assert list(tmp_path.iterdir()) == []
    user.say(*YES)
    assert [path.name for path in tmp_path.iterdir()] == ["my model.bookings.sqlite"]


def test_a_newer_store_is_refused(tmp_path):
    path = tmp_path / "store.sqlite"
    Customer(Store(f"sqlite:///{path}")).book()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("update slotwise_bookings_format set version = 99")
    with pytest.raises(StoreError, match="format 99 is newer"):
        Store(f"sqlite:///{path}").bookings()
    assert Customer(Store(f"sqlite:///{path}"), "Roadster").book() == "failed"


def test_a_store_out_of_reach_fails_and_can_be_tried_again(tmp_path):
    user = Customer(Store(f"sqlite:///{tmp_path}/absent/store.sqlite"))
    assert user.book() == "failed"
    (tmp_path / "absent").mkdir()
    assert user.say(*YES) == "booked"


def test_a_store_must_be_a_url():
    with pytest.raises(StoreError, match="database URL"):
        Store("bookings.sqlite")
