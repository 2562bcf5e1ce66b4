"""A table that was read from a file, and is held in arrays."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotwise.core.schema import Domain, Order
from slotwise.core.values import value_key
from slotwise.tables import lists
from slotwise.tables.index import Column, Filter, Items, Mask, Sizes, marked
from slotwise.tables.spellings import Spellings
from slotwise.tables.table import MATCH_CAP, Ids, Row, Table
from slotwise.tables.variants import Variants

_ROWS_A_STEP = 65_536


@dataclass(frozen=True)
class Source:
    """What is kept of the file besides the slots."""

    shaping: Mapping[str, Column] = field(default_factory=dict)
    """The columns that `where` and `variants` name, by heading."""
    has_short_rows: bool = False


class MemoryTable(Table):
    """Row ids count from 1, in the table's order."""

    def __init__(
        self,
        domain: Domain,
        length: int,
        columns: Mapping[str, Column],
        variants: Variants | None,
        source: Source,
    ) -> None:
        super().__init__(domain)
        self.columns, self.variants, self.source = columns, variants, source
        self._length = length
        self._spellings: dict[str, Spellings] = {}
        self._sizes: dict[tuple[str, bool], Sizes] = {}
        self._items: dict[tuple[str, bool], Items] = {}
        self._known_titles: dict[int, Mapping[Hashable, str]] = {}

    def __len__(self) -> int:
        return self._length

    def prepare(self) -> None:
        super().prepare()
        for name in filter(self.is_ordered, self.domain.columns):
            self._sizes_of(name).rankings  # noqa: B018 - built at first use

    def spellings(self, slot: str) -> Spellings:
        if slot not in self._spellings:
            kind = self.domain.slots[slot]
            if kind.type == "list":
                self._spellings[slot] = Spellings(kind, {one: one for one in self._items_of(slot)})
            else:
                is_held = slot in self.columns
                texts = enumerate(
                    self._column(slot, self._is_a_choice(slot)).texts if is_held else ()
                )
                self._spellings[slot] = Spellings(kind, {at: text for at, text in texts if text})
        return self._spellings[slot]

    def cell(self, row: Row, slot: str) -> str:
        positions = self._positions([row.id])
        return self.columns[slot][positions[0]] if positions and slot in self.columns else ""

    def again(self, rows: Sequence[Row]) -> list[Row | None]:
        """Ids are positions, which an edit shifts, so a row is known by its values."""
        found = {row.id: row for row in self._rows(self._positions([row.id for row in rows]))}
        return [
            same if (same := found.get(row.id)) and same.values == row.values else self._moved(row)
            for row in rows
        ]

    def _titles(self, name: str) -> Mapping[Hashable, str]:
        """Bookings ask for that of every row, so most are answered without a query."""
        slot = self.domain.name_slot or ""
        cells = self.spellings(slot).cells(value_key(self.domain.slots[slot], name))
        if not cells or (len(cells) == 1 and not self._is_name_repeated[cells[0]]):
            return {}
        if cells[0] not in self._known_titles:
            self._known_titles[cells[0]] = super()._titles(name)
        return self._known_titles[cells[0]]

    @cached_property
    def _is_name_repeated(self) -> Mask:
        return np.bincount(self.columns[self.domain.name_slot or ""].codes) > 1

    def _moved(self, row: Row) -> Row | None:
        domain = self.domain
        known = {slot: text for slot, text in row.values.items() if slot in domain.columns}
        if len(same := self._having(domain.id_slot, known.get(domain.id_slot or "", ""))) == 1:
            return same[0]
        if domain.name_slot:
            near = self._having(domain.name_slot, self._name(row))
            return max(near, key=lambda one: len(one.values.items() & known.items()), default=None)
        spelt = [s for s, slot in domain.searchable.items() if slot.type in ("category", "text")]
        near = self.find({slot: known[slot] for slot in spelt if slot in known}, limit=MATCH_CAP)
        return next((one for one in near if one.values == known), None)

    def _sample(self, slot: str) -> Collection[str]:
        return self.columns[slot].texts

    def _count(self, filters: Sequence[Filter], refused: Ids, cap: int | None) -> int:
        count = int(np.count_nonzero(self._matching(filters, refused)))
        return count if cap is None else min(count, cap)

    def _tally(self, slot: str, filters: Sequence[Filter]) -> Mapping[str, int]:
        is_list = self.domain.slots[slot].type == "list"
        counted = self._items_of(slot) if is_list else self.columns[slot]
        return counted.tally(self._matching(filters))

    def _find(
        self,
        filters: Sequence[Filter],
        limit: int | None,
        order: Order | None,
        allowed: Ids | None,
        refused: Ids,
    ) -> list[Row]:
        mask = self._matching(filters, refused)
        if allowed is not None:
            mask &= marked(self._positions(allowed), self._length)
        matches = int(np.count_nonzero(mask))
        wanted = matches if limit is None else min(limit, matches)
        ranking = self._sizes_of(order[1]).rankings[order[0]] if order else None
        positions: list[int] = []
        step: NDArray[Any]
        for start in range(0, self._length, _ROWS_A_STEP):
            if len(positions) == wanted:
                break
            if ranking is None:
                step = np.flatnonzero(mask[start : start + _ROWS_A_STEP]) + start
            else:
                step = ranking[start : start + _ROWS_A_STEP]
                step = step[mask.take(step)]
            positions += step[: wanted - len(positions)].tolist()
        return self._rows(positions)

    def _rows(self, positions: Sequence[int]) -> list[Row]:
        public = [(slot, self.columns[slot]) for slot in self.domain.columns]
        return [
            Row(at + 1, {slot: text for slot, column in public if (text := column[at])})
            for at in positions
        ]

    def _positions(self, ids: Ids) -> list[int]:
        # A stored conversation can hold rows of a table that has since been replaced.
        return [one - 1 for one in ids if isinstance(one, int) and 0 < one <= self._length]

    def _matching(self, filters: Sequence[Filter], refused: Ids = ()) -> Mask:
        mask = np.ones(self._length, np.bool_)
        mask[self._positions(refused)] = False
        by_variant = []
        for wanted in filters:
            if self._is_met_by_one_variant(wanted, filters):
                by_variant.append(self._meeting(wanted, of_variants=True))
            else:
                mask &= self._meeting(wanted, of_variants=False)
        if self.variants and by_variant:
            mask &= marked(self.variants.products[np.all(by_variant, axis=0)], self._length)
        return mask

    def _is_met_by_one_variant(self, wanted: Filter, filters: Sequence[Filter]) -> bool:
        """A size, a colour and a price must hold of one variant. Two sizes cannot."""
        if not self.variants or wanted.slot not in self.variants.columns:
            return False
        if self.domain.slots[wanted.slot].type == "list":
            return sum(one.slot == wanted.slot for one in filters) == 1
        return wanted.is_sized or self._is_a_choice(wanted.slot)

    def _is_a_choice(self, slot: str) -> bool:
        """Whether each variant has its own value, as "in stock" has."""
        is_varied = self.variants is not None and slot in self.variants.columns
        return is_varied and self.domain.slots[slot].type in ("category", "yesno")

    def _meeting(self, wanted: Filter, *, of_variants: bool) -> Mask:
        if wanted.is_sized:
            return self._sizes_of(wanted.slot, of_variants).matching(wanted)
        if self.domain.slots[wanted.slot].type == "list":
            return self._items_of(wanted.slot, of_variants).matching(wanted)
        return self._column(wanted.slot, of_variants).matching(wanted)

    def _sizes_of(self, slot: str, of_variants: bool = False) -> Sizes:
        if (slot, of_variants) not in self._sizes:
            column = self._column(slot, of_variants)
            sizes = [self._size(slot, text) for text in column.texts]
            self._sizes[slot, of_variants] = Sizes(column, sizes)
        return self._sizes[slot, of_variants]

    def _items_of(self, slot: str, of_variants: bool = False) -> Items:
        if (slot, of_variants) not in self._items:
            column, kind = self._column(slot, of_variants), self.domain.slots[slot]
            items = [lists.items(kind, text) for text in column.texts]
            self._items[slot, of_variants] = Items(column, items)
        return self._items[slot, of_variants]

    def _column(self, slot: str, of_variants: bool) -> Column:
        return self.variants.columns[slot] if self.variants and of_variants else self.columns[slot]
