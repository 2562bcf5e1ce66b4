"""What an owner is told of a schema, to check at a glance."""

from slotwise.core.privacy import STOCK
from slotwise.core.schema import Schema


def hidden_notes(schema: Schema) -> list[str]:
    """A sentence for each domain that has columns which are hidden although nobody said so."""
    notes = []
    for name, domain in schema.domains.items():
        unmarked = [
            f"{slot} ({'a stock count' if reason == STOCK else reason})"
            for slot, reason in domain.hidden.items()
            if domain.slots[slot].public is None
        ]
        if unmarked:
            notes.append(
                f"{name}: hidden from visitors: {', '.join(unmarked)}. To show one, give its slot "
                "`public: true`; `public: false` keeps it hidden without this note"
            )
    return notes
