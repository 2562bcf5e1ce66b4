"""The names that published systems give to the slots of a state."""

import re
from collections.abc import Callable

from slotwise.core.state import DONTCARE, State, Value, operands, with_operands

INDIFFERENT = frozenset({DONTCARE, "dont care", "don't care", "do n't care", "do not care"})
_UNFILLED = ("", "none", "not mentioned")
_COLUMNS = {"leaveat": "leave", "arriveby": "arrive"}
_PROJECT_NAMES = {
    "leave": "leaveat",
    "arrive": "arriveby",
    "depart": "departure",
    "dest": "destination",
    "price": "pricerange",
    "day": "bookday",
    "people": "bookpeople",
    "stay": "bookstay",
    "time": "booktime",
}


def column_name(slot: str) -> str:
    """The name by which both scorers query."""
    name = slot.lower().replace(" ", "")
    return _COLUMNS.get(name, name)


def respelt(value: Value, spell: Callable[[str], str]) -> Value:
    if isinstance(value, str):
        return spell(value)
    return with_operands(value, tuple(map(spell, operands(value))))


def project_state(state: State) -> State:
    """`state` as the importer would write it. No value is corrected."""
    renamed: State = {}
    for written, slots in state.items():
        domain = written.lower()
        for slot, value in slots.items():
            plain = value.strip().lower() if isinstance(value, str) else None
            if plain not in _UNFILLED:
                name = _project_name(domain, slot)
                renamed.setdefault(domain, {})[name] = DONTCARE if plain in INDIFFERENT else value
    return renamed


def _project_name(domain: str, slot: str) -> str:
    name = re.sub(r"[ _-]", "", slot.lower()).removeprefix(domain).removeprefix("semi")
    return name if (domain, name) == ("train", "day") else _PROJECT_NAMES.get(name, name)
