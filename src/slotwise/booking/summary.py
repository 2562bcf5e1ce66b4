"""A booking in words, for its owner's inbox and calendar. It is given as `Booking.as_json`."""

from collections.abc import Mapping
from typing import Any

from slotwise.booking.display import shown
from slotwise.booking.period import slots_of
from slotwise.core.schema import Schema

Record = Mapping[str, Any]


def headline(record: Record, schema: Schema) -> str:
    """Such as "Ibex Trail for Ada Example", after the quantity if that is not one."""
    domain = schema.domains.get(record["domain"])
    what = record["item"] or (schema.domain_label(record["domain"]) if domain else record["domain"])
    count = f"{record['quantity']} × " if record["quantity"] > 1 else ""
    people = [record["details"].get(name) for name in slots_of(domain, "person")] if domain else []
    return _one_line(" for ".join(filter(None, [count + what, *people[:1]])))


def facts(record: Record, schema: Schema) -> dict[str, str]:
    """Label → value. The schema may have lost the domain or a slot since."""
    domain = schema.domains.get(record["domain"])
    found = {
        "reference": record["reference"],
        schema.domain_label(record["domain"]) if domain else record["domain"]: record["item"],
        "quantity": record["quantity"] > 1 and record["quantity"],
    }
    for name, value in record["details"].items():
        slot = domain.slots.get(name) if domain else None
        label = domain.slot_label(name) if domain and slot else name
        found[f"{label} (as given)" if found.get(label) else label] = (
            shown(schema, slot, value) if slot else value
        )
    for label, value in {"party": record["party"], "total": record["total_text"]}.items():
        if str(value) != found.get(label):
            found[f"{label} (as booked)" if label in found else label] = value
    return {
        label[:1].upper() + label[1:]: _one_line(str(value))
        for label, value in found.items()
        if value
    }


def _one_line(text: str) -> str:
    """So that what a customer typed cannot pass for another line, or for a header."""
    return " ".join("".join(one if one.isprintable() else " " for one in text).split())
