"""One domain's rows behind SQLAlchemy Core, and the query that a state makes on them.

Text is never compared in SQL, where every database has its own idea of case and accents. A
wanted value is looked up among the column's distinct spellings, and SQL gets those. A table
from a file has an `Index` too, which picks the rows that SQL then fetches.
"""

import operator
import threading
import time
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import sqlalchemy as sql
from pydantic import TypeAdapter

from slotwise.core.schema import Domain
from slotwise.core.state import DONTCARE, Value, operands
from slotwise.core.values import magnitude, stated_bound, value_key
from slotwise.tables.columns import shown_text
from slotwise.tables.connecting import explained
from slotwise.tables.index import Filter, Index
from slotwise.tables.sheet import cell_text
from slotwise.tables.spellings import Spellings

MATCH_CAP = 1000
_LIVE_SPELLINGS_SECONDS = 30
_MOST_IDS_A_QUERY = 10_000
_KEYS_STORED_AS_TEXT = (sql.Uuid, sql.Date, sql.DateTime, sql.Numeric)

Condition = sql.ColumnElement[bool]
Order = tuple[Literal["lowest", "highest"], str]


@dataclass(frozen=True)
class Row:
    id: Hashable
    values: Mapping[str, str] = field(compare=False)
    """Slot → text to show; an empty cell is left out."""


@dataclass(frozen=True)
class Layout:
    """Where a domain's slots are in one SQL table."""

    table: sql.Table
    id: sql.ColumnElement[Any]
    cells: Mapping[str, sql.ColumnElement[Any]]
    magnitudes: Mapping[str, sql.ColumnElement[Any]]
    """Numeric columns, for those ordered slots that have one."""


