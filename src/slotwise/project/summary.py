"""What an owner is told of a schema, to check at a glance."""

from collections.abc import Iterator

from slotwise.core.schema import Domain, Except, Schema
from slotwise.core.text import listing
from slotwise.project.inference import Inferred

_MOST_UNUSED_NAMED = 8


def hidden_notes(schema: Schema) -> list[str]:
    """A sentence for each domain that has columns which are hidden although nobody said so."""
    notes = []
    for name, domain in schema.domains.items():
        unmarked = [
            f"{slot} ({reason})"
            for slot, reason in domain.hidden.items()
            if domain.slots[slot].public is None
        ]
        if unmarked:
            notes.append(
                f"{name}: hidden from visitors: {', '.join(unmarked)}. To show one, give its slot "
                "`public: true`; `public: false` keeps it hidden without this note"
            )
    return notes


def hidden_headings(inferred: Inferred) -> list[str]:
    """The columns that visitors cannot see, although they hold something of note."""
    domain = inferred.domain
    left_out = [slot.column or name for name, (_, slot) in inferred.internal.items()]
    return [*left_out, *map(domain.heading, domain.hidden)]


def summary(inferred: Inferred) -> Iterator[tuple[str, str]]:
    """Each topic, and what holds for it."""
    domain = inferred.domain
    searched = [_described(domain, name) for name in domain.searchable]
    asked = [domain.slot_label(name) for name in domain.columns if name not in domain.searchable]
    unused, more = inferred.unused[:_MOST_UNUSED_NAMED], len(inferred.unused) - _MOST_UNUSED_NAMED
    lines = {
        "Named by": domain.heading(domain.name_slot) if domain.name_slot else "",
        "On offer": _on_offer(inferred),
        "Variants": domain.variants and f"rows with one {domain.variants} are one product",
        "Sections": ", ".join(inferred.sections),
        "Search by": ", ".join(searched),
        "Ask about": f"all of those, and {', '.join(asked)}" if asked else "all of those",
        "Book with": ", ".join(map(domain.slot_label, domain.booking_slots)),
        "Hidden": ", ".join(hidden_headings(inferred)) or "nothing",
        "Not used": ", ".join(unused) + (f" and {more} more" if more > 0 else ""),
    }
    return ((topic, text) for topic, text in lines.items() if text)


def _described(domain: Domain, name: str) -> str:
    slot = domain.slots[name]
    remarks = [
        {"list": "a list", "yesno": "yes or no"}.get(slot.type, ""),
        f"per {slot.per}" if slot.per and slot.per not in domain.slot_label(name) else "",
        slot.comparison.replace("_", " ") if slot.comparison != "equals" else "",
        (slot.date_order or "").replace("_", " "),
        "decimal comma" if slot.decimal == "," else "",
    ]
    said = ", ".join(filter(None, remarks))
    return f"{domain.slot_label(name)} ({said})" if said else domain.slot_label(name)


def _on_offer(inferred: Inferred) -> str:
    tests = []
    for heading, wanted in inferred.domain.where.items():
        values = wanted.values if isinstance(wanted, Except) else wanted
        verb = "is not" if isinstance(wanted, Except) else "is"
        tests.append(f"{heading} {verb} {listing([value or 'empty' for value in values], 'or')}")
    left_out = f"{inferred.rows_off_offer:,} left out"
    if inferred.states_off_offer:
        left_out += f" ({', '.join(inferred.states_off_offer)})"
    return f"rows whose {listing(tests)}; {left_out}" if tests else ""
