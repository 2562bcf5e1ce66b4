"""Dialogues as a project stores them. A label that is `None` is unknown, not empty."""

import hashlib
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Discriminator, Field, Tag

from slotwise.core.scene import Scene
from slotwise.core.state import Comparison
from slotwise.core.strict import Strict

SPLITS = ("train", "dev", "test")

COUNT_SLOT, REFERENCE_SLOT = "count", "reference"
"""What acts and spans call the number of matches and a booking's reference, which are no slots."""

# Choosing the branch by shape keeps a validation error about that branch alone.
WrittenValue = Annotated[
    Annotated[str, Tag("<text>")] | Annotated[Comparison, Tag("<comparison>")],
    Discriminator(lambda v: "<comparison>" if isinstance(v, dict | Comparison) else "<text>"),
]


class Act(Strict):
    """One thing that a reply does, such as inform, request or nooffer."""

    act: str = Field(pattern=r"^[a-z][a-z_]*$")
    domain: str | None = None
    slots: tuple[str, ...] = ()


class Span(Strict):
    """The characters `start:end` of a reply give a value of `slot`."""

    slot: str
    start: int = Field(ge=0)
    end: int = Field(ge=0)


class Reference(Strict):
    """What a corpus's published scorers need of a turn. No model ever reads it."""

    template: str | None = None
    """The reply with `[value_X]` for each annotated span; `None` where no spans are shipped."""
    booked: tuple[str, ...] = ()
    """The domains that have a booking with a reference number, from this turn or an earlier one."""
    domains: tuple[str, ...] = ()
    """What the turn is about, as its gold state and acts tell. May be "general"."""
    books: bool = False
    """Whether the reply's gold act announces a booking."""


class Turn(Strict):
    user: str
    system: str | None = None
    state: dict[str, dict[str, WrittenValue]] | None = None
    intent: str | None = None
    domain: str | None = None
    requests: tuple[str, ...] | None = None
    action: str | None = None
    """`""` says that the user took no action."""
    commands: str | None = None
    """All that the user does, in the notation of `compact`, where the labels above say less."""
    scene: Scene | None = None
    """Where the talk stood before the turn, if code worded the last reply."""
    acts: tuple[Act, ...] | None = None
    template: str | None = None
    """`""` says that the reply is not to be learnt."""
    spans: tuple[Span, ...] | None = None
    booking: str | None = None
    """What came of a booking step, such as "need date" or "booked"."""
    automatic: tuple[str, ...] = ()
    """The labels that a program proposed, and no person has confirmed."""
    corrected: tuple[str, ...] = ()
    """The labels that a person has put right. Training dwells on such a turn."""
    reference: Reference | None = None


class Dialogue(Strict):
    id: str = Field(min_length=1)
    turns: tuple[Turn, ...] = Field(min_length=1)
    goal: dict[str, Any] | None = None


def fingerprint(dialogues: Iterable[Dialogue]) -> str:
    """A digest that changes with any text or label."""
    digest = hashlib.sha256()
    for dialogue in dialogues:
        digest.update(dialogue.model_dump_json(exclude_defaults=True).encode())
    return digest.hexdigest()


def labelled_intents(dialogues: Iterable[Dialogue]) -> list[tuple[str, str]]:
    """Each user's text that has an intent, with that intent."""
    return [(turn.user, turn.intent) for one in dialogues for turn in one.turns if turn.intent]
