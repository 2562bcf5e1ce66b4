"""Where a conversation stands when the user speaks, apart from its state."""

from dataclasses import dataclass
from typing import Literal

Question = Literal["", "slot", "row", "proposal", "confirm", "cancel", "change", "reference"]


@dataclass(frozen=True)
class Scene:
    """What understanding knows of the last reply. It holds however an owner words that reply."""

    shown: int = 0
    """How many rows are in view: 1 after an offer, more after a list or a comparison."""
    booking: Literal["", "open", "made"] = ""
    question: Question = ""
    """What the reply asked: for `slot`, which row, whether to take a proposal, whether to book
    or amend as read back, whether to cancel, what to change, or for a reference."""
    slot: str | None = None
    system: str = ""
    """The reply's text, where a person or a model worded it. Empty where code did."""