class Table:
    def __init__(
        self,
        domain: Domain,
        engine: sql.Engine,
        layout: Layout,
        *,
        live: bool,
        index: Index | None = None,
    ) -> None:
        self.domain = domain
        self.live = live
        self._engine = engine
        self._layout = layout
        self._index = index
        self._spellings: dict[str, tuple[float, Spellings]] = {}
        # The embedded database is one connection, shared by every thread.
        self._lock = threading.Lock()
        # Now, so that the first turn is as quick as the rest.
        for name, slot in domain.columns.items():
            if name == domain.name_slot or (slot.use == "search" and not slot.is_ordered):
                self.spellings(name)

    def __len__(self) -> int:
        if self._index:
            return self._index.length
        return int(self._run(sql.select(sql.func.count()).select_from(self._layout.table))[0][0])

    def spellings(self, slot: str) -> Spellings:
        """The distinct values of a column. Those of a live table are read again as they age."""
        read_at, known = self._spellings.get(slot, (0.0, None))
        if known is None or (self.live and time.monotonic() - read_at > _LIVE_SPELLINGS_SECONDS):
            if self._index and slot in self._index.codes:
                shown = {text: text for text in self._index.codes[slot].of_text if text}
            else:
                found = self._run(sql.select(self._layout.cells[slot]).distinct())
                shown = {cell: text for (cell,) in found if (text := self._text(slot, cell))}
            known = Spellings(self.domain.slots[slot], shown)
            self._spellings[slot] = (time.monotonic(), known)
        return known

    def effective(self, state: Mapping[str, Value]) -> Mapping[str, Value]:
        """`state`, less the constraints that would hide a row which the user has named."""
        name = self.domain.name_slot
        if (
            name is None
            or name not in state
            or self.count(state)
            or not self.count({name: state[name]})
        ):
            return state
        return {s: value for s, value in state.items() if s == name or s not in self.domain.columns}

    def count(self, constraints: Mapping[str, Value]) -> int:
        """How many rows match, up to `MATCH_CAP`."""
        filters = self._filters(constraints)
        if self._index and self._index.covers(filters):
            return min(self._index.count(filters), MATCH_CAP)
        capped = sql.select(self._layout.id).where(*map(self._condition, filters)).limit(MATCH_CAP)
        return int(self._run(sql.select(sql.func.count()).select_from(capped.subquery()))[0][0])

    def find(
        self,
        constraints: Mapping[str, Value],
        *,
        limit: int | None = None,
        order: Order | None = None,
        among: Collection[Row] | None = None,
        excluding: Collection[Row] = (),
    ) -> list[Row]:
        """Matching rows in the table's order, or from the lowest or highest by a slot."""
        layout, filters = self._layout, self._filters(constraints)
        query = sql.select(layout.id, *layout.cells.values())
        if self._index and self._index.covers(filters):
            allowed = None if among is None else [row.id for row in among]
            ids = self._index.find(filters, limit, order, allowed, [row.id for row in excluding])
            found = {
                row.id: row
                for at in range(0, len(ids), _MOST_IDS_A_QUERY)
                for row in self._rows(query.where(layout.id.in_(ids[at : at + _MOST_IDS_A_QUERY])))
            }
            return [found[row_id] for row_id in ids]
        query = query.where(*map(self._condition, filters))
        if among is not None:
            query = query.where(layout.id.in_([row.id for row in among]))
        if excluding:
            query = query.where(layout.id.not_in([row.id for row in excluding]))
        if order:
            size = self._magnitude(order[1])
            query = query.where(size.is_not(None))
            query = query.order_by(size.asc() if order[0] == "lowest" else size.desc())
        return self._rows(query.order_by(layout.id).limit(limit))

    def again(self, rows: Sequence[Row]) -> list[Row | None]:
        """Where each of `rows`, stored some time ago, is now; `None` if it is gone.

        A file's ids are positions, which an edit shifts, so there a row is known by its values.
        """
        keyed = [Row(self._as_id(row.id), row.values) for row in rows]
        found = {row.id: row for row in self.find({}, among=keyed)} if rows else {}
        if self.live:
            return [found.get(row.id) for row in keyed]
        return [
            same if (same := found.get(row.id)) and same.values == row.values else self._moved(row)
            for row in keyed
        ]

    def _as_id(self, stored: Hashable) -> Hashable:
        """JSON has made text of a key that is a UUID, a date or a decimal."""
        is_text = isinstance(stored, str) and self.live
        if not is_text or not isinstance(self._layout.id.type, _KEYS_STORED_AS_TEXT):
            return stored
        key: Hashable = TypeAdapter(self._layout.id.type.python_type).validate_python(stored)
        return key

    def _moved(self, row: Row) -> Row | None:
        name = self.domain.name_slot
        slots = (
            [name] if name else [s for s, k in self.domain.searchable.items() if not k.is_ordered]
        )
        near = self.find({s: row.values[s] for s in slots if s in row.values}, limit=MATCH_CAP)
        same = [one for one in near if one.values == row.values]
        namesakes = [one for one in near if name and one.values.get(name) == row.values.get(name)]
        return next(iter(same + namesakes), None)

    def _rows(self, query: sql.Executable) -> list[Row]:
        rows = []
        for record in self._run(query):
            cells: Sequence[Any] = record[1:]
            pairs = zip(self._layout.cells, cells, strict=True)
            texts = {slot: text for slot, cell in pairs if (text := self._text(slot, cell))}
            rows.append(Row(record[0], texts))
        return rows

    def _text(self, slot: str, cell: Any) -> str:
        return shown_text(self.domain.slots[slot], cell_text(cell)) if self.live else str(cell)

    def _filters(self, constraints: Mapping[str, Value]) -> list[Filter]:
        return [
            self._filter(slot, value)
            for slot, value in constraints.items()
            if value != DONTCARE and slot in self._layout.cells
        ]

    def _filter(self, name: str, value: Value) -> Filter:
        slot, wanted = self.domain.slots[name], operands(value)
        op: str = slot.comparison if isinstance(value, str) else value.op
        if slot.is_ordered:
            sizes = [size for text in wanted if (size := magnitude(slot, text)) is not None]
            if len(sizes) < len(wanted):
                # Dropping a bound that cannot be read would offer rows that the user ruled out.
                return Filter(name, "any_of", [])
            return Filter(name, (isinstance(value, str) and stated_bound(value)) or op, sizes)
        if op not in ("equals", "any_of", "not"):
            return Filter(name, "any_of", [])
        spellings, is_name = self.spellings(name), name == self.domain.name_slot
        cells: list[Any] = []
        for text in wanted:
            exact = spellings.cells(value_key(slot, text))
            cells += exact or (spellings.cells_starting(text, MATCH_CAP) if is_name else [])
        return Filter(name, op, cells)

    def _condition(self, wanted: Filter) -> Condition:
        name, op, values = wanted
        if self.domain.slots[name].is_ordered:
            return _SIZE_TESTS[op](self._magnitude(name), values)
        column = self._layout.cells[name]
        return (
            sql.or_(column.is_(None), column.not_in(values)) if op == "not" else column.in_(values)
        )

    def _magnitude(self, name: str) -> sql.ColumnElement[Any]:
        if name in self._layout.magnitudes:
            column = self._layout.magnitudes[name]
            if self.live and self._engine.dialect.name == "sqlite":
                # SQLite lets a numeric column hold "n/a", and ranks it above every number.
                return sql.case((sql.func.typeof(column).in_(["integer", "real"]), column))
            return column
        column, slot = self._layout.cells[name], self.domain.slots[name]
        shown = self.spellings(name).shown.items()
        sizes = [(column == cell, magnitude(slot, text)) for cell, text in shown]
        return sql.case(*sizes) if sizes else sql.null()

    def _run(self, query: sql.Executable) -> Sequence[sql.Row[Any]]:
        with explained(self._engine.url), self._lock, self._engine.connect() as connection:
            return connection.execute(query).all()


_SIZE_TESTS: dict[str, Callable[[sql.ColumnElement[Any], list[float]], Condition]] = {
    "equals": lambda column, sizes: column.in_(sizes),
    "any_of": lambda column, sizes: column.in_(sizes),
    "not": lambda column, sizes: column.not_in(sizes),
    "at_most": lambda column, sizes: operator.le(column, sizes[0]),
    "at_least": lambda column, sizes: operator.ge(column, sizes[0]),
    "between": lambda column, sizes: column.between(min(sizes), max(sizes)),
}
