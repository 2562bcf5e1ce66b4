"""Rows in order: by a number, by an everyday scale such as small to large, or by a wish."""

from collections.abc import Collection, Hashable, Mapping

from slotwise.core.commands import End
from slotwise.core.state import DONTCARE, Comparison, Value
from slotwise.core.text import key
from slotwise.tables.table import Order, Row, Table

_NEAREST_ENDS: dict[str, End] = {
    "at_most": "highest",
    "under": "highest",
    "at_least": "lowest",
    "over": "lowest",
}
_SCALES = [
    {key(word): rank for rank, step in enumerate(scale.split(" < ")) for word in step.split("/")}
    for scale in (
        "xxs < xs/extra small/mini/tiny < s/small < m/medium/regular/standard < l/large/big"
        " < xl/extra large/x-large < xxl/2xl < xxxl/3xl",
        "free < cheap/budget/inexpensive/economy/$/£/€ < moderate/mid-range/standard/$$/££/€€"
        " < expensive/pricey/premium/$$$/£££/€€€ < very expensive/luxury/$$$$/££££/€€€€",
        "none < very low < low < medium/moderate/average < high < very high",
        "beginner/beginners/basic/easy < elementary < intermediate/moderate/medium"
        " < advanced/hard/difficult/challenging < expert",
        "mild < medium < hot/spicy < very hot/extra hot",
        "light < medium < heavy/dark/strong",
        "short < medium/regular < long/tall",
        "poor < fair < good < very good < excellent < like new < new",
        "bronze < silver < gold < platinum",
    )
]


def scale(table: Table, slot: str) -> dict[str, int]:
    """The rank of each value of a column, if most of them are steps of one everyday scale."""
    if table.domain.slots[slot].type not in ("category", "text"):
        return {}
    known = table.spellings(slot)
    texts = known.texts() if len(known) <= max(map(len, _SCALES)) else []
    ranks = max(({t: one[key(t)] for t in texts if key(t) in one} for one in _SCALES), key=len)
    return ranks if len(ranks) > max(1, len(texts) / 2) else {}


def has_order(table: Table, slot: str) -> bool:
    return table.is_ordered(slot) or bool(scale(table, slot))


def size(table: Table, row: Row, slot: str) -> float | None:
    if table.is_ordered(slot):
        return table.size(row, slot)
    ranks = {key(text): rank for text, rank in scale(table, slot).items()}
    return ranks.get(key(row.values.get(slot, "")))


def opposite(end: End) -> End:
    return "highest" if end == "lowest" else "lowest"


def first_by(table: Table, rows: Collection[Row], order: Order) -> list[Row]:
    """Those of `rows` that come first: several in a tie, and none if none has a value."""
    sizes = {row: one for row in rows if (one := size(table, row, order[1])) is not None}
    best = (min if order[0] == "lowest" else max)(sizes.values(), default=None)
    return [row for row, one in sizes.items() if one == best]


def past(table: Table, row: Row, order: Order) -> Value:
    """The wish that rows meet if they come before `row` in the order."""
    end, slot = order
    if table.is_ordered(slot):
        return Comparison(op="under" if end == "lowest" else "over", value=(row.values[slot],))
    own, sign = size(table, row, slot) or 0, -1 if end == "lowest" else 1
    steps = tuple(text for text, rank in scale(table, slot).items() if sign * (rank - own) > 0)
    return Comparison(op="any_of", value=steps or ("",))


def in_order(
    table: Table,
    wishes: Mapping[str, Value],
    order: Order | None,
    limit: int,
    excluding_ids: Collection[Hashable] = (),
) -> list[Row]:
    order = order or _from_the_bound(table, wishes)
    if order is None or table.is_ordered(order[1]) or not scale(table, order[1]):
        return table.find(wishes, limit=limit, order=order, excluding_ids=excluding_ids)
    end, slot = order
    ranks, held = scale(table, slot), set(map(key, table.tally(slot, wishes)))
    return [
        row
        for step in sorted(ranks, key=ranks.__getitem__, reverse=end == "highest")
        if key(step) in held
        for row in table.find({**wishes, slot: step}, limit=limit, excluding_ids=excluding_ids)
    ][:limit]


def _from_the_bound(table: Table, wishes: Mapping[str, Value]) -> Order | None:
    """Whoever must arrive by noon wants the last train that does, and not the dawn's."""
    if table.domain.order:
        return None
    bounds = [
        (_NEAREST_ENDS.get(kind.comparison if isinstance(value, str) else value.op), slot)
        for slot, value in wishes.items()
        if value != DONTCARE and (kind := table.domain.columns.get(slot))
        if kind.type in ("time", "date")
    ]
    # With a bound at each end, the earliest that meets both.
    return max(((end, slot) for end, slot in bounds if end), default=None)
