"""Conversations in SQL. An event is stored before it runs, and its outcome before it is told.

Every write first updates its conversation's row, which orders the writers of all processes.
"""

import time
import uuid
from collections.abc import Collection
from dataclasses import fields
from typing import Any

import sqlalchemy as sql
from sqlalchemy.dialects import postgresql, sqlite

from slotwise.conversations.events import (
    Event,
    Json,
    KeyReused,
    Kind,
    NoConversation,
    Outcome,
    Summary,
)
from slotwise.conversations.marks import MOST_SEARCHED_CHARACTERS, Filing
from slotwise.storage.database import Database
from slotwise.storage.tables import CONVERSATIONS, EVENTS

LEASE_SECONDS = 5.0
"""How long after a crash its conversations wait."""
_DELETED_AT_ONCE = 200  # so that no turn waits long behind them

_C, _E = CONVERSATIONS.c, EVENTS.c
_EVENT = sql.select(*(_E[field.name] for field in fields(Event)))
_IS_WAITING, _IS_STANDING = _E.status == "waiting", _E.status == "standing"

# Every turn runs these, and building a statement costs more than running it.
_UID = sql.bindparam("of", type_=sql.String)
_NUMBER = sql.bindparam("nth", type_=sql.Integer)
_NOW = sql.bindparam("now", type_=sql.Double)
_IS_ITS = _E.conversation == _UID
_IS_NAMED = _C.id == sql.bindparam("name")
_UID_OF_NAME = sql.select(_C.uid).where(_IS_NAMED)
_TOUCH_BY_NAME = CONVERSATIONS.update().where(_IS_NAMED).values(updated=_NOW)
_TOUCH = CONVERSATIONS.update().where(_C.uid == _UID).values(updated=_NOW)
_LAST_NUMBER = sql.select(sql.func.max(_E.number)).where(_IS_ITS)
_UNDER_KEY = _EVENT.where(_IS_ITS, _E.idempotency_key == sql.bindparam("key"))
_ADD_EVENT = EVENTS.insert()
_NEXT_IN_LINE = (
    _EVENT.where(_IS_ITS, (_IS_WAITING & (_E.number < _NUMBER)) | (_E.number == _NUMBER))
    .order_by(_E.number)
    .limit(1)
)
_LAST_CONTEXTS = (
    sql.select(_E.context)
    .where(_IS_ITS, _IS_STANDING)
    .order_by(_E.number.desc())
    .limit(sql.bindparam("last", type_=sql.Integer))
)
_SETTLE = EVENTS.update().where(_IS_ITS, _E.number == _NUMBER, _IS_WAITING)


class ConversationStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.lease_seconds = LEASE_SECONDS

    def create(self, name: str) -> None:
        with self.database.writing() as connection:
            _lock(connection, name, may_create=True)

    def delete(self, name: str) -> None:
        with self.database.writing() as connection:
            _delete(connection, [_lock(connection, name, may_create=False)])
        self.database.scrub()

    def delete_older(self, than: float, *, only_expiring: bool = False) -> int:
        """How many went. Those of an earlier release do not expire."""
        if not self.database.holds(CONVERSATIONS):
            return 0
        old = sql.select(_C.uid).where(
            _C.updated < than, _C.expires if only_expiring else sql.true()
        )
        count, query = 0, old.limit(_DELETED_AT_ONCE).with_for_update(skip_locked=True)
        while True:
            with self.database.writing() as connection:
                if not (uids := connection.scalars(query).all()):
                    break
                _delete(connection, uids)
            count += len(uids)
        if count:
            self.database.scrub()
        return count

    def summary(self, name: str) -> Summary:
        for found in self._summaries(_C.id == name):
            return found
        raise NoConversation(name)

    def summaries(self, limit: int | None = None, offset: int = 0) -> list[Summary]:
        """The latest first."""
        return self._summaries(sql.true(), limit, offset)

    def summaries_of(self, uids: Collection[str]) -> list[Summary]:
        return self._summaries(_C.uid.in_(uids))

    def corrections(self, uid: str) -> list[Event]:
        """Those that were carried out, in order."""
        query = _EVENT.where(_E.conversation == uid, _E.kind == "correction", _E.status == "done")
        with self.database.reading() as connection:
            found = _events(connection, query.order_by(_E.number))
        return [one for one in found if "refused" not in one.result]

    def turns(self, uid: str, last: int | None = None) -> list[Event]:
        """The standing turns in order, or only the `last` few."""
        query = _EVENT.where(_E.conversation == uid, _IS_STANDING).order_by(_E.number.desc())
        with self.database.reading() as connection:
            return _events(connection, query.limit(last))[::-1]

    def contexts(self, uid: str, last: int) -> list[Json]:
        """What each of the `last` standing turns left to the next."""
        with self.database.reading() as connection:
            return list(connection.scalars(_LAST_CONTEXTS, {"of": uid, "last": last}))[::-1]

    def append(
        self, name: str, kind: Kind, request: Json, key: str | None, *, may_create: bool
    ) -> tuple[Event, bool]:
        """The event, and whether it is new and so leased to the caller. A known key adds none."""
        with self.database.writing() as connection:
            uid, now = _lock(connection, name, may_create=may_create), time.time()
            number = (connection.scalar(_LAST_NUMBER, {"of": uid}) or 0) + 1
            event = Event(uid, number, kind, request, key, now, "waiting", now + self.lease_seconds)
            known = _events(connection, _UNDER_KEY, of=uid, key=key) if key else []
            if known and not known[0].asks_the_same_as(event):
                raise KeyReused
            if not known:
                connection.execute(_ADD_EVENT, vars(event))
            return (known[0], False) if known else (event, True)

    def next_in_line(self, event: Event) -> Event | None:
        """The first event that still waits before `event`, or else `event` as it is now."""
        with self.database.reading() as connection:
            found = _events(connection, _NEXT_IN_LINE, of=event.conversation, nth=event.number)
        return next(iter(found), None)

    def take_over(self, event: Event) -> bool:
        """Lease an event whose process has gone silent. Of several that try, one gets it."""
        now = time.time()
        if event.leased_until > now:
            return False
        lapsed = _waiting(event).where(_E.leased_until <= now)
        with self.database.writing() as connection:
            taken = connection.execute(lapsed.values(leased_until=now + self.lease_seconds))
            return taken.rowcount == 1

    def renew(self, events: Collection[Event]) -> None:
        with self.database.writing() as connection:
            until = time.time() + self.lease_seconds
            # In one order, so that two processes cannot deadlock.
            for event in sorted(events, key=lambda one: (one.conversation, one.number)):
                connection.execute(_waiting(event).values(leased_until=until))

    def finish(self, event: Event, outcome: Outcome) -> bool:
        """False if another process finished first, or the conversation is gone."""
        uid = event.conversation
        status = "done" if outcome.context is None else "standing"
        filing = outcome.filing
        settled = {
            "status": status,
            "result": outcome.result,
            "context": outcome.context,
            "mark": filing.own and int(filing.own),
        }
        with self.database.writing() as connection:
            connection.execute(_TOUCH, {"of": uid, "now": time.time()})
            if (
                connection.execute(_SETTLE, settled | {"of": uid, "nth": event.number}).rowcount
                != 1
            ):
                return False
            connection.execute(CONVERSATIONS.update().where(_C.uid == uid).values(filed(filing)))
            for number, values in outcome.edits.items():
                edited = EVENTS.update().where(_E.conversation == uid, _E.number == number)
                connection.execute(edited.values(values))
            return True

    def fail(self, event: Event) -> None:
        """Give the event up, and free its key for another try."""
        with self.database.writing() as connection:
            connection.execute(_waiting(event).values(status="failed", idempotency_key=None))

    def _summaries(
        self, condition: sql.ColumnElement[bool], limit: int | None = None, offset: int = 0
    ) -> list[Summary]:
        if not self.database.holds(CONVERSATIONS):
            return []
        self.database.prepare()
        turns = sql.select(sql.func.count()).where(_E.conversation == _C.uid, _IS_STANDING)
        said = sql.select(_E.request).where(_E.conversation == _C.uid, _IS_STANDING)
        first = said.where(_E.kind == "message").order_by(_E.number).limit(1).scalar_subquery()
        count = turns.scalar_subquery()
        query = sql.select(
            _C.id, _C.uid, _C.created, _C.updated, count, first, _C.marks, _C.saved_through
        )
        query = query.where(condition).order_by(_C.updated.desc(), _C.uid)
        with self.database.reading() as connection:
            rows = connection.execute(query.limit(limit).offset(offset)).all()
        return [
            Summary(name, uid, created, updated, count, said and said["text"], marks, saved)
            for name, uid, created, updated, count, said, marks, saved in rows
        ]


def filed(filing: Filing) -> Json:
    """The new values of a conversation's columns."""
    marks = _C.marks.bitwise_and(~int(filing.removed)).bitwise_or(int(filing.added))
    words = sql.func.substr(_C.words.concat(filing.words), 1, MOST_SEARCHED_CHARACTERS)
    return {"marks": marks, "words": words}


def _lock(connection: sql.Connection, name: str, *, may_create: bool) -> str:
    """The conversation's `uid`. Its row stays locked until the transaction ends."""
    now = time.time()
    if not connection.execute(_TOUCH_BY_NAME, {"name": name, "now": now}).rowcount and may_create:
        dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
        connection.execute(
            dialect.insert(CONVERSATIONS)
            .values(uid=uuid.uuid4().hex, id=name, created=now, updated=now, expires=True)
            .on_conflict_do_update(index_elements=[_C.id], set_={"updated": now})
        )
    # Not RETURNING, which SQLite has only since 3.35.
    uid: str | None = connection.scalar(_UID_OF_NAME, {"name": name})
    if uid is None:
        raise NoConversation(name)
    return uid


def _delete(connection: sql.Connection, uids: Collection[str]) -> None:
    connection.execute(EVENTS.delete().where(_E.conversation.in_(uids)))
    connection.execute(CONVERSATIONS.delete().where(_C.uid.in_(uids)))


def _waiting(event: Event) -> sql.Update:
    return EVENTS.update().where(
        _E.conversation == event.conversation, _E.number == event.number, _IS_WAITING
    )


def _events(connection: sql.Connection, query: sql.Executable, **values: Any) -> list[Event]:
    return [Event(*row) for row in connection.execute(query, values)]
