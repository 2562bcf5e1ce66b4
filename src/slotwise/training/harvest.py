"""The values that users searched for, so that they are known even where no row has them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from slotwise.core.dialogue import Dialogue
from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE, operands
from slotwise.tables.lexicon import build_lexicons
from slotwise.tables.sources import Tables

_MOST_VALUES_OF_A_CLOSED_SLOT = 8


def harvest(
    dialogues: Sequence[Dialogue], schema: Schema, tables: Tables
) -> dict[str, dict[str, tuple[str, ...]]]:
    """A known value is spotted in every later text, so a labeller's slip must not become one.

    Noisy labels therefore add nothing to a slot with few values, and nothing that they hold once.
    """
    counts = Counter(one for dialogue in dialogues for one in _searched(dialogue, schema))
    closed = _closed_slots(schema, tables) if schema.noisy_states else set()
    found: dict[str, dict[str, tuple[str, ...]]] = defaultdict(dict)
    for (domain, slot, value), count in counts.items():
        if not schema.noisy_states or (count > 1 and (domain, slot) not in closed):
            found[domain][slot] = (*found[domain].get(slot, ()), value)
    return dict(found)


def _searched(dialogue: Dialogue, schema: Schema) -> Iterator[tuple[str, str, str]]:
    yield from dict.fromkeys(
        (domain, name, text)
        for turn in dialogue.turns
        for domain, slots in (turn.state or {}).items()
        for name, value in slots.items()
        if (slot := schema.domains[domain].slots[name]).use == "search"
        if slot.type == "category" and value != DONTCARE
        for text in operands(value)
    )


def _closed_slots(schema: Schema, tables: Tables) -> set[tuple[str, str]]:
    return {
        (domain, name)
        for domain, lexicon in build_lexicons(schema, tables, {}).items()
        for name, slot in lexicon.domain.searchable.items()
        if slot.type == "category"
        if 0 < len(lexicon.values(name)) <= _MOST_VALUES_OF_A_CLOSED_SLOT
    }
