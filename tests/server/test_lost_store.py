"""A store that is deleted or full fails the turn and `/ready`, and nobody is told of a booking."""

import pytest

from slotwise.booking.store import Store
from tests.server.scripted import TO_READ_BACK


def statuses(server):
    return server.post("ada", "yes").status_code, server.client.get("/ready").status_code


@pytest.mark.parametrize("name", ["served.sqlite", "served.sqlite-wal"])
def test_a_deleted_store(server, tmp_path, name):
    server.say("ada", *TO_READ_BACK)
    (tmp_path / name).unlink()
    assert statuses(server) == (503, 503)
    assert "has been deleted or moved" in server.client.get("/ready").json()["detail"]
    assert not (tmp_path / name).exists()


def test_a_store_that_is_put_back_goes_on(server, tmp_path):
    server.say("ada", *TO_READ_BACK)
    away = (file := tmp_path / "served.sqlite").rename(tmp_path / "away")
    assert statuses(server) == (503, 503)
    away.rename(file)
    assert statuses(server) == (200, 200)
    assert len(Store(server.service.database).bookings()) == 1


def test_a_store_that_is_replaced_is_not_written_to(server, tmp_path):
    server.say("ada", *TO_READ_BACK)
    (tmp_path / "other").touch()
    (tmp_path / "other").replace(tmp_path / "served.sqlite")
    assert statuses(server) == (503, 503)


def test_a_full_store_fails_until_it_has_room(server):
    def allow_pages(count):
        with server.service.database.reading() as connection:
            connection.exec_driver_sql(f"PRAGMA max_page_count = {count}")

    server.say("ada", *TO_READ_BACK)
    allow_pages(1)  # or as many as it has
    filling = (server.post(f"filler-{number}", "a cargo bike") for number in range(200))
    assert next(one.status_code for one in filling if one.is_error) == 503
    assert server.client.get("/ready").status_code == 503
    allow_pages(1_000_000)
    assert statuses(server) == (200, 200)
    assert len(Store(server.service.database).bookings()) == 1
