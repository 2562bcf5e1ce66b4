"""What one turn leaves to the next. Stores hold it as JSON, so a new field needs a default."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from slotwise.booking.turn import Progress
from slotwise.core.scene import Scene
from slotwise.core.state import Change, State, Value, apply
from slotwise.dialogue.facts import Focus
from slotwise.tables.lexicon import Lexicons
from slotwise.tables.table import Row

EXCHANGES_KEPT = 32


class Exchange(NamedTuple):
    user: str
    system: str


class Said(NamedTuple):
    domain: str | None
    template: str


@dataclass(frozen=True)
class Option:
    """What follows if the user takes up something that a reply put forward."""

    domain: str
    change: Mapping[str, Value | None] = field(default_factory=dict)
    requests: tuple[str, ...] = ()
    action: str | None = None
    """As in a `Move`."""

    @property
    def wishes(self) -> dict[str, Value]:
        return {slot: value for slot, value in self.change.items() if value is not None}


@dataclass(frozen=True)
class Pending:
    """The question that the last reply ended with, unless the booking form asked it."""

    kind: Literal["offer", "proposal", "declined", "slot", "choice", "namesake", "more"]
    """An `offer` goes on with the rows in view, and a `proposal` is a way out of a dead end.
    `namesake` asks which of the rows with one name is to be booked."""
    options: tuple[Option, ...] = ()
    """A yes takes the only one, and "the second" counts in them."""
    slot: str | None = None


@dataclass(frozen=True)
class Earlier:
    """A domain before the last change of its wishes."""

    domain: str
    wishes: Mapping[str, Value] = field(default_factory=dict)
    shown: tuple[Row, ...] = ()


@dataclass(frozen=True)
class Context:
    state: State = field(default_factory=dict)
    domain: str | None = None
    history: tuple[Exchange, ...] = ()
    focus: Mapping[str, Focus] = field(default_factory=dict)
    booking: Progress = field(default_factory=Progress)
    templates: tuple[Said, ...] = ()
    """The replies of `history` as templates. Kept only for a recipe that reads them."""
    scene: Scene = field(default_factory=Scene)
    pending: Pending | None = None
    earlier: Earlier | None = None
    previous_row: str = ""
    """The name of the row that was in focus before the present one."""
    failures: int = 0
    """How many messages in a row were not understood."""
    to_repeat: str = ""
    """The last reply, less any question of the booking form, which is put afresh."""

    @property
    def last_reply(self) -> str:
        return self.history[-1].system if self.history else ""

    @property
    def pending_kind(self) -> str:
        return self.pending.kind if self.pending else ""

    def focus_on(self, domain: str | None) -> Focus:
        return self.focus.get(domain or "", Focus())


def tracked_part(state: State, lexicons: Lexicons) -> State:
    """The state without the names that code tracks, which a model neither reads nor writes."""
    untracked: Change = {
        domain: {slot: None for slot in slots if slot not in lexicons[domain].domain.tracked}
        for domain, slots in state.items()
    }
    return apply(state, untracked)


def domain_in_focus(
    named: str | None,
    change: Change,
    with_names: Collection[str],
    context: Context,
    lexicons: Lexicons,
) -> str | None:
    """The domain that a label or a model has `named`, or else the likeliest.

    `with_names` are the domains of the rows that the user named.
    """
    if with_names and named not in with_names and named not in change:
        return next(iter(with_names))
    only = next(iter(lexicons)) if len(lexicons) == 1 else None
    return named or next(reversed(change), None) or context.domain or only


def with_template(context: Context, said: Said) -> Context:
    """`context` with the template of the reply that its history has just gained."""
    return replace(context, templates=(*context.templates, said)[-EXCHANGES_KEPT:])


def with_previous_row(before: Context, after: Context, name_slot: str | None) -> Context:
    """`after`, noting the row that its reply has turned away from."""
    was, now = before.focus_on(after.domain).shown, after.focus_on(after.domain).shown
    if len(was) == 1 and was != now[:1]:
        return replace(after, previous_row=was[0].values.get(name_slot or "", ""))
    return after
