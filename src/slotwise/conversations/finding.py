"""Finding and counting stored conversations by their marks and words."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

import sqlalchemy as sql

from slotwise.conversations.events import Json, NoConversation
from slotwise.conversations.marks import NO_MARKS, TROUBLES, Filing, Mark, names_of, searchable
from slotwise.conversations.store import filed
from slotwise.storage.database import Database
from slotwise.storage.tables import CONVERSATIONS, EVENTS

Wanted = Literal[
    "needs_attention", "not_understood", "no_match", "asked_for_a_person", "gave_up", "booked",
    "corrected", "saved",
]  # fmt: skip

SILENCE_SECONDS = 30 * 60
"""After this, a booking that is unfinished has been given up."""

_SEARCHED_AT_ONCE = 2000
"""SQLite has one connection, and a visitor's turn must not wait for the whole of a search."""

_C, _E = CONVERSATIONS.c, EVENTS.c


class MarkedTurn(NamedTuple):
    conversation: str
    text: str
    result: Json


def shown_marks(marks: int, is_silent: bool) -> list[str]:
    """The names of a conversation's marks, as the owner filters by them."""
    own = Mark(marks) | (Mark.GAVE_UP if is_silent and marks & Mark.IN_BOOKING else NO_MARKS)
    is_open = bool(own & TROUBLES and not own & Mark.HANDLED)
    return ["needs_attention"] * is_open + names_of(own & ~(Mark.IN_BOOKING | Mark.HANDLED))


def silent_before() -> float:
    return time.time() - SILENCE_SECONDS


class Finder:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, search: str, mark: Wanted | None, limit: int, offset: int = 0) -> list[str]:
        """The uids of those that hold each word of `search`, the latest first."""
        conditions = [_having(mark)] if mark else []
        for term in searchable(search).split():
            is_in_id = sql.func.lower(_C.id).contains(term, autoescape=True)
            conditions.append(_C.words.contains(term, autoescape=True) | is_in_id)
        query = sql.select(_C.uid).where(*conditions, _C.words != "")
        query = query.order_by(_C.updated.desc()).limit(offset + limit)
        return list(islice(self._in_stretches(query), offset, offset + limit))

    def counts(self, since: float, until: float) -> Counter[str]:
        """How many were last active in that time, in all and with each mark."""
        counts: Counter[str] = Counter()
        silent = min(max(silent_before(), since), until)
        query = sql.select(_C.marks, sql.func.count()).group_by(_C.marks)
        for first, last, is_silent in ((since, silent, True), (silent, until, False)):
            with self._database.reading() as connection:
                groups = connection.execute(query.where(_C.updated >= first, _C.updated < last))
                for marks, count in groups.all():
                    names = ["conversations", *shown_marks(marks, is_silent)]
                    counts.update(dict.fromkeys(names, count))
        return counts

    def turns_marked(self, mark: Mark, since: float, limit: int) -> list[MarkedTurn]:
        """The latest first."""
        query = (
            sql.select(_C.id, _E.request, _E.result)
            .join_from(EVENTS, CONVERSATIONS)
            .where(_E.mark == int(mark), _E.created >= since, _E.status == "standing")
        )
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(_E.created.desc()).limit(limit)).all()
        return [MarkedTurn(name, request["text"], result) for name, request, result in rows]

    def file(self, name: str, filing: Filing, **columns: int | None) -> None:
        """Change a conversation's marks, and leave it where it is in the list."""
        write = CONVERSATIONS.update().where(_C.id == name).values(filed(filing) | columns)
        with self._database.writing() as connection:
            if not connection.execute(write).rowcount:
                raise NoConversation(name)

    def _in_stretches(self, query: sql.Select[str]) -> Iterator[str]:
        times = sql.select(_C.updated).order_by(_C.updated.desc()).offset(_SEARCHED_AT_ONCE)
        is_older: sql.ColumnElement[bool] = sql.true()
        while True:
            with self._database.reading() as connection:
                oldest = connection.scalar(times.where(is_older).limit(1))
                found = connection.scalars(query.where(is_older, _C.updated >= (oldest or 0))).all()
            yield from found
            if oldest is None:
                return
            is_older = _C.updated < oldest


def _having(wanted: Wanted) -> sql.ColumnElement[bool]:
    def has(marks: Mark) -> sql.ColumnElement[bool]:
        return _C.marks.bitwise_and(int(marks)) != 0

    is_abandoned = has(Mark.IN_BOOKING) & (_C.updated < silent_before())
    if wanted == "needs_attention":
        return (has(TROUBLES) | is_abandoned) & ~has(Mark.HANDLED)
    return has(Mark.GAVE_UP) | is_abandoned if wanted == "gave_up" else has(Mark[wanted.upper()])
