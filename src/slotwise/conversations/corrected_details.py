"""Carrying a corrected state into the booking under way, so that a "yes" books what is right."""

from datetime import date

from slotwise.conversations.events import Conflict, Json
from slotwise.core.errors import unknown
from slotwise.core.schema import Domain, Schema
from slotwise.core.text import key
from slotwise.english.scan import scan
from slotwise.understanding.details import can_fill, details_of

_AS_WRITTEN = ("person", "text", "category", "yesno")


def with_state(context: Json, state: Json, schema: Schema, today: date) -> Json:
    """A stored context with another state, and the booking's details that follow from that."""
    progress = context.get("booking", {})
    name = progress.get("noted_for") or progress.get("domain")
    if name not in schema.domains:
        return context | {"state": state}
    domain, details = schema.domains[name], dict(progress.get("details", {}))
    old, new = (one.get(name, {}) for one in (context.get("state", {}), state))
    for slot in domain.booking_slots:
        if slot in old and slot not in new:
            details.pop(slot, None)
        elif new.get(slot) != old.get(slot):
            details |= _details(slot, new[slot], domain, schema, today)
    return context | {"state": state, "booking": progress | {"details": details}}


def _details(name: str, said: object, domain: Domain, schema: Schema, today: date) -> Json:
    slot = domain.slots[name]
    if not isinstance(said, str):
        raise Conflict(f"a booking takes one {domain.slot_label(name)}, and no comparison")
    choices = {key(one): one for one in (("yes", "no") if slot.type == "yesno" else slot.values)}
    if choices and slot.type in _AS_WRITTEN:
        if key(said) not in choices:
            raise Conflict(unknown(domain.slot_label(name), said, choices.values()))
        return {name: choices[key(said)]}
    if slot.type in _AS_WRITTEN:
        return {name: said}
    order = slot.date_order or schema.date_style
    for span in scan(said, today, date_order=order, expecting=slot.type):
        given = details_of(span, name, said, domain) if can_fill(span, slot) else []
        if given and all(len(one.values) == 1 for one in given):
            return {one.slot: one.values[0] for one in given}
    raise Conflict(f"{said!r} cannot be read as one {slot.type}, for the booking under way")
