"""The placeholder names that published systems use, and the slot that each stands for.

The standard evaluator knows a closed list. To know more would be to score more leniently, so
the only additions are `[count]` and `[value_open]`, which no rule of Inform or Success reads.
"""

import re
from collections.abc import Iterator

PLACEHOLDER = re.compile(r"\[([\w\s]+)\]")

_VENUES = "attraction hotel restaurant"
_PLACES = f"{_VENUES} hospital police"
# A slot as in `[value_X]` → its names → the prefixes that each takes; "-" stands for none.
_PREFIXES = {
    "address": {"address": f"- value {_PLACES}"},
    "area": {"area": f"- value {_VENUES}"},
    "arrive": {"arriveby": "- taxi train", "arrive": "value train"},
    "car": {"car": "- value taxi", "type": "taxi"},
    "choice": {"choice": f"- value train {_VENUES}", "count": "- value"},
    "day": {"day": "- value train", "bookday": "-"},
    "department": {"department": "- value hospital"},
    "departure": {"departure": "- value taxi train"},
    "destination": {"destination": "- value taxi train", "place": "value"},
    "food": {"food": "- value restaurant"},
    "id": {"id": "- value train", "trainid": "- train", "train": "-"},
    "internet": {"internet": "- hotel"},
    "leave": {"leaveat": "- taxi train", "leave": "value train"},
    "name": {"name": f"- value {_PLACES}"},
    "open": {"openhours": "-", "open": "value"},
    "parking": {"parking": "- hotel"},
    "people": {"people": "- value", "bookpeople": "-"},
    "phone": {"phone": f"- value taxi {_PLACES}"},
    "postcode": {"postcode": f"- value {_PLACES}"},
    "price": {
        "price": "- value attraction train",
        "pricerange": f"- value {_VENUES}",
        "entrancefee": "- attraction",
    },
    "reference": {"reference": f"- value train {_VENUES}", "ref": "-"},
    "row": {"id": "attraction hospital restaurant"},
    "stars": {"stars": "- value hotel"},
    "stay": {"stay": "- value", "bookstay": "-"},
    "time": {"time": "- value", "booktime": "-", "duration": "- value train"},
    "type": {"type": f"- value {_VENUES}"},
}
_SLOTS = {
    name if prefix == "-" else f"{prefix}_{name}": slot
    for slot, names in _PREFIXES.items()
    for name, prefixes in names.items()
    for prefix in prefixes.split()
}


def slot_of(name: str) -> str | None:
    """`leave` for "leave at", "train_leaveAt" and "value_leave"."""
    return _SLOTS.get("".join(name.lower().split()))


def slots_in(response: str) -> set[str]:
    return {slot for name in PLACEHOLDER.findall(response) if (slot := slot_of(name))}


def unknown_in(response: str) -> Iterator[str]:
    return (found[0] for found in PLACEHOLDER.finditer(response) if not slot_of(found[1]))
