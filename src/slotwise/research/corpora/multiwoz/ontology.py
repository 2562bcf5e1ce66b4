"""MultiWOZ's domains and slots, and the names that its versions give them."""

from functools import cache
from importlib.resources import as_file, files

from slotwise.core.dialogue import COUNT_SLOT, REFERENCE_SLOT
from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE
from slotwise.core.text import key
from slotwise.project.schema_file import read_schema

_SHORT_NAMES = {
    "addr": "address",
    "arrive": "arriveby",
    "car": "type",
    "choice": COUNT_SLOT,
    "depart": "departure",
    "dest": "destination",
    "fee": "entrancefee",
    "id": "trainid",
    "leave": "leaveat",
    "open": "openhours",
    "post": "postcode",
    "ref": REFERENCE_SLOT,
    "ticket": "price",
}
_NAMES_IN_A_DOMAIN = {
    ("attraction", "price"): "entrancefee",
    ("attraction", "pricerange"): "entrancefee",
    ("hotel", "price"): "pricerange",
    ("restaurant", "price"): "pricerange",
    ("train", "time"): "duration",
    ("train", "booktime"): "duration",
    ("train", "bookday"): "day",
}
_UNSET = ("", "notmentioned", "none")
_INDIFFERENT = ("dontcare", "donotcare", "doesntcare", "doesnotcare")


@cache
def multiwoz_schema() -> Schema:
    with as_file(files(__package__) / "assistant.yaml") as path:
        return read_schema(path)


@cache
def slot_name(domain: str | None, shipped: str) -> str | None:
    """The schema's name for a slot of an act or a span; `None` if `domain` has no such slot."""
    name = _SHORT_NAMES.get(key(shipped), key(shipped))
    if name in (COUNT_SLOT, REFERENCE_SLOT):
        return name
    if domain is None:
        return None
    slots = multiwoz_schema().domains[domain].slots
    name = _NAMES_IN_A_DOMAIN.get((domain, name), name)
    return next((one for one in (name, f"book{name}") if one in slots), None)


@cache
def state_value(shipped: str) -> str | None:
    """`None` for the corpus's ways of leaving a slot unset."""
    if key(shipped) in _UNSET:
        return None
    return DONTCARE if key(shipped) in _INDIFFERENT else shipped.strip()
