"""Emails to the owner that wait in the store. Each is queued in its booking's own transaction."""

import os
import time
import uuid
from typing import Any, NamedTuple

import sqlalchemy as sql

from slotwise.storage.database import Database
from slotwise.storage.tables import OUTBOX

HOST_VARIABLE = "SLOTWISE_SMTP_HOST"
LEASE_SECONDS = 60
"""How long an email waits after its sender has died."""

_O = OUTBOX.c


class Letter(NamedTuple):
    id: int
    event: dict[str, Any]
    created: float
    attempts: int


def queue(connection: sql.Connection, event: dict[str, Any]) -> None:
    """Without a mail server nothing is queued, or customers' details would pile up unread."""
    if os.environ.get(HOST_VARIABLE):
        now, event = time.time(), event | {"message_id": uuid.uuid4().hex}
        connection.execute(OUTBOX.insert(), {"event": event, "created": now, "due": now})


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def waiting(self, *, only_due: bool = False) -> int:
        if not self._database.holds(OUTBOX):
            return 0
        query = sql.select(sql.func.count()).select_from(OUTBOX)
        with self._database.reading() as connection:
            query = query.where(_O.due <= time.time()) if only_due else query
            return connection.execute(query).scalar_one()

    def take(self) -> Letter | None:
        """The oldest that is due, leased to the caller. Of several servers, one gets it."""
        now = time.time()
        oldest = sql.select(*(_O[name] for name in Letter._fields)).where(_O.due <= now)
        oldest = oldest.order_by(_O.id).limit(1).with_for_update(skip_locked=True)
        with self._database.writing() as connection:
            for letter in map(Letter._make, connection.execute(oldest).all()):
                lease = {"due": now + LEASE_SECONDS, "attempts": letter.attempts + 1}
                connection.execute(OUTBOX.update().where(_O.id == letter.id), lease)
                return letter
        return None

    def put_off(self, letter: Letter, seconds: float) -> None:
        with self._database.writing() as connection:
            connection.execute(OUTBOX.update().where(_is(letter)), {"due": time.time() + seconds})

    def remove(self, letter: Letter) -> None:
        with self._database.writing() as connection:
            connection.execute(OUTBOX.delete().where(_is(letter)))


def _is(letter: Letter) -> sql.ColumnElement[bool]:
    """SQLite gives a removed row's id out again."""
    return sql.and_(_O.id == letter.id, _O.created == letter.created)
