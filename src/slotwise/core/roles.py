"""The slots that have a part to play whatever they are called: a party's size, a row's room."""

from slotwise.core.schema import Domain
from slotwise.core.text import words

_PEOPLE = frozenset(
    ("people", "persons", "person", "guests", "party", "diners", "covers", "passengers", "pax",
     "attendees", "players", "adults", "travellers", "travelers", "visitors", "seats", "tickets")
)  # fmt: skip
_ROOM = _PEOPLE | {"sleeps", "beds", "berths", "capacity", "occupancy", "accommodates", "seating"}
_ROOM -= {"tickets"}
OTHER_CAPACITIES = frozenset(
    ("engine", "battery", "electric", "fuel", "tank", "boot", "trunk", "cargo", "load", "towing",
     "storage", "memory", "weight", "water", "cubic", "cooling", "cc", "kwh", "mah", "kg", "ml",
     "litres", "liters", "gb")
)  # fmt: skip
"""With one of these words, a capacity does not count people."""
REMARKS = frozenset(
    ("description", "note", "notes", "comment", "comments", "summary", "remarks", "details",
     "about", "overview", "synopsis", "bio", "biography", "blurb", "excerpt", "abstract", "info")
)  # fmt: skip
"""The headings of free text, however short its cells."""


def party_slot(domain: Domain) -> str | None:
    """The booking slot that counts people."""
    return _number_called(domain, list(domain.booking_slots), _PEOPLE)


def capacity_slot(domain: Domain) -> str | None:
    """The column that says how many people a row holds."""
    columns = [name for name in domain.columns if name != domain.booking.quantity]
    return _number_called(domain, columns, _ROOM - {"beds"}) or _number_called(
        domain, columns, _ROOM
    )


def price_slot(domain: Domain) -> str | None:
    """The column that says what a row costs, as against a deposit or a former price."""
    prices = [name for name, slot in domain.columns.items() if slot.type == "price"]
    called = [name for name in prices if "price" in domain.slot_wordings(name)]
    return next(iter(called + prices), None)


def _number_called(domain: Domain, slots: list[str], nouns: frozenset[str]) -> str | None:
    for name in slots:
        if domain.slots[name].type != "number":
            continue
        called = {word.key for text in domain.slot_wordings(name) for word in words(text)}
        is_other = "per" in called or called & OTHER_CAPACITIES
        if called & nouns and not is_other:
            return name
    return None
