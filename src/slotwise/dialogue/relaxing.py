"""The ways out of a search that finds nothing: which wish to drop or widen, and what that gives."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass

from slotwise.core.roles import capacity_slot
from slotwise.core.state import Comparison, Value, operands
from slotwise.core.values import magnitude
from slotwise.dialogue.ordering import in_order
from slotwise.dialogue.points import Wishes
from slotwise.tables.table import Order, Row, Table

FEW = 3
_NEAR_MISS = 0.25
_OF_CONTENTS = ("allerg", "ingredient", "contains")
_ALLERGENS = ("gluten", "nut", "dairy", "lactose", "egg", "soy", "wheat")


@dataclass(frozen=True)
class Relaxation:
    change: Mapping[str, Value | None]
    wishes: Wishes
    """What is then looked for."""
    rows: tuple[Row, ...]
    matches: int
    miss: float | None = None
    """For a bound that is widened, by what share of it the first row misses."""


def relaxations(
    table: Table, wishes: Wishes, firm: Collection[str], excluding_ids: Collection[Hashable]
) -> list[Relaxation]:
    """The least loss first. Room for the party is given up last, and before it the `firm` slots."""
    capacity = capacity_slot(table.domain)

    def relaxed(change: Mapping[str, Value | None], miss: float | None = None) -> Relaxation:
        left = {slot: one for slot, one in {**wishes, **change}.items() if one is not None}
        rows = tuple(table.find(left, limit=FEW, excluding_ids=excluding_ids))
        return Relaxation(change, left, rows, table.count(left, excluding_ids=excluding_ids), miss)

    def loss(one: Relaxation) -> tuple[bool, bool, int]:
        (slot,) = one.change
        kind = 1 if one.miss is None else 0 if one.miss <= _NEAR_MISS else 2
        return slot == capacity, slot in firm, kind

    # A table's first columns tend to say what a row is, and its last ones are the extras.
    vital = {slot: one for slot, one in wishes.items() if _is_vital(table, slot, one)}
    slots = [slot for slot in reversed(table.domain.columns) if slot in wishes.keys() - vital]
    ways = []
    for slot in slots:
        nearest = min(_widenings(table, wishes, slot, excluding_ids), key=_miss, default=None)
        ways.append(relaxed({slot: nearest[0]}, nearest[1]) if nearest else relaxed({slot: None}))
    if found := sorted((one for one in ways if one.matches), key=loss):
        return found
    kept: dict[str, Value] = dict(vital)
    for slot in sorted(wishes, key=lambda one: (one != capacity, one not in firm)):
        if table.count(kept | {slot: wishes[slot]}, excluding_ids=excluding_ids):
            kept[slot] = wishes[slot]
    several = relaxed({slot: None for slot in slots if slot not in kept})
    return [several] if several.matches and several.change else []


def _is_vital(table: Table, slot: str, value: Value) -> bool:
    """Whoever rules an allergen out is never asked to be flexible about it."""
    is_ruled_out = isinstance(value, Comparison) and value.op == "not"
    called = " ".join(table.domain.slot_wordings(slot)).lower()
    if is_ruled_out:
        return table.domain.slots[slot].type == "list" and any(x in called for x in _OF_CONTENTS)
    return value == "yes" and any(f"{x} free" in called.replace("-", " ") for x in _ALLERGENS)


def _miss(widening: tuple[Value, float]) -> float:
    return widening[1]


def _widenings(
    table: Table, wishes: Wishes, slot: str, excluding_ids: Collection[Hashable]
) -> Iterator[tuple[Value, float]]:
    """The wish that just takes in the nearest row on either side, and by how much that misses."""
    value, kind = wishes[slot], table.domain.slots[slot]
    op = kind.comparison if isinstance(value, str) else value.op
    if not table.is_ordered(slot) or op in ("not", "any_of"):
        return
    for text in operands(value):
        wanted = magnitude(kind, text)
        orders: tuple[Order, ...] = (("lowest", slot), ("highest", slot))
        for order in orders if wanted is not None else ():
            is_above = order[0] == "lowest"
            side = Comparison(op="at_least" if is_above else "at_most", value=(text,))
            for row in in_order(table, {**wishes, slot: side}, order, 1, excluding_ids):
                cell = row.values[slot]
                miss = abs((table.size(row, slot) or 0) / wanted - 1) if wanted else 1.0
                if op in ("equals", "between"):
                    yield (
                        Comparison(op="between", value=(cell, cell))
                        if op != kind.comparison
                        else cell,
                        miss,
                    )
                else:
                    yield Comparison(op="at_most" if is_above else "at_least", value=(cell,)), miss
