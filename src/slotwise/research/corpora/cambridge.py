"""The Cambridge restaurants, which CamRest676 and WOZ 2.0 share."""

from collections.abc import Mapping, Sequence
from typing import Any

from slotwise.core.dialogue import Turn
from slotwise.core.schema import Domain, Schema, Slot

DOMAIN = "restaurant"
_SEARCHED = ("food", "area", "pricerange")
_SLOTS: dict[str, dict[str, Any]] = {
    "name": {},
    "food": {"aliases": ["cuisine", "type of food", "kind of food"]},
    "area": {
        "aliases": ["part of town", "side of town"],
        "synonyms": {"centre": ["center", "central", "downtown"]},
    },
    "pricerange": {
        "label": "price range",
        "aliases": ["price"],
        "synonyms": {
            "cheap": ["cheaply", "inexpensive"],
            "moderate": ["moderately", "moderately priced"],
            "expensive": ["expensively"],
        },
    },
    "address": {},
    "phone": {"label": "phone number", "aliases": ["telephone"]},
    "postcode": {"aliases": ["post code", "postal code", "zip code"]},
}


def restaurant_schema(informable: Mapping[str, Sequence[str]], scorer: str | None) -> Schema:
    values = {_slot(name): listed for name, listed in informable.items()}
    slots = {
        name: Slot(type="category", use="search", values=tuple(values.get(name, ())), **extra)
        if name in _SEARCHED
        else Slot(**extra)
        for name, extra in _SLOTS.items()
    }
    return Schema(scorer=scorer, domains={DOMAIN: Domain(name_slot="name", slots=slots)})


def labelled_turn(user: str, system: str | None, labels: Sequence[Mapping[str, Any]]) -> Turn:
    """Both corpora give the whole state at every turn, with a request as the slot "slot"."""
    pairs = [(_slot(slot), value) for label in labels for slot, value in label["slots"]]
    state = {slot: value for slot, value in pairs if slot in _SEARCHED}
    requests = [_slot(value) for slot, value in pairs if slot == "slot"]
    return Turn(
        user=user.strip(),
        system=None if system is None else system.strip(),
        state={DOMAIN: state} if state else {},
        requests=tuple(dict.fromkeys(requests)),
    )


def _slot(name: str) -> str:
    return name.replace(" ", "")
