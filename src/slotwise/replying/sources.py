"""Giving a source to placeholders that name only a slot, as the papers' recipes write them."""

import re

from slotwise.core.state import DONTCARE
from slotwise.core.template import Placeholder
from slotwise.dialogue.facts import Facts

_BARE = re.compile(r"\[(?!count\])(\w+)\]")


def with_sources(template: str, facts: Facts) -> str:
    """`[name] or [name]` becomes `[row.name] or [row2.name]`.

    Each further name is the next row while there is one, and a fact belongs to the row named last.
    What the user asked for in so many words comes from the state.
    """
    slots = facts.lexicon.domain.slots if facts.lexicon else {}
    names = 0

    def sourced(found: re.Match[str]) -> str:
        nonlocal names
        slot = found[1]
        if slot not in slots:
            return str(Placeholder("booking" if slot == "reference" else "row", slot))
        names += slot == facts.name_slot
        stated = facts.state.get(slot, DONTCARE)
        is_exact = isinstance(stated, str) and slots[slot].comparison == "equals"
        is_stated = stated != DONTCARE and (
            not facts.rows or (is_exact and slot != facts.name_slot)
        )
        if is_stated or slots[slot].use == "book":
            return str(Placeholder("state", slot))
        return str(Placeholder("row", slot, max(min(names, len(facts.rows)) - 1, 0)))

    return _BARE.sub(sourced, template)
