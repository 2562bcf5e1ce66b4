"""One domain's rows, and the query that a state makes on them.

Text is never compared by a database, each of which has its own idea of case and accents. A wanted
value is looked up among the column's distinct spellings, and the query gets those.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from slotwise.core.schema import Domain, Order
from slotwise.core.state import DONTCARE, Value, operands
from slotwise.core.text import key
from slotwise.core.values import stated_bound, value_key
from slotwise.tables import lists, namesakes
from slotwise.tables.amounts import cell_size, is_one_amount, measured_size, shared_unit
from slotwise.tables.index import Filter
from slotwise.tables.spellings import Spellings, other_numbers

__all__ = ["MATCH_CAP", "Order", "Row", "Table"]

MATCH_CAP = 1000
_TEXTS_MEASURED = 200
_LONGEST_VALUE = 120
_BOUNDS = ("at_most", "at_least", "under", "over", "between")

Constraints = Mapping[str, Value]
Ids = Collection[Hashable]


@dataclass(frozen=True)
class Row:
    id: Hashable
    values: Mapping[str, str] = field(compare=False)
    """Public slot → text to show; an empty cell is left out."""


class Table(ABC):
    """A constraint or an order on a slot that is hidden, or no column, is ignored."""

    live = False
    """Whether the rows can change between two queries."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self._measures: dict[str, str] = {}

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def spellings(self, slot: str) -> Spellings:
        """The distinct values of a column, or the items of a list column."""

    @abstractmethod
    def cell(self, row: Row, slot: str) -> str:
        """One cell, also of a hidden column that bookings need. For code's own use."""

    @abstractmethod
    def again(self, rows: Sequence[Row]) -> list[Row | None]:
        """Where each of `rows`, stored some time ago, is now; `None` if it is gone."""

    def prepare(self) -> None:
        """Build the look-ups now, so that the first turn is as quick as the rest."""
        domain = self.domain
        for name, slot in domain.stored.items():
            is_spelt = name in domain.searchable and not slot.is_ordered
            if is_spelt or name in (domain.name_slot, domain.id_slot):
                self.spellings(name)
            if name == domain.name_slot or (is_spelt and slot.type == "text"):
                self.spellings(name).words  # noqa: B018 - built at first use

    # Queries

    def effective(self, state: Constraints) -> Constraints:
        """`state`, less the constraints that would hide a row which the user has named."""
        name = self.domain.name_slot or ""
        if name not in state or self.count(state) or not self.count({name: state[name]}):
            return state
        return {s: value for s, value in state.items() if s == name or s not in self.domain.columns}

    def count(
        self, constraints: Constraints, *, excluding_ids: Ids = (), cap: int | None = MATCH_CAP
    ) -> int:
        """How many rows match, up to `cap`."""
        return self._count(self._filters(constraints), excluding_ids, cap)

    def find(
        self,
        constraints: Constraints,
        *,
        limit: int | None = None,
        order: Order | None = None,
        among: Collection[Row] | None = None,
        excluding: Collection[Row] = (),
        excluding_ids: Ids = (),
    ) -> list[Row]:
        """Matching rows in the domain's order, or those with a magnitude from one of its ends."""
        filters = self._filters(constraints)
        if order and self.is_ordered(order[1]):
            filters.append(Filter(order[1], "not", [], is_sized=True))
        else:
            order = self.domain.default_order
        allowed = None if among is None else [row.id for row in among]
        refused = [*excluding_ids, *(row.id for row in excluding)]
        return self._find(filters, limit, order, allowed, refused)

    def tally(self, slot: str, constraints: Constraints) -> dict[str, int]:
        """Each value of `slot` → how many matching rows have it, commonest first."""
        if slot not in self.domain.columns:
            return {}
        counts: Counter[str] = Counter()
        spelt: dict[str, str] = {}
        for text, count in self._tally(slot, self._filters(constraints)).items():
            if text and count:
                size = self._size(slot, text) if self.is_ordered(slot) else None
                same = value_key(self.domain.slots[slot], text) if size is None else repr(size)
                counts[spelt.setdefault(same, text)] += count
        return dict(counts.most_common())

    # Cells

    def is_ordered(self, slot: str) -> bool:
        """Whether `slot` can be bounded and ordered by, as a text such as "8.9 kg" can."""
        kind = self.domain.columns.get(slot)
        return kind is not None and (kind.is_ordered or bool(self.measure(slot)))

    def measure(self, slot: str) -> str:
        """The unit of a column's magnitudes, as declared or as its cells give it."""
        if slot not in self._measures:
            kind = self.domain.columns.get(slot)
            if kind is None or kind.type not in ("text", "category", "number"):
                return ""
            is_code = slot in (self.domain.name_slot, self.domain.id_slot)
            declared = kind.measure if kind.type == "number" else None
            self._measures[slot] = "" if is_code else declared or shared_unit(self._sample(slot))
        return self._measures[slot]

    def holds_prose(self, slot: str) -> bool:
        """Whether a column's cells are sentences, which nobody says in full."""
        texts = list(islice(filter(None, self._sample(slot)), _TEXTS_MEASURED))
        return sum(map(len, texts)) > _LONGEST_VALUE * len(texts)

    def size(self, row: Row, slot: str) -> float | None:
        """Where a row lies on a slot's scale: for "£12 (concessions £10)", at 12."""
        return self._size(slot, row.values.get(slot, "")) if self.is_ordered(slot) else None

    def amount(self, row: Row, slot: str) -> float | None:
        """As `size`, but only of a cell that states one amount, so that a total is right."""
        size = self.size(row, slot)
        is_exact = size is not None and is_one_amount(self.domain.slots[slot], row.values[slot])
        return size if is_exact else None

    def items(self, row: Row, slot: str) -> list[str]:
        """The items of a list cell, or any other cell as one item."""
        if slot not in row.values:
            return []
        kind = self.domain.slots[slot]
        return lists.items(kind, row.values[slot]) if kind.type == "list" else [row.values[slot]]

    def has(self, row: Row, slot: str, value: Value) -> bool:
        return slot in self.domain.columns and bool(self.find({slot: value}, among=[row]))

    # Telling rows apart

    def namesakes(self, row: Row) -> list[Row]:
        """The rows with the name of `row`, itself among them, in the table's order."""
        return self._having(self.domain.name_slot, self._name(row)) or [row]

    def telling_slots(self, rows: Sequence[Row]) -> list[str]:
        """A few slots whose values tell `rows` apart, as far as any do."""
        return namesakes.telling_slots(self.domain, [row.values for row in rows])

    def title(self, row: Row) -> str:
        """The row's name, with just enough to tell it from its namesakes: "Yoga (Monday)"."""
        name = self._name(row)
        return self._titles(name).get(row.id, name) if name else ""

    def identity(self, row: Row) -> str:
        """What bookings know a row by. It outlives a reload of the table, as `row.id` may not."""
        own = self.cell(row, self.domain.id_slot) if self.domain.id_slot else ""
        return own or self.title(row) or str(row.id)

    def identified(self, identity: str) -> list[Row]:
        """The row that has or had `identity`. A bare name gives all the rows that share it."""
        domain = self.domain
        rows = self._having(domain.id_slot, identity) or self._having(domain.name_slot, identity)
        if rows:
            return rows
        for name, details in namesakes.readings(identity):
            if rows := self._having(domain.name_slot, name):
                fitting = namesakes.fitting(domain, [row.values for row in rows], details)
                return [rows[at] for at in fitting]
        nameless = [Row(int(identity) if identity.isdecimal() else identity, {})]
        return [row for row in self.find({}, among=nameless) if self.identity(row) == identity]

    def _titles(self, name: str) -> Mapping[Hashable, str]:
        """Row id → title, for the rows called `name` if there are several."""
        rows = self._having(self.domain.name_slot, name)
        if len(rows) < 2:
            return {}
        titles = namesakes.titles(self.domain, [row.values for row in rows])
        return {row.id: title for row, title in zip(rows, titles, strict=True)}

    def _name(self, row: Row) -> str:
        return row.values.get(self.domain.name_slot or "", "")

    def _having(self, slot: str | None, text: str) -> list[Row]:
        """The rows with exactly `text` in a column, which may be hidden."""
        if slot is None or not text:
            return []
        spellings = self.spellings(slot)
        cells = spellings.cells(value_key(self.domain.slots[slot], text))
        if slot == self.domain.id_slot:  # "A-11" and "A1-1" have one key
            cells = [cell for cell in cells if spellings.shown[cell] == text]
        else:
            cells = [cell for cell in cells if key(spellings.shown[cell]) == key(text)]
        return (
            self._find([Filter(slot, "any_of", cells)], MATCH_CAP, None, None, ()) if cells else []
        )

    # From constraints to filters

    def _size(self, slot: str, text: str) -> float | None:
        kind = self.domain.slots[slot]
        if kind.is_ordered and kind.type != "number":
            return cell_size(kind, text)
        return measured_size(kind, text, self.measure(slot)) if text else None

    def _filters(self, constraints: Constraints) -> list[Filter]:
        return [
            one
            for slot, value in constraints.items()
            if value != DONTCARE and slot in self.domain.columns
            for one in self._slot_filters(slot, value)
        ]

    def _slot_filters(self, name: str, value: Value) -> Iterator[Filter]:
        slot, wanted = self.domain.slots[name], operands(value)
        op: str = slot.comparison if isinstance(value, str) else value.op
        if op == "all_of":
            for text in wanted:
                yield from self._slot_filters(name, text)
            return
        if self.is_ordered(name) and (
            slot.is_ordered or op in _BOUNDS or self._is_bare(name, wanted)
        ):
            read = (self._size(name, text) for text in wanted)
            if None not in (sizes := list(read)):
                stated = isinstance(value, str) and stated_bound(value)
                yield Filter(name, stated or op, sizes, is_sized=True)
                return
        if op in _BOUNDS and not isinstance(value, str):
            # Dropping a bound that cannot be read would offer rows that the user ruled out.
            yield Filter(name, "any_of", [])
        elif len(wanted) == 1:
            yield Filter(name, op, self._cells(name, wanted[0]))
        else:
            yield Filter(name, op, [cell for text in wanted for cell in self._cells(name, text)])

    def _is_bare(self, name: str, wanted: Sequence[str]) -> bool:
        """Whether a measure is given otherwise than its cells spell it: "16" for "16 GB"."""
        return not all(len(self._cells(name, text)) for text in wanted)

    def _cells(self, name: str, text: str) -> Any:
        """The value itself, in the singular or the plural; or else all that have its words."""
        slot, spellings = self.domain.slots[name], self.spellings(name)
        wanted = value_key(slot, text)
        if slot.type == "text" or name == self.domain.name_slot:
            return spellings.cells(wanted) or spellings.cells_with(text)
        forms = (wanted, *other_numbers(wanted))
        if slot.type == "list":  # whose tags are seldom spelt one way
            cells = [cell for form in forms for cell in spellings.cells(form)]
        else:
            cells = next(filter(None, map(spellings.cells, forms)), [])
        is_listed = any(key(one) == wanted for one in slot.values)
        is_open = slot.type in ("category", "list") and not (cells or is_listed)
        return spellings.cells_of_kind(text) if is_open else cells

    # What each kind of table does in its own way

    @abstractmethod
    def _sample(self, slot: str) -> Collection[str]:
        """Distinct texts of a column: all of them, unless they are costly to fetch."""

    @abstractmethod
    def _count(self, filters: Sequence[Filter], refused: Ids, cap: int | None) -> int: ...

    @abstractmethod
    def _tally(self, slot: str, filters: Sequence[Filter]) -> Mapping[str, int]: ...

    @abstractmethod
    def _find(
        self,
        filters: Sequence[Filter],
        limit: int | None,
        order: Order | None,
        allowed: Ids | None,
        refused: Ids,
    ) -> list[Row]:
        """Rows without a magnitude come last in `order`."""
