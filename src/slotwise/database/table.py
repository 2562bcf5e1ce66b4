"""One domain's rows behind SQLAlchemy Core, and the query that a state makes on them.

Text is never compared in SQL, where every database has its own idea of case and accents. A
wanted value is looked up among the column's distinct spellings, and SQL gets those.
"""

import operator
import threading
import time
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal

import sqlalchemy as sql

from slotwise.core.errors import ProjectError
from slotwise.core.schema import Domain
from slotwise.core.state import DONTCARE, Value, operands
from slotwise.core.values import magnitude, value_key
from slotwise.database.spellings import Spellings

MATCH_CAP = 1000
_LIVE_SPELLINGS_SECONDS = 30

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
    def __init__(self, domain: Domain, engine: sql.Engine, layout: Layout, *, live: bool) -> None:
        self.domain = domain
        self.live = live
        self._engine = engine
        self._layout = layout
        self._spellings: dict[str, tuple[float, Spellings]] = {}
        # The embedded database is one connection, shared by every thread.
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return int(self._run(sql.select(sql.func.count()).select_from(self._layout.table))[0][0])

    def spellings(self, slot: str) -> Spellings:
        """The distinct values of a column. Those of a live table are read again as they age."""
        read_at, known = self._spellings.get(slot, (0.0, None))
        if known is None or (self.live and time.monotonic() - read_at > _LIVE_SPELLINGS_SECONDS):
            cells = [cell for (cell,) in self._run(sql.select(self._layout.cells[slot]).distinct())]
            shown = {cell: text for cell in cells if (text := _text(cell))}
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
        capped = sql.select(self._layout.id).where(*self._where(constraints)).limit(MATCH_CAP)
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
        layout = self._layout
        query = sql.select(layout.id, *layout.cells.values()).where(*self._where(constraints))
        if among is not None:
            query = query.where(layout.id.in_([row.id for row in among]))
        if excluding:
            query = query.where(layout.id.not_in([row.id for row in excluding]))
        if order:
            size = self._magnitude(order[1])
            query = query.where(size.is_not(None))
            query = query.order_by(size.asc() if order[0] == "lowest" else size.desc())
        rows = []
        for row_id, *cells in self._run(query.order_by(layout.id).limit(limit)):
            texts = zip(layout.cells, map(_text, cells), strict=True)
            rows.append(Row(row_id, {slot: text for slot, text in texts if text}))
        return rows

    def _where(self, constraints: Mapping[str, Value]) -> list[Condition]:
        return [
            self._condition(slot, value)
            for slot, value in constraints.items()
            if value != DONTCARE and slot in self._layout.cells
        ]

    def _condition(self, name: str, value: Value) -> Condition:
        slot = self.domain.slots[name]
        op = slot.comparison if isinstance(value, str) else value.op
        if not slot.is_ordered:
            return self._text_condition(name, op, operands(value))
        sizes = [size for text in operands(value) if (size := magnitude(slot, text)) is not None]
        if len(sizes) < len(operands(value)):
            # Dropping a bound that cannot be read would offer rows that the user ruled out.
            return sql.false()
        return _SIZE_TESTS[op](self._magnitude(name), sizes)

    def _text_condition(self, name: str, op: str, wanted: Sequence[str]) -> Condition:
        column, spellings = self._layout.cells[name], self.spellings(name)
        cells: list[Any] = []
        for text in wanted:
            exact = spellings.cells(value_key(self.domain.slots[name], text))
            is_name = name == self.domain.name_slot
            cells += exact or (spellings.cells_starting(text, MATCH_CAP) if is_name else [])
        if op == "not":
            return sql.or_(column.is_(None), column.not_in(cells))
        return column.in_(cells) if op in ("equals", "any_of") else sql.false()

    def _magnitude(self, name: str) -> sql.ColumnElement[Any]:
        if name in self._layout.magnitudes:
            return self._layout.magnitudes[name]
        column, slot = self._layout.cells[name], self.domain.slots[name]
        shown = self.spellings(name).shown.items()
        sizes = [(column == cell, magnitude(slot, text)) for cell, text in shown]
        return sql.case(*sizes) if sizes else sql.null()

    def _run(self, query: sql.Executable) -> Sequence[sql.Row[Any]]:
        try:
            with self._lock, self._engine.connect() as connection:
                return connection.execute(query).all()
        except sql.exc.DBAPIError as error:
            raise ProjectError(f"{self._engine.url}: {error.orig}") from error


_SIZE_TESTS: dict[str, Callable[[sql.ColumnElement[Any], list[float]], Condition]] = {
    "equals": lambda column, sizes: column.in_(sizes),
    "any_of": lambda column, sizes: column.in_(sizes),
    "not": lambda column, sizes: column.not_in(sizes),
    "at_most": lambda column, sizes: operator.le(column, sizes[0]),
    "at_least": lambda column, sizes: operator.ge(column, sizes[0]),
    "between": lambda column, sizes: column.between(min(sizes), max(sizes)),
}


def _text(cell: Any) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, float | Decimal) and cell % 1 == 0:
        return str(int(cell))
    return "" if cell is None else str(cell).strip()
