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


def is_holding(now: float | sql.BindParameter[float]) -> sql.ColumnElement[bool]:
    return sql.or_(_C.status == "confirmed", sql.and_(_C.status == "pending", _C.held_until > now))


def _holds_query(
    dated: sql.ColumnElement[bool], undated: sql.ColumnElement[bool]
) -> sql.Executable:
    starts, ends = (
        sql.bindparam("first", type_=sql.DateTime),
        sql.bindparam("last", type_=sql.DateTime),
    )
    bookings = sql.select(_C.item_key, _C.starts, _C.ends, _C.quantity).where(
        _C.domain == _DOMAIN, is_holding(sql.bindparam("now")), _C.reference != sql.bindparam("own")
    )
    blocks = sql.select(_B.item_key, _B.starts, _B.ends, sql.null()).where(_B.domain == _DOMAIN)
    return sql.union_all(
        bookings.where(_C.ends > starts, _C.starts < ends, dated),
        bookings.where(_C.ends.is_(None), undated),
        blocks.where(_B.ends > starts, _B.starts < ends),
    )


# Built once, since that takes longer than running them.
_DOMAIN: sql.BindParameter[str] = sql.bindparam("domain")
_IS_THEIRS = _C.item_key.in_(sql.bindparam("keys", expanding=True))
_OF_SOME_ROWS = _holds_query(_IS_THEIRS, _IS_THEIRS)
_OF_ALL_ROWS = _holds_query(_C.ends <= sql.bindparam("reach"), sql.true())
_LONGEST = sql.select(sql.func.max(_C.minutes)).where(_C.domain == _DOMAIN)
_RENAMES = sql.select(_R.new_key, _R.old_key).where(_R.domain == _DOMAIN)


def read_renames(connection: sql.Connection, domain: str) -> dict[str, set[str]]:
    """Key → the other keys that its row has had, or has been given since."""
    renames = defaultdict(set)
    for new, old in connection.execute(_RENAMES, {"domain": domain}):
        renames[new].add(old)
        renames[old].add(new)  # for a server that has not reloaded its table yet
    return dict(renames)


def with_former(keys: Iterable[str], renames: dict[str, set[str]]) -> set[str]:
    own = set(keys)
    return own.union(*(renames[key] for key in own & renames.keys()))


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
    given = {"domain": domain, "first": period.starts, "last": period.ends, "now": now}
    given["own"] = ignoring or ""
    if keys is None:
        longest = timedelta(minutes=connection.scalar(_LONGEST, {"domain": domain}) or 0)
        given["reach"] = period.ends + min(longest, datetime.max - period.ends)
    else:
        given["keys"] = list(with_former(keys, renames))
    by_key: dict[str | None, list[Hold]] = {}
    found = connection.execute(_OF_ALL_ROWS if keys is None else _OF_SOME_ROWS, given).all()
    for key, starts, ends, count in found:
        hold = starts or datetime.min, ends or datetime.max, count or math.inf
        by_key.setdefault(key, []).append(hold)
    return Holds(by_key, renames)
