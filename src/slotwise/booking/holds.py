"""What bookings and blocks hold of a domain's stock. Availability and booking both count here."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import accumulate

import sqlalchemy as sql

from slotwise.booking.period import Period
from slotwise.storage.tables import BLOCKS, BOOKINGS, RENAMES

_C, _B, _R = BOOKINGS.c, BLOCKS.c, RENAMES.c

Hold = tuple[datetime, datetime, float]
"""From when until when, and how many. A block takes all that there are."""


@dataclass(frozen=True)
class Holds:
    by_key: dict[str | None, list[Hold]] = field(default_factory=dict)
    """Those under `None` are on every row."""
    renames: dict[str, set[str]] = field(default_factory=dict)

    def left(self, keys: Iterable[str], stock: int | None, period: Period) -> float:
        """How many of a row are free for the whole of `period`."""
        changes: list[tuple[datetime, float]] = []
        for key in (None, *with_former(keys, self.renames)):
            for starts, ends, count in self.by_key.get(key, ()):
                if starts < period.ends and ends > period.starts:
                    if count == math.inf:
                        return 0
                    changes += [(starts, count), (ends, -count)]
        if stock is None:
            return math.inf
        # An end sorts before a start at the same moment, so back-to-back bookings share a unit.
        return max(0, stock - max(accumulate(one for _, one in sorted(changes)), default=0))


def is_holding(now: float) -> sql.ColumnElement[bool]:
    return sql.or_(_C.status == "confirmed", sql.and_(_C.status == "pending", _C.held_until > now))


def read_renames(connection: sql.Connection, domain: str) -> dict[str, set[str]]:
    """Key → the other keys that its row has had, or has been given since."""
    renames = defaultdict(set)
    query = sql.select(_R.new_key, _R.old_key).where(_R.domain == domain)
    for new, old in connection.execute(query):
        renames[new].add(old)
        renames[old].add(new)  # for a server that has not reloaded its table yet
    return dict(renames)


def with_former(keys: Iterable[str], renames: dict[str, set[str]]) -> set[str]:
    return {one for key in keys for one in (key, *renames.get(key, ()))}


def read_holds(
    connection: sql.Connection,
    domain: str,
    period: Period,
    now: float,
    keys: Collection[str] | None = None,
    ignoring: str | None = None,
) -> Holds:
    """Those that touch `period`, on the rows with `keys` or on all, but for one reference's."""
    renames = read_renames(connection, domain)
    query = sql.select(_C.item_key, _C.starts, _C.ends, _C.quantity).where(
        _C.domain == domain, is_holding(now), _C.reference != (ignoring or "")
    )
    dated = query.where(_C.ends > period.starts, _C.starts < period.ends)
    undated = query.where(_C.ends.is_(None))
    if keys is not None:
        is_theirs = _C.item_key.in_(with_former(keys, renames))
        dated, undated = dated.where(is_theirs), undated.where(is_theirs)
    else:
        longest = connection.scalar(sql.select(sql.func.max(_C.minutes)).where(_C.domain == domain))
        if (reach := timedelta(minutes=longest or 0)) < datetime.max - period.ends:
            dated = dated.where(_C.ends <= period.ends + reach)
    blocks = sql.select(_B.item_key, _B.starts, _B.ends, sql.null()).where(
        _B.domain == domain, _B.ends > period.starts, _B.starts < period.ends
    )
    by_key = defaultdict(list)
    for key, starts, ends, count in connection.execute(sql.union_all(dated, undated, blocks)).all():
        by_key[key].append((starts or datetime.min, ends or datetime.max, count or math.inf))
    return Holds(dict(by_key), renames)
