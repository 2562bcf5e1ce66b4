"""A new `assistant.yaml`, with comments that show its owner what can be changed."""

import sys
from collections.abc import Iterator
from typing import Any

import yaml

from slotwise.core.schema import Domain, Schema

_OPENING = """\
# What slotwise inferred from your tables. Correct it, then run `slotwise check` on this folder.
#
# A slot is a column of the table, or something that a booking needs.
#   type        text, category, number, price, time, date or yesno
#   use         search: users can filter by it and ask for it
#               fact: they can only ask for it
#               book: no column; it is collected for a booking
#   comparison  what a bare value means: equals, at_most or at_least
#   column      its heading in the table
#   label       what the assistant calls it
#   aliases     what else users call it
#   synonyms    other words for its values
"""
_CLOSING = """
# Where "today" and "tomorrow" are reckoned. Without it, the machine's own zone.
# timezone: Europe/London

# Fixed answers, each with a few ways of asking for it.
# answers:
#   opening_hours:
#     text: We are open from 9:00 to 17:00, Monday to Saturday.
#     questions: ["when are you open?", "what are your hours?"]

# How your own users put things, by kind. Training adds these to the built-in wordings.
# wordings:
#   search: ["got any {things}?"]
#   another: ["nah, next"]
"""


def commented_schema(schema: Schema) -> str:
    lines = [_OPENING, f"format: {schema.format}", "domains:"]
    for name, domain in schema.domains.items():
        lines += [f"  {name}:", *(f"    {line}" for line in _domain_lines(domain))]
    slots = [(name, slot) for d in schema.domains.values() for name, slot in d.columns.items()]
    example = '#   ask phone: ["how do I ring them?"]\n'
    if "phone" not in dict(slots):
        asked = next((name for name, slot in slots if slot.use == "fact"), slots[-1][0])
        example = f'#   ask {asked}: ["remind me of the {asked.replace("_", " ")}?"]\n'
    return "\n".join(lines) + "\n" + _CLOSING + example


def _domain_lines(domain: Domain) -> Iterator[str]:
    for field in ("table", "table_name", "label", "name_slot"):
        if value := getattr(domain, field):
            yield _entry(field, value)
    yield "# aliases: [another word for one row]"
    yield "slots:"
    categories = [name for name, slot in domain.slots.items() if slot.type == "category"]
    for name, slot in domain.slots.items():
        yield f"  {_scalar(name)}:"
        fields = slot.model_dump(mode="json", exclude_defaults=True)
        for field, value in ({"type": slot.type, "use": slot.use} | fields).items():
            yield f"    {_entry(field, value)}"
        if name == (categories or list(domain.slots))[0]:
            yield "    # synonyms:"
            yield "    #   a value in the table: [another word for it, and another]"
    if domain.booking.quantity:
        yield "booking:"
        yield f"  {_entry('quantity', domain.booking.quantity)}  # bookings never exceed it"
    elif domain.booking_slots:
        yield "# booking:"
        yield "#   quantity: stock  # a number slot that bookings must never exceed"


def _entry(field: str, value: Any) -> str:
    text = f"[{', '.join(map(_scalar, value))}]" if isinstance(value, list) else _scalar(value)
    return f"{field}: {text}"


def _scalar(text: str) -> str:
    """`text` on one line, in quotes if it needs them."""
    style = None if text.isprintable() else '"'
    written = yaml.safe_dump(
        [text], default_flow_style=True, default_style=style, allow_unicode=True, width=sys.maxsize
    )
    return written.strip()[1:-1]
