"""What the user does in a turn, besides changing the state."""

from dataclasses import dataclass

from slotwise.core.schema import Schema

MOST_ROWS = 5
"""How many rows one reply can show, and so the highest `pick`."""

_PLAIN_ACTIONS = (
    "yes",
    "no",
    "another",
    "list",
    "book",
    "amend",
    "cancel",
    "greet",
    "thanks",
    "off_topic",
)


@dataclass(frozen=True)
class Move:
    domain: str | None = None
    requests: tuple[str, ...] = ()
    action: str | None = None
    """A verb, and for some an argument after a space: "another", "pick 2", "lowest price"."""
    expects_booking: bool = False
    """Whether the model's dialogues would report a booking at this point."""

    @property
    def verb(self) -> str:
        return (self.action or "").partition(" ")[0]

    @property
    def argument(self) -> str:
        return (self.action or "").partition(" ")[2]


def actions(schema: Schema, domain: str | None) -> list[str]:
    """Every action that a user can take while `domain` is in focus."""
    slots = schema.domains[domain].columns if domain else {}
    ordered = [name for name, slot in slots.items() if slot.is_ordered]
    return [
        *_PLAIN_ACTIONS,
        *(f"answer {name}" for name in schema.answers),
        *(f"pick {position}" for position in range(1, MOST_ROWS + 1)),
        *(f"{end} {slot}" for slot in ordered for end in ("lowest", "highest")),
    ]
