"""The recipe interface. A recipe owns both directions of one text layout.

For training, `examples` turns a labelled turn into text. For inference, `predict` is a generator
that yields either a batch of `Decode` requests, and gets their outputs, or one `Lookup`, and gets
the `Outcome` of the query. Any order will do, so one interface holds all of these:

    compact          [state, intent] → lookup → [act, reply], on one source
    PPTOD            [state] → lookup → [act, reply]; or [state, act, reply] → lookup
    cascaded PPTOD   [state] → lookup → [act] → [reply], each source holding earlier outputs
    OPAL             [state, up to a stop token] → lookup → [reply, from that prefix]
"""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple

from slotwise.core.commands import Commands
from slotwise.core.dialogue import Act
from slotwise.core.move import Move
from slotwise.core.scene import Scene
from slotwise.core.schema import Schema
from slotwise.core.state import DONTCARE, Change, State
from slotwise.core.template import Placeholder
from slotwise.dialogue.context import Context, Exchange, Said, tracked_part
from slotwise.dialogue.facts import Facts
from slotwise.engines.decoding import Decode, Output
from slotwise.model_folder.card import Learnt
from slotwise.recipes.slots_for_values import reply_with_slots, user_with_slots
from slotwise.tables.lexicon import Lexicons
from slotwise.understanding.reading import Reading


@dataclass(frozen=True)
class View:
    """All that a model reads of a conversation."""

    state: State
    domain: str | None
    history: tuple[Exchange, ...]
    user: str
    templates: tuple[Said, ...] = ()
    """The reply of each exchange as a template, for a recipe that `reads_templates`."""
    rows: Mapping[str, str] = field(default_factory=dict)
    """Domain → the name of the row under discussion, where the state could hold it and does not."""
    reading: Reading = field(default_factory=Reading)
    """The user's own words, with what code has spotted in them."""
    scene: Scene = field(default_factory=Scene)
    lexicons: Lexicons = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, context: Context, reading: Reading, lexicons: Lexicons) -> "View":
        state = tracked_part(context.state, lexicons)
        rows = {
            name: focus.shown[0].values[slot]
            for name, focus in context.focus.items()
            if focus.shown and (slot := lexicons[name].domain.name_slot) in focus.shown[0].values
            if slot in lexicons[name].domain.tracked and slot not in state.get(name, {})
        }
        told = (context.history, reading.text, context.templates, rows)
        return cls(state, context.domain, *told, reading, context.scene, lexicons)

    def with_slots_for_values(self) -> "View":
        """For a recipe that `reads_slots_for_values`, in the message and the last reply."""
        history = self.history
        if history and self.domain:
            system = reply_with_slots(history[-1].system, self.lexicons[self.domain])
            history = (*history[:-1], history[-1]._replace(system=system))
        return replace(self, history=history, user=user_with_slots(self.user, self.lexicons))


@dataclass(frozen=True)
class Outcome:
    """What a model is told of the query."""

    move: Move
    matches: int | None = None
    is_familiar: bool = False
    required: tuple[Placeholder, ...] = ()
    wants_reply: bool = True
    has_state: bool = True
    """Whether the state has any slot of the domain in focus."""
    is_booked: bool = False
    stated: tuple[str, ...] = ()
    """The slots with a value that a reply can repeat, and need not ask for."""
    wants_acts: bool = True
    """False where nobody will read them. A reply that is made from them still needs them."""

    @classmethod
    def of(cls, facts: Facts, wants_reply: bool = True) -> "Outcome":
        query = (facts.matches, facts.is_familiar, tuple(facts.required))
        slots = facts.lexicon.domain.tracked if facts.lexicon else {}
        stated = tuple(one for one in slots if facts.state.get(one, DONTCARE) != DONTCARE)
        return cls(facts.move, *query, wants_reply, bool(facts.state), facts.is_booked, stated)


@dataclass(frozen=True)
class Labels:
    """The answers for one turn. A task whose label is `None` is not trained on."""

    outcome: Outcome
    state: State | None = None
    intent: str | None = None
    acts: tuple[Act, ...] | None = None
    template: str | None = None
    reply_weight: float = 1.0
    commands: Commands = ()
    """What the user does, of which `state` and the outcome's move tell a part."""


class Target(NamedTuple):
    prefix: str
    """Given to the decoder, and not learnt."""
    text: str
    weight: float = 1.0
    stop: str | None = None
    """The marker that ends the text, in place of the model's own end token."""


@dataclass(frozen=True)
class Example:
    source: str
    targets: tuple[Target, ...]


@dataclass(frozen=True)
class Lookup:
    change: Change = field(default_factory=dict)
    move: Move | None = None
    """`None` leaves it to a rule."""
    commands: Commands | None = None
    """In place of the change and the move, from a recipe that writes commands."""
    written: str | None = None
    """Their text."""


@dataclass(frozen=True)
class Draft:
    intents: tuple[tuple[str, float | None], ...] = ()
    """Likeliest first, each with its probability if that is known."""
    acts: tuple[Act, ...] = ()
    reply: tuple[Decode, Output] | None = None
    """The request for the reply, which may be made again for other candidates, and its output."""


Prediction = Generator[Sequence[Decode] | Lookup, Any, Draft]


@dataclass(frozen=True)
class Framing:
    """The tokens that a layout adds to its base, and how its sequences begin and end."""

    openers: tuple[str, ...] = ()
    closers: tuple[str, ...] = ()
    history: tuple[str, str] | None = None
    """The markers around the part of a source that is cut, from its start, if it is too long."""
    is_bare: bool = False
    """Whether T5's own tokens are left out: the end of a source and the start of an output."""

    @property
    def markers(self) -> tuple[str, ...]:
        return self.openers + self.closers


class Recipe(ABC):
    default_base: ClassVar[str] = "google-t5/t5-small"
    tasks: ClassVar[tuple[str, ...]] = ("intent", "state", "act", "response")
    framing: ClassVar[Framing] = Framing()
    predicts_moves: ClassVar[bool] = False
    reads_templates: ClassVar[bool] = False
    reads_slots_for_values: ClassVar[bool] = False

    def __init__(self, schema: Schema, learnt: Learnt) -> None:
        self.schema = schema
        self.learnt = learnt

    @abstractmethod
    def examples(self, view: View, labels: Labels) -> Iterable[Example]: ...

    @abstractmethod
    def predict(self, view: View) -> Prediction: ...

    def template(self, text: str, domain: str | None = None) -> str:
        """The template that the model's `text` stands for. A bare `[slot]` gets a source later."""
        return text

    def phrases(self) -> Iterable[str]:
        """Text that the model must be able to write, whether or not any example holds it."""
        return ()

    def learnt_only(self, **requests: Decode) -> dict[str, Decode]:
        """The requests, by task, of the tasks that the model was trained on."""
        return {
            task: request
            for task, request in requests.items()
            if task in self.learnt.generated_tasks
        }
