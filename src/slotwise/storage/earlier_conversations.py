"""Giving the conversations of store format 2 the words and marks that format 3 finds them by."""

from collections import defaultdict
from typing import Any

import sqlalchemy as sql

from slotwise.core.text import fold

_BATCH = 500
_MOST_CHARACTERS = 100_000
_BOOKED, _CORRECTED, _NOT_UNDERSTOOD, _NO_MATCH, _GAVE_UP = 1, 2, 8, 16, 64

# As they are in format 3, whatever `tables.py` comes to say.
_CONVERSATIONS = sql.table("slotwise_conversations", *map(sql.column, ("uid", "marks", "words")))
_EVENTS = sql.table(
    "slotwise_events",
    *map(sql.column, ("conversation", "number", "kind", "status", "mark")),
    *(sql.column(name, sql.JSON) for name in ("request", "result", "correction")),
)


def file_earlier_conversations(connection: sql.Connection) -> None:
    uids = connection.scalars(sql.select(_CONVERSATIONS.c.uid)).all()
    for first in range(0, len(uids), _BATCH):
        _file(connection, list(uids[first : first + _BATCH]))


def _file(connection: sql.Connection, uids: list[str]) -> None:
    events = _EVENTS.c
    turns = sql.select(_EVENTS).where(
        events.conversation.in_(uids), events.kind == "message", events.status == "standing"
    )
    marks: dict[str, int] = defaultdict(int)
    texts: dict[str, list[str]] = defaultdict(list)
    marked = []
    for turn in connection.execute(turns.order_by(events.conversation, events.number)).all():
        uid, mark = turn.conversation, _mark_of(turn.result)
        marks[uid] = (marks[uid] & ~_GAVE_UP if mark == _BOOKED else marks[uid]) | mark
        marks[uid] |= _CORRECTED if turn.correction else 0
        texts[uid] += [turn.request["text"], turn.result["reply"]["text"]]
        marked += [{"of": uid, "at": turn.number, "mark": mark}] if mark else []
    is_that_turn = (events.conversation == sql.bindparam("of")) & (
        events.number == sql.bindparam("at")
    )
    if marked:
        connection.execute(_EVENTS.update().where(is_that_turn), marked)
    filed = [{"of": uid, "marks": marks[uid], "words": _words(said)} for uid, said in texts.items()]
    if filed:
        is_that_one = _CONVERSATIONS.c.uid == sql.bindparam("of")
        connection.execute(_CONVERSATIONS.update().where(is_that_one), filed)


def _mark_of(result: dict[str, Any]) -> int:
    reply = result["reply"]
    if reply["booking"]:
        return {"booked": _BOOKED, "declined": _GAVE_UP}.get(reply["booking"]["status"], 0)
    if result["trace"].get("action") == "off_topic":
        return _NOT_UNDERSTOOD
    return _NO_MATCH if reply["matches"] == 0 else 0


def _words(texts: list[str]) -> str:
    text = fold(" ".join(texts).replace("\0", " ")).encode(errors="replace").decode()
    return f"{text} "[:_MOST_CHARACTERS]
