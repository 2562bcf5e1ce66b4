"""A new `assistant.yaml`, with comments that show its owner what can be changed."""

import sys
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from slotwise.core.roles import price_slot
from slotwise.core.schema import PROJECT_FORMAT, Domain, Slot
from slotwise.project.inference import Inferred

_OPENING = """\
# What slotwise inferred from your tables. Correct it, then run `slotwise check` on this folder.
#
# A slot is a column of the table, or something that a booking needs. Visitors learn nothing of a
# column that has no slot.
#   type        text, category, list, number, price, time, date, yesno, link or picture
#   use         search: users can filter by it and ask for it
#               fact: they can only ask for it
#               book: no column; it is collected for a booking
#   public      false hides a column that bookings need, such as a stock count; true shows it
#   comparison  what a bare value means: equals, at_most or at_least
#   column      its heading in the table
#   label       what the assistant calls it
#   aliases     what else users call it
#   synonyms    other words for its values
"""
_CLOSING = """
# Where "today" and "tomorrow" are reckoned. Without it, the machine's own zone.
# timezone: Europe/London

# What is said to someone who wants a person.
# contact: You can reach us on 01632 960001.

# Fixed answers, each with a few ways of asking for it.
# answers:
#   opening_hours:
#     text: We are open from 9:00 to 17:00, Monday to Saturday.
#     questions: ["when are you open?", "what are your hours?"]
"""
_COMMENTS = {
    "id_slot": "bookings follow a row by this, whatever it is renamed to",
    "where": "only these rows are on offer",
    "variants": "rows that share this column's value are one product",
    "sections": "this column is made of the headings among the rows",
    "shown": "what an offer tells",
    "quantity": "how many of a row can be booked at once",
    "hours": "when bookings can be had",
    "days": "the days on which they can start",
    "minutes": "how long one lasts",
}


def commented_schema(domains: Mapping[str, Inferred]) -> str:
    lines = [_OPENING, f"format: {PROJECT_FORMAT}", "domains:"]
    for name, inferred in domains.items():
        lines += [f"  {name}:", *(f"    {line}" for line in _domain_lines(inferred))]
    return "\n".join(lines) + "\n" + _CLOSING


def _domain_lines(inferred: Inferred) -> Iterator[str]:
    domain = inferred.domain
    fields = domain.model_dump(mode="json", exclude_defaults=True, exclude={"slots", "booking"})
    yield from (_commented(field, value) for field, value in fields.items())
    yield "# aliases: [another word for one row]"
    if price := price_slot(domain):
        yield f"# order: lowest {price}"
    yield "slots:"
    yield from (f"  {line}" for line in _slot_lines(domain))
    if inferred.internal:
        yield "  # These look internal, and are left out. To let visitors see one, remove its #."
    for name, (_, slot) in inferred.internal.items():
        kept = {"type", "use", "column", "comparison", "split", "as_written"}
        fields = {field: value for field, value in _fields(slot).items() if field in kept}
        yield f"  # {_flow(name)}: {_flow(fields | {'public': True})}"
    if domain.booking_slots:
        yield "booking:"
        rules = {"quantity": "1"} | domain.booking.stated
        yield from (f"  {_commented(rule, text)}" for rule, text in rules.items())


def _slot_lines(domain: Domain) -> Iterator[str]:
    plain = [name for name, slot in domain.columns.items() if not slot.synonyms]
    example = next(
        (name for name in plain if domain.slots[name].type in ("category", "list")), None
    )
    for name, slot in domain.slots.items():
        yield f"{_flow(name)}:"
        yield from (f"  {field}: {_flow(value)}" for field, value in _fields(slot).items())
        if name == example:
            yield "  # synonyms:"
            yield "  #   a value in the table: [another word for it, and another]"


def _fields(slot: Slot) -> dict[str, Any]:
    return {"type": slot.type, "use": slot.use} | slot.model_dump(
        mode="json", exclude_defaults=True
    )


def _commented(field: str, value: Any) -> str:
    text = value if isinstance(value, str) and value.isdecimal() else _flow(value)
    return f"{field}: {text}" + (f"  # {_COMMENTS[field]}" if field in _COMMENTS else "")


def _flow(value: Any) -> str:
    """`value` on one line, with quotes where it needs them."""
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(one)}" for key, one in value.items()) + "}"
    style = None if not isinstance(value, str) or value.isprintable() else '"'
    written = yaml.safe_dump(
        [value], default_flow_style=True, default_style=style, allow_unicode=True, width=sys.maxsize
    )
    return written.strip()[1:-1]
