"""A table behind a database URL, which is queried where it is."""

import operator
import time
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sql
from pydantic import TypeAdapter, ValidationError

from slotwise.core.schema import Domain, Except, Order, Slot
from slotwise.tables import lists
from slotwise.tables.columns import shown_text
from slotwise.tables.connecting import Cell, Remote
from slotwise.tables.index import Filter
from slotwise.tables.offered import is_offered
from slotwise.tables.spellings import Spellings
from slotwise.tables.table import Ids, Row, Table

_FRESH_SECONDS = 30
_MOST_PARAMETERS = 1000
_TEXTS_SAMPLED = 1000

Condition = sql.ColumnElement[bool]


class _Distinct(NamedTuple):
    shown: Mapping[Any, str]
    """Each cell as the database holds it → its text."""
    spellings: Spellings
    holders: Mapping[str, list[Any]]
    """Of a list column: each item → the cells that have it."""


class LiveTable(Table):
    """`cells` has the column of each stored slot, and `states` that of each heading of `where`."""

    live = True

    def __init__(
        self,
        domain: Domain,
        remote: Remote,
        row_id: Cell,
        cells: Mapping[str, Cell],
        states: Mapping[str, Cell],
    ) -> None:
        super().__init__(domain)
        self.remote = remote
        self._id, self._columns, self._states = row_id, cells, states
        self._known: dict[tuple[str, str], tuple[float, Any]] = {}

    def __len__(self) -> int:
        return self._count([], (), None)

    def probe(self) -> None:
        """Raise if the table cannot be read just now."""
        self.remote.run(self._select(self._id, *self._columns.values()).limit(1))

    def spellings(self, slot: str) -> Spellings:
        return self._distinct(slot).spellings

    def cell(self, row: Row, slot: str) -> str:
        if slot not in self._columns:
            return ""
        found = self.remote.run(self._select(self._columns[slot]).where(self._is_one_of([row.id])))
        return self._text(slot, found[0][0]) if found else ""

    def again(self, rows: Sequence[Row]) -> list[Row | None]:
        found = {row.id: row for row in self.find({}, among=rows)} if rows else {}
        return [found.get(self._as_id(row.id)) for row in rows]

    def _as_id(self, stored: Hashable) -> Hashable:
        """JSON has made text of a key that is a UUID, a date or a decimal."""
        kind = self._id.type
        if isinstance(kind, sql.String):
            return str(stored)
        if not isinstance(kind, sql.Uuid | sql.Date | sql.DateTime | sql.Numeric | sql.Integer):
            return stored
        try:
            row_id: Hashable = TypeAdapter(kind.python_type).validate_python(stored)
        except ValidationError:
            return None
        return row_id

    def _sample(self, slot: str) -> Collection[str]:
        found = self.remote.run(self._select(self._columns[slot]).limit(_TEXTS_SAMPLED))
        return {self._text(slot, cell) for (cell,) in found}

    def _count(self, filters: Sequence[Filter], refused: Ids, cap: int | None) -> int:
        capped = self._select(self._id, filters=filters, refused=refused).limit(cap).subquery()
        return int(self.remote.run(sql.select(sql.func.count()).select_from(capped))[0][0])

    def _tally(self, slot: str, filters: Sequence[Filter]) -> Mapping[str, int]:
        kind, counts = self.domain.slots[slot], Counter[str]()
        cells = self._select(self._columns[slot].label("cell"), filters=filters).subquery().c.cell
        query = sql.select(cells, sql.func.count()).group_by(cells).order_by(cells)
        for cell, count in self.remote.run(query):
            text = self._text(slot, cell)
            for item in lists.items(kind, text) if kind.type == "list" else [text]:
                counts[item] += count
        return counts

    def _find(
        self,
        filters: Sequence[Filter],
        limit: int | None,
        order: Order | None,
        allowed: Ids | None,
        refused: Ids,
    ) -> list[Row]:
        public = {slot: self._columns[slot] for slot in self.domain.columns}
        query = self._select(self._id, *public.values(), filters=filters, refused=refused)
        if allowed is not None:
            query = query.where(self._is_one_of(allowed))
        if order:
            size = self._magnitude(order[1])
            if Filter(order[1], "not", [], is_sized=True) not in filters:
                query = query.order_by(sql.case((size.is_(None), 1), else_=0))
            query = query.order_by(size.asc() if order[0] == "lowest" else size.desc())
        rows = []
        for row_id, *cells in self.remote.run(query.order_by(self._id).limit(limit)):
            texts = zip(public, map(self._text, public, cells), strict=True)
            rows.append(Row(row_id, {slot: text for slot, text in texts if text}))
        return rows

    def _select(
        self, *columns: Cell, filters: Sequence[Filter] = (), refused: Ids = ()
    ) -> sql.Select[Any]:
        conditions = [*map(self._on_offer, self._states), *map(self._condition, filters)]
        if refused:
            conditions.append(~self._is_one_of(refused))
        return sql.select(*columns).select_from(self.remote.table).where(*conditions)

    def _is_one_of(self, ids: Ids) -> Condition:
        return _is_in(self._id, [one for one in map(self._as_id, ids) if one is not None])

    def _on_offer(self, heading: str) -> Condition:
        """A state that is new since the column was last read waits for the next reading."""
        column, wanted = self._states[heading], self.domain.where[heading]

        def offered() -> list[Any]:
            found = self.remote.run(sql.select(column).distinct())
            return [cell for (cell,) in found if is_offered(wanted, self.remote.text(cell))]

        cells = self._fresh(("where", heading), offered)
        is_set = _is_in(column, [cell for cell in cells if cell is not None])
        is_blank_offered = isinstance(wanted, Except) or None in cells
        return sql.or_(is_set, column.is_(None)) if is_blank_offered else is_set

    def _condition(self, wanted: Filter) -> Condition:
        name, op, values, is_sized = wanted
        if is_sized:
            return _SIZE_TESTS[op](self._magnitude(name), list(values))
        column = self._columns[name]
        if self.domain.slots[name].type == "list":
            holders = self._distinct(name).holders
            values = [cell for item in values for cell in holders.get(item, ())]
        found = _is_in(column, values.tolist() if isinstance(values, np.ndarray) else list(values))
        return sql.or_(column.is_(None), ~found) if op == "not" else found

    def _magnitude(self, name: str) -> Cell:
        column = self._columns[name]
        if self.domain.slots[name].type in ("number", "price") and is_numeric(column):
            if self.remote.engine.dialect.name == "sqlite":
                # SQLite lets a numeric column hold "n/a", and ranks it above every number.
                return sql.case((sql.func.typeof(column).in_(["integer", "real"]), column))
            return column
        cells_of: dict[float, list[Any]] = {}
        for cell, text in self._distinct(name).shown.items():
            if (size := self._size(name, text)) is not None:
                cells_of.setdefault(size, []).append(cell)
        sizes = [(_is_in(column, cells), float(size)) for size, cells in cells_of.items()]
        return sql.case(*sizes) if sizes else sql.cast(sql.null(), sql.Float)

    def _distinct(self, slot: str) -> _Distinct:
        def read() -> _Distinct:
            kind, column = self.domain.slots[slot], self._columns.get(slot)
            found = [] if column is None else self.remote.run(self._select(column).distinct())
            shown = {cell: text for (cell,) in found if (text := self._text(slot, cell))}
            return _indexed(kind, shown)

        distinct: _Distinct = self._fresh(("slot", slot), read)
        return distinct

    def _fresh(self, name: tuple[str, str], read: Callable[[], Any]) -> Any:
        read_at, known = self._known.get(name, (0.0, None))
        if known is None or time.monotonic() - read_at > _FRESH_SECONDS:
            known = read()
            self._known[name] = (time.monotonic(), known)
        return known

    def _text(self, slot: str, cell: Any) -> str:
        return shown_text(self.domain.slots[slot], self.remote.text(cell))


