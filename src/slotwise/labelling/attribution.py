"""A source for every value in a logged reply, even where the writer's value is not the source's.

A template is filled from the query, so it stays true where the writer miscounted or copied from
the wrong row. What matters is which values belong to one row, and which to the state.
"""

from collections.abc import Iterator, Sequence

from slotwise.core.dialogue import COUNT_SLOT
from slotwise.core.move import MOST_ROWS
from slotwise.core.schema import Slot
from slotwise.core.state import operands
from slotwise.core.template import COUNT, Placeholder
from slotwise.core.values import value_key
from slotwise.dialogue.facts import Facts
from slotwise.tables.lexicon import Lexicon, Mention


def attribute(mentions: Sequence[Mention], facts: Facts, lexicon: Lexicon) -> Iterator[Placeholder]:
    """The placeholder of each mention. The rows that the reply names are first in `facts`."""
    given: dict[tuple[str, int], str] = {}
    subject = 0
    for name, value, *_ in mentions:
        owner = next((one for one in lexicon.own_first if name in one.domain.slots), None)
        if owner is None:
            yield COUNT if name == COUNT_SLOT else Placeholder("booking", name)
            continue
        slot, is_name = owner.domain.slots[name], name == facts.name_slot
        wanted = value_key(slot, value)
        holders = _holders(name, slot, wanted, facts)
        is_stated = wanted in [value_key(slot, one) for one in operands(facts.state.get(name, ""))]
        # A bound that the row happens to meet exactly is said of the row.
        is_of_row = bool(holders) if is_name else subject in holders and slot.comparison != "equals"
        if slot.use == "book" or (is_stated and slot.use == "search" and not is_of_row):
            yield Placeholder("state", name)
        elif owner.table is None and owner.domain.booking_slots:
            yield Placeholder("booking" if slot.use == "fact" else "state", name)
        else:
            # A second value of one slot is another row's.
            rows = [*(holders if is_name else ()), subject, *range(MOST_ROWS)]
            row = next((at for at in rows if given.get((name, at), wanted) == wanted), rows[-1])
            given[name, row] = wanted
            subject = row if is_name else subject
            yield Placeholder("row", name, row)


def _holders(name: str, slot: Slot, wanted: str, facts: Facts) -> list[int]:
    """The positions of the rows that have the value."""
    cells = (row.values.get(name) for row in facts.rows)
    return [at for at, cell in enumerate(cells) if cell and value_key(slot, cell) == wanted]