def is_numeric(column: Cell) -> bool:
    return isinstance(column.type, sql.Integer | sql.Numeric | sql.Float)


def _indexed(slot: Slot, shown: Mapping[Any, str]) -> _Distinct:
    if slot.type != "list":
        return _Distinct(shown, Spellings(slot, shown), {})
    holders: dict[str, list[Any]] = {}
    for cell, text in shown.items():
        for item in lists.items(slot, text):
            holders.setdefault(item, []).append(cell)
    return _Distinct(shown, Spellings(slot, {item: item for item in holders}), holders)


def _is_in(column: Cell, cells: list[Any]) -> Condition:
    # Databases limit the parameters of a statement, so SQLAlchemy writes a long list out.
    is_long = len(cells) > _MOST_PARAMETERS
    return column.in_(sql.bindparam(None, cells, expanding=True, literal_execute=is_long))


_SIZE_TESTS: dict[str, Callable[[Cell, list[float]], Condition]] = {
    "equals": lambda column, sizes: column.in_(sizes),
    "any_of": lambda column, sizes: column.in_(sizes),
    "not": lambda column, sizes: column.not_in(sizes) if sizes else column.is_not(None),
    "at_most": lambda column, sizes: operator.le(column, sizes[0]),
    "at_least": lambda column, sizes: operator.ge(column, sizes[0]),
    "under": lambda column, sizes: operator.lt(column, sizes[0]),
    "over": lambda column, sizes: operator.gt(column, sizes[0]),
    "between": lambda column, sizes: column.between(min(sizes), max(sizes)),
}
